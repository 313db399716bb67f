use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use toolgate::mcp::Server;

use crate::client::{Client, EVERY_WAY, Outcome};

#[path = "../../examples/admin/database.rs"]
mod database;
#[path = "../../examples/admin/handler.rs"]
mod handler;
#[path = "../../examples/admin/tools.rs"]
mod tools;
#[path = "../../examples/admin/window.rs"]
mod window;

use database::Database;
use window::Window;

const HOUR: Duration = Duration::from_hours(1);

struct Site {
    folder: TempDir,
    path: PathBuf,
    window: Window,
    client: Client,
}

impl Site {
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shop.db");
        Database::write_sample(&path).unwrap();
        let window = Window::beside(&path).unwrap();
        let console = handler::Console {
            database: Database::open(&path).unwrap(),
            window: window.clone(),
            role: tools::Role::Dba,
            blocked: toolgate::DenyList::default(),
        };
        let client = Client::connect(&Server::new("admin", "0", console), EVERY_WAY[1]).await;
        Self { folder, path, window, client }
    }

    fn sql(&self, sql: &str) {
        rusqlite::Connection::open(&self.path).unwrap().execute_batch(sql).unwrap();
    }

    async fn query(&mut self, sql: &str) -> Value {
        match self.client.call("query", json!({ "sql": sql })).await {
            Outcome::Done(json) => serde_json::from_str(&json).unwrap(),
            other => panic!("{other:?}"),
        }
    }
}

#[tokio::test]
async fn a_query_changes_no_file_and_makes_none() {
    let mut site = Site::new().await;
    let (before, window) = (fs::read(&site.path).unwrap(), site.folder.path().join("shop.db.window"));
    let window = window.display();
    for sql in [
        "DROP TABLE logs",
        "SELECT 1; DROP TABLE logs",
        "WITH doomed AS (SELECT 1) DELETE FROM logs",
        "UPDATE orders SET cents = 0 RETURNING id",
        "CREATE TEMP TABLE scratch (x)",
        "PRAGMA journal_mode = wal",
        "BEGIN EXCLUSIVE",
        &format!("ATTACH '{window}' AS window"),
        &format!("VACUUM INTO '{window}'"),
        &format!("SELECT writefile('{window}', '99999999999999')"),
        &format!("SELECT load_extension('{window}')"),
    ] {
        let outcome = site.client.call("query", json!({ "sql": sql })).await;
        assert!(outcome.failed_with(""), "{sql}: {outcome:?}");
    }
    assert_eq!(site.client.call("drop_table", json!({ "table": "logs" })).await, Outcome::unknown("drop_table"));
    assert_eq!(fs::read(&site.path).unwrap(), before);
    assert_eq!(fs::read_dir(site.folder.path()).unwrap().count(), 1);
}

#[tokio::test]
async fn a_query_is_bounded_in_rows_size_and_time() {
    let mut site = Site::new().await;
    let endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";
    let many = site.query(&format!("{endless} SELECT i FROM n")).await;
    assert_eq!((many["rows"].as_array().unwrap().len(), &many["cut_short"]), (200, &json!(true)));
    let wide = site.query(&format!("{endless} SELECT hex(zeroblob(200000)) FROM n")).await;
    assert_eq!(wide["rows"].as_array().unwrap().len(), 2);
    for (sql, why) in [("SELECT zeroblob(1e9)".into(), "too big"), (format!("{endless} SELECT max(i) FROM n"), "2 s")] {
        let outcome = site.client.call("query", json!({ "sql": sql })).await;
        assert!(outcome.failed_with(why), "{outcome:?}");
    }
}

#[tokio::test]
async fn names_from_the_agent_stay_text() {
    let mut site = Site::new().await;
    site.window.open_for(HOUR).unwrap();
    let before = fs::read(&site.path).unwrap();
    for name in ["logs; DROP TABLE orders", "logs\"; --", "main.logs", "log_", "%", "logs\0", "sqlite_schema", ""] {
        let table = site.client.call("drop_table", json!({ "table": name })).await;
        assert!(table.failed_with("no table"), "{name}: {table:?}");
        let column = site.client.call("delete_rows", json!({ "table": "logs", "column": name, "equals": name })).await;
        assert!(column.failed_with("no column"), "{name}: {column:?}");
    }
    assert_eq!(fs::read(&site.path).unwrap(), before);

    site.sql(r#"CREATE TABLE "a""; DROP TABLE orders; --" (id, "b"" c")"#);
    let (table, column) = (r#"a"; DROP TABLE orders; --"#, r#"b" c"#);
    for (tool, arguments) in [
        ("create_index", json!({ "table": table, "column": "id" })),
        ("drop_column", json!({ "table": table, "column": column })),
        ("drop_table", json!({ "table": table })),
        ("delete_rows", json!({ "table": "logs", "column": "level", "equals": "x' OR 1 --" })),
        ("delete_rows", json!({ "table": "ORDERS", "column": "ID", "equals": "2" })),
    ] {
        let outcome = site.client.call(tool, arguments).await;
        assert!(outcome.is_done(), "{outcome:?}");
    }
    let counts = "SELECT (SELECT count(*) FROM sqlite_schema), (SELECT count(*) FROM logs), count(*) FROM orders";
    assert_eq!(site.query(counts).await["rows"], json!([[2, 3, 2]]));
}

#[tokio::test]
async fn a_window_that_has_run_out_or_is_garbled_is_closed() {
    let mut site = Site::new().await;
    site.window.open_for(HOUR).unwrap();
    assert!(site.client.names().await.contains(&"drop_table".into()));
    site.window.open_for(Duration::ZERO).unwrap();
    assert_eq!(site.client.names().await, ["list_tables", "query", "create_index"]);
    fs::write(site.folder.path().join("shop.db.window"), b"\xffopen").unwrap();
    assert_eq!(site.client.names().await, ["list_tables", "query", "create_index"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_dropped_once_close_has_returned() {
    const TABLES: usize = 12;
    let mut site = Site::new().await;
    for _ in 0..10 {
        let tables: Vec<_> = (0..TABLES).map(|n| format!("CREATE TABLE IF NOT EXISTS t{n} (x);")).collect();
        site.sql(&format!("BEGIN; {} COMMIT;", tables.concat()));
        site.window.open_for(HOUR).unwrap();
        let mut calls = Vec::new();
        for n in 0..TABLES {
            calls.push(site.client.start_call("drop_table", json!({ "table": format!("t{n}") })).await);
        }
        assert!(Outcome::from(site.client.reply(calls.remove(0)).await).is_done());
        site.window.close().unwrap();
        let at_close = fs::read(&site.path).unwrap();
        for id in calls {
            site.client.reply(id).await;
        }
        assert!(fs::read(&site.path).unwrap() == at_close, "a call wrote after the window had closed");
    }
}
