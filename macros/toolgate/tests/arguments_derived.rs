//! Arguments as people write them in Rust.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::num::NonZeroU8;

use serde_json::{Value, json};
use toolgate::arguments::{Arguments, MAX_DEPTH, check_schemas};
use toolgate::{Denied, arguments, scope, tool};

/// A point.
#[arguments]
#[derive(Debug, PartialEq)]
struct Point {
    x: i8,
    y: Option<i8>,
}

#[arguments]
#[derive(Debug, PartialEq, Default)]
#[serde(rename_all = "snake_case")]
enum Speed {
    /// Takes risks.
    Fast,
    /// Takes time.
    #[default]
    Safe,
}

fn ten() -> u32 {
    10
}

/// Search.
#[tool]
#[derive(Debug, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Search {
    /// What to find.
    #[schemars(length(max = 8))]
    r#type: String,
    #[serde(default = "ten")]
    #[schemars(range(min = 1))]
    per_page: u32,
    #[serde(default)]
    speed: Speed,
    near: Option<Point>,
}

/// Count.
#[tool]
#[derive(Debug, PartialEq)]
struct Numbers {
    #[schemars(range(min = -5, max = 999))]
    byte: Option<u8>,
    long: Option<i64>,
    wide: Option<u64>,
    float: Option<f32>,
    some: Option<NonZeroU8>,
}

/// Collect.
#[tool]
#[derive(Debug, PartialEq)]
struct Collections {
    map: Option<BTreeMap<String, u8>>,
    set: Option<BTreeSet<u8>>,
    pair: Option<(String, bool)>,
    twins: Option<(bool, bool)>,
    gaps: Option<Vec<Option<u8>>>,
    anything: Option<Value>,
}

