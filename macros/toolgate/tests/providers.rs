//! Tool lists for model providers.
#![cfg(feature = "providers")]
#![expect(dead_code, reason = "most of these tools are only listed")]

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use toolgate::providers::{Calling, Dialect};
use toolgate::{Definition, arguments, scope, tool};

fn five() -> u64 {
    5
}

/// Find.
#[tool(when = open)]
struct Find {
    /// Words.
    text: String,
    /// How many.
    #[serde(default = "five")]
    limit: u64,
}

/// Wait.
#[tool]
struct Wait {}

/// Pay.
#[tool]
struct Pay {
    #[scoped(one_of = accounts)]
    from: String,
}

#[arguments]
struct Node {
    /// The next.
    next: Option<Box<Node>>,
}

/// Walk.
#[tool]
struct Walk {
    start: Node,
}

/// Tag.
#[tool]
struct Tag {
    labels: Vec<BTreeMap<String, String>>,
}

/// Sweep.
#[tool]
struct Sweep {
    #[scoped(one_of = accounts)]
    from: Vec<String>,
}

/// Merge.
#[tool]
struct Merge {
    #[scoped(one_of = accounts)]
    #[schemars(length(min = 1))]
    from: Vec<String>,
}

#[arguments]
enum Formula {
    Number(i64),
    Negate(Box<Formula>),
}

/// Work out.
#[tool]
struct Evaluate {
    formula: Formula,
}

scope! { Bank { accounts: Vec<String> } tools: [Sweep, Merge, Evaluate]; }
scope! { Desk { open: bool, accounts: Vec<String> } tools: [Find, Wait, Pay]; }
scope! { Odd { open: bool } tools: [Walk, Tag]; }

fn catalogue() -> Vec<Definition> {
    Desk::catalogue().iter().map(Definition::from).collect()
}

fn with_schema(schema: &Value) -> Definition {
    let schema = arguments::ArgumentSchema::raw(&schema.to_string());
    assert_eq!(schema.error(), None);
    Definition { schema: Arc::clone(schema.json()), ..catalogue().remove(0) }
}

