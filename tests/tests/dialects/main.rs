//! Schemas and their checker against an outside validator, and each dialect against its provider's rules.

mod generate;
mod rules;

use std::fmt::Write;
use std::io::Seek;
use std::process::Command;
use std::sync::Arc;

use cross_tests::github::GitHub;
use fastrand::Rng;
use rules::Rules;
use serde_json::{Value, json};
use toolgate::Definition;
use toolgate::arguments::{ArgumentSchema, check_schemas};
use toolgate::providers::Dialect;

const DIALECTS: [(&str, Dialect, Rules); 8] = [
    ("OPENAI_CHAT", Dialect::OPENAI_CHAT, Rules::General),
    ("OPENAI_RESPONSES", Dialect::OPENAI_RESPONSES, Rules::General),
    ("ANTHROPIC", Dialect::ANTHROPIC, Rules::General),
    ("GEMINI_JSON_SCHEMA", Dialect::GEMINI_JSON_SCHEMA, Rules::General),
    ("OPENAI_CHAT_STRICT", Dialect::OPENAI_CHAT_STRICT, Rules::OpenAiStrict),
    ("OPENAI_RESPONSES_STRICT", Dialect::OPENAI_RESPONSES_STRICT, Rules::OpenAiStrict),
    ("ANTHROPIC_STRICT", Dialect::ANTHROPIC_STRICT, Rules::AnthropicStrict),
    ("GEMINI", Dialect::GEMINI, Rules::Gemini),
];

