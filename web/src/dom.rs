//! The little of the DOM that the page uses.
//!
//! Nothing here parses markup. Elements come from the templates of `index.html` and words go in as
//! text, so whatever a player, an agent or a save holds stays text.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, Document, Element, Event, EventTarget, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    Url, UrlSearchParams, Window,
};

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn document() -> Document {
    window().document().unwrap_throw()
}

/// The root element.
pub(crate) fn root() -> Node {
    Node::from(document().document_element().unwrap_throw())
}

/// The first match in the page. The selectors are ours, so a miss is a bug.
pub(crate) fn find(selector: &str) -> Node {
    root().find(selector)
}

/// A copy of `<template id="{name}-template">`.
pub(crate) fn template(name: &str) -> Node {
    let template: HtmlTemplateElement =
        document().get_element_by_id(&[name, "-template"].concat()).unwrap_throw().unchecked_into();
    let original = template.content().first_element_child().unwrap_throw();
    Node(document().import_node_with_deep(&original, true).unwrap_throw().unchecked_into())
}

pub(crate) fn element(tag: &str) -> Node {
    Node::from(document().create_element(tag).unwrap_throw())
}

pub(crate) fn svg(tag: &str) -> Node {
    Node::from(document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).unwrap_throw())
}

/// A parameter of the page's address.
pub(crate) fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

pub(crate) fn confirm(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}

/// Listens for the life of the page, in the capture phase, so that events which do not bubble arrive too.
pub(crate) fn listen(target: &EventTarget, kind: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    target.add_event_listener_with_callback_and_bool(kind, handler.unchecked_ref(), true).unwrap_throw();
}

pub(crate) fn after(milliseconds: i32, work: impl FnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        sleep(milliseconds).await;
        work();
    });
}

pub(crate) fn next_frame(work: impl FnOnce() + 'static) {
    window().request_animation_frame(Closure::once_into_js(work).unchecked_ref()).unwrap_throw();
}

pub(crate) fn set_timeout(callback: &Function, milliseconds: i32) {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds).unwrap_throw();
}

pub(crate) async fn sleep(milliseconds: i32) {
    let _ = JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(&resolve, milliseconds))).await;
}

/// Hands the player a text file.
pub(crate) fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
    let url = Url::create_object_url_with_blob(&blob).unwrap_throw();
    element("a").set("href", &url).set("download", name).click();
    // The browser reads the blob some time after the click.
    after(60_000, move || drop(Url::revoke_object_url(&url)));
}

/// An element. Setters return it, so that they chain.
#[derive(Clone, PartialEq)]
pub(crate) struct Node(HtmlElement);

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self(element.unchecked_into())
    }
}

impl Node {
    /// The element at which an event was aimed.
    pub(crate) fn target(event: &Event) -> Option<Self> {
        event.target()?.dyn_into::<Element>().ok().map(Self::from)
    }

    pub(crate) fn find(&self, selector: &str) -> Self {
        self.first(selector).unwrap_throw()
    }

    pub(crate) fn first(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self::from)
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<Self> {
        let matches = self.0.query_selector_all(selector).unwrap_throw();
        (0..matches.length()).filter_map(|index| matches.get(index)).map(|node| Self(node.unchecked_into())).collect()
    }

    pub(crate) fn is(&self, selector: &str) -> bool {
        self.0.matches(selector) == Ok(true)
    }

    pub(crate) fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok()?.map(Self::from)
    }

    /// Leaves equal text alone, so that a screen reader does not hear it again.
    pub(crate) fn text(&self, text: &str) -> &Self {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Sets text whose words in backticks are code. Equal text is left alone here too.
    pub(crate) fn prose(&self, text: &str) -> &Self {
        if self.get("data-words") != text {
            self.set("data-words", text).clear();
            for (index, part) in text.split_terminator('`').enumerate() {
                self.append(element(if index % 2 == 0 { "span" } else { "code" }).text(part));
            }
        }
        self
    }

    /// Sets the text of the first match inside.
    pub(crate) fn fill(&self, selector: &str, text: &str) -> &Self {
        self.find(selector).text(text);
        self
    }

    pub(crate) fn get(&self, attribute: &str) -> String {
        self.0.get_attribute(attribute).unwrap_or_default()
    }

    pub(crate) fn set(&self, attribute: &str, value: &str) -> &Self {
        self.0.set_attribute(attribute, value).unwrap_throw();
        self
    }

    pub(crate) fn unset(&self, attribute: &str) -> &Self {
        self.0.remove_attribute(attribute).unwrap_throw();
        self
    }

    pub(crate) fn class(&self, class: &str, on: bool) -> &Self {
        self.0.class_list().toggle_with_force(class, on).unwrap_throw();
        self
    }

    /// Sets a CSS variable, which a strict content security policy allows.
    pub(crate) fn variable(&self, name: &str, value: usize) -> &Self {
        self.0.style().set_property(name, &value.to_string()).unwrap_throw();
        self
    }

    pub(crate) fn show(&self, shown: bool) -> &Self {
        self.0.set_hidden(!shown);
        self
    }

    pub(crate) fn press(&self, pressed: bool) {
        self.set("aria-pressed", if pressed { "true" } else { "false" });
    }

    pub(crate) fn is_pressed(&self) -> bool {
        self.get("aria-pressed") == "true"
    }

    pub(crate) fn append(&self, child: &Self) -> &Self {
        self.0.append_child(&child.0).unwrap_throw();
        self
    }

    pub(crate) fn prepend(&self, child: &Self) {
        self.0.prepend_with_node_1(&child.0).unwrap_throw();
    }

    pub(crate) fn clear(&self) -> &Self {
        self.0.set_text_content(None);
        self
    }

    pub(crate) fn remove(&self) {
        self.0.remove();
    }

    pub(crate) fn click(&self) {
        self.0.click();
    }

    pub(crate) fn focus(&self) {
        let _ = self.0.focus();
    }

    pub(crate) fn holds_focus(&self) -> bool {
        self.0.contains(document().active_element().as_deref())
    }

    /// Scrolls the page until this is in view.
    pub(crate) fn reveal(&self) {
        self.0.scroll_into_view_with_bool(false);
    }

    /// The element itself, to measure or scroll.
    pub(crate) fn html(&self) -> &HtmlElement {
        &self.0
    }

    pub(crate) fn input(&self) -> &HtmlInputElement {
        self.0.unchecked_ref()
    }

    /// Opens or closes a `<dialog>`.
    pub(crate) fn open(&self, open: bool) {
        let dialog: &HtmlDialogElement = self.0.unchecked_ref();
        if open {
            dialog.show_modal().unwrap_throw();
        } else {
            dialog.close();
        }
    }
}
