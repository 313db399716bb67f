//! Follows docs/guide.md word for word. Every code block in it is a step.
//!
//! | Block | Step |
//! |---|---|
//! | `sh` | Type each line. |
//! | `console` | Type the `$` line and the `>` lines, and see the others, in order. `…` stands for anything. |
//! | `diff` | Edit the file that the text last named. |
//! | any other | Write the file that the text last named. |

use std::fs;

use crate::user::{Server, User, manual};

#[test]
#[ignore = "needs Node, Chromium and the wasm target: run `cargo xtask test`"]
fn the_guide_works_word_for_word() {
    let (mut user, guide) = (User::new(), manual("guide.md"));
    let (mut server, mut errors_seen) = (None, 0);
    let parts: Vec<_> = guide.split("```").collect();
    for step in parts.chunks_exact(2) {
        let (language, block) = step[1].split_once('\n').unwrap();
        let file = || step[0].split('`').skip(1).step_by(2).filter(|code| code.contains('/')).last().unwrap();
        match language {
            "sh" => block.lines().for_each(|line| type_in(&mut user, line)),
            "console" if block.contains(" serve") => server = Some(serve(&user, block)),
            "console" => errors_seen += usize::from(!converse(&user, block)),
            "diff" => edit(&user, file(), block),
            _ => user.write(file(), block),
        }
    }
    assert_eq!(errors_seen, 1, "the guide shows one compile error");

    let report = fs::read_to_string(user.folder.join("report.svg")).unwrap();
    assert!(report.contains("The Coal Cellar") && report.contains("door_open ← examine_mat in square"), "{report}");

    let moves = "examine_mat move_works move_cellar you:examine_parcel move_square move_works examine_escapement \
                 move_nest move_belfry examine_catch";
    let page = server.expect("the guide serves the page").play("tam", moves);
    for seen in ["200 /art/rooms/stopped_clock/cellar.svg", "FOR EMERGENCIES", "High Noon", "nothing to report"] {
        assert!(page.contains(seen), "the page did not show `{seen}`:\n{page}");
    }
}

fn type_in(user: &mut User, line: &str) {
    match line.strip_prefix("cd ") {
        Some(folder) => user.folder.push(folder),
        None => drop(user.run(line)),
    }
}

fn command(block: &str) -> &str {
    block.lines().next().and_then(|line| line.strip_prefix("$ ")).expect("a console block starts with `$ `")
}

/// The usual port may be taken on this machine.
fn serve(user: &User, block: &str) -> Server {
    user.serve(&format!("{} --port 0", command(block)))
}

/// Gives whether the command succeeded, which it must unless the guide shows an error.
fn converse(user: &User, block: &str) -> bool {
    let (typed, shown): (Vec<_>, Vec<_>) = block.lines().skip(1).partition(|line| line.starts_with("> "));
    let input = typed.iter().flat_map(|line| [&line[2..], "\n"]).collect::<String>();
    let (succeeded, said) = user.attempt(command(block), &input);
    assert_eq!(succeeded, !shown[0].starts_with("error"), "{block}\ngave:\n{said}");
    assert!(!said.contains("warning"), "{said}");

    // The terminal's width decides where lines break.
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = unwrapped(&said);
    for words in shown.iter().flat_map(|line| line.split('…')).map(unwrapped) {
        let start = rest.find(&words).unwrap_or_else(|| panic!("the guide shows `{words}`, but it gave:\n{said}"));
        rest.drain(..start + words.len());
    }
    succeeded
}

fn edit(user: &User, file: &str, diff: &str) {
    let mut text = fs::read_to_string(user.folder.join(file)).unwrap();
    for hunk in diff.split(" …\n") {
        let without = |mark| {
            let kept = hunk.lines().filter(|line| !line.starts_with(mark));
            kept.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect::<String>()
        };
        assert_eq!(text.matches(&without('+')).count(), 1, "{file} must have this once:\n{}", without('+'));
        text = text.replace(&without('+'), &without('-'));
    }
    user.write(file, &text);
}
