//! Raw schemas, leniency, limits and the wording of refusals.

use serde_json::{Value, json};
use toolgate::arguments::{ArgumentSchema, MAX_BYTES, MAX_DEPTH};

fn schema(schema: &Value) -> ArgumentSchema {
    let schema = ArgumentSchema::raw(&schema.to_string());
    assert_eq!(schema.error(), None);
    schema
}

/// A schema with one required field, `x`.
fn field(property: &Value) -> ArgumentSchema {
    schema(&json!({"properties": {"x": property}, "required": ["x"]}))
}

fn listed(schema: &ArgumentSchema) -> Value {
    Value::Object((**schema.json()).clone())
}

fn refusal(schema: &ArgumentSchema, text: &str) -> String {
    schema.accept(text).unwrap_err().to_string()
}

fn outcome(property: &Value, given: &str) -> Result<Value, String> {
    let accepted = field(property).accept(&format!(r#"{{"x": {given}}}"#));
    accepted.map(|arguments| arguments["x"].clone()).map_err(|error| error.to_string())
}

#[test]
fn a_raw_schema_is_listed_in_the_safe_form() {
    let schema = schema(&json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Ship",
        "type": "object",
        "definitions": {"Port": {"type": "object", "properties": {"title": {"const": "home"}}}},
        "properties": {
            "to": {"$ref": "#/definitions/Port", "description": "Where."},
            "cargo": {"type": "array"},
            "crew": {"type": ["integer", "null"], "format": "uint8", "maximum": 999},
            "notes": {"type": "object"},
        },
    }));
    let expected = json!({
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "to": {
                "type": "object",
                "description": "Where.",
                "properties": {"title": {"enum": ["home"]}},
                "additionalProperties": false,
            },
            "cargo": {"type": "array", "items": {}},
            "crew": {"anyOf": [{"type": "integer", "minimum": 0, "maximum": 255}, {"type": "null"}]},
            "notes": {"type": "object", "properties": {}},
        },
    });
    assert_eq!(listed(&schema), expected);
}

