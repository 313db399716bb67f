//! `toolgate`, as a dependency.

use std::fs;

use cross_tests::project::workspace;

use crate::user::{User, documented, in_checkout, manual};

const PUBLISHED: [&str; 4] = ["toolgate", "toolgate-compiler", "toolgate-macros", "toolgate-model"];

const PROGRAM: &str = r#"
/// Drop a table for good.
#[toolgate::tool(when = maintenance)]
pub struct DropTable { pub table: String }

toolgate::scope! { pub Ops { maintenance: bool } tools: [DropTable]; ceiling: 1; }

fn main() {
    for maintenance in [false, true] {
        let call = Ops { maintenance }.admit("drop_table", "{\"table\": \"logs\"}");
        print!("{:?} ", call.map(|OpsCall::DropTable(call)| call.table.clone()).ok());
    }
}
"#;

#[test]
#[ignore = "slow: run `cargo xtask test`"]
fn toolgate_works_from_git() {
    let user = user_with_a_crate();
    user.run(documented(r#"cargo add --git "$REPOSITORY" toolgate"#));
    admits_and_proves(&user);
}

#[test]
#[ignore = "slow: run `cargo xtask test`"]
fn toolgate_works_from_its_packages() {
    let user = user_with_a_crate();
    let (here, version) = (user.folder.display(), env!("CARGO_PKG_VERSION"));
    // Building the user's crate is the verification.
    let options = format!("--allow-dirty --no-verify --target-dir '{here}'");
    in_checkout(&format!("cargo package -p {} {options}", PUBLISHED.join(" -p ")));

    let mut manifest = fs::read_to_string(user.folder.join("Cargo.toml")).unwrap();
    manifest.extend(["toolgate = \"", version, "\"\n[patch.crates-io]\n"]);
    for name in PUBLISHED {
        let folder = format!("{name}-{version}");
        user.run(&format!("tar -xzf package/{folder}.crate"));
        let read = |file| fs::read_to_string(user.folder.join(&folder).join(file)).unwrap();
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            assert_eq!(read(licence), fs::read_to_string(workspace().join(licence)).unwrap());
        }
        assert!(read("README.md").contains("toolgate") && read("Cargo.toml").contains("readme = \"README.md\""));
        manifest.extend([name, " = { path = \"", &folder, "\" }\n"]);
    }
    user.write("Cargo.toml", &manifest);
    admits_and_proves(&user);
}

#[test]
fn the_manual_states_the_minimum_rust() {
    for page in ["install.md", "guide.md"] {
        assert!(manual(page).contains(concat!("Rust ", env!("CARGO_PKG_RUST_VERSION"), " or later")), "{page}");
    }
}

fn user_with_a_crate() -> User {
    let user = User::new();
    user.run("cargo init --vcs none --name adopter");
    user.write("src/main.rs", PROGRAM);
    user
}

fn admits_and_proves(user: &User) {
    assert_eq!(user.run("cargo run --quiet"), r#"None Some("logs") "#);
    user.write("src/main.rs", &PROGRAM.replace("ceiling: 1;", "never: DropTable && maintenance;"));
    let (built, said) = user.attempt("cargo build", "");
    assert!(!built && said.contains("drop_table") && said.contains("src/main.rs:6"), "{said}");
}
