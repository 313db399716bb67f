//! Writes the GitHub catalogue as typed tools, which toolgate and rmcp are both given.

#[path = "../src/typed_tools.rs"]
mod typed_tools;

use std::fmt::Write;
use std::{env, fs};

use serde_json::{Map, Value, json};

use typed_tools::{is_required, list, properties, type_name};

/// rmcp's users derive these themselves.
const DERIVES: &str = r#"#[derive(toolgate::serde::Deserialize, toolgate::schemars::JsonSchema)]
    #[serde(crate = "toolgate::serde")] #[schemars(crate = "toolgate::schemars")]"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let catalogue: Value = serde_json::from_str(typed_tools::CATALOGUE)?;
    let tools = list(&catalogue["tools"]);
    let mut out = typed_tools::gated(tools);
    writeln!(out, "#[allow(dead_code)] mod derived {{ {} }}", typed_tools::derived(tools, DERIVES))?;
    write_scope(&mut out, "Small", &catalogue, &tools.iter().step_by(10).collect::<Vec<_>>())?;
    write_scope(&mut out, "Full", &catalogue, &tools.iter().collect::<Vec<_>>())?;
    Ok(fs::write(format!("{}/catalogue.rs", env::var("OUT_DIR")?), out)?)
}

fn write_scope(out: &mut String, name: &str, catalogue: &Value, tools: &[&Value]) -> std::fmt::Result {
    out.push_str(&typed_tools::scope(name, catalogue, tools.iter().copied()));
    writeln!(out, "impl Catalogue for {name} {{")?;
    writeln!(out, "fn state(writable: bool) -> Self {{ Self {{ writable, sets: toolgate::Set::all() }} }}")?;
    writeln!(out, "const CALLS: &[(&str, &str)] = &[")?;
    for tool in tools {
        for optional in [false, true] {
            writeln!(out, "({}, {:?}),", tool["name"], sample(&tool["input_schema"], optional).to_string())?;
        }
    }
    writeln!(out, "];\nconst ROUTES: &[Route] = &[")?;
    for tool in tools {
        let name = type_name(&tool["name"]);
        let has_fields = properties(&tool["input_schema"]).next().is_some();
        writeln!(out, "{},", if has_fields { format!("route::<derived::{name}>") } else { "bare_route".into() })?;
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
