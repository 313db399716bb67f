//! A registry as an agent inside the page sees it.

use std::fmt;
use std::sync::Arc;

use js_sys::{Array, JSON, Reflect, Symbol};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortSignal;

use super::js::{self, Listener, ModelContext};
use super::{Caller, Registry};
use crate::Definition;
use crate::arguments::JsonObject;

/// A tool as its registry lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The name to call.
    pub name: String,
    /// What it does.
    pub description: String,
    /// The schema of its arguments. Only another script's tool can lack one.
    pub schema: Option<Arc<JsonObject>>,
}

/// Why a registry could not be listed, or a call has no result. A refusal is a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The browser listed a schema that is not a JSON object.
    BadSchema {
        /// The tool's name.
        tool: String,
    },
    /// The caller's signal fired. The tool may have run.
    Cancelled,
    /// The browser threw this. The tool may have run, so a call is never repeated.
    Browser(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSchema { tool } => write!(f, "the schema of `{tool}` is not a JSON object"),
            Self::Cancelled => f.write_str("the call was cancelled"),
            Self::Browser(error) => write!(f, "the browser's model context gave {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl Registry {
    /// The tools in order of name. On the browser this is its own list, other scripts' tools included.
    pub async fn tools(&self) -> Result<Vec<Listed>, Error> {
        if let Some((_, handles)) = self.browser_list().await? {
            return handles.iter().map(|handle| Listed::read(&handle)).collect();
        }
        let mut tools: Vec<Listed> = Vec::new();
        for tool in self.live() {
            // A dozen insertions, in far less wasm than a sort takes.
            tools.insert(tools.partition_point(|other| other.name.as_str() < tool.name()), tool.into());
        }
        Ok(tools)
    }

    /// Calls a tool once with JSON text, and gives its result or refusal.
    ///
    /// This registry's own tools are admitted as for any agent, and see [`Caller::Page`]. Another
    /// script's tool is called through the browser.
    pub async fn call(&self, name: &str, arguments: &str, signal: Option<&AbortSignal>) -> Result<String, Error> {
        let lost = self.mirror().is_some_and(|mirror| mirror.lost(name));
        let ours = !lost && self.live().iter().any(|tool| tool.name() == name);
        let listed = if ours { None } else { self.browser_list().await? };
        let foreign = listed.and_then(|(context, handles)| {
            let held_by_us = self.mirror().is_some_and(|mirror| mirror.holds(name));
            let handle = handles.iter().find(|handle| !held_by_us && js::get(handle, "name") == name)?;
            Some((context, handle))
        });
        let outcome = match foreign {
            Some((context, handle)) => execute(&context, &handle, arguments, signal).await,
            None => self.call_own(name, arguments, signal).await,
        };
        match outcome {
            _ if signal.is_some_and(AbortSignal::aborted) => Err(Error::Cancelled),
            Ok(result) => Ok(js::text(&result)),
            Err(error) => Err(Error::Browser(js::text(&error))),
        }
    }

    /// As in the browser, cancelling frees the caller at once and the handler runs on.
    async fn call_own(&self, name: &str, arguments: &str, signal: Option<&AbortSignal>) -> Result<JsValue, JsValue> {
        let (promise, resolver) = js::deferred();
        let _cancel = signal.map(|signal| Listener::new(signal, "abort", resolver.clone()));
        let result = self.dispatch(name, arguments.to_owned(), Caller::Page, signal.cloned());
        spawn_local(async move { js::resolve(&resolver, &result.await) });
        js::settled(Ok(promise.into())).await
    }

    /// `None` on a stand-in, and on Chrome 149, which cannot list.
    async fn browser_list(&self) -> Result<Option<(ModelContext, Array)>, Error> {
        let context = self.mirror().map(|mirror| mirror.context.clone());
        let Some(context) = context.filter(|context| js::get(context, "getTools").is_function()) else {
            return Ok(None);
        };
        match js::settled(context.get_tools()).await {
            Ok(handles) => Ok(Some((context, Array::from(&handles)))),
            Err(error) if ["SecurityError", "NotAllowedError"].iter().any(|name| js::get(&error, "name") == *name) => {
                self.fall_back(js::text(&error));
                Ok(None)
            }
            Err(error) => Err(Error::Browser(js::text(&error))),
        }
    }
}

/// Chrome takes an object from 155, and JSON text before that, as the polyfill does. A failed call
/// cannot safely be tried the other way, so the input is an object that converts to its own text.
async fn execute(
    context: &ModelContext,
    handle: &JsValue,
    arguments: &str,
    signal: Option<&AbortSignal>,
) -> Result<JsValue, JsValue> {
    let (input, text) = (JSON::parse(arguments)?, JsValue::from(arguments));
    let as_text = Closure::<dyn Fn() -> JsValue>::new(move || text.clone());
    Reflect::set(&input, &Symbol::to_primitive(), as_text.as_ref())?;
    let options = js::object(&[("signal", signal.map_or(&JsValue::UNDEFINED, AsRef::as_ref))]);
    js::settled(context.execute_tool(handle, &input, &options)).await
}

impl Listed {
    fn read(handle: &JsValue) -> Result<Self, Error> {
        let [name, description] = ["name", "description"].map(|key| js::text(&js::get(handle, key)));
        let schema = js::get(handle, "inputSchema");
        if schema.is_undefined() {
            return Ok(Self { name, description, schema: None });
        }
        // Chrome lists a schema as JSON text before 154.
        let text = schema.as_string().or_else(|| js::json(&schema)).unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(serde_json::Value::Object(schema)) => Ok(Self { name, description, schema: Some(Arc::new(schema)) }),
            _ => Err(Error::BadSchema { tool: name }),
        }
    }
}

impl From<Definition> for Listed {
    fn from(tool: Definition) -> Self {
        Self { name: tool.name().to_owned(), description: tool.description.into_owned(), schema: Some(tool.schema) }
    }
}
