//! Copies the live set onto the browser's context, without losing a result or passing the ceiling.
//!
//! Before Chrome 153, and in the polyfill, removing a tool fails its running calls. The version that
//! stopped this also began to pass each call a signal, so a call with no signal is *fragile*. A tool
//! stays registered, though it admits nothing, until its fragile calls have delivered. It counts
//! against the ceiling meanwhile, so a new tool may have to wait for its place.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::{Function, JSON};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortController, AbortSignal};

use super::js::{self, Listener, ModelContext};
use super::{Caller, Registry};
use crate::Definition;

/// How long fragile calls may keep a live tool from its place.
const PATIENCE_MS: u32 = 2000;
const OUTLASTED: &str = "The call was admitted and is still running, but its tool has gone. Do not repeat it.";

pub(super) struct Mirror {
    pub(super) context: ModelContext,
    registrations: RefCell<Vec<Rc<Registration>>>,
    /// Present while a live tool waits for a place. Dropping it calls off the timer.
    waiting: Cell<Option<Rc<()>>>,
    _toolchange: Listener,
}

/// Everything about a registration is kept here and not under its name, so that a late answer
/// from the browser cannot touch a successor.
struct Registration {
    definition: Definition,
    controller: AbortController,
    /// The resolver of each fragile call that has not yet delivered.
    fragile_calls: RefCell<Vec<Function>>,
    /// Another script holds the name.
    name_taken: Cell<bool>,
    warned: Cell<bool>,
}

impl Mirror {
    pub(super) fn new(context: ModelContext, registry: &Registry) -> Self {
        let shared = Rc::downgrade(&registry.0);
        let notify = Closure::<dyn Fn()>::new(move || shared.upgrade().map(Registry).iter().for_each(Registry::notify));
        let toolchange = Listener::new(&context, "toolchange", notify.into_js_value().unchecked_into());
        Self { context, registrations: RefCell::default(), waiting: Cell::default(), _toolchange: toolchange }
    }

    /// Removes what went, then adds what came for as long as there is room.
    pub(super) fn update(&self, registry: &Registry, ceiling: usize) {
        let live = registry.live();
        let (mut kept, gone): (Vec<_>, Vec<_>) = self
            .registrations
            .take()
            .into_iter()
            .partition(|it| live.contains(&it.definition) || !it.fragile_calls.borrow().is_empty());
        let mut to_register: Vec<_> = kept.iter().filter(|it| it.name_taken.take()).cloned().collect();
        let mut crowded_out = false;
        for definition in live {
            if kept.iter().any(|it| it.definition.name() == definition.name()) {
                continue;
            }
            if kept.len() < ceiling {
                let registration = Registration::new(definition);
                to_register.push(Rc::clone(&registration));
                kept.push(registration);
            } else {
                crowded_out = true;
            }
        }
        self.registrations.replace(kept);
        let waiting = self.waiting.take();
        self.waiting.set(crowded_out.then(|| waiting.unwrap_or_else(|| Self::wait_for_room(registry.clone()))));

        for registration in gone {
            registration.controller.abort();
        }
        for registration in to_register {
            registration.register(&self.context, registry.clone());
        }
    }

    pub(super) fn withdraw_all(&self) {
        for registration in self.registrations.take() {
            registration.controller.abort();
        }
    }

    /// Whether the browser lists another script's tool under this name, in place of ours.
    pub(super) fn lost(&self, name: &str) -> bool {
        self.registrations.borrow().iter().any(|it| it.definition.name() == name && it.name_taken.get())
    }

    /// Whether the browser lists our tool under this name, live or not.
    pub(super) fn holds(&self, name: &str) -> bool {
        self.registrations.borrow().iter().any(|it| it.definition.name() == name && !it.name_taken.get())
    }

