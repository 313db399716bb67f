//! The README's compile error is real, and the manual's links lead somewhere.

use std::fs;

use cross_tests::project::{Project, workspace};

#[test]
fn the_readme_shows_the_error_that_its_example_gives() {
    let readme = fs::read_to_string(workspace().join("README.md")).unwrap();
    let block = |kind: &str| readme.split_once(&format!("```{kind}\n")).unwrap().1.split_once("```").unwrap().0;
    let errors =
        Project::new("readme").write("src/main.rs", &format!("{}fn main() {{}}", block("rust,compile_fail"))).errors();
    let [error] = errors.as_slice() else { panic!("{errors:#?}") };
    let shown = format!("error: {}\n --> {}:{}:5\n", error.message.replace('\n', "\n       "), error.file, error.line);
    assert_eq!(block("text"), shown);
}

#[test]
fn every_link_between_files_has_a_target() {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut broken = Vec::new();
    for page in pages.chain(["README.md", "CHANGELOG.md"].map(|name| workspace().join(name))) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        let missing = targets.filter(|target| !target.contains("://") && !page.with_file_name(target).exists());
        broken.extend(missing.map(|target| format!("{}: {target}", page.display())));
    }
    assert_eq!(broken, [""; 0]);
}
