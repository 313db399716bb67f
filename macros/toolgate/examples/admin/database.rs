//! What the tools do to SQLite.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};
use serde_json::{Value, json};
use toolgate::Admitted;
use toolgate::mcp::Error;

use super::tools::{CreateIndex, DeleteRows, DropColumn, DropTable};

const QUERY_TIME: Duration = Duration::from_secs(2);
const MAX_ROWS: usize = 200;
const MAX_BYTES: i32 = 1 << 20;

const SAMPLE: &str = "
    CREATE TABLE orders (id INTEGER PRIMARY KEY, item TEXT NOT NULL, cents INTEGER NOT NULL);
    INSERT INTO orders VALUES (1, 'lamp', 2400), (2, 'rope', 650), (3, 'map', 1200);
    CREATE TABLE logs (id INTEGER PRIMARY KEY, level TEXT NOT NULL, message TEXT NOT NULL);
    INSERT INTO logs VALUES (1, 'info', 'started'), (2, 'debug', 'cache warm'), (3, 'debug', 'cache hit');";

const OWN_TABLES: &str = r"FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\'";

/// The functions that write take an [`Admitted`] call, so nothing reaches them around the gate.
#[derive(Clone, Debug)]
pub struct Database(PathBuf);

impl Database {
    /// Fails unless `path` is an SQLite database already, so that a typo creates nothing.
    pub fn open(path: &Path) -> rusqlite::Result<Self> {
        let database = Self(path.to_owned());
        database.connect(OpenFlags::SQLITE_OPEN_READ_ONLY)?.prepare("SELECT 1 FROM sqlite_schema")?;
        Ok(database)
    }

    pub fn write_sample(path: &Path) -> rusqlite::Result<()> {
        Connection::open(path)?.execute_batch(SAMPLE)
    }

    pub fn list_tables(&self) -> Result<Value, Error> {
        self.query(&format!("SELECT name, sql {OWN_TABLES} ORDER BY name"))
    }

    pub fn query(&self, sql: &str) -> Result<Value, Error> {
        // Read-only covers this file. The authorizer is what stops ATTACH and VACUUM INTO making others.
        let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.authorizer(Some(only_select))?;
        connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_BYTES)?;
        connection.set_limit(Limit::SQLITE_LIMIT_COLUMN, 500)?;
        let started = Instant::now();
        connection.progress_handler(100, Some(move || started.elapsed() > QUERY_TIME))?;

        let mut statement = connection.prepare(sql)?;
        let columns: Vec<String> = statement.column_names().map(str::to_owned).collect();
        let mut cursor = statement.query([])?;
        let (mut rows, mut room) = (Vec::new(), usize::try_from(MAX_BYTES)?);
        while let Some(row) = cursor.next().map_err(explain_timeout)? {
            let row: Value =
                (0..columns.len()).map(|column| row.get_ref(column).map(cell)).collect::<Result<_, _>>()?;
            match room.checked_sub(row.to_string().len()) {
                Some(left) if rows.len() < MAX_ROWS => room = left,
                _ => return Ok(json!({ "columns": columns, "rows": rows, "cut_short": true })),
            }
            rows.push(row);
        }
        Ok(json!({ "columns": columns, "rows": rows }))
    }

    pub fn create_index(&self, call: &Admitted<CreateIndex>) -> Result<String, Error> {
        self.change(&call.table, Some(&call.column), |connection, table, column| {
            let index = quoted(&format!("{}({})", call.table, call.column));
            connection.execute(&format!("CREATE INDEX IF NOT EXISTS {index} ON {table} ({column})"), [])?;
            Ok(format!("indexed {column} of {table}"))
        })
    }

    pub fn delete_rows(&self, call: &Admitted<DeleteRows>) -> Result<String, Error> {
        self.change(&call.table, Some(&call.column), |connection, table, column| {
            let count = connection.execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [&call.equals])?;
            Ok(format!("deleted {count} of the rows of {table}"))
        })
    }

    pub fn drop_column(&self, call: &Admitted<DropColumn>) -> Result<String, Error> {
        self.change(&call.table, Some(&call.column), |connection, table, column| {
            connection.execute(&format!("ALTER TABLE {table} DROP COLUMN {column}"), [])?;
            Ok(format!("dropped {column} of {table}"))
        })
    }

    pub fn drop_table(&self, call: &Admitted<DropTable>) -> Result<String, Error> {
        self.change(&call.table, None, |connection, table, _| {
            connection.execute(&format!("DROP TABLE {table}"), [])?;
            Ok(format!("dropped {table}"))
        })
    }

    /// Runs `act` in a transaction, on names that exist and are quoted for SQL.
    ///
    /// Quoting alone is not enough: SQLite reads a quoted name that is no column as a string.
    fn change(
        &self,
        table: &str,
        column: Option<&str>,
        act: impl FnOnce(&Connection, &str, &str) -> rusqlite::Result<String>,
    ) -> Result<String, Error> {
        let connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.execute_batch("BEGIN IMMEDIATE")?;
        let table: String = connection
            .query_row(&format!("SELECT name {OWN_TABLES} AND name = ? COLLATE NOCASE"), [table], |row| row.get(0))
            .optional()?
            .ok_or("there is no table of that name: see list_tables")?;
        let find_column = |column| {
            let sql = "SELECT name FROM pragma_table_info(?) WHERE name = ? COLLATE NOCASE";
            let found = connection.query_row(sql, [table.as_str(), column], |row| row.get(0)).optional()?;
            Ok::<String, Error>(found.ok_or("the table has no column of that name: see list_tables")?)
        };
        let column = column.map(find_column).transpose()?.unwrap_or_default();
        let report = act(&connection, &quoted(&table), &quoted(&column))?;
        connection.execute_batch("COMMIT")?;
        Ok(report)
    }

    fn connect(&self, access: OpenFlags) -> rusqlite::Result<Connection> {
        Connection::open_with_flags(&self.0, access)
    }
}

fn only_select(context: AuthContext<'_>) -> Authorization {
    match context.action {
        AuthAction::Select | AuthAction::Read { .. } | AuthAction::Function { .. } | AuthAction::Recursive => {
            Authorization::Allow
        }
        _ => Authorization::Deny,
    }
}

fn explain_timeout(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::OperationInterrupted) => {
            format!("the query ran for more than {} s", QUERY_TIME.as_secs()).into()
        }
        _ => error.into(),
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn cell(value: ValueRef<'_>) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Blob(bytes) => json!({ "blob_bytes": bytes.len() }),
    }
}
