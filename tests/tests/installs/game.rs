//! `party-of-two`, by `cargo install` and from `cargo xtask dist`.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use crate::user::{Server, User, documented, in_checkout};

#[test]
#[ignore = "needs Node, Chromium and the wasm target: run `cargo xtask test`"]
fn cargo_install_has_the_page_once_the_wasm_target_is_there() {
    let user = User::new();
    let install = documented(r#"cargo install --git "$REPOSITORY" party-of-two"#);

    hide_the_wasm_target(&user);
    user.run(&format!("{install} --debug"));
    plays_in_a_terminal(&user, "party-of-two");
    let (served, advice) = user.attempt("party-of-two serve --port 0", "");
    assert!(!served && advice.contains(documented("rustup target add wasm32-unknown-unknown")), "{advice}");
    assert!(advice.contains("--force"), "{advice}");

    fs::remove_file(user.bin().join("rustc")).unwrap();
    user.run(&format!("{install} --debug --force"));
    plays_in_a_browser(&user.serve("party-of-two serve --port 0"), "");
}

#[test]
#[ignore = "needs Node, Python, Chromium and the wasm target: run `cargo xtask test`"]
fn dist_gives_one_binary_and_a_static_site() {
    let user = User::new();
    in_checkout(&format!("{} --dev '{}/dist'", documented("cargo xtask dist"), user.folder.display()));

    let mut plain = user.serve("python3 -u -m http.server --bind 127.0.0.1 0");
    plain.url += "dist/site/";
    plays_in_a_browser(&plain, "/dist/site");

    user.run("mv dist/site elsewhere");
    plays_in_a_terminal(&user, "dist/party-of-two");
    plays_in_a_browser(&user.serve("dist/party-of-two serve --port 0"), "");

    user.run("dist/party-of-two site");
    user.run("diff -r public elsewhere");
    let (written, refusal) = user.attempt("dist/party-of-two site .", "");
    assert!(!written && refusal.contains("holds other files"), "{refusal}");
}

fn plays_in_a_terminal(user: &User, binary: &str) {
    let (succeeded, said) = user.attempt(&format!("{binary} play --companion brakka"), "examine the rubble\n");
    assert!(succeeded && said.contains("The ceiling did not fall."), "{said}");
}

fn plays_in_a_browser(server: &Server, under: &str) {
    let page = server.play("brakka", "force_door move_hall you:examine_murals move_vault examine_ledger");
    assert!(page.contains(&format!("200 {under}/art/rooms/drowned_toll/hall.svg")), "{page}");
    assert!(!page.lines().any(|line| line.starts_with("404 ")), "{page}");
}

/// Puts first on `PATH` a `rustc` whose only standard library is the host's.
fn hide_the_wasm_target(user: &User) {
    let [real, host] = ["sysroot", "host-tuple"].map(|fact| user.run(&format!("rustc --print {fact}")));
    let (real, bare) = (Path::new(real.trim()), user.folder.join("sysroot"));
    let libraries = Path::new("lib/rustlib").join(host.trim());
    fs::create_dir_all(bare.join("lib/rustlib")).unwrap();
    symlink(real.join(&libraries), bare.join(&libraries)).unwrap();
    let script = format!("#!/bin/sh\nexec '{}/bin/rustc' --sysroot '{}' \"$@\"\n", real.display(), bare.display());
    user.write("bin/rustc", &script);
    fs::set_permissions(user.bin().join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
}
