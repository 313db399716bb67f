//! Each part of the Rust interface at a usual size and at ten times that, to show how its cost grows.

use std::hint::black_box;
use std::time::Instant;

use runtime_bench::{Catalogue, Full, Small};
use serde_json::{Value, json};
use toolgate::arguments::ArgumentSchema;
use toolgate::mcp::Error;
use toolgate::providers::Dialect;
use toolgate::{Reconciler, arguments, scope, tool};

use crate::median;

const ROUNDS: usize = 101;

/// One timed run.
type Job = Box<dyn FnMut()>;

#[arguments]
#[allow(dead_code, reason = "it is only decoded")]
struct Row {
    #[schemars(length(max = 40))]
    item: String,
    #[schemars(range(min = 1))]
    cents: u32,
}

/// File a report.
#[tool]
#[allow(dead_code, reason = "it is only decoded")]
struct File {
    note: Option<String>,
    rows: Option<Vec<Row>>,
    #[scoped(one_of = accounts)]
    from: Option<Vec<String>>,
}

scope! { Books { accounts: Vec<String> } tools: [File]; }

pub fn run() -> Result<(), Error> {
    println!("| Job | Usual size | µs | Ten times, µs | Growth |\n|---|---|---|---|---|");
    for ((name, usual), (_, large)) in over_tools::<Small>()?.into_iter().zip(over_tools::<Full>()?) {
        print(name, "12 tools", [usual, large]);
    }
    let row = |at: usize, cents: Value| json!({ "item": format!("item {at}"), "cents": cents });
    let rows = |count, cents: fn(usize) -> Value| json!({ "rows": (0..count).map(|at| row(at, cents(at))).collect::<Value>() });
    let sizes = [100, 1000];
    print("Admit a list", "100 rows", sizes.map(|n| admit(0, &rows(n, |at| (at + 1).into()), true)));
    print("Mend numbers sent as text", "100 rows", sizes.map(|n| admit(0, &rows(n, |_| "7".into()), true)));
    print("Refuse a list", "100 rows", sizes.map(|n| admit(0, &rows(n, |_| 0.into()), false)));
    let prose =
        |lines: usize| json!({ "note": "She said \"naïve\", and went on for some time after.\n".repeat(lines) });
    print("Admit prose with escapes", "100 lines", sizes.map(|n| admit(0, &prose(n), true)));
    print("Admit every scoped value", "100 values", sizes.map(|n| admit(n, &json!({ "from": accounts(n) }), true)));
    let narrow = |count| {
        let books = Books { accounts: accounts(count) };
        job(move || books.definitions())
    };
    print("List a scoped argument", "100 values", sizes.map(narrow));
    Ok(())
}

fn over_tools<S: Catalogue>() -> Result<Vec<(&'static str, Job)>, Error> {
    let schemas =
        S::catalogue().iter().map(|tool| serde_json::to_string(tool.schema())).collect::<Result<Vec<_>, _>>()?;
    let (mut reconciler, mut writable) = (Reconciler::default(), false);
    let translate = |dialect: Dialect| {
        let definitions = S::state(true).definitions();
        job(move || definitions.iter().filter(|tool| dialect.schema(tool).is_ok()).count())
    };
    Ok(vec![
        (
            "Compile every schema, once",
            job(move || schemas.iter().map(|it| ArgumentSchema::raw(it)).collect::<Vec<_>>()),
        ),
        ("Find the live set", job(|| black_box(S::state(false)).tools())),
        ("Explain every absence", job(|| S::catalogue().names().filter_map(|it| S::state(false).why_not(it)).count())),
        (
            "Reconcile a change of state",
            job(move || {
                writable = !writable;
                reconciler.update(S::state(writable).definitions())
            }),
        ),
        ("Translate for OpenAI, strict", translate(Dialect::OPENAI_CHAT_STRICT)),
        ("Translate for Gemini", translate(Dialect::GEMINI)),
    ])
}

fn accounts(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("account {at:04}")).collect()
}

fn admit(account_count: usize, arguments: &Value, passes: bool) -> Job {
    let (books, text) = (Books { accounts: accounts(account_count) }, arguments.to_string());
    job(move || assert_eq!(books.admit("file", black_box(&text)).is_ok(), passes))
}

fn job<T>(mut work: impl FnMut() -> T + 'static) -> Job {
    Box::new(move || drop(black_box(work())))
}

fn print(name: &str, size: &str, jobs: [Job; 2]) {
    // The clock is too coarse for one run of the smallest jobs.
    const BATCH: u32 = 10;
    let [usual, large] = jobs.map(|mut job| {
        let batch = |_| {
            let started = Instant::now();
            (0..BATCH).for_each(|_| job());
            started.elapsed() / BATCH
        };
        median((0..ROUNDS).map(batch).collect()).as_secs_f64() * 1e6
    });
    println!("| {name} | {size} | {usual:.2} | {large:.2} | {:.1} |", large / usual);
}
