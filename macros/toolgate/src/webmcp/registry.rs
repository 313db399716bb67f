//! The live set, who hears of it, and the one path that every call takes.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use wasm_bindgen_futures::spawn_local;
use web_sys::AbortSignal;

use super::js::{self, ModelContext};
use super::mirror::Mirror;
use super::{Caller, Reply, Request, Source};
use crate::{Audit, Definition, Denied, Event, Reconciler};

/// No event announces a context that an extension or a polyfill adds later.
const LOOK_AGAIN_MS: u32 = 250;

/// Where a registry's tools are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Host {
    /// On `document.modelContext`, where outside agents see them.
    Browser,
    /// In a stand-in that only this application sees.
    StandIn,
    /// In a stand-in, because the browser's context gave this error.
    Refused(String),
}

/// The tools of one scope at a time. Clones are handles on the same registry.
///
/// What it offers stays on offer until it is replaced or [cleared](Self::clear), even if every
/// handle is dropped.
#[derive(Clone)]
pub struct Registry(pub(super) Rc<Shared>);

#[derive(Default)]
pub(super) struct Shared {
    /// The second member keeps the registry alive for as long as it has something to offer.
    source: RefCell<Option<(Rc<dyn Source>, Registry)>>,
    live: RefCell<Reconciler>,
    pub(super) ceiling: Cell<usize>,
    mirror: RefCell<Option<Rc<Mirror>>>,
    refusal: RefCell<Option<String>>,
    audit: RefCell<Audit>,
    listeners: RefCell<Vec<Weak<dyn Fn()>>>,
    notice_pending: Cell<bool>,
    state_in_use: Cell<bool>,
}

/// Keeps a listener of [`Registry::on_change`] in place until it is dropped.
#[must_use = "dropping a subscription ends it"]
pub struct Subscription(#[expect(dead_code, reason = "the registry holds it weakly")] Rc<dyn Fn()>);

impl Registry {
    /// A registry on `document.modelContext`. It is a stand-in until the page has one.
    pub fn page() -> Self {
        let registry = Self::stand_in();
        if !registry.attach() {
            let shared = Rc::downgrade(&registry.0);
            spawn_local(async move {
                while shared.upgrade().is_some_and(|shared| !Self(shared).attach()) {
                    js::sleep(LOOK_AGAIN_MS).await;
                }
            });
        }
        registry
    }

    /// A new private registry, which the browser never sees.
    pub fn stand_in() -> Self {
        Self(Rc::default())
    }

    /// Sends every later call and change to `audit`.
    #[must_use]
    pub fn with_audit(self, audit: Audit) -> Self {
        self.0.audit.replace(audit);
        self
    }

    /// Where the tools are now. [`on_change`](Self::on_change) tells when this changes.
    pub fn host(&self) -> Host {
        match self.0.refusal.borrow().clone() {
            Some(error) => Host::Refused(error),
            None if self.mirror().is_some() => Host::Browser,
            None => Host::StandIn,
        }
    }

    /// Offers the tools of `source`, in place of whatever was offered before.
    ///
    /// A tool that both define alike keeps its registration and its running calls.
    pub fn serve(&self, source: impl Source) {
        self.0.source.replace(Some((Rc::new(source), self.clone())));
        self.sync();
    }

    /// Withdraws every tool. Calls that are running still deliver their results.
    pub fn clear(&self) {
        self.0.source.take();
        self.sync();
    }

    /// Reads the [`Source`] again and registers the difference. Call it after changing the state.
    ///
    /// The registry does this itself after each call's synchronous part and when a call ends.
    pub fn sync(&self) {
        if self.0.state_in_use.get() {
            return;
        }
        let (mut live, ceiling) = self.source().map_or_else(Default::default, |it| (it.definitions(), it.ceiling()));
        if live.len() > ceiling {
            js::warn("toolgate: a source has more tools than its ceiling, so none is offered");
            live.clear();
        }
        self.0.ceiling.set(ceiling);
        let changes = self.0.live.borrow_mut().update(live);
        if !changes.is_empty() {
            self.update_browser();
            self.audit().changed(&changes);
            self.notify();
        }
    }

    /// Calls `listener` in a later task, once for each burst of changes to the list or the host.
    pub fn on_change(&self, listener: impl Fn() + 'static) -> Subscription {
        let listener: Rc<dyn Fn()> = Rc::new(listener);
        let mut listeners = self.0.listeners.borrow_mut();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
        Subscription(listener)
    }

    /// Runs code that holds the state, putting off until it ends any `sync` that would read it.
    pub(super) fn then_sync<R>(&self, work: impl FnOnce() -> R) -> R {
        let was_in_use = self.0.state_in_use.replace(true);
        let outcome = work();
        self.0.state_in_use.set(was_in_use);
        self.sync();
        outcome
    }

    /// Admits a call and runs its synchronous part now. The future does the rest.
    pub(super) fn dispatch(
        &self,
        tool: &str,
        arguments: String,
        caller: Caller,
        signal: Option<AbortSignal>,
    ) -> impl Future<Output = String> + use<> {
        let before: Vec<_> = self.0.live.borrow().shown().iter().map(Definition::name).collect();
        let request = Request { tool: tool.to_owned(), arguments, caller, signal, audit: self.audit() };
        let reply = match self.source() {
            _ if request.is_cancelled() => Reply::verbatim("Cancelled."),
            Some(source) => self.then_sync(|| source.call(request)),
            None => {
                let denied = Denied::unknown(tool);
                request.audit.record(Event::Refused { tool, denied: &denied });
                denied.into()
            }
        };
        let registry = self.clone();
        async move {
            let (mut text, names_new_tools) = reply.finish().await;
            registry.sync();
            // An agent's host does not show it the new list with a result.
            let mut lead = "\nNow available: ";
            for name in registry.0.live.borrow().shown().iter().map(Definition::name) {
                if names_new_tools && !before.contains(&name) {
                    text.extend([lead, name]);
                    lead = ", ";
                }
            }
            text
        }
    }

    pub(super) fn live(&self) -> Vec<Definition> {
        self.0.live.borrow().shown().to_vec()
    }

    pub(super) fn mirror(&self) -> Option<Rc<Mirror>> {
        self.0.mirror.borrow().clone()
    }

    pub(super) fn update_browser(&self) {
        if let Some(mirror) = self.mirror() {
            mirror.update(self, self.0.ceiling.get());
        }
    }

    /// Leaves the browser's context for good, and carries on as a stand-in.
    pub(super) fn fall_back(&self, error: String) {
        if let Some(mirror) = self.0.mirror.take() {
            mirror.withdraw_all();
            js::warn(&format!("toolgate: using a stand-in, because the browser's model context gave {error}"));
            self.0.refusal.replace(Some(error));
            self.notify();
        }
    }

    pub(super) fn notify(&self) {
        if self.0.notice_pending.replace(true) {
            return;
        }
        let registry = self.clone();
        spawn_local(async move {
            js::sleep(0).await;
            registry.0.notice_pending.set(false);
            // The change may have freed a name that another script held.
            registry.update_browser();
            let listeners = registry.0.listeners.borrow().clone();
            listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener());
        });
    }

    fn attach(&self) -> bool {
        let Some(context) = ModelContext::find() else { return false };
        self.0.mirror.replace(Some(Rc::new(Mirror::new(context, self))));
        self.update_browser();
        self.notify();
        true
    }

    fn source(&self) -> Option<Rc<dyn Source>> {
        self.0.source.borrow().as_ref().map(|(source, _)| Rc::clone(source))
    }

    fn audit(&self) -> Audit {
        self.0.audit.borrow().clone()
    }
}
