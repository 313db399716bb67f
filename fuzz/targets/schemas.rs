//! A raw schema, then calls, one a line: text and parsed arguments fare alike, and what is accepted needs no mending.

#![no_main]

use serde_json::Value;
use toolgate::arguments::ArgumentSchema;
use toolgate::providers::Dialect;
use toolgate::{Definition, scope, tool};

/// Lends its name to the schema.
#[tool]
struct Named {}

scope! { Host { open: bool } tools: [Named]; }

const DIALECTS: [Dialect; 4] =
    [Dialect::OPENAI_CHAT, Dialect::OPENAI_CHAT_STRICT, Dialect::ANTHROPIC_STRICT.describing_bounds(), Dialect::GEMINI];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let schema = ArgumentSchema::raw(lines.next().unwrap_or_default());
    let listed = Definition { schema: schema.json().clone(), ..Host::default().definitions().remove(0) };
    for dialect in DIALECTS {
        drop(dialect.schema(&listed));
    }
    for call in lines {
        match schema.accept(call) {
            Ok(accepted) => {
                if let Ok(parsed) = serde_json::from_str::<Value>(call) {
                    assert_eq!(schema.accept(parsed).as_ref(), Ok(&accepted));
                }
                assert_eq!(schema.accept(accepted.clone()), Ok(accepted));
            }
            Err(refusal) => assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}"),
        }
    }
});