    /// When patience runs out, answers the calls in the way. That tells their callers more than the
    /// error which removal would give them.
    fn wait_for_room(registry: Registry) -> Rc<()> {
        let waiting = Rc::new(());
        let still_waiting = Rc::downgrade(&waiting);
        spawn_local(async move {
            js::sleep(PATIENCE_MS).await;
            let Some(mirror) = registry.mirror().filter(|_| still_waiting.strong_count() > 0) else { return };
            mirror.waiting.take();
            let (live, registrations) = (registry.live(), mirror.registrations.borrow());
            let departed =
                registrations.iter().filter(|it| live.iter().all(|tool| tool.name() != it.definition.name()));
            let places_wanted = (live.len() + departed.clone().count()).saturating_sub(registry.0.ceiling.get());
            for registration in departed.take(places_wanted) {
                for resolver in registration.fragile_calls.borrow().clone() {
                    let (registration, registry) = (Rc::clone(registration), registry.clone());
                    spawn_local(async move { registration.deliver(&resolver, OUTLASTED, &registry).await });
                }
            }
        });
        waiting
    }
}

impl Registration {
    fn new(definition: Definition) -> Rc<Self> {
        let controller = AbortController::new().unwrap_throw();
        let (fragile_calls, name_taken, warned) = Default::default();
        Rc::new(Self { definition, controller, fragile_calls, name_taken, warned })
    }

    fn register(self: Rc<Self>, context: &ModelContext, registry: Registry) {
        let signal = self.controller.signal();
        let outcome = context.register_tool(&self.descriptor(&registry), &js::object(&[("signal", &signal)]));
        spawn_local(async move {
            let Err(error) = js::settled(outcome).await else { return };
            if signal.aborted() {
                // Withdrawing a tool before the browser has answered rejects its registration.
            } else if js::get(&error, "name") == "InvalidStateError" {
                self.name_taken.set(true);
                if !self.warned.replace(true) {
                    js::warn(&format!(
                        "toolgate: `{}` is not registered: {}",
                        self.definition.name(),
                        js::text(&error)
                    ));
                }
            } else {
                registry.fall_back(js::text(&error));
            }
        });
    }

    fn descriptor(self: &Rc<Self>, registry: &Registry) -> JsValue {
        let Definition { tool, description, schema } = &self.definition;
        // Through text, because a `Map` or a `BigInt` in a schema is dropped or refused.
        let schema = JSON::parse(&serde_json::to_string(&**schema).unwrap_throw()).unwrap_throw();
        // Browsers refuse an empty description.
        let description = if description.is_empty() { tool.name() } else { description };
        let hints = tool.hints();
        let annotations = js::object(&[
            ("readOnlyHint", &hints.read_only.into()),
            ("consequentialHint", &hints.destructive.into()),
            ("untrustedContentHint", &hints.untrusted.into()),
        ]);
        let (name, registration, shared) = (tool.name(), Rc::downgrade(self), Rc::downgrade(&registry.0));
        let execute = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(move |input, options| {
            let registry = shared.upgrade().map_or_else(Registry::stand_in, Registry);
            Self::execute(name, &registration, registry, &input, &options)
        });
        js::object(&[
            ("name", &name.into()),
            ("description", &description.into()),
            ("inputSchema", &schema),
            ("annotations", &annotations),
            ("execute", &execute.into_js_value()),
        ])
    }

    /// A host may keep this callback and call it after the registration has gone.
    fn execute(name: &str, this: &Weak<Self>, registry: Registry, input: &JsValue, options: &JsValue) -> JsValue {
        let signal = js::get(options, "signal").dyn_into::<AbortSignal>().ok();
        let (promise, resolver) = js::deferred();
        let fragile = this.upgrade().filter(|_| signal.is_none());
        if let Some(registration) = &fragile {
            registration.fragile_calls.borrow_mut().push(resolver.clone());
        }
        let arguments = if input.is_undefined() { Some("{}".into()) } else { js::json(input) };
        // What JSON cannot hold goes to `admit` as a non-object, to be refused and audited there.
        let result = registry.dispatch(name, arguments.unwrap_or_else(|| "false".into()), Caller::Outside, signal);
        spawn_local(async move {
            let text = result.await;
            match fragile {
                Some(registration) => registration.deliver(&resolver, &text, &registry).await,
                None => js::resolve(&resolver, &text),
            }
        });
        promise.into()
    }

    /// Answers a fragile call, and lets its tool go one task later, when the host has the answer.
    async fn deliver(&self, resolver: &Function, text: &str, registry: &Registry) {
        js::resolve(resolver, text);
        js::sleep(0).await;
        self.fragile_calls.borrow_mut().retain(|other| other != resolver);
        registry.update_browser();
    }
}
