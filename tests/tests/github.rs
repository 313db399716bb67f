//! A real catalogue of 117 tools as one scope.

use cross_tests::github::{Flag, GitHub, Protocol, SOURCE, TokenScope, Toolset};
use cross_tests::project::Project;
use toolgate::{DenyList, Member, Set};

fn by_default() -> GitHub {
    let catalogue: serde_json::Value = serde_json::from_str(include_str!("../data/github-tools.json")).unwrap();
    let defaults = catalogue["toolsets"].as_array().unwrap().iter().filter(|set| set["default"] == true);
    let toolsets = defaults.map(|set| Toolset::from_name(set["name"].as_str().unwrap()).unwrap()).collect();
    GitHub { toolsets, protocol: Protocol::V20260728, form_elicitation: true, ..GitHub::default() }
}

#[test]
fn every_bound_is_reached_exactly() {
    let reached: Vec<_> = GitHub::PROOF.rules.iter().filter_map(|rule| rule.reached).collect();
    assert_eq!(reached, [112, 45, 45, 26, 26, 71, 86, 58]);
    assert_eq!(GitHub::catalogue().len(), 117);
}

#[test]
fn the_run_time_gives_the_proved_counts() {
    assert_eq!(by_default().tools().len(), 45);
    assert_eq!(GitHub { read_only: true, ..by_default() }.tools().len(), 26);
    assert_eq!(GitHub { toolsets: Set::all(), ..by_default() }.tools().len(), 86);
}

#[test]
fn flags_swap_tools_and_token_scopes_imply_others() {
    let granular = GitHub { flags: [Flag::IssuesGranular].into(), ..by_default() }.tools();
    assert!(granular.contains("create_issue") && !granular.contains("issue_write"));
    let token = |scope| GitHub { toolsets: Set::all(), scopes_known: true, scopes: [scope].into(), ..by_default() };
    assert!(token(TokenScope::Project).tools().contains("projects_list"));
    assert!(!token(TokenScope::ReadProject).tools().contains("projects_write"));
}

#[test]
fn a_denied_tool_is_neither_listed_nor_admitted() {
    assert!(by_default().admit("get_me", "{}").is_ok());
    let state = GitHub { blocked: DenyList::of(["get_me"]).unwrap(), ..by_default() };
    assert_eq!(state.tools().len(), 44);
    assert!(state.admit("get_me", "{}").is_err());
}

#[test]
fn it_fails_at_111_and_the_counterexample_replays() {
    let project = Project::new("github");
    project.write("src/main.rs", &format!("{}fn main() {{}}", SOURCE.replace("ceiling: 112", "ceiling: 111")));
    let [error] = &project.errors()[..] else { panic!("expected one error") };
    assert!(error.message.starts_with("112 tools can be live at once, over the ceiling of 111"), "{error:?}");

    let state = error.message.lines().find_map(|line| line.strip_prefix("state: ")).unwrap();
    project.write("src/main.rs", &format!("{SOURCE}fn main() {{ print!(\"{{}}\", {state}.tools().len()); }}"));
    assert_eq!(project.succeed(&["run"]), "112");
}

#[test]
fn a_write_tool_that_forgets_read_only_fails_the_build() {
    let weaken = |line: &str| {
        if line.contains("name = \"create_gist\"") { line.replace(" && !read_only", "") } else { line.into() }
    };
    let source = SOURCE.lines().filter(|line| !line.contains("ceiling: 58")).map(weaken).collect::<Vec<_>>().join("\n");
    let project = Project::new("github-weakened");
    let errors = project.write("src/main.rs", &format!("{source}\nfn main() {{}}")).errors();
    let [error] = &errors[..] else { panic!("{errors:?}") };
    assert!(error.message.contains("never: any(write) && read_only") && error.message.contains("create_gist"));
}
