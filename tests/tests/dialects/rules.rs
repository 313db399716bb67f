//! Each provider's published rules, written as a checker that shares nothing with the translator.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    /// What every host is known to take.
    General,
    OpenAiStrict,
    AnthropicStrict,
    Gemini,
}

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

impl Rules {
    /// Every rule that a tool's schema breaks.
    pub fn broken_by(self, root: &Value) -> Vec<String> {
        let mut broken = Vec::new();
        let is_union = ["anyOf", "oneOf", "allOf", "not", "enum"].iter().any(|keyword| root.get(keyword).is_some());
        if is_union || root["type"] != if self == Self::Gemini { "OBJECT" } else { "object" } {
            broken.push("the root is not a plain object".into());
        }
        self.visit(root, true, &mut broken);
        broken
    }

    fn allows(self, keyword: &str) -> bool {
        has("type description properties required items enum anyOf", keyword)
            || match self {
                Self::General => !has("$schema title definitions", keyword) && !keyword.starts_with("x-toolgate"),
                Self::OpenAiStrict => has(
                    "additionalProperties $ref $defs pattern format multipleOf minimum maximum exclusiveMinimum \
                     exclusiveMaximum minItems maxItems",
                    keyword,
                ),
                Self::AnthropicStrict => has("additionalProperties default pattern format minItems", keyword),
                Self::Gemini => has(
                    "nullable default format pattern minimum maximum minLength maxLength minItems maxItems \
                     minProperties maxProperties",
                    keyword,
                ),
            }
    }

    fn visit(self, schema: &Value, is_root: bool, broken: &mut Vec<String>) {
        let mut require = |holds: bool, rule: &str| broken.extend((!holds).then(|| format!("{rule}: {schema}")));
        let has_key = |keyword: &str| schema.get(keyword).is_some();
        let (keywords, fields) = (entries(schema).count(), entries(&schema["properties"]).count());
        let kind = schema["type"].as_str().unwrap_or_default();
        let is_object = kind.eq_ignore_ascii_case("object");
        require(entries(schema).all(|(keyword, _)| self.allows(keyword)), "unknown keyword");
        require(!is_object || has_key("properties"), "an object needs `properties`");
        require(!kind.eq_ignore_ascii_case("array") || has_key("items"), "an array needs `items`");
        require(schema["enum"] != json!([]), "an enum needs a value");
        if self != Self::General {
            require(!kind.is_empty() || has_key("anyOf") || has_key("$ref"), "a schema needs one type");
            require(!has_key("anyOf") || !has_key("type") && !has_key("properties"), "`anyOf` beside a type");
            require(items(&schema["enum"]).iter().all(|it| !it.is_array() && !it.is_object()), "a complex enum");
            let is_field = |name: &Value| schema["properties"].get(name.as_str().unwrap()).is_some();
            require(items(&schema["required"]).iter().all(is_field), "`required` names no field");
            require(self == Self::Gemini || !is_object || schema["additionalProperties"] == false, "an open object");
        }
        match self {
            Self::General => {}
            Self::OpenAiStrict => {
                require(items(&schema["required"]).len() == fields, "every field must be required");
                let mut names = items(&schema["enum"]).iter().filter_map(Value::as_str);
                require(!names.any(|name| name.contains(['"', '\n'])), "a quote or a line break in an enum");
                require(!has_key("$ref") || keywords == 1, "`$ref` must stand alone");
            }
            Self::AnthropicStrict => require(schema["minItems"].as_u64() <= Some(1), "`minItems` must be 0 or 1"),
            Self::Gemini => {
                require(!has_key("anyOf") || keywords == 1, "`anyOf` must stand alone");
                require(kind.is_empty() || has("OBJECT ARRAY STRING NUMBER INTEGER BOOLEAN", kind), "unknown type");
                require(items(&schema["enum"]).iter().all(Value::is_string), "an enum holds only strings");
                require(!is_object || is_root || fields > 0, "an object needs a field");
                let is_plain =
                    |name: &str| name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                require(entries(&schema["properties"]).all(|(name, _)| is_plain(name)), "a field's name");
            }
        }
        let named = entries(&schema["properties"]).chain(entries(&schema["$defs"])).map(|(_, inner)| inner);
        for inner in named.chain(items(&schema["anyOf"])).chain(items(&schema["oneOf"])).chain(schema.get("items")) {
            self.visit(inner, false, broken);
        }
    }

    /// The JSON Schema for what a model that follows `schema` may send.
    pub fn meaning(self, schema: &Value) -> Value {
        if self != Self::Gemini {
            return schema.clone();
        }
        let mut plain = schema.clone();
        for (keyword, value) in plain.as_object_mut().unwrap() {
            match &**keyword {
                "type" => *value = value.as_str().unwrap().to_lowercase().into(),
                "items" => *value = self.meaning(value),
                "anyOf" => *value = items(value).iter().map(|branch| self.meaning(branch)).collect(),
                "properties" => *value = entries(value).map(|(name, it)| (name.clone(), self.meaning(it))).collect(),
                _ => {}
            }
        }
        if plain["type"] == "object" {
            plain["additionalProperties"] = false.into();
        }
        if schema["nullable"] == true { json!({"anyOf": [plain, {"type": "null"}]}) } else { plain }
    }
}
