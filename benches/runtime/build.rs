//! Writes the GitHub catalogue as typed tools, which toolgate and rmcp are both given.

use std::fmt::Write;
use std::{env, fs};

use heck::{ToSnakeCase, ToUpperCamelCase};
use serde_json::{Map, Value, json};

const CATALOGUE: &str = "../../tests/data/github-tools.json";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue: Value = serde_json::from_str(&fs::read_to_string(CATALOGUE)?)?;
    let tools = list(&catalogue["tools"]);
    let toolsets: Vec<_> = list(&catalogue["toolsets"]).iter().map(|set| type_name(&set["name"])).collect();

    let mut out = String::new();
    for tool in tools {
        write_tool(&mut out, tool);
    }
    write_scope(&mut out, "Small", &tools.iter().step_by(10).collect::<Vec<_>>(), &toolsets)?;
    write_scope(&mut out, "Full", &tools.iter().collect::<Vec<_>>(), &toolsets)?;
    Ok(fs::write(format!("{}/catalogue.rs", env::var("OUT_DIR")?), out)?)
}

/// Gates leave out the catalogue's feature flags, under which no state has all the tools.
fn write_tool(out: &mut String, tool: &Value) {
    let (name, read_only) = (type_name(&tool["name"]), tool["read_only"] == true);
    let toolsets: Vec<_> = list(&tool["toolsets"]).iter().map(|set| format!("sets.has({})", type_name(set))).collect();
    let (writes, tags) = if read_only { ("", ", tags = [read_only]") } else { (" && writable", "") };
    let attribute =
        format!("#[toolgate::tool(name = {}, when = ({}){writes}{tags})]", tool["name"], toolsets.join(" || "));
    write_struct(out, &format!("/// A tool of the GitHub catalogue.\n{attribute}"), &name, &tool["input_schema"]);
}

fn write_struct(out: &mut String, attribute: &str, name: &str, schema: &Value) {
    let mut fields = Vec::new();
    for (key, property) in properties(schema) {
        let mut kind = rust_type(out, &format!("{name}_{}", key.to_upper_camel_case()), property);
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
fn rust_type(out: &mut String, name: &str, schema: &Value) -> String {
    match schema["type"].as_str() {
        Some("string") if schema["enum"].is_array() => {
            out.extend(["#[toolgate::arguments]\npub enum ", name, " {\n"]);
            let values = list(&schema["enum"]).iter().enumerate();
            out.extend(values.map(|(position, value)| format!("#[serde(rename = {value})] V{position},\n")));
            out.push_str("}\n");
            name.into()
        }
        Some("string") => "String".into(),
        // The catalogue's numbers are ids, counts and pages.
        Some("number" | "integer") => "i64".into(),
        Some("boolean") => "bool".into(),
        Some("array") => format!("Vec<{}>", rust_type(out, &format!("{name}_Item"), &schema["items"])),
        Some("object") if properties(schema).next().is_some() => {
            write_struct(out, "#[toolgate::arguments]", name, schema);
            name.into()
        }
        _ => "serde_json::Value".into(),
    }
}

fn write_scope(out: &mut String, name: &str, tools: &[&Value], toolsets: &[String]) -> std::fmt::Result {
    let names: Vec<_> = tools.iter().map(|tool| type_name(&tool["name"])).collect();
    let (toolsets, listed, count) = (toolsets.join(", "), names.join(", "), tools.len());
    writeln!(out, "toolgate::scope! {{ pub {name} {{ writable: bool, sets: set {name}Set {{ {toolsets} }} }}")?;
    writeln!(out, "tools: [{listed}]; ceiling: {count}; }}")?;

    writeln!(out, "impl Catalogue for {name} {{")?;
    writeln!(out, "fn state(writable: bool) -> Self {{ Self {{ writable, sets: toolgate::Set::all() }} }}")?;
    writeln!(out, "const CALLS: &[(&str, &str)] = &[")?;
    for tool in tools {
        for optional in [false, true] {
            writeln!(out, "({}, {:?}),", tool["name"], sample(&tool["input_schema"], optional).to_string())?;
        }
    }
    writeln!(out, "];\nconst ROUTES: &[Route] = &[")?;
    for (tool, name) in tools.iter().zip(&names) {
        let has_fields = properties(&tool["input_schema"]).next().is_some();
        writeln!(out, "{},", if has_fields { format!("route::<{name}>") } else { "bare_route".into() })?;
    }
    writeln!(out, "];\n}}")
}

/// Arguments that the schema accepts, with or without the optional ones.
fn sample(schema: &Value, optional: bool) -> Value {
    match schema["type"].as_str() {
        Some("string") => list(&schema["enum"]).last().cloned().unwrap_or_else(|| json!("example-value")),
        Some("number" | "integer") => json!(7),
        Some("array") => json!([sample(&schema["items"], optional), sample(&schema["items"], optional)]),
        Some("object") => {
            let sent = properties(schema).filter(|(key, _)| optional || is_required(schema, key));
            sent.map(|(key, property)| (key.clone(), sample(property, optional))).collect::<Map<_, _>>().into()
        }
        _ => json!(true),
    }
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn is_required(schema: &Value, key: &str) -> bool {
    list(&schema["required"]).iter().any(|name| name == key)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn type_name(name: &Value) -> String {
    name.as_str().unwrap_or_default().to_upper_camel_case()
}