macro_rules! shapes {
    ($($(#[$representation:meta])? $name:ident)*) => {$(
        #[arguments]
        #[derive(Debug, PartialEq)]
        $(#[$representation])?
        enum $name {
            Dot,
            At(Point),
            Circle { radius: u8, filled: Option<bool> },
        }
    )*};
}

shapes! { External #[serde(tag = "kind")] Internal #[serde(tag = "t", content = "c")] Adjacent #[serde(untagged)] Untagged }

/// Draw.
#[tool]
#[derive(Debug, PartialEq)]
struct Draw {
    external: Option<External>,
    internal: Option<Internal>,
    adjacent: Option<Adjacent>,
    untagged: Option<Untagged>,
}

#[arguments]
#[derive(Debug, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Target {
    Id(u8),
    Name(String),
}

/// Stamp.
#[tool]
#[derive(Debug, PartialEq)]
struct Stamp {
    ink: bool,
    #[serde(flatten)]
    shape: Internal,
    #[serde(flatten)]
    target: Option<Target>,
}

/// Label.
#[tool]
#[derive(Debug, PartialEq)]
struct Label {
    #[serde(flatten)]
    at: Point,
    #[serde(alias = "pt")]
    #[schemars(range(max = 9))]
    size: Option<u8>,
    #[serde(flatten)]
    rest: BTreeMap<String, u8>,
}

#[arguments]
#[derive(Debug, PartialEq)]
#[serde(untagged)]
enum Sum {
    Plus { of: Box<Sum>, plus: u8 },
    Times { of: Box<Sum>, times: u8 },
    Number(u8),
    Words(Vec<String>),
}

/// Grow.
#[tool]
#[derive(Debug, PartialEq)]
struct Tree {
    #[serde(default)]
    children: Vec<Tree>,
    sum: Option<Sum>,
}

/// Wait.
#[tool]
struct Wait {}

scope! { Kit { open: bool } tools: [Search, Numbers, Collections, Draw, Stamp, Label, Tree, Wait]; }

fn schema(name: &str) -> Value {
    Value::Object(Kit::catalogue().iter().find(|tool| tool.name() == name).unwrap().schema().clone())
}

/// The decoded tool's `Debug` form, or the refusal. Text and parsed input must agree.
#[expect(clippy::needless_pass_by_value, reason = "callers write `json!`")]
fn admit(name: &str, arguments: Value) -> Result<String, String> {
    let text = arguments.to_string();
    let [from_text, from_value] = [Arguments::Text(&text), arguments.clone().into()].map(|arguments| {
        let shown = |tool: &dyn Debug| Ok(format!("{tool:?}"));
        match Kit::default().admit(name, arguments) {
            Ok(KitCall::Search(call)) => shown(&*call),
            Ok(KitCall::Numbers(call)) => shown(&*call),
            Ok(KitCall::Collections(call)) => shown(&*call),
            Ok(KitCall::Draw(call)) => shown(&*call),
            Ok(KitCall::Stamp(call)) => shown(&*call),
            Ok(KitCall::Label(call)) => shown(&*call),
            Ok(KitCall::Tree(call)) => shown(&*call),
            Ok(KitCall::Wait(_)) => Ok(String::new()),
            Err(Denied::BadArguments { problem, .. }) => Err(problem.to_string()),
            Err(other) => panic!("{other}"),
        }
    });
    assert_eq!(from_text, from_value);
    from_text
}

#[track_caller]
fn gives(name: &str, arguments: Value, part: &str) {
    let decoded = admit(name, arguments).unwrap();
    assert!(decoded.contains(part), "{decoded}");
}

#[track_caller]
fn refuses(name: &str, arguments: Value, start: &str) {
    let refusal = admit(name, arguments).unwrap_err();
    assert!(refusal.starts_with(start), "{refusal}");
}

#[test]
fn a_struct_is_listed_in_the_safe_form() {
    let small = json!({"type": "integer", "minimum": -128, "maximum": 127});
    let expected = json!({
        "type": "object",
        "properties": {
            "type": {"type": "string", "maxLength": 8, "description": "What to find."},
            "perPage": {"type": "integer", "minimum": 1, "maximum": u32::MAX, "default": 10},
            "speed": {"type": "string", "enum": ["fast", "safe"], "description": "fast: Takes risks.\nsafe: Takes time."},
            "near": {
                "type": "object",
                "description": "A point.",
                "properties": {"x": small, "y": small},
                "required": ["x"],
                "additionalProperties": false,
            },
        },
        "required": ["type"],
        "additionalProperties": false,
    });
    assert_eq!(schema("search"), expected);
    assert_eq!(schema("wait"), json!({"type": "object", "properties": {}, "additionalProperties": false}));
}

#[test]
fn no_schema_has_what_hosts_refuse() {
    assert_eq!(check_schemas::<Kit>(), Ok(()));
    for tool in Kit::catalogue() {
        let schema = schema(tool.name());
        assert!(schema["type"] == "object" && schema["properties"].is_object() && schema.get("anyOf").is_none());
        for refused in ["$schema", "title", "format", "oneOf", "allOf", "const", "x-toolgate", r#""type":["#] {
            assert!(!schema.to_string().contains(refused), "{refused} in {schema}");
        }
    }
}

#[test]
fn defaults_renames_and_nulls() {
    let defaults = r#"Search { type: "héllo ∑∑", per_page: 10, speed: Safe, near: None }"#;
    gives("search", json!({"type": "héllo ∑∑"}), defaults);
    gives("search", json!({"type": "héllo ∑∑", "perPage": null, "speed": null, "near": null}), defaults);
    gives("search", json!({"type": "", "near": r#"{"x": "-1", "y": null}"#}), "Point { x: -1, y: None }");
    refuses("search", json!({"type": null}), "`type`: expected a string, at most 8 characters");
    refuses("search", json!({"type": "", "per_page": 1}), "`per_page`: unknown field");
    refuses("search", json!({"type": "", "near": {"x": 1, "z": 1}}), "`near.z`: unknown field");
    refuses("search", json!({"type": "", "near": [1, 2]}), "`near`: expected an object with `x`");
    refuses("wait", json!({"for": 1}), "`for`: unknown field, expected none");
}

#[test]
fn a_number_must_fit_its_type() {
    assert_eq!(schema("numbers")["properties"]["byte"], json!({"type": "integer", "minimum": 0, "maximum": 255}));
    gives("numbers", json!({"wide": u64::MAX.to_string(), "float": 2}), "Some(18446744073709551615), float: Some(2.0)");
    refuses("numbers", json!({"byte": 256}), "`byte`: expected an integer, at least 0, at most 255");
    refuses("numbers", json!({"long": u64::MAX}), "`long`: expected i64");
    refuses("numbers", json!({"float": 1e300}), "`float`: expected f32");
    refuses("numbers", json!({"some": 0}), "`some`: expected an integer, at least 1");
}

#[test]
fn maps_sets_and_tuples() {
    let fields = &schema("collections")["properties"];
    assert_eq!(fields["pair"]["items"], json!({"anyOf": [{"type": "string"}, {"type": "boolean"}]}));
    assert_eq!(fields["twins"], json!({"type": "array", "items": {"type": "boolean"}, "minItems": 2, "maxItems": 2}));
    gives("collections", json!({"map": {"a": "1"}}), r#"{"a": 1}"#);
    gives("collections", json!({"pair": ["1", "true"]}), r#"("1", true)"#);
    gives("collections", json!({"gaps": ["1", null]}), "[Some(1), None]");
    gives("collections", json!({"anything": {"a": ["1", 0.5]}}), r#"[String("1"), Number(0.5)]"#);
    refuses("collections", json!({"map": {"a": 256}}), "`map.a`: expected an integer");
    refuses("collections", json!({"set": [1, "1"]}), "`set`: expected an array, with no repeats");
    refuses("collections", json!({"pair": [true, true]}), "`pair[0]`: expected a string");
    refuses("collections", json!({"pair": ["a"]}), "`pair`: expected an array, at least 2 items, at most 2 items");
}

#[test]
fn every_representation_of_an_enum() {
    let circle = json!({"radius": "2", "filled": null});
    for arguments in [
        json!({"external": {"Circle": circle}}),
        json!({"internal": {"kind": "Circle", "radius": "2", "filled": null}}),
        json!({"adjacent": {"t": "Circle", "c": circle}}),
        json!({"untagged": circle}),
    ] {
        gives("draw", arguments, "Some(Circle { radius: 2, filled: None })");
    }
    gives("draw", json!({"external": "Dot", "internal": {"kind": "Dot"}}), "external: Some(Dot), internal: Some(Dot)");
    gives("draw", json!({"internal": {"kind": "At", "x": 1}}), "At(Point { x: 1, y: None })");
    refuses("draw", json!({"external": {"Circle": {"radius": -1}}}), "`external.Circle.radius`: expected an integer");
    refuses("draw", json!({"external": "Square"}), r#"`external`: expected "Dot", or an object with `At`, or an"#);
    refuses("draw", json!({"internal": {"kind": "At", "radius": 1}}), "`internal.radius`: unknown field");
    refuses("draw", json!({"internal": {"kind": "Box"}}), r#"`internal`: expected an object with `kind`: "Dot", or"#);
    refuses("draw", json!({"adjacent": {"t": "Circle"}}), "`adjacent.c`: missing");
    refuses("draw", json!({"untagged": {"x": 1, "radius": 1}}), "`untagged`: expected an object with `x`, or");
}

#[test]
fn flattened_enums_take_only_the_fields_of_their_variant() {
    assert_eq!(schema("stamp")["properties"]["kind"], json!({"type": "string", "enum": ["Dot", "At", "Circle"]}));
    gives("stamp", json!({"ink": true, "kind": "Dot"}), "shape: Dot, target: None");
    gives("stamp", json!({"ink": "true", "kind": "At", "x": "1", "id": 7, "name": null}), "target: Some(Id(7))");
    refuses("stamp", json!({"ink": true, "kind": "Dot", "other": 1}), "`other`: unknown field");
    refuses("stamp", json!({"ink": true, "kind": "Dot", "id": 256}), "`id`: expected an integer");
    assert!(admit("stamp", json!({"ink": true, "kind": "Dot", "radius": 1})).is_err());
    assert!(admit("stamp", json!({"ink": true, "kind": "Dot", "id": 1, "name": "a"})).is_err());
}

#[test]
fn an_alias_is_held_to_its_fields_bounds_even_beside_a_flattened_map() {
    gives("label", json!({"x": 1, "pt": 9, "other": 10}), r#"size: Some(9), rest: {"other": 10}"#);
    refuses("label", json!({"x": 1, "pt": 10}), "`size`: expected an integer");
    assert!(admit("label", json!({"x": 1, "pt": 1, "size": 1})).is_err());
}

#[test]
fn recursive_types_are_checked_all_the_way_down() {
    let tree = |leaf| (0..6).fold(leaf, |inner, _| json!({"children": [inner]}));
    gives("tree", tree(json!({"sum": {"of": "1", "times": 2}})), "Times { of: Number(1), times: 2 }");
    refuses("tree", tree(json!({"leaves": 1})), &format!("`{}leaves`: unknown field", "children[0].".repeat(6)));
}

#[test]
fn input_that_serde_would_take_exponential_time_on_is_refused() {
    let sum = |depth, leaf| json!({"sum": (1..depth).fold(leaf, |inner, _| json!({"of": inner, "times": 2}))});
    assert!(admit("tree", sum(12, json!(1))).is_ok());
    refuses("tree", sum(MAX_DEPTH, json!(1)), "expected less nesting");
    refuses("tree", sum(12, json!(["a".repeat(1_000_000)])), "expected less nesting");
}

#[test]
fn an_untagged_value_goes_to_the_variant_whose_schema_it_passes() {
    #[arguments]
    #[derive(Debug, PartialEq, Default)]
    #[serde(untagged)]
    enum Amount {
        #[default]
        Nothing,
        Small(#[cfg_attr(true, schemars(range(max = Self::MOST)))] u64),
        #[cfg(any())]
        Never(NoSuchType),
        Large(#[schemars(range(min = 100))] i64),
        At(Point),
        Around {
            x: i8,
            #[serde(default = "Self::no_radius")]
            radius: Option<Box<Self>>,
        },
    }

    impl Amount {
        const MOST: u64 = 9;

        fn no_radius() -> Option<Box<Self>> {
            None
        }
    }

    #[arguments]
    #[derive(Debug, PartialEq)]
    #[serde(rename_all = "lowercase")]
    enum Name {
        Me,
        #[serde(untagged)]
        Short(#[schemars(length(max = 2))] String),
        #[serde(untagged)]
        Long(String),
    }

    /// Pay.
    #[tool]
    struct Pay {
        amounts: Vec<Amount>,
        names: Vec<Name>,
    }
    scope! { Till { open: bool } tools: [Pay]; }

    let pay = |amounts, names| Till::default().admit("pay", json!({"amounts": amounts, "names": names}));
    let amounts = json!([null, 9, 100, {"x": 1}, {"x": 1, "radius": "200"}]);
    let TillCall::Pay(paid) = pay(amounts, json!(["me", "us", "them"])).unwrap();
    let around = Amount::Around { x: 1, radius: Some(Box::new(Amount::Large(200))) };
    let at = Amount::At(Point { x: 1, y: None });
    assert_eq!(paid.amounts, [Amount::Nothing, Amount::Small(9), Amount::Large(100), at, around]);
    assert_eq!(paid.names, [Name::Me, Name::Short("us".into()), Name::Long("them".into())]);
    assert!(pay(json!([50]), json!([])).is_err() && pay(json!([u64::MAX]), json!([])).is_err());
}

#[test]
fn a_flattened_untagged_enum_keeps_its_bounds_beside_another_flattened_field() {
    #[arguments]
    #[derive(Debug, PartialEq)]
    struct Few {
        #[schemars(range(max = 9))]
        n: u32,
    }

    #[arguments]
    #[derive(Debug, PartialEq)]
    struct Many {
        #[schemars(range(min = 100))]
        n: u32,
    }

    #[arguments]
    #[derive(Debug, PartialEq)]
    #[serde(untagged)]
    enum Count {
        Few(Few),
        Many(Many),
    }

    /// Place.
    #[tool]
    struct Place {
        #[serde(flatten)]
        count: Count,
        #[serde(flatten)]
        at: Point,
    }
    scope! { Board { open: bool } tools: [Place]; }

    let BoardCall::Place(place) = Board::default().admit("place", json!({"n": 500, "x": 1})).unwrap();
    assert_eq!((&place.count, place.at.x), (&Count::Many(Many { n: 500 }), 1));
}

#[test]
fn a_broken_schema_is_found_up_front() {
    /// Broken.
    #[tool(schema = r#"{"properties": {"a": {"contains": {}}}}"#)]
    struct Broken {}
    scope! { Shed { open: bool } tools: [Broken]; }

    let cause = "cannot be enforced: `a`: the keyword `contains` is not supported";
    assert_eq!(check_schemas::<Shed>().unwrap_err().to_string(), format!("the schema of `broken` {cause}"));
    assert!(Shed::default().admit("broken", "{}").err().unwrap().to_string().ends_with(cause));
}

#[cfg(feature = "pattern")]
#[test]
fn keys_and_strings_that_parse() {
    /// Route.
    #[tool]
    struct Route {
        ports: BTreeMap<u16, std::net::IpAddr>,
    }
    scope! { Net { open: bool } tools: [Route]; }

    let admit = |text| Net::default().admit("route", text).map_err(|denied| denied.to_string());
    let Ok(NetCall::Route(route)) = admit(r#"{"ports": {"80": "192.0.2.1"}}"#) else { panic!("refused") };
    assert_eq!(route.ports[&80].to_string(), "192.0.2.1");
    assert!(admit(r#"{"ports": {"80": "here"}}"#).err().unwrap().ends_with("`ports.80`: invalid IP address syntax"));
    assert!(admit(r#"{"ports": {"65536": "::1"}}"#).err().unwrap().ends_with("`ports.65536`: expected u16"));
    assert!(admit(r#"{"ports": {"80": "::1", "080": "::2"}}"#).is_err());
}
