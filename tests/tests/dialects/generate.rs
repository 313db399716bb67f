//! Random schemas, and values that are often near what a schema allows.

use fastrand::Rng;
use serde_json::{Map, Value, json};

const KEYS: [&str; 4] = ["a", "b", "c", "kind"];

fn pick(rng: &mut Rng, from: &Value) -> Value {
    rng.choice(from.as_array().unwrap()).unwrap().clone()
}

fn number(rng: &mut Rng) -> Value {
    pick(rng, &json!([-1, 0, 1, 1, 2, 2.0, 3, 4, 0.5, 2.5, 9_007_199_254_740_992_u64, 9_007_199_254_740_993_u64]))
}

fn text(rng: &mut Rng) -> Value {
    pick(rng, &json!(["", "a", "ab", "b", "abc", "é∑", "1", "true", "null", "[1]", "{}"]))
}

fn several(rng: &mut Rng, mut make: impl FnMut(&mut Rng) -> Value) -> Value {
    (0..rng.usize(1..4)).map(|_| make(rng)).collect()
}

fn anything(rng: &mut Rng, depth: u32) -> Value {
    match rng.u32(0..if depth == 0 { 6 } else { 8 }) {
        0 => Value::Null,
        1 => rng.bool().into(),
        2 | 3 => number(rng),
        4 | 5 => text(rng),
        6 => several(rng, |rng| anything(rng, depth - 1)),
        _ => (0..rng.usize(..4)).map(|_| (KEYS[rng.usize(..KEYS.len())], anything(rng, depth - 1))).collect(),
    }
}

/// Makes schemas. With `explicit`, every object says whether it takes unknown fields.
pub struct Schemas<'r> {
    pub rng: &'r mut Rng,
    pub explicit: bool,
}

impl Schemas<'_> {
    pub fn root(&mut self) -> Value {
        let mut root = self.object(2, true);
        if self.rng.u32(0..6) == 0 {
            let keyword = ["anyOf", "oneOf", "allOf"][self.rng.usize(..3)];
            root = json!({"type": "object", keyword: [root, self.object(1, true)]});
        }
        root["$defs"] = json!({"tree": self.object(1, true), "leaf": self.schema(1, false)});
        root
    }

    fn sometimes(&mut self, schema: &mut Value, keyword: &str, make: impl FnOnce(&mut Self) -> Value) {
        if self.rng.u32(0..6) == 0 {
            schema[keyword] = make(self);
        }
    }

    fn list(&mut self, depth: u32, refers: bool) -> Value {
        (0..self.rng.usize(1..4)).map(|_| self.schema(depth, refers)).collect()
    }

    fn object(&mut self, depth: u32, refers: bool) -> Value {
        let (mut fields, mut required) = (Map::new(), Vec::new());
        for key in KEYS {
            if self.rng.bool() {
                let tag = json!({"const": text(self.rng)});
                fields.insert(key.into(), if key == "kind" { tag } else { self.schema(depth, refers) });
                required.extend(self.rng.bool().then_some(key));
            }
        }
        let mut schema = json!({"type": "object", "properties": fields, "required": required});
        if self.explicit || self.rng.bool() {
            schema["additionalProperties"] = (self.rng.u32(0..5) == 0).into();
        }
        match self.rng.u32(0..30) {
            0 => schema["additionalProperties"] = self.schema(0, refers),
            1 => schema["patternProperties"] = json!({"^[ab]$": self.schema(0, refers)}),
            2 => schema["propertyNames"] = json!({"maxLength": 1}),
            3 => schema["dependentRequired"] = json!({"a": ["b"]}),
            4 => schema["minProperties"] = 2.into(),
            5 => schema["maxProperties"] = 1.into(),
            6 => schema["required"] = json!(["c"]),
            _ => {}
        }
        schema
    }

    fn schema(&mut self, depth: u32, refers: bool) -> Value {
        let kind = self.rng.u32(0..if depth == 0 { 8 } else { 16 });
        let mut schema = match kind {
            0 | 1 => {
                json!({"type": pick(self.rng, &json!(["integer", "number", ["integer", "null"], ["number", "string"]]))})
            }
            2 | 3 => json!({"type": pick(self.rng, &json!(["string", "string", ["string", "null"], "boolean"]))}),
            4 => json!({"type": "string", "enum": several(self.rng, text)}),
            5 => json!({"enum": several(self.rng, |rng| anything(rng, 1))}),
            6 if refers => json!({"$ref": pick(self.rng, &json!(["#", "#/$defs/tree", "#/$defs/leaf"]))}),
            6 | 7 => return pick(self.rng, &json!([true, false, {}, {"type": "null"}, {"type": "boolean"}])),
            8 | 9 => json!({"type": "array", "items": self.schema(depth - 1, refers)}),
            10 | 11 => self.object(depth - 1, refers),
            12 => json!({"anyOf": self.list(depth - 1, refers)}),
            13 => json!({"oneOf": self.list(depth - 1, refers)}),
            14 => json!({"type": "array", "prefixItems": self.list(depth - 1, refers)}),
            _ => match self.rng.u32(0..3) {
                0 => json!({"allOf": self.list(depth - 1, refers)}),
                1 => json!({"not": self.schema(depth - 1, refers)}),
                _ => ["if", "then", "else"].map(|it| (it, self.schema(depth - 1, refers))).into_iter().collect(),
            },
        };
        let count = |schemas: &mut Self| schemas.rng.u32(0..4).into();
        if matches!(kind, 0 | 1 | 6 | 12) {
            for bound in ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] {
                self.sometimes(&mut schema, bound, |schemas| number(schemas.rng));
            }
            self.sometimes(&mut schema, "multipleOf", |_| 2.into());
        }
        if matches!(kind, 1 | 2 | 4) {
            self.sometimes(&mut schema, "minLength", count);
            self.sometimes(&mut schema, "maxLength", count);
            self.sometimes(&mut schema, "pattern", |schemas| pick(schemas.rng, &json!(["^a", "b$", r"\d"])));
            self.sometimes(&mut schema, "enum", |schemas| several(schemas.rng, |rng| anything(rng, 0)));
        }
        if matches!(kind, 8 | 14) {
            self.sometimes(&mut schema, "minItems", count);
            self.sometimes(&mut schema, "maxItems", count);
            self.sometimes(&mut schema, "uniqueItems", |schemas| schemas.rng.bool().into());
        }
        schema
    }
}

