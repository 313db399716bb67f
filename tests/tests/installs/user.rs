//! Someone at a shell in a fresh folder, who knows the repository's address.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, thread};

use cross_tests::project::{outside_target, share_builds, workspace};
use tempfile::TempDir;

pub struct User {
    /// Where commands run.
    pub folder: PathBuf,
    home: TempDir,
    /// Users share a target folder, in which two of them would build different binaries of one name.
    _turn: File,
}

/// A server that stops when this is dropped.
pub struct Server {
    process: Child,
    pub url: String,
}

impl User {
    pub fn new() -> Self {
        fs::create_dir_all(outside_target()).unwrap();
        let turn = File::create(outside_target().join("user.lock")).unwrap();
        turn.lock().unwrap();
        // Pages are built where xtask builds them. The link may be there from the last run.
        fs::create_dir_all(workspace().join("target/wasm")).unwrap();
        let _ = symlink("../wasm", outside_target().join("wasm"));
        let home = TempDir::new().unwrap();
        Self { folder: home.path().into(), home, _turn: turn }
    }

    /// The folder, first on `PATH`, that `cargo install` writes to.
    pub fn bin(&self) -> PathBuf {
        self.home.path().join("bin")
    }

    pub fn write(&self, path: &str, contents: &str) {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Types `line` and then `input`. Gives whether it succeeded, and all that it printed.
    pub fn attempt(&self, line: &str, input: &str) -> (bool, String) {
        finish(self.shell(line), input)
    }

    /// Types a `line` that must succeed, and gives all that it printed.
    pub fn run(&self, line: &str) -> String {
        succeed(self.shell(line))
    }

    /// Types a `line` that starts a server, and waits for it to print its address.
    pub fn serve(&self, line: &str) -> Server {
        let (process, printed) = start(self.shell(line));
        let mut server = Server { process, url: String::new() };
        let (mut printed, mut said) = (BufReader::new(printed), String::new());
        while !said.contains("http://127.0.0.1:") {
            assert_ne!(printed.read_line(&mut said).unwrap(), 0, "`{line}` stopped:\n{said}");
        }
        let address = &said[said.find("http://127.0.0.1:").unwrap()..];
        server.url = address.split([' ', ')', '\n']).next().unwrap().into();
        // A server that logs its requests must not find the pipe closed.
        thread::spawn(move || io::copy(&mut printed, &mut io::sink()));
        server
    }

    fn shell(&self, line: &str) -> Command {
        let usual = env::var_os("PATH_WITH_WASM").or_else(|| env::var_os("PATH")).unwrap();
        let path: OsString = env::join_paths([self.bin()].into_iter().chain(env::split_paths(&usual))).unwrap();
        let mut shell = shell_in(&self.folder, line);
        shell.env("REPOSITORY", &*REPOSITORY).env("PATH", path).env("CARGO_INSTALL_ROOT", self.home.path());
        share_builds(&mut shell);
        shell
    }
}

impl Server {
    /// Plays to an ending in Chromium. Gives each response's status and path, and then the page's text.
    pub fn play(&self, companion: &str, moves: &str) -> String {
        in_checkout(&format!("node tests/browser/installs/visit.ts {} {companion} {moves}", self.url))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Runs a maintainer's command, which must succeed.
pub fn in_checkout(line: &str) -> String {
    succeed(shell_in(workspace(), line))
}

/// A page of the manual.
pub fn manual(page: &str) -> String {
    fs::read_to_string(workspace().join("docs").join(page)).unwrap()
}

/// A command that docs/install.md must give in these very words.
pub fn documented(line: &str) -> &str {
    assert!(manual("install.md").contains(line), "docs/install.md does not say `{line}`");
    line
}

/// The address of a repository that holds the working tree. The same files make the same commit,
/// so cargo builds them once.
static REPOSITORY: LazyLock<String> = LazyLock::new(|| {
    let repository = outside_target().join("repository.git");
    let git = |arguments: &str| {
        let mut git = shell_in(workspace(), &format!("git {arguments}"));
        git.env("GIT_DIR", &repository).env("GIT_CONFIG_GLOBAL", "/dev/null");
        for role in ["AUTHOR", "COMMITTER"] {
            let identity = [("NAME", "tests"), ("EMAIL", "tests@localhost"), ("DATE", "2000-01-01T00:00:00Z")];
            git.envs(identity.map(|(part, value)| (format!("GIT_{role}_{part}"), value)));
        }
        succeed(git)
    };
    git("init --quiet --bare --initial-branch main");
    git("--work-tree . add --all");
    git("update-ref HEAD $(git commit-tree -m 'The working tree' $(git write-tree))");
    format!("file://{}", repository.display())
});

fn shell_in(folder: &Path, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args(["-c", &format!("exec {line}")]).env("CARGO_TERM_COLOR", "never");
    // What cargo told this test is no part of a user's shell, and some build scripts run again when it changes.
    let is_ours = |name: &str| {
        ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR", "PARTY_OF_TWO_CHECKOUT"].iter().any(|it| name.starts_with(it))
    };
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        shell.env_remove(name);
    }
    shell
}

fn start(mut command: Command) -> (Child, io::PipeReader) {
    let (printed, screen) = io::pipe().unwrap();
    (command.stdin(Stdio::piped()).stdout(screen.try_clone().unwrap()).stderr(screen).spawn().unwrap(), printed)
}

fn finish(command: Command, input: &str) -> (bool, String) {
    let (mut process, mut printed) = start(command);
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut said = String::new();
    printed.read_to_string(&mut said).unwrap();
    (process.wait().unwrap().success(), said)
}

fn succeed(command: Command) -> String {
    let line = command.get_args().last().unwrap().to_owned();
    let (succeeded, said) = finish(command, "");
    assert!(succeeded, "`{}` failed:\n{said}", line.display());
    said
}
