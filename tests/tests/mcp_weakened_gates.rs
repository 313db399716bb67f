//! Weakening a gate in an example's own source fails the build, with the error that the manual shows.

use std::fs;

use cross_tests::project::{Project, workspace};

fn weaken(example: &str, gate: &str, weaker: &str) {
    let source = fs::read_to_string(workspace().join(format!("macros/toolgate/examples/{example}/tools.rs"))).unwrap();
    assert_eq!(source.matches(gate).count(), 1);
    let project = Project::new(&format!("weakened-{example}"));
    project.write("src/main.rs", "mod tools;\nfn main() {}\n").write("src/tools.rs", &source.replace(gate, weaker));

    let errors = project.errors();
    let [error] = &errors[..] else { panic!("one mistake gave {errors:#?}") };
    let manual = fs::read_to_string(workspace().join("docs/mcp.md")).unwrap();
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    assert!(squeezed(&manual).contains(&squeezed(&error.message)), "docs/mcp.md lacks:\n{}", error.message);
}

#[test]
fn admin_does_not_build_if_a_dba_can_skip_the_window() {
    weaken("admin", "when: maintenance;", "when: maintenance || role == Dba;");
}

#[test]
fn finance_does_not_build_if_a_transfer_can_skip_its_approval() {
    weaken("finance", "when = approved && !frozen", "when = !frozen");
}
