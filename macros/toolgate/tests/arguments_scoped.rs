//! Arguments that state narrows or fills in.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};
use toolgate::arguments::ArgumentSchema;
use toolgate::{Denied, scope, tool};

/// Move money.
#[tool]
struct Transfer {
    #[scoped(one_of = accounts)]
    #[schemars(length(max = 8))]
    from: String,
    #[scoped(at_least = floor, at_most = limit)]
    #[schemars(range(min = 1, max = 500))]
    cents: u64,
    #[scoped(fill = tenant)]
    tenant: Option<String>,
}

fn fifty() -> u64 {
    50
}

/// Report.
#[tool]
struct Report {
    #[scoped(one_of = accounts)]
    about: Option<String>,
    #[scoped(one_of = accounts)]
    #[serde(default)]
    also: Vec<String>,
    #[scoped(at_most = limit)]
    #[serde(default = "fifty")]
    rows: u64,
}

#[toolgate::arguments]
#[derive(Default)]
struct Account(String);

/// Close.
#[tool]
struct Close {
    #[scoped(one_of = accounts)]
    #[serde(default)]
    account: Account,
}

/// Sign in.
#[tool]
struct SignIn {
    #[scoped(fill = tenant)]
    tenant: String,
}

scope! {
    Bank { accounts: HashSet<String>, #[workflow] floor: u32, limit: Option<u64>, tenant: Option<String> }
    tools: [Transfer, Report, Close, SignIn];
}

fn bank() -> Bank {
    let accounts = ["savings", "checking", "far too long"].map(String::from).into();
    Bank { accounts, floor: 10, limit: Some(100), tenant: Some("acme".into()) }
}

fn listed(bank: &Bank, position: usize) -> Value {
    Value::Object((*bank.definitions()[position].schema).clone())
}

fn refusal(bank: &Bank, name: &str, arguments: &str) -> String {
    match bank.admit(name, arguments) {
        Err(Denied::BadArguments { problem, .. }) => problem.to_string(),
        _ => panic!("{arguments} was not refused"),
    }
}

#[test]
fn the_listing_is_narrowed_and_hides_what_is_filled() {
    let expected = json!({
        "type": "object",
        "properties": {
            "from": {"type": "string", "enum": ["checking", "savings"]},
            "cents": {"type": "integer", "minimum": 10, "maximum": 100},
        },
        "required": ["from", "cents"],
        "additionalProperties": false,
    });
    assert_eq!(listed(&bank(), 0), expected);
    assert_eq!(bank().listed_definitions()[0].schema["properties"]["cents"]["minimum"], 1);
    assert!(Bank::catalogue().iter().all(|tool| !format!("{:?}", tool.schema()).contains("x-toolgate")));
    assert!(Arc::ptr_eq(&bank().definitions()[3].schema, &bank().definitions()[3].schema));
}

#[test]
fn admit_enforces_the_limits_and_fills_in() {
    let Ok(BankCall::Transfer(call)) = bank().admit("transfer", r#"{"from": "savings", "cents": "100"}"#) else {
        panic!("refused")
    };
    assert_eq!((&*call.from, call.cents, call.tenant.as_deref()), ("savings", 100, Some("acme")));
    for (arguments, expected) in [
        (r#"{"from": "theirs", "cents": 50}"#, r#"`from`: expected one of "checking""#),
        (r#"{"from": "savings", "cents": 101}"#, "`cents`: expected at most 100"),
        (r#"{"from": "savings", "cents": 9}"#, "`cents`: expected at least 10"),
        (r#"{"from": "savings", "cents": 50, "cents": 400}"#, "`cents`: given twice"),
        (r#"{"from": "savings", "cents": 50, "tenant": "acme"}"#, "`tenant`: unknown field"),
        (r#"{"from": "savings", "cents": 50, "tenant": null}"#, "`tenant`: unknown field"),
    ] {
        let refusal = refusal(&bank(), "transfer", arguments);
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn state_cannot_widen_what_was_declared() {
    let bank = Bank { floor: 0, limit: Some(9000), ..bank() };
    assert_eq!(listed(&bank, 0)["properties"]["cents"], json!({"type": "integer", "minimum": 1, "maximum": 500}));
    assert!(refusal(&bank, "transfer", r#"{"from": "savings", "cents": 501}"#).starts_with("`cents`"));
    assert!(refusal(&bank, "transfer", r#"{"from": "far too long", "cents": 5}"#).starts_with("`from`"));
}

#[test]
fn empty_or_null_state_allows_nothing() {
    let call = r#"{"from": "savings", "cents": 50}"#;
    for (bank, field) in [
        (Bank { accounts: HashSet::new(), ..bank() }, "from"),
        (Bank { limit: None, ..bank() }, "cents"),
        (Bank { floor: 101, ..bank() }, "cents"),
    ] {
        assert!(refusal(&bank, "transfer", call).starts_with(&format!("`{field}`")));
        let schema = listed(&bank, 0);
        assert_eq!(schema["properties"][field]["not"], json!({}));
        assert!(!schema.to_string().contains("[]"));
    }
    assert_eq!(
        refusal(&Bank { tenant: None, ..bank() }, "transfer", call),
        "`tenant`: has no usable value in this state"
    );
}

#[test]
fn optional_fields_and_lists_are_narrowed_too() {
    let Ok(BankCall::Report(call)) = bank().admit("report", r#"{"about": null, "also": ["savings"]}"#) else {
        panic!("refused")
    };
    assert_eq!((call.about.as_deref(), call.also.len(), call.rows), (None, 1, 50));
    assert!(refusal(&bank(), "report", r#"{"also": ["savings", "theirs"]}"#).starts_with("`also[1]`: expected one of"));

    let empty = Bank { accounts: HashSet::new(), ..bank() };
    let fields = &listed(&empty, 1)["properties"];
    assert!(fields.get("about").is_none() && fields["also"]["maxItems"] == 0);
    assert!(empty.admit("report", "").is_ok());
    assert_eq!(refusal(&empty, "report", r#"{"about": "savings"}"#), "`about`: no value is allowed now");
}

#[test]
fn a_default_is_held_to_the_limits() {
    let tight = Bank { limit: Some(20), ..bank() };
    assert_eq!(refusal(&tight, "report", "{}"), "`rows`: missing, and its default is not allowed now");
    assert_eq!(listed(&tight, 1)["required"], json!(["rows"]));
    assert!(listed(&tight, 1)["properties"]["rows"].get("default").is_none());

    // `Account` is not `Serialize`, so its default is unknown.
    assert!(refusal(&bank(), "close", "{}").starts_with("`account`: missing"));
    assert!(
        matches!(bank().admit("close", r#"{"account": "savings"}"#), Ok(BankCall::Close(it)) if it.account.0 == "savings")
    );
}

#[test]
fn a_filled_field_cannot_be_sent_through_an_open_object() {
    /// Tag.
    #[tool]
    struct Tag {
        #[scoped(fill = tenant)]
        tenant: String,
        #[serde(flatten)]
        labels: std::collections::BTreeMap<String, String>,
    }
    scope! { Store { open: bool, tenant: String } tools: [Tag, SignIn]; }

    let store = Store { open: true, tenant: "acme".into() };
    assert!(store.admit("tag", r#"{"tenant": "theirs"}"#).err().unwrap().to_string().ends_with("cannot be given"));
    assert!(
        matches!(store.admit("tag", r#"{"a": "b"}"#), Ok(StoreCall::Tag(it)) if it.tenant == "acme" && it.labels.len() == 1)
    );
    assert!(matches!(store.admit("sign_in", ""), Ok(StoreCall::SignIn(it)) if it.tenant == "acme"));
    assert!(ArgumentSchema::derived::<SignIn>().accept("{}").is_err());
}

#[test]
fn each_item_of_a_long_list_is_held_to_a_long_set() {
    let mut also: Vec<_> = (0..200).map(|at| format!("a{at}")).collect();
    let bank = Bank { accounts: also.iter().cloned().collect(), ..bank() };
    assert!(bank.admit("report", json!({ "also": also })).is_ok());
    also.push("a200".into());
    assert!(refusal(&bank, "report", &json!({ "also": also }).to_string()).starts_with("`also[200]`: expected"));
}
