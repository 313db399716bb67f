//! The browser's side. web-sys has no bindings for WebMCP.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::EventTarget;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub(super) type ModelContext;

    #[wasm_bindgen(method, catch, js_name = registerTool)]
    pub(super) fn register_tool(this: &ModelContext, tool: &JsValue, options: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = getTools)]
    pub(super) fn get_tools(this: &ModelContext) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = executeTool)]
    pub(super) fn execute_tool(
        this: &ModelContext,
        handle: &JsValue,
        input: &JsValue,
        options: &JsValue,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, milliseconds: u32);

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;

    #[wasm_bindgen(js_namespace = console)]
    pub(super) fn warn(message: &str);
}

impl ModelContext {
    /// The page's context. Chrome 149 has it on `navigator`.
    pub(super) fn find() -> Option<Self> {
        let on = |owner| get(&get(&js_sys::global(), owner), "modelContext");
        let usable = |context: &JsValue| get(context, "registerTool").is_function();
        ["document", "navigator"].into_iter().map(on).find(usable).map(JsCast::unchecked_into)
    }
}

/// `value?.[key]`.
pub(super) fn get(value: &JsValue, key: &str) -> JsValue {
    Reflect::get(value, &key.into()).unwrap_or_default()
}

pub(super) fn object(members: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in members {
        // Setting a member of a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object
}

/// Waits for a method that, depending on the host, throws, rejects, returns or resolves.
pub(super) async fn settled(outcome: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&outcome?)).await
}

/// A promise, and the function that resolves it.
pub(super) fn deferred() -> (Promise, Function) {
    let mut resolver = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| resolver = resolve.into());
    (promise, resolver.unchecked_into())
}

pub(super) fn resolve(resolver: &Function, text: &str) {
    // A promise's own resolver never throws.
    let _ = resolver.call1(&JsValue::UNDEFINED, &text.into());
}

/// Resumes in a later task, even for zero.
pub(super) async fn sleep(milliseconds: u32) {
    let (promise, resolver) = deferred();
    set_timeout(&resolver, milliseconds);
    let _ = JsFuture::from(promise).await;
}

/// A result or an exception as text. An exception reads `NotAllowedError: ...`.
pub(super) fn text(value: &JsValue) -> String {
    to_text(value)
}

/// An event listener that is removed when dropped.
pub(super) struct Listener {
    target: EventTarget,
    event: &'static str,
    callback: Function,
}

impl Listener {
    /// Does nothing if `target` is no event target, which an early model context need not be.
    pub(super) fn new(target: &JsValue, event: &'static str, callback: Function) -> Self {
        let target: EventTarget = target.clone().unchecked_into();
        let _ = target.add_event_listener_with_callback(event, &callback);
        Self { target, event, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback(self.event, &self.callback);
    }
}

/// `JSON.stringify`, or `None` for a cycle, a `BigInt` or a function.
pub(super) fn json(value: &JsValue) -> Option<String> {
    js_sys::JSON::stringify(value).ok()?.as_string()
}
