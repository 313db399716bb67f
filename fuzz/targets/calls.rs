//! A call to a typed tool: what is admitted keeps every bound, whether it came as text or parsed.

#![no_main]

use std::collections::BTreeMap;

use serde_json::Value;
use toolgate::{arguments, scope, tool};

#[arguments]
#[derive(Debug, PartialEq)]
#[serde(tag = "kind")]
enum Shape {
    Dot,
    Circle { radius: f32, filled: Option<bool> },
}

#[arguments]
#[derive(Debug, PartialEq)]
#[serde(untagged)]
enum Sum {
    Plus { of: Box<Sum>, plus: u8 },
    Times { of: Box<Sum>, times: i64 },
    Small(#[schemars(range(max = 9))] u32),
    Large(#[schemars(range(min = 100))] u32),
    Words(Vec<String>),
}

#[arguments]
#[derive(Debug, PartialEq)]
enum Speed {
    Fast,
    Safe,
}

/// Takes one of everything.
#[tool]
#[derive(Debug, PartialEq)]
struct Mixed {
    #[serde(alias = "title")]
    #[schemars(length(max = 8), pattern("^[a-z]*$"))]
    name: Option<String>,
    #[scoped(at_most = limit)]
    cents: Option<u64>,
    #[scoped(fill = tenant)]
    tenant: String,
    shape: Option<Shape>,
    sum: Option<Sum>,
    map: Option<BTreeMap<u8, (String, bool)>>,
    anything: Option<Value>,
}

/// Takes what most tools do.
#[tool]
#[derive(Debug, PartialEq)]
struct Plain {
    #[schemars(length(max = 8))]
    name: String,
    #[schemars(range(min = 1, max = 100))]
    page: Option<u32>,
    speed: Option<Speed>,
    #[serde(default)]
    #[schemars(length(max = 2))]
    labels: Vec<String>,
    draft: Option<bool>,
}

scope! { Desk { limit: u32, tenant: String } tools: [Mixed, Plain]; }

fn keeps_its_bounds(call: &DeskCall) -> bool {
    match call {
        DeskCall::Mixed(it) => {
            it.name.as_ref().is_none_or(|name| name.len() <= 8 && name.bytes().all(|byte| byte.is_ascii_lowercase()))
                && it.cents.is_none_or(|cents| cents <= 50)
                && it.tenant == "acme"
                && !matches!(it.sum, Some(Sum::Small(10..) | Sum::Large(..100)))
        }
        DeskCall::Plain(it) => {
            it.name.chars().count() <= 8 && it.page.is_none_or(|page| (1..=100).contains(&page)) && it.labels.len() <= 2
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let desk = Desk { limit: 50, tenant: "acme".into() };
    let parsed = serde_json::from_str::<Value>(text).ok();
    for tool in ["mixed", "plain"] {
        let from_parsed = parsed.clone().map(|parsed| desk.admit(tool, parsed));
        match (desk.admit(tool, text), from_parsed) {
            (Ok(DeskCall::Mixed(one)), Some(Ok(DeskCall::Mixed(other)))) if one != other => panic!("{one:?} {other:?}"),
            (Ok(DeskCall::Plain(one)), Some(Ok(DeskCall::Plain(other)))) if one != other => panic!("{one:?} {other:?}"),
            (Ok(_), Some(Err(denied))) => panic!("only refused once parsed: {denied}"),
            (Ok(call), _) => assert!(keeps_its_bounds(&call)),
            // Parsing drops the first of a repeated key, so a refusal may become a call.
            (Err(denied), from_parsed) => {
                assert!(!denied.to_string().contains(char::is_control), "{denied:?}");
                assert!(from_parsed.and_then(Result::ok).is_none_or(|call| keeps_its_bounds(&call)));
            }
        }
    }
});