#[test]
fn each_api_gets_its_own_envelope() {
    let wait = &catalogue()[1..2];
    let schema = r#"{"additionalProperties":false,"properties":{},"type":"object"}"#;
    let strict = r#"{"additionalProperties":false,"properties":{},"required":[],"type":"object"}"#;
    let cases = [
        (
            Dialect::OPENAI_CHAT,
            r#"[{"function":{"description":"Wait.","name":"wait","parameters":SCHEMA},"type":"function"}]"#,
        ),
        (
            Dialect::OPENAI_CHAT_STRICT,
            r#"[{"function":{"description":"Wait.","name":"wait","parameters":STRICT,"strict":true},"type":"function"}]"#,
        ),
        (
            Dialect::OPENAI_RESPONSES,
            r#"[{"description":"Wait.","name":"wait","parameters":SCHEMA,"strict":false,"type":"function"}]"#,
        ),
        (Dialect::ANTHROPIC, r#"[{"description":"Wait.","input_schema":SCHEMA,"name":"wait"}]"#),
        (Dialect::ANTHROPIC_STRICT, r#"[{"description":"Wait.","input_schema":SCHEMA,"name":"wait","strict":true}]"#),
        (Dialect::GEMINI, r#"[{"functionDeclarations":[{"description":"Wait.","name":"wait"}]}]"#),
        (
            Dialect::GEMINI_JSON_SCHEMA,
            r#"[{"functionDeclarations":[{"description":"Wait.","name":"wait","parametersJsonSchema":SCHEMA}]}]"#,
        ),
    ];
    for (dialect, expected) in cases {
        let expected = expected.replace("SCHEMA", schema).replace("STRICT", strict);
        assert_eq!(dialect.tools(wait).unwrap().to_string(), expected);
    }
}

#[test]
fn strict_openai_sends_null_for_a_default_and_admit_takes_it() {
    let schema = Dialect::OPENAI_CHAT_STRICT.schema(&catalogue()[0]).unwrap();
    assert_eq!(schema["required"], json!(["text", "limit"]));
    let limit =
        json!({"description": "How many.\nDefault: 5", "anyOf": [{"type": "integer", "minimum": 0}, {"type": "null"}]});
    assert_eq!(schema["properties"]["limit"], limit);

    let call = Desk { open: true, ..Desk::default() }.admit("find", r#"{"text": "a", "limit": null}"#);
    assert!(matches!(call, Ok(DeskCall::Find(find)) if find.text == "a" && find.limit == 5));
}

#[test]
fn a_bound_that_cannot_be_expressed_is_an_error_unless_it_may_be_described() {
    let error = Dialect::ANTHROPIC_STRICT.tools(&catalogue()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Anthropic's strict mode cannot take `limit` of `find`: it cannot express `minimum` here; \
         `describing_bounds()` puts that in the description"
    );
    let schema = Dialect::ANTHROPIC_STRICT.describing_bounds().schema(&catalogue()[0]).unwrap();
    let limit = json!({"type": "integer", "default": 5, "description": "How many.\nMust also satisfy {\"minimum\":0}"});
    assert_eq!(schema["properties"]["limit"], limit);
}

#[test]
fn a_shape_that_cannot_be_expressed_is_always_an_error() {
    let odd = Odd::default().definitions();
    let field = |field: Value| with_schema(&json!({"properties": {"x": field}}));
    for (dialect, definition, path, reason) in [
        (Dialect::ANTHROPIC_STRICT, odd[0].clone(), "start.next", "it is recursive"),
        (Dialect::GEMINI, odd[0].clone(), "start.next", "it is recursive"),
        (Dialect::OPENAI_CHAT_STRICT, odd[1].clone(), "labels[]", "it is a map"),
        (Dialect::GEMINI, field(json!({})), "x", "it has no one type"),
        (Dialect::GEMINI, field(json!({"type": "array", "prefixItems": [{}]})), "x", "it is a tuple"),
        (Dialect::OPENAI_CHAT_STRICT, field(json!({"type": ["string", "null"]})), "x", "it gives null a meaning"),
        (Dialect::GEMINI, field(json!({"oneOf": [{"type": "number"}, {"type": "integer"}]})), "x", "it needs `oneOf`"),
        (Dialect::GEMINI, with_schema(&json!({"properties": {"a-b": {"type": "string"}}})), "a-b", "its name"),
        (Dialect::ANTHROPIC, with_schema(&json!({"properties": {"a[]": {"type": "string"}}})), "a[]", "its name"),
    ] {
        let error = dialect.describing_bounds().schema(&definition).unwrap_err();
        assert_eq!((error.tool(), error.field()), (Some(definition.name()), path));
        assert!(error.reason().starts_with(reason), "{error}");
    }
}

#[test]
fn a_reference_stands_alone() {
    let walk = &Odd::default().definitions()[0];
    let reference = json!({"$ref": "#/$defs/Node"});
    let strict = Dialect::OPENAI_CHAT_STRICT.schema(walk).unwrap();
    assert_eq!(strict["$defs"]["Node"]["properties"]["next"]["anyOf"], json!([reference, {"type": "null"}]));
    assert_eq!(Dialect::GEMINI_JSON_SCHEMA.schema(walk).unwrap()["$defs"]["Node"]["properties"]["next"], reference);
}

#[test]
fn gemini_gets_one_type_and_nullable() {
    let tool = with_schema(&json!({"properties": {"x": {"type": ["string", "null"], "description": "X."}}}));
    let expected =
        json!({"type": "OBJECT", "properties": {"x": {"type": "STRING", "nullable": true, "description": "X."}}});
    assert_eq!(Value::Object(Dialect::GEMINI.schema(&tool).unwrap()), expected);
}

#[test]
fn a_tool_that_no_call_can_satisfy_is_left_out() {
    let count = |desk: &Desk| Dialect::ANTHROPIC_STRICT.tools(&desk.definitions()).unwrap().as_array().unwrap().len();
    assert_eq!(count(&Desk::default()), 1);
    assert_eq!(count(&Desk { open: false, accounts: vec!["savings".into()] }), 2);
}

#[test]
fn the_catalogue_stays_put_while_the_allowed_names_change() {
    let live = Desk::default().definitions();
    let allow = |dialect: Dialect, live: &[Definition], calling| dialect.catalogue(&catalogue())?.allow(live, calling);
    let chat = json!({"mode": "auto", "tools": [{"type": "function", "function": {"name": "wait"}}]});
    assert_eq!(
        allow(Dialect::OPENAI_CHAT, &live, Calling::Optional),
        Ok(json!({"type": "allowed_tools", "allowed_tools": chat}))
    );
    assert_eq!(
        allow(Dialect::OPENAI_RESPONSES, &live, Calling::Required),
        Ok(json!({"type": "allowed_tools", "mode": "required", "tools": [{"type": "function", "name": "wait"}]}))
    );
    assert_eq!(
        allow(Dialect::GEMINI, &live, Calling::Optional),
        Ok(json!({"functionCallingConfig": {"mode": "VALIDATED", "allowedFunctionNames": ["wait"]}}))
    );
    assert_eq!(allow(Dialect::OPENAI_CHAT, &[], Calling::Required), Ok(json!("none")));
    assert_eq!(allow(Dialect::GEMINI, &[], Calling::Required), Ok(json!({"functionCallingConfig": {"mode": "NONE"}})));
    let foreign = allow(Dialect::GEMINI, &Odd::default().definitions(), Calling::Optional);
    assert_eq!(
        foreign.unwrap_err().to_string(),
        "Gemini's `parameters` cannot take `walk`: it is not in the catalogue"
    );
    assert!(allow(Dialect::ANTHROPIC, &live, Calling::Optional).is_err());
}

#[test]
fn anthropic_is_told_what_changed() {
    let all = catalogue();
    let cached = Dialect::ANTHROPIC.catalogue(&all).unwrap();
    let block = |kind, name| json!({"type": kind, "tool": {"type": "tool_reference", "name": name}});
    let message = json!({"role": "system", "content": [block("tool_removal", "pay"), block("tool_addition", "find")]});
    assert_eq!(cached.change(&all[1..], &all[..2]), Ok(Some(message)));
    assert_eq!(cached.change(&all, &all), Ok(None));
}

#[test]
fn two_tools_of_one_name_cannot_share_a_list() {
    let both = [catalogue().remove(0), with_schema(&json!({}))];
    assert!(Dialect::OPENAI_CHAT.tools(&both).unwrap_err().reason().starts_with("two different tools"));
}

#[test]
fn a_list_that_state_has_emptied_fails_no_other_tool() {
    let lists = &Bank::default().definitions()[..2];
    assert_eq!(Dialect::ANTHROPIC_STRICT.tools(lists), Ok(json!([])));
    let tools = Dialect::ANTHROPIC_STRICT.describing_bounds().tools(lists).unwrap();
    let [sweep] = tools.as_array().unwrap().as_slice() else { panic!("`merge` cannot be called: {tools}") };
    assert_eq!(sweep["input_schema"]["properties"]["from"]["description"], r#"Must also satisfy {"maxItems":0}"#);
}

#[test]
fn strict_openai_is_sent_no_quote_or_line_break_in_an_enum() {
    for account in ["\"petty\" cash", "two\nlines"] {
        let pay = Desk { open: false, accounts: vec![account.into()] }.definitions().remove(1);
        assert_eq!(Dialect::OPENAI_CHAT_STRICT.schema(&pay).unwrap_err().field(), "from");
        let described = Dialect::OPENAI_CHAT_STRICT.describing_bounds().schema(&pay).unwrap();
        assert!(described["properties"]["from"].get("enum").is_none());
    }
}

#[test]
fn gemini_is_sent_no_loop_of_required_fields() {
    let error = Dialect::GEMINI_JSON_SCHEMA.schema(&Bank::default().definitions()[2]).unwrap_err();
    assert!(error.reason().starts_with("it contains itself"), "{error}");
}
