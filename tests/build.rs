//! Writes the GitHub catalogue out as a scope.

use std::fmt::Write;
use std::{env, fs, path::Path};

use heck::ToUpperCamelCase;
use serde_json::Value;

fn main() {
    println!("cargo::rerun-if-changed=data/github-tools.json");
    let catalogue: Value = serde_json::from_str(&fs::read_to_string("data/github-tools.json").unwrap()).unwrap();
    let tools: String = items(&catalogue["tools"]).map(tool).collect();
    let source = format!("use toolgate::{{scope, tool}};\n\n{tools}{}", scope(&catalogue));
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("github.rs"), source).unwrap();
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn camel(value: &Value) -> String {
    text(value).to_upper_camel_case()
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn granted(scope: &str) -> String {
    format!("may_{}", scope.replace(':', "_"))
}

fn tool(tool: &Value) -> String {
    let (name, ident) = (text(&tool["name"]), camel(&tool["name"]));
    let toolsets = join(items(&tool["toolsets"]).map(|set| format!("toolsets.has({})", camel(set))), " || ");
    let mut gate = vec![format!("({toolsets} || allowed.has({ident}))")];
    gate.extend(items(&tool["flags_required"]).map(|flag| format!("{}_on", text(flag))));
    gate.extend(items(&tool["flags_forbidden"]).map(|flag| format!("!{}_on", text(flag))));
    for group in items(&tool["scopes_to_list"]) {
        gate.push(format!("(!scopes_known || {})", join(items(group).map(|scope| granted(text(scope))), " || ")));
    }
    for (applies, condition) in [
        (tool["hidden_when_read_only"] == true, "!read_only"),
        (tool["extra"]["min_protocol_version"] == "2026-07-28", "protocol >= V20260728"),
        (tool["extra"]["client_capability"] == "elicitation.form", "form_elicitation"),
    ] {
        gate.extend(applies.then(|| condition.to_owned()));
    }
    let tag = if tool["read_only"] == true { "read" } else { "write" };
    let (gate, schema) = (gate.join(" && "), tool["input_schema"].to_string());
    format!(
        "/// The `{name}` tool.\n#[tool(name = {name:?}, when = {gate}, tags = [{tag}], schema = {schema:?})]\npub struct {ident} {{}}\n\n"
    )
}

fn scope(catalogue: &Value) -> String {
    let implies = catalogue["scope_implies"].as_object().unwrap();
    let asked = items(&catalogue["tools"]).flat_map(|tool| items(&tool["scopes_to_list"])).flat_map(items);
    let scopes: std::collections::BTreeSet<_> = asked.map(text).collect();
    let tools = join(items(&catalogue["tools"]).map(|tool| camel(&tool["name"])), ", ");
    let mut out = format!(
        "scope! {{
    /// What decides the tools of one request to the GitHub MCP server.
    pub GitHub {{
        toolsets: set Toolset {{ {} }},
        allowed: set Allowed {{ {tools} }},
        blocked: deny,
        read_only: bool,
        flags: set Flag {{ {} }},
        insiders: bool,
        scopes_known: bool,
        scopes: set TokenScope {{ {} }},
        protocol: enum Protocol {{ V20251125, V20260728 }},
        form_elicitation: bool,
    }}
    tools: [{tools}];\n",
        join(items(&catalogue["toolsets"]).map(|set| camel(&set["name"])), ", "),
        join(items(&catalogue["flags"]).map(camel), ", "),
        join(scopes.iter().map(|scope| scope.to_upper_camel_case()), ", "),
    );
    for flag in items(&catalogue["flags"]) {
        let bundled = items(&catalogue["flag_bundles"]["insiders"]).any(|member| member == flag);
        let bundle = if bundled { " || insiders" } else { "" };
        writeln!(out, "    let {}_on = flags.has({}){bundle};", text(flag), camel(flag)).unwrap();
    }
    for scope in &scopes {
        let wider = implies.iter().filter(|(_, implied)| items(implied).any(|implied| implied == scope));
        let wider = join(wider.map(|(wider, _)| format!(" || {}", granted(wider))), "");
        writeln!(out, "    let {} = scopes.has({}){wider};", granted(scope), scope.to_upper_camel_case()).unwrap();
    }
    let is_default =
        |set: &Value| format!("{}toolsets.has({})", if set["default"] == true { "" } else { "!" }, camel(&set["name"]));
    let defaults = join(items(&catalogue["toolsets"]).map(is_default), " && ");
    out + &format!(
        "    let by_default = {defaults} && allowed.is_empty();
    let no_flags = flags.is_empty() && !insiders;
    let full_access = !scopes_known && protocol == V20260728 && form_elicitation;
    ceiling: 112;
    ceiling: 45 when by_default && no_flags;
    floor: 45 when by_default && no_flags && full_access && !read_only;
    ceiling: 26 when by_default && no_flags && read_only;
    floor: 26 when by_default && no_flags && full_access && read_only;
    ceiling: 71 when by_default;
    ceiling: 86 when no_flags;
    ceiling: 58 when read_only;
    never: any(write) && read_only;
    never: IssueWrite && CreateIssue;
}}\n"
    )
}
