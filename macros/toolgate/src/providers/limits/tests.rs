use std::sync::Arc;

use serde_json::{Value, json};

use crate::arguments::{ArgumentSchema, BadArguments, Input};
use crate::providers::Dialect;
use crate::{Definition, Tool, ToolInfo};

/// Tools that differ only in name.
fn many(count: usize, schema: &Value) -> Vec<Definition> {
    struct Numbered<const A: u8, const B: u8>;
    impl<const A: u8, const B: u8> Tool for Numbered<A, B> {
        const NAME: &str = match str::from_utf8(&[b'a' + A, b'a' + B]) {
            Ok(name) => name,
            Err(_) => unreachable!(),
        };
        const DESCRIPTION: &str = "";
        fn decode(input: Input<'_>) -> Result<Self, BadArguments> {
            input.check(Self)
        }
    }
    macro_rules! square {
        ($($a:literal)*) => { square!([$($a)*] $($a)*) };
        ($all:tt $($a:literal)*) => { [$(square!(@row $a $all)),*] };
        (@row $a:literal [$($b:literal)*]) => { [$(ToolInfo::of::<Numbered<$a, $b>>("")),*] };
    }
    static TOOLS: [[ToolInfo; 23]; 23] = square!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
    let schema = ArgumentSchema::raw(&schema.to_string());
    TOOLS
        .iter()
        .flatten()
        .take(count)
        .map(|tool| Definition { schema: Arc::clone(schema.json()), ..tool.into() })
        .collect()
}

#[test]
fn counts_are_checked_at_their_limits() {
    let fields = |count: usize, field: Value, required: bool| {
        let names: Vec<String> = (0..count).map(|at| format!("f{at}")).collect();
        let fields: serde_json::Map<_, _> = names.iter().map(|name| (name.clone(), field.clone())).collect();
        json!({"properties": fields, "required": if required { &names[..] } else { &[] }})
    };
    let choices = |count: usize, width: usize| {
        fields(1, json!({"enum": (0..count).map(|at| format!("{at:width$}")).collect::<Vec<_>>()}), true)
    };
    let nested = |levels| {
        (1..levels).fold(json!({"type": "string"}), |inner, _| json!({"type": "object", "properties": {"a": inner}}))
    };
    let (strict, anthropic) = (Dialect::OPENAI_CHAT_STRICT, Dialect::ANTHROPIC_STRICT);
    let check = |dialect: Dialect, limit: usize, what: &str, list: &dyn Fn(usize) -> Vec<Definition>| {
        dialect.tools(&list(limit)).unwrap();
        let error = dialect.tools(&list(limit + 1)).unwrap_err();
        assert!(error.reason().contains(what), "{error}");
    };
    check(Dialect::OPENAI_RESPONSES, 128, "129 tools", &|count| many(count, &json!({})));
    check(Dialect::GEMINI, 512, "513 tools", &|count| many(count, &json!({})));
    check(anthropic, 20, "21 tools", &|count| many(count, &json!({})));
    check(anthropic, 12, "26 optional", &|count| many(count, &fields(2, json!({"type": "string"}), false)));
    check(anthropic, 16, "17 unions", &|count| many(count, &fields(1, json!({"type": ["string", "number"]}), true)));
    check(strict, 5000, "5001 fields", &|count| many(1, &fields(count, json!({"type": "string"}), false)));
    check(strict, 10, "11 levels", &|count| many(1, &fields(1, nested(count), true)));
    check(strict, 1000, "1001 enum values", &|count| many(1, &choices(count, 4)));
    check(strict, 50, "15300 characters in one enum", &|width| many(1, &choices(300, width)));
    check(strict, 1199, "120002 characters", &|width| many(1, &choices(100, width)));
}
