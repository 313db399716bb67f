//! The macros behave in crates that are set up unlike ours.

use std::fmt::Write;

use cross_tests::project::Project;

const LIBRARY: &str = r#"
//! A user's library.
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, missing_debug_implementations, unreachable_pub, unused_qualifications)]
#![deny(clippy::pedantic, clippy::nursery, clippy::unwrap_used, clippy::wildcard_imports)]

use gate::{group, scope, tool};

/// A window of time.
#[gate::arguments]
#[derive(Debug)]
pub struct Window {
    /// Its length.
    pub minutes: u8,
}

/// Drops a table.
///
/// ```
/// /// Lists tables.
/// #[gate::tool]
/// pub struct List {}
/// gate::scope! { pub Small { open: bool, maintenance: bool, areas: set Area { Tables }, tenant: String } tools: [List, NAME::Admin]; }
/// assert_eq!(Small::default().tools().len(), 1);
/// ```
#[tool(when = maintenance, tags = [write])]
#[derive(Debug)]
pub struct DropTable {
    /// Its name.
    pub r#type: String,
    /// When.
    pub window: Option<Window>,
    /// Whose.
    #[scoped(fill = tenant)]
    pub tenant: String,
}

/// Only with a feature.
#[cfg(feature = "extra")]
#[tool]
#[derive(Debug)]
pub struct Extra {}

group! { pub Admin { tools: [DropTable, #[cfg(feature = "extra")] Extra]; when: areas.has(Tables); } }

scope! {
    pub Ops {
        maintenance: bool,
        a: bool, b: bool, c: bool,
        used: u32,
        caller: u64, owner: u64,
        level: 0..=3,
        role: enum Role { Viewer, Dba },
        areas: set Area { Tables, Users },
        blocked: deny,
        tenant: String,
    }
    tools: [Admin];
    never: any(write) && !maintenance;
}

/// Declares inside a function, among names that shadow the prelude.
#[must_use]
pub fn inside() -> usize {
    #[allow(dead_code)]
    struct Option;
    #[allow(dead_code)]
    type Result = ();
    /// Copies.
    #[tool]
    struct Copy {}
    scope! { Local { on: bool } tools: [Copy]; }
    Local::default().tools().len()
}
"#;

fn library(name: &str, edition: u32) -> Project {
    let dependency = "gate = { package = \"toolgate\", path = TOOLGATE }";
    let project = Project::with_manifest(
        name,
        &format!("edition = \"{edition}\"\n[features]\nextra = []\n[dependencies]\n{dependency}"),
    );
    project.write("src/lib.rs", &LIBRARY.replace("NAME", name));
    project
}

#[test]
fn generated_code_is_clean_under_severe_lints_with_the_crate_renamed() {
    for edition in [2021, 2024] {
        let project = library(&format!("manners{edition}"), edition);
        project.succeed(&["clippy"]);
        assert!(project.succeed(&["test", "--doc"]).contains("1 passed"));
    }
}

#[test]
fn a_group_from_another_crate_keeps_its_own_features_and_lines() {
    let library = library("upstream", 2021);
    let dependency =
        format!("upstream = {{ path = {:?}, features = [\"extra\"] }}", library.folder().to_str().unwrap());
    let user = Project::with_manifest(
        "downstream",
        &format!("edition = \"2024\"\n[dependencies]\ntoolgate = {{ path = TOOLGATE }}\n{dependency}"),
    );
    let main = r#"
        use upstream::Admin as Theirs;
        toolgate::scope! { Mine { maintenance: bool, areas: set Area { Tables }, tenant: String } tools: [Theirs]; }
        fn main() {
            let mine = Mine { maintenance: true, areas: [Area::Tables].into(), tenant: "acme".into() };
            let Ok(MineCall::DropTable(call)) = mine.admit("drop_table", "{\"type\": \"logs\"}") else { panic!() };
            print!("{:?} {} {}", mine.tools(), call.r#type, call.tenant);
        }"#;
    assert_eq!(user.write("src/main.rs", main).succeed(&["run"]), "{drop_table, extra} logs acme");

    let errors = user.write("src/main.rs", &main.replace("maintenance", "window")).errors();
    let line = LIBRARY.lines().position(|line| line.contains("when = maintenance")).unwrap() as u64 + 1;
    assert!(matches!(&errors[..], [error] if error.file.ends_with("src/lib.rs") && error.line == line), "{errors:?}");
}

/// rustc's message has a generated name in it, so this cannot be among the cases of `ui-tests`.
#[test]
fn a_misspelt_entry_under_a_cfg_is_one_error() {
    let main = r#"
        /// Reclaims space.
        #[toolgate::tool] pub struct Vacuum {}
        toolgate::scope! { pub Ops {} tools: [Vacuum, #[cfg(all())] Reindex]; }
        fn main() { let _ = matches!(Ops {}.admit("vacuum", "{}"), Ok(OpsCall::Vacuum(_))); }"#;
    let errors = Project::new("misspelt").write("src/main.rs", main).errors();
    // cargo shows equal errors once.
    assert!(errors.iter().all(|error| error.message == errors[0].message && error.line == 4), "{errors:?}");
    assert!(errors[0].message.contains("`Reindex`"), "{errors:?}");
}

#[test]
fn five_thousand_tools_compile_within_the_default_recursion_limit() {
    let (mut tools, mut fields, mut names) = (String::new(), String::new(), String::new());
    for at in 0..5000 {
        writeln!(tools, "/// A step.\n#[toolgate::tool(when = f{at} && !f{})] pub struct Tool{at} {{}}", at + 1)
            .unwrap();
        write!(fields, "f{at}: bool,").unwrap();
        write!(names, "Tool{at},").unwrap();
    }
    let main = "fn main() { let s = State { f4999: true, ..State::default() }; print!(\"{} {:?}\", State::PROOF.peak, s.admit(\"tool4999\", \"\")); }";
    let source = format!(
        "{tools}toolgate::scope! {{ pub State {{ {fields} f5000: bool }} tools: [{names}]; ceiling: 2500; }}\n{main}"
    );
    assert_eq!(
        Project::new("five-thousand").write("src/main.rs", &source).succeed(&["run"]),
        "2500 Ok(StateCall(\"tool4999\"))"
    );
}
