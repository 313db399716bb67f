//! The parts of JSON Schema that providers take.
//!
//! OpenAI: its guide to structured outputs, and its error for a quote or a line break in an `enum`.
//! Anthropic: its page of schema rules. Gemini: the `Schema` type of google-genai 3.12.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subset {
    OpenAi,
    Anthropic,
    Gemini,
}

impl Subset {
    /// Whether the provider takes this constraint as it stands.
    pub fn takes(self, keyword: &str, value: &Value) -> bool {
        let text = value.as_str().unwrap_or_default();
        let mut choices = value.as_array().into_iter().flatten();
        match (self, keyword) {
            (Self::Gemini, "enum") => choices.all(|choice| choice.as_str().is_some_and(|name| !name.is_empty())),
            (Self::OpenAi, "enum") if choices.clone().filter_map(Value::as_str).any(|it| it.contains(['"', '\n'])) => {
                false
            }
            (_, "enum") => choices.all(|choice| !choice.is_array() && !choice.is_object()),
            (Self::Gemini, "format") => matches!(text, "date" | "date-time" | "email"),
            (Self::OpenAi, "format") => text != "uri",
            (Self::Anthropic, "pattern") => !has_word_boundary(text),
            (Self::Anthropic, "minItems") => *value == 0 || *value == 1,
            (Self::Anthropic, _) => keyword == "format",
            (_, "pattern" | "minimum" | "maximum" | "minItems" | "maxItems") => true,
            (Self::OpenAi, _) => matches!(keyword, "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf"),
            (Self::Gemini, _) => matches!(keyword, "minLength" | "maxLength" | "minProperties" | "maxProperties"),
        }
    }

    /// What to do about a shape that this subset has no way to write.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::OpenAi | Self::Anthropic => "change it, or use the dialect that is not strict",
            Self::Gemini => "change it, or use `GEMINI_JSON_SCHEMA`",
        }
    }
}

fn has_word_boundary(pattern: &str) -> bool {
    pattern.split(r"\\").any(|part| part.contains(r"\b") || part.contains(r"\B"))
}