/// A value shaped after `schema`, which it may still break.
pub fn value(rng: &mut Rng, root: &Value, schema: &Value, depth: u32) -> Value {
    if depth == 0 || rng.u32(0..30) == 0 {
        return anything(rng, 1);
    }
    if let Some(pointer) = schema["$ref"].as_str() {
        return value(rng, root, root.pointer(&pointer[1..]).unwrap(), depth - 1);
    }
    if schema["enum"].is_array() {
        return pick(rng, &schema["enum"]);
    }
    if let Some(branches) = ["anyOf", "oneOf", "allOf"].iter().find_map(|keyword| schema.get(keyword)) {
        let branch = pick(rng, branches);
        return value(rng, root, &branch, depth);
    }
    if let Some(then) = schema.get("then").filter(|_| rng.bool()) {
        return value(rng, root, then, depth);
    }
    match schema["type"].as_str().unwrap_or_default() {
        "null" => Value::Null,
        "boolean" => rng.bool().into(),
        "integer" | "number" if rng.bool() => 1.into(),
        "integer" | "number" => number(rng),
        "string" => text(rng),
        "array" => (0..rng.usize(0..4))
            .map(|at| value(rng, root, schema["prefixItems"].get(at).unwrap_or(&schema["items"]), depth - 1))
            .collect(),
        "object" => {
            let mut object = Map::new();
            for (name, field) in schema["properties"].as_object().into_iter().flatten() {
                if rng.bool() || schema["required"].as_array().is_some_and(|all| all.iter().any(|it| it == name)) {
                    object.insert(name.clone(), value(rng, root, field, depth - 1));
                }
            }
            if rng.u32(0..8) == 0 {
                object.insert(KEYS[rng.usize(..KEYS.len())].into(), anything(rng, 0));
            }
            object.into()
        }
        _ => anything(rng, 1),
    }
}