/// What Python's `jsonschema` makes of each value under its schema. Every schema must be valid.
fn judge(cases: &[(Value, Vec<Value>)]) -> Vec<Vec<bool>> {
    let cases: Value = cases.iter().map(|(schema, values)| json!({"schema": schema, "values": values})).collect();
    let mut input = tempfile::tempfile().unwrap();
    std::io::Write::write_all(&mut input, cases.to_string().as_bytes()).unwrap();
    input.rewind().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/python/validate_schemas.py");
    let output = Command::new("python3").arg(script).stdin(input).output().expect("Python 3 with jsonschema");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn listed(schema: &ArgumentSchema) -> Value {
    Value::Object((**schema.json()).clone())
}

fn values(rng: &mut Rng, schema: &Value, count: usize) -> Vec<Value> {
    (0..count).map(|_| generate::value(rng, schema, schema, 6)).filter(Value::is_object).collect()
}

fn github() -> Vec<(Value, ArgumentSchema)> {
    let data: Value = serde_json::from_str(include_str!("../../data/github-tools.json")).unwrap();
    data["tools"].as_array().unwrap().iter().map(|tool| compiled(tool["input_schema"].clone())).collect()
}

fn random(seed: u64, count: usize, explicit: bool) -> Vec<(Value, ArgumentSchema)> {
    let mut schemas = generate::Schemas { rng: &mut Rng::with_seed(seed), explicit };
    (0..count).map(|_| compiled(schemas.root())).collect()
}

fn compiled(written: Value) -> (Value, ArgumentSchema) {
    let schema = ArgumentSchema::raw(&written.to_string());
    assert_eq!(schema.error(), None, "{written}");
    (written, schema)
}

/// Checks that `admit` takes a value unchanged exactly when the listed schema allows it, and that
/// what it hands on, mended or not, passes the schema as listed and as written.
/// With `same`, the listed schema must also allow all that the written one does.
fn agrees_with_the_validator(schemas: &[(Value, ArgumentSchema)], same: bool) {
    let mut rng = Rng::with_seed(1);
    let mut cases = Vec::new();
    for (written, schema) in schemas {
        let given = values(&mut rng, written, 25);
        let handed_on: Vec<Value> = given.iter().filter_map(|value| schema.accept(value.clone()).ok()).collect();
        let all = [given, handed_on].concat();
        cases.extend([(listed(schema), all.clone()), (written.clone(), all)]);
    }
    let verdicts = judge(&cases);
    let (mut allowed, mut refused, mut mended) = (0, 0, 0);
    for (at, (written, schema)) in schemas.iter().enumerate() {
        let (listed, all) = &cases[2 * at];
        for (position, value) in all.iter().enumerate() {
            let (as_listed, as_written) = (verdicts[2 * at][position], verdicts[2 * at + 1][position]);
            let context = || format!("\nvalue {value}\nwritten {written}\nlisted {listed}");
            let text = value.to_string();
            let accepted = schema.accept(&text).map(|it| it.to_string());
            assert_eq!(accepted, schema.accept(value.clone()).map(|it| it.to_string()), "{}", context());
            assert_eq!(accepted == Ok(text.replace("2.0", "2")), as_listed, "{accepted:?}{}", context());
            assert!(if same { as_listed == as_written } else { !as_listed || as_written }, "{}", context());
            *if as_listed {
                &mut allowed
            } else if accepted.is_ok() {
                &mut mended
            } else {
                &mut refused
            } += 1;
        }
    }
    println!("{} schemas: {allowed} values allowed, {refused} refused, {mended} mended", schemas.len());
    assert!(allowed > schemas.len() && refused > schemas.len() && mended > 0, "the values tested too little");
}

/// Checks that each dialect's form keeps its rules, and that `admit` takes what that form allows.
fn translates_faithfully(schemas: &[(Value, ArgumentSchema)]) {
    let (mut rng, mut cases, mut checkers) = (Rng::with_seed(2), Vec::new(), Vec::new());
    for (_, schema) in schemas {
        let tool = GitHub::catalogue().iter().next().unwrap();
        let definition = Definition { schema: Arc::clone(schema.json()), ..tool.into() };
        for (_, dialect, rules) in &DIALECTS[5..] {
            if let Ok(described) = dialect.describing_bounds().schema(&definition) {
                assert_eq!(rules.broken_by(&described.into()), [""; 0], "{}", listed(schema));
            }
            if let Ok(translated) = dialect.schema(&definition) {
                let meaning = rules.meaning(&translated.into());
                cases.push((meaning.clone(), values(&mut rng, &meaning, 12)));
                checkers.push(schema);
            }
        }
    }
    let mut admitted = 0;
    for (((translated, values), verdicts), schema) in cases.iter().zip(judge(&cases)).zip(checkers) {
        for (value, _) in values.iter().zip(verdicts).filter(|(_, allowed)| *allowed) {
            let refusal = schema.accept(value.clone()).err();
            assert_eq!(refusal, None, "\nvalue {value}\ntranslated {translated}\nlisted {}", listed(schema));
            admitted += 1;
        }
    }
    println!("{} translations: {admitted} values that they allow were admitted", cases.len());
    assert!(admitted > cases.len(), "the values tested too little");
}

#[test]
fn every_github_schema_keeps_each_dialects_rules_or_is_refused_with_a_reason() {
    assert_eq!(check_schemas::<GitHub>(), Ok(()));
    let catalogue: Vec<Definition> = GitHub::catalogue().iter().map(Definition::from).collect();
    assert_eq!(catalogue.len(), 117);
    let mut report = String::new();
    for (name, dialect, rules) in DIALECTS {
        let mut taken = [0, 0];
        let mut refusals = String::new();
        for definition in &catalogue {
            for (position, dialect) in [dialect, dialect.describing_bounds()].into_iter().enumerate() {
                match dialect.schema(definition) {
                    Ok(schema) => {
                        assert_eq!(rules.broken_by(&schema.into()), [""; 0], "{name}: {}", definition.name());
                        taken[position] += 1;
                    }
                    Err(error) => {
                        assert!(error.tool() == Some(definition.name()) && !error.field().is_empty(), "{error}");
                        refusals.extend((position == 1).then(|| format!("  {error}\n")));
                    }
                }
            }
        }
        write!(report, "{name}: {} exact, {} with bounds described\n{refusals}", taken[0], taken[1]).unwrap();
    }
    insta::assert_snapshot!("github", report);
}

#[test]
fn the_rules_catch_a_schema_that_was_not_translated() {
    let schemas = github();
    for rules in [Rules::OpenAiStrict, Rules::AnthropicStrict, Rules::Gemini] {
        assert!(schemas.iter().filter(|(_, schema)| !rules.broken_by(&listed(schema)).is_empty()).count() > 30);
    }
    assert!(schemas.iter().any(|(written, _)| !Rules::General.broken_by(written).is_empty()));
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn the_github_schemas_are_valid_and_enforced_as_listed() {
    agrees_with_the_validator(&github(), false);
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn random_schemas_are_enforced_as_written() {
    agrees_with_the_validator(&random(1, 200, true), true);
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn refusing_unknown_fields_never_loosens_a_schema() {
    agrees_with_the_validator(&random(2, 200, false), false);
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn what_a_dialect_allows_of_a_github_tool_is_admitted() {
    translates_faithfully(&github());
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn what_a_dialect_allows_of_a_random_schema_is_admitted() {
    translates_faithfully(&random(3, 1000, false));
}
