//! The first adventure, copied into an author's own crate and edited there.

use std::fs;

use cross_tests::project::{Project, workspace};

#[test]
fn one_more_exit_from_the_hall_fails_the_build() {
    let manifest = "edition = \"2024\"\n[dependencies]\ntoolgate = { path = TOOLGATE, features = [\"game\"] }";
    let project = Project::with_manifest("one-more-exit", manifest);
    let content = workspace().join("game/src/content");
    let read = |path: &str| fs::read_to_string(content.join(path)).unwrap();
    let rooms = ["toll/mod", "toll/landing", "toll/hall", "toll/cistern", "toll/vault"];
    for file in ["acts", "cast/brakka", "cast/wen", "cast/ilke"].iter().chain(&rooms) {
        project.write(&format!("src/{file}.rs"), &read(&format!("{file}.rs")));
    }
    project.write("src/cast/mod.rs", "mod brakka; mod ilke; mod wen; pub use {brakka::*, ilke::*, wen::*};");
    project
        .write("src/main.rs", "mod acts; mod cast; mod toll; fn main() { print!(\"{:?}\", toll::DrownedToll::PEAKS) }");
    assert_eq!(project.succeed(&["run"]), "[11, 12, 12]");

    let crypt = r#"toolgate::room! { pub Crypt "The Crypt" "Cold." exit hall "the trapdoor" }"#;
    project.write("src/toll/mod.rs", &(read("toll/mod.rs").replace("rooms Landing,", "rooms Landing, Crypt,") + crypt));
    let hall = read("toll/hall.rs").replace("    exit vault", "    exit crypt \"the trapdoor\"\n    exit vault");
    project.write("src/toll/hall.rs", &hall);

    let errors = project.errors();
    let [error] = errors.as_slice() else { panic!("{errors:#?}") };
    println!("{}", error.message);
    let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let readme = fs::read_to_string(workspace().join("README.md")).unwrap();
    assert!(without_digits(&readme).contains(&without_digits(&error.message.replace('\n', "\n       "))));
    assert_eq!((error.file.as_str(), error.line), ("src/toll/hall.rs", 2));
    assert!(
        error.message.starts_with("Wen can have 13 tools in `hall`, over the ceiling of 12\nflags: `vault_open`\n")
    );
    let line = hall.lines().position(|line| line.contains("exit crypt")).unwrap() + 1;
    assert!(error.message.contains(&format!("move_crypt       src/toll/hall.rs:{line}\n")));
    assert_eq!(error.message.lines().filter(|line| line.starts_with("  ") && line.contains(".rs:")).count(), 13);
}
