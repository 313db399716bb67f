//! The GitHub catalogue as typed Rust, once with toolgate's macros and once with serde's and schemars' derives.

use heck::{ToSnakeCase, ToUpperCamelCase};
use serde_json::Value;

pub const CATALOGUE: &str = include_str!("../../tests/data/github-tools.json");
pub const DESCRIPTION: &str = "/// A tool of the GitHub catalogue.";

/// A `#[tool]` for each. Gates leave out the catalogue's feature flags, under which no state has all the tools.
pub fn gated(tools: &[Value]) -> String {
    let mut out = String::new();
    for tool in tools {
        let toolsets: Vec<_> =
            list(&tool["toolsets"]).iter().map(|set| format!("sets.has({})", type_name(set))).collect();
        let (writes, tags) =
            if tool["read_only"] == true { ("", ", tags = [read_only]") } else { (" && writable", "") };
        let (name, toolsets) = (&tool["name"], toolsets.join(" || "));
        let attribute = format!("{DESCRIPTION}\n#[toolgate::tool(name = {name}, when = ({toolsets}){writes}{tags})]");
        write_struct(&mut out, "#[toolgate::arguments]", &attribute, &type_name(name), &tool["input_schema"]);
    }
    out
}

/// The same structs, each under `derives`.
pub fn derived(tools: &[Value], derives: &str) -> String {
    let mut out = String::new();
    for tool in tools {
        write_struct(
            &mut out,
            derives,
            &format!("{DESCRIPTION}\n{derives}"),
            &type_name(&tool["name"]),
            &tool["input_schema"],
        );
    }
    out
}

/// A scope called `name` that lists `tools`.
pub fn scope<'a>(name: &str, catalogue: &Value, tools: impl IntoIterator<Item = &'a Value>) -> String {
    let toolsets: Vec<_> = list(&catalogue["toolsets"]).iter().map(|set| type_name(&set["name"])).collect();
    let tools: Vec<_> = tools.into_iter().map(|tool| type_name(&tool["name"])).collect();
    let (toolsets, listed, count) = (toolsets.join(", "), tools.join(", "), tools.len());
    format!(
        "toolgate::scope! {{ pub {name} {{ writable: bool, sets: set {name}Set {{ {toolsets} }} }} tools: [{listed}]; ceiling: {count}; }}\n"
    )
}

fn write_struct(out: &mut String, nested: &str, attribute: &str, name: &str, schema: &Value) {
    let mut fields = Vec::new();
    for (key, property) in properties(schema) {
        let mut kind = rust_type(out, nested, &format!("{name}_{}", key.to_upper_camel_case()), property);
        if !is_required(schema, key) {
            kind = format!("Option<{kind}>");
        }
        for keyword in ["minimum", "maximum", "minLength", "maxLength", "minItems"] {
            fields.extend(property.get(keyword).map(|bound| format!("#[schemars(extend({keyword:?} = {bound}))]")));
        }
        fields.push(format!("#[serde(rename = {key:?})] pub r#{}: {kind},", key.to_snake_case()));
    }
    out.extend([attribute, "\npub struct ", name, " {\n", &fields.join("\n"), "\n}\n"]);
}

/// Declares the type of a property if it needs one, and names it.
fn rust_type(out: &mut String, nested: &str, name: &str, schema: &Value) -> String {
    match schema["type"].as_str() {
        Some("string") if schema["enum"].is_array() => {
            out.extend([nested, "\npub enum ", name, " {\n"]);
            let values = list(&schema["enum"]).iter().enumerate();
            out.extend(values.map(|(position, value)| format!("#[serde(rename = {value})] V{position},\n")));
            out.push_str("}\n");
            name.into()
        }
        Some("string") => "String".into(),
        // The catalogue's numbers are ids, counts and pages.
        Some("number" | "integer") => "i64".into(),
        Some("boolean") => "bool".into(),
        Some("array") => format!("Vec<{}>", rust_type(out, nested, &format!("{name}_Item"), &schema["items"])),
        Some("object") if properties(schema).next().is_some() => {
            write_struct(out, nested, nested, name, schema);
            name.into()
        }
        _ => "serde_json::Value".into(),
    }
}

pub fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

pub fn is_required(schema: &Value, key: &str) -> bool {
    list(&schema["required"]).iter().any(|name| name == key)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn type_name(name: &Value) -> String {
    name.as_str().unwrap_or_default().to_upper_camel_case()
}