#[test]
fn a_schema_may_ask_to_be_listed_as_written() {
    let written = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "type": "object",
        "$defs": {"port": {"$anchor": "port", "type": "integer"}},
        "properties": {"to": {"$ref": "#/$defs/port"}},
    });
    let mut marked = written.clone();
    marked["x-toolgate-verbatim"] = true.into();
    let schema = schema(&marked);
    assert_eq!(listed(&schema), written);
    assert!(schema.accept(r#"{"to": 1, "other": 2}"#).is_ok() && schema.accept(r#"{"to": true}"#).is_err());
}

#[test]
fn a_union_at_the_root_is_enforced_but_not_listed_there() {
    let branch = |name: &str| json!({"type": "object", "properties": {name: {"type": "integer"}}, "required": [name], "additionalProperties": false});
    let schema = schema(&json!({"oneOf": [branch("id"), branch("number")]}));
    assert!(["oneOf", "anyOf", "allOf"].iter().all(|keyword| !schema.json().contains_key(*keyword)));
    assert_eq!(listed(&schema)["properties"], json!({"id": {"type": "integer"}, "number": {"type": "integer"}}));
    assert_eq!(schema.accept(r#"{"id": "7", "number": null}"#), Ok(json!({"id": 7})));
    assert!(schema.accept(r#"{"id": 7, "number": 8}"#).is_err());
    assert_eq!(refusal(&schema, "{}"), "expected an object with `id`, or an object with `number`");
}

#[test]
fn a_schema_that_cannot_be_enforced_refuses_every_call() {
    let cases = [
        ("{", "not JSON"),
        (r#"{"maxProperties": 1, "maxProperties": 2}"#, "given twice"),
        ("[]", "must be of type `object`"),
        (r#"{"type": "string"}"#, "must be of type `object`"),
        (r#"{"properties": {"a": {"contains": {}}}}"#, "`a`: the keyword `contains` is not supported"),
        (r#"{"properties": {"a": {"maxlength": 3}}}"#, "`a`: the keyword `maxlength` is not supported"),
        (r#"{"properties": {"a": {"maximum": "3"}}}"#, r#"`a`: `maximum` cannot be "3""#),
        (r#"{"properties": {"a": {"exclusiveMinimum": true}}}"#, "`exclusiveMinimum` cannot be true"),
        (r#"{"properties": {"a": {"type": "text"}}}"#, r#"`type` cannot be "text""#),
        (r#"{"properties": {"a": {"items": [{}]}}}"#, "`prefixItems`"),
        (r#"{"properties": {"a": {"format": "colour"}}}"#, "format"),
        (r#"{"properties": {"a": {"pattern": "(?=x)"}}}"#, "pattern"),
        (r#"{"properties": {"a": {"$ref": "other.json"}}}"#, "`$ref` cannot be"),
        (r##"{"properties": {"a": {"$ref": "#/$defs/gone"}}}"##, "`$ref` cannot be"),
        (r##"{"allOf": [{"$ref": "#"}]}"##, "leads back to itself"),
        (r#"{"allOf": [{}], "unevaluatedProperties": false}"#, "`unevaluatedProperties` is not supported"),
        (r#"{"properties": {"a": {"items": {"x-toolgate-fill": "b"}}}}"#, "only a tool's own fields can be scoped"),
        (r#"{"properties": {"a": {"x-toolgate-at_mots": "b"}}}"#, "only a tool's own fields can be scoped"),
        (r#"{"properties": {"a": {"type": "string", "x-toolgate-at_most": "b"}}}"#, "need a number"),
    ];
    for (text, cause) in cases {
        let schema = ArgumentSchema::raw(text);
        let error = schema.error().unwrap_or_else(|| panic!("{text} was accepted")).to_string();
        assert!(error.contains(cause), "{text}: {error}");
        assert_eq!(refusal(&schema, "{}"), error);
    }
}

#[test]
fn refusals_name_the_field_and_what_was_expected() {
    let file =
        json!({"type": "object", "properties": {"path": {"type": "string", "minLength": 1}}, "required": ["path"]});
    let schema = schema(&json!({"properties": {
        "files": {"type": "array", "items": file},
        "mode": {"enum": ["fast", "safe"]},
        "tries": {"type": "integer", "minimum": 1, "maximum": 5},
    }}));
    let cases = [
        (r#"{"files": [{"path": "a"}, {"path": ""}]}"#, "`files[1].path`: expected a string, at least 1 character"),
        (r#"{"files": [{}]}"#, "`files[0].path`: missing, expected a string, at least 1 character"),
        (r#"{"files": [{"path": "a", "path": "b"}]}"#, "`files[0].path`: given twice"),
        (r#"{"mode": "FAST"}"#, r#"`mode`: expected one of "fast", "safe""#),
        (r#"{"tries": 2.5}"#, "`tries`: expected an integer, at least 1, at most 5"),
        (r#"{"trys": 2}"#, r#"`trys`: unknown field, expected one of "files", "mode", "tries""#),
        ("[]", "expected an object"),
        ("{} {}", "not JSON: trailing characters at line 1 column 4"),
    ];
    for (text, expected) in cases {
        assert_eq!(refusal(&schema, text), expected);
    }
}

#[test]
fn a_refusal_is_one_short_line_whatever_was_sent() {
    let key = "\u{1b}[2J\n\r\u{202e}\u{85}".repeat(10_000);
    let message = field(&json!({})).accept(json!({"x": 1, key: 1})).unwrap_err().to_string();
    assert!(message.len() < 200, "{message}");
    assert!(message.chars().all(|character| character.is_ascii_graphic() || " …".contains(character)), "{message}");
}

#[test]
fn a_value_in_a_string_is_accepted_only_where_that_is_unambiguous() {
    let integer = json!({"type": "integer", "maximum": 9});
    assert_eq!(outcome(&integer, r#""3""#), Ok(json!(3)));
    assert_eq!(outcome(&integer, "3.0"), Ok(json!(3)));
    assert_eq!(outcome(&json!({"type": "boolean"}), r#""false""#), Ok(json!(false)));
    assert_eq!(outcome(&json!({"type": "array", "items": integer}), r#""[1, \"2\"]""#), Ok(json!([1, 2])));
    assert_eq!(outcome(&json!({"type": "object"}), r#""{\"a\": \"1\"}""#), Ok(json!({"a": "1"})));
    assert_eq!(outcome(&json!({"anyOf": [integer, {"enum": ["auto"]}]}), r#""3""#), Ok(json!(3)));
    assert_eq!(outcome(&json!({"type": ["integer", "string"]}), r#""3""#), Ok(json!("3")));
    assert_eq!(field(&integer).accept(r#""{\"x\": 1}""#), Ok(json!({"x": 1})));

    for given in [r#""10""#, r#""03""#, r#""3 apples""#, r#""""#, r#""NaN""#, "true", "null", r#""null""#] {
        assert!(outcome(&integer, given).is_err(), "{given}");
    }
    assert!(outcome(&json!({"type": "string"}), "3").is_err());
    assert!(outcome(&json!({"anyOf": [integer, {"type": "string", "minLength": 2}]}), r#""3""#).is_err());
    assert!(outcome(&json!({"type": "object"}), r#""{\"a\": 1, \"a\": 2}""#).is_err());
}

#[test]
fn null_is_absence_unless_the_schema_gives_it_a_meaning() {
    let schema = schema(&json!({"properties": {"page": {"type": "integer"}, "label": {"type": ["string", "null"]}}}));
    assert_eq!(schema.accept(r#"{"page": null, "label": null}"#), Ok(json!({"label": null})));
    for nothing in ["", " \r\n", "null", "{}", "\u{feff}{ }"] {
        assert_eq!(schema.accept(nothing), Ok(json!({})));
    }
    assert_eq!(schema.accept(Value::Null), Ok(json!({})));
}

#[test]
fn big_integers_are_compared_exactly() {
    let bounded = json!({"type": "integer", "maximum": 9_007_199_254_740_992_u64, "minimum": i64::MIN});
    assert!(outcome(&bounded, "9007199254740992").is_ok());
    assert!(outcome(&bounded, "-9223372036854775808").is_ok());
    for given in ["9007199254740993", "9007199254740993.0", "18446744073709551617", "-9223372036854775809", "1e999"] {
        assert!(outcome(&bounded, given).is_err(), "{given}");
        assert!(outcome(&bounded, &format!("\"{given}\"")).is_err(), "{given}");
    }
    assert!(outcome(&json!({"maximum": 9_007_199_254_740_992.0}), "9007199254740993").is_err());
    assert!(outcome(&json!({"multipleOf": 2}), "9007199254740993").is_err());
    assert!(outcome(&json!({"multipleOf": 0.01}), "0.07").is_ok());
    assert!(outcome(&json!({"multipleOf": 0.01}), "0.075").is_err());
}

#[test]
fn a_repeated_key_is_found_among_many_and_under_an_escape() {
    let open = schema(&json!({"additionalProperties": true}));
    let many: Vec<String> = (0..50_000).map(|key| format!(r#""k{key}":0"#)).collect();
    assert!(open.accept(&format!("{{{}}}", many.join(","))).is_ok());
    assert_eq!(refusal(&open, &format!(r#"{{{},"k7":1}}"#, many.join(","))), "`k7`: given twice");
    assert_eq!(refusal(&open, r#"{"a": 1, "\u0061": 2}"#), "`a`: given twice");
}

#[test]
fn text_is_read_as_serde_json_reads_it() {
    let open = schema(&json!({"additionalProperties": true}));
    let start =
        r#"{"alpha": [0, 10, true, false, null, []], "é": {"b": "a longer string ∑"}, "most": 18446744073709551615}"#;
    let marks: Vec<char> = "{}[]\",:\\ \t\n\u{1}\u{7f}019-.enté".chars().collect();
    let (mut rng, mut well_formed) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let mut text: Vec<char> = start.chars().collect();
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(&marks).copied().filter(|_| rng.bool()));
        }
        let text = String::from_iter(text);
        let expected = serde_json::from_str::<Value>(&text).ok().map(|parsed| open.accept(parsed).unwrap());
        well_formed += usize::from(expected.is_some() && text != start);
        assert_eq!(open.accept(&text).ok(), expected, "{text}");
    }
    assert!(well_formed > 1000);
}

#[test]
fn the_limits_hold_for_text_and_for_parsed_input() {
    let anything = field(&json!({}));
    let wrap = |inner| Value::Object([("x".to_owned(), inner)].into_iter().collect());
    let nested = |depth: usize| wrap((1..depth).fold(Value::Null, |inner, _| Value::Array(vec![inner])));
    let long = |bytes: usize| json!({"x": "a".repeat(bytes - r#"{"x":""}"#.len())});
    for (within, beyond, limit) in [
        (nested(MAX_DEPTH), nested(MAX_DEPTH + 1), "at most 32 levels"),
        (long(MAX_BYTES), long(MAX_BYTES + 1), "at most 1048576 bytes"),
    ] {
        assert!(anything.accept(&within.to_string()).is_ok() && anything.accept(within).is_ok());
        assert!(refusal(&anything, &beyond.to_string()).contains(limit));
        assert!(anything.accept(beyond).unwrap_err().to_string().contains(limit));
    }
    assert!(anything.accept(nested(200_000)).is_err());
    assert!(anything.accept(&"[".repeat(200_000)).is_err());

    let array = field(&json!({"type": "array"}));
    assert!(array.accept(wrap(nested(MAX_DEPTH)["x"].to_string().into())).is_ok());
    assert!(array.accept(wrap(nested(MAX_DEPTH + 1)["x"].to_string().into())).is_err());
}

#[test]
fn recursive_unions_do_not_take_exponential_time() {
    let branch = |kind| json!({"properties": {"a": {"$ref": "#/$defs/n"}, "z": {"type": kind}}, "required": ["z"]});
    let node = json!({"anyOf": [branch("boolean"), branch("array"), branch("integer")]});
    let schema = schema(&json!({"properties": {"a": {"$ref": "#/$defs/n"}}, "$defs": {"n": node}}));
    let chain = |leaf| json!({"a": (2..MAX_DEPTH).fold(json!({"z": leaf}), |inner, _| json!({"a": inner, "z": 1}))});
    assert!(schema.accept(chain(json!(1))).is_ok());
    assert!(schema.accept(chain(json!("x"))).is_err());
}

#[test]
fn references_that_fan_out_stay_small() {
    let level = |next: usize| {
        let next = json!({"$ref": format!("#/$defs/d{next}")});
        json!({"anyOf": [{"allOf": [next, next]}, next]})
    };
    let mut definitions: serde_json::Map<_, _> = (0..30).map(|at| (format!("d{at}"), level(at + 1))).collect();
    definitions.insert("d30".into(), json!({"type": "integer"}));
    let schema = schema(&json!({"properties": {"x": {"$ref": "#/$defs/d0"}}, "$defs": definitions}));
    assert!(listed(&schema).to_string().len() < 100_000);
    assert!(schema.accept(r#"{"x": 1}"#).is_ok() && schema.accept(r#"{"x": true}"#).is_err());
}

#[test]
fn a_long_chain_of_references_is_refused_and_does_not_overflow_the_stack() {
    let chain = |length: usize, link: fn(Value) -> Value| {
        let link = |at| (format!("d{at}"), link(json!({"$ref": format!("#/$defs/d{}", at + 1)})));
        let mut definitions: serde_json::Map<_, _> = (0..length).map(link).collect();
        definitions.insert(format!("d{length}"), json!({"type": "integer"}));
        ArgumentSchema::raw(&json!({"properties": {"x": {"$ref": "#/$defs/d0"}}, "$defs": definitions}).to_string())
    };
    assert!(chain(100, |next| next).accept(r#"{"x": "1"}"#).is_ok());
    assert!(refusal(&chain(3000, |next| next), "{}").contains("more than 128 schemas"));
    let nested = chain(300, |next| (0..20).fold(next, |inner, _| json!({"items": inner})));
    assert!(nested.accept(r#"{"x": [[]]}"#).is_ok());
}

#[test]
fn a_long_enum_allows_what_a_short_one_would() {
    let allowed: Vec<_> =
        (0..100).map(|at| json!(format!("v{at}"))).chain([json!(3.0), json!(1e16), json!({"b": 1, "a": []})]).collect();
    let property = json!({ "enum": allowed });
    let passes = |given| outcome(&property, given).is_ok();
    assert_eq!([r#""v99""#, "3", "10000000000000000", r#"{"a": [], "b": 1.0}"#].map(passes), [true; 4]);
    assert_eq!([r#""v100""#, "3.5", r#""\"v1\"""#, "null"].map(passes), [false; 4]);
}

#[cfg(feature = "pattern")]
#[test]
fn patterns_and_formats_are_enforced() {
    let slug = json!({"type": "string", "pattern": "^[a-z]+$"});
    assert!(outcome(&slug, r#""abc""#).is_ok());
    assert_eq!(outcome(&slug, r#""abc\n""#), Err("`x`: expected a string, matching ^[a-z]+$".into()));
    for (format, good, bad) in [
        ("date", "2024-02-29", "2100-02-29"),
        ("time", "23:59:59.5+01:00", "12:00:00"),
        ("date-time", "2024-01-31T10:00:00Z", "2024-01-31 10:00:00Z"),
        ("duration", "P1DT12H", "P1DT"),
        ("email", "a.b+c@example.org", "a..b@example.org"),
        ("hostname", "db-1.example.org", "-db.example.org"),
        ("ipv4", "192.0.2.1", "192.0.2.256"),
        ("ipv6", "2001:db8::1", "2001:db8:::1"),
        ("uri", "https://example.org/a%20b?c#d", "example.org/a b"),
        ("uuid", "123e4567-e89b-12d3-a456-426614174000", "123e4567e89b12d3a456426614174000"),
    ] {
        let schema = field(&json!({"type": "string", "format": format}));
        assert!(schema.accept(json!({"x": good})).is_ok(), "{good}");
        assert!(schema.accept(json!({"x": bad})).is_err(), "{bad}");
    }
}

#[cfg(not(feature = "pattern"))]
#[test]
fn patterns_and_formats_fail_closed_without_the_feature() {
    for keyword in [r#""pattern": "a""#, r#""format": "date""#, r#""patternProperties": {"a": {}}"#] {
        let schema = ArgumentSchema::raw(&format!(r#"{{"properties": {{"x": {{{keyword}}}}}}}"#));
        assert!(refusal(&schema, "{}").contains("needs toolgate's `pattern` feature"));
    }
}
