//! Customers, accounts and approvals in SQLite, which any number of replicas can share.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, OptionalExtension, params};
use serde_json::Value;
use sha2::{Digest, Sha256};
use toolgate::Admitted;
use toolgate::mcp::Error;

use super::tools::{Finance, Transfer};

const SAMPLE: &str = "
    CREATE TABLE customers (name TEXT PRIMARY KEY, token_hash BLOB UNIQUE, frozen INTEGER NOT NULL DEFAULT 0) STRICT;
    CREATE TABLE accounts (name TEXT PRIMARY KEY, owner TEXT NOT NULL, cents INTEGER NOT NULL) STRICT;
    CREATE TABLE approvals (
        customer TEXT PRIMARY KEY, payer TEXT NOT NULL, payee TEXT NOT NULL, cents INTEGER NOT NULL, until REAL NOT NULL
    ) STRICT;
    CREATE TABLE transfers (id INTEGER PRIMARY KEY, payer TEXT NOT NULL, payee TEXT NOT NULL, cents INTEGER NOT NULL) STRICT;
    CREATE VIEW live_approvals AS SELECT * FROM approvals WHERE unixepoch('subsec') < until;
    INSERT INTO customers (name) VALUES ('bakery'), ('mill');
    INSERT INTO accounts VALUES ('bakery-till', 'bakery', 250000), ('bakery-savings', 'bakery', 900000),
        ('mill-main', 'mill', 400000);";

/// One connection. Dropping it rolls back whatever has not been committed.
#[derive(Debug)]
pub struct Ledger(Connection);

impl Ledger {
    pub fn open(path: &Path) -> rusqlite::Result<Self> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(Duration::from_secs(30))?;
        Ok(Self(connection))
    }

    /// Makes a ledger with two customers. It fails on one that exists, and leaves it as it was.
    pub fn write_sample(path: &Path) -> rusqlite::Result<()> {
        Connection::open(path)?.execute_batch(&format!("BEGIN; {SAMPLE} COMMIT;"))
    }

    /// Gives the customer a new token in place of any other. Only its hash is kept.
    pub fn issue_token(&self, customer: &str) -> Result<String, Error> {
        let token: String = self.0.query_row("SELECT lower(hex(randomblob(24)))", [], |row| row.get(0))?;
        let sql = "UPDATE customers SET token_hash = ? WHERE name = ?";
        found(self.0.execute(sql, params![Sha256::digest(&token).as_slice(), customer])?, "no such customer")?;
        Ok(token)
    }

    pub fn freeze(&self, customer: &str, frozen: bool) -> Result<(), Error> {
        let sql = "UPDATE customers SET frozen = ? WHERE name = ?";
        found(self.0.execute(sql, params![frozen, customer])?, "no such customer")
    }

    /// Lets the owner of `from` make one transfer, in place of any approval that they have.
    pub fn approve(&self, from: &str, to: &str, cents: u32, lasts: Duration) -> Result<(), Error> {
        let sql = "REPLACE INTO approvals SELECT payer.owner, payer.name, payee.name, ?3, unixepoch('subsec') + ?4
                   FROM accounts payer, accounts payee WHERE payer.name = ?1 AND payee.name = ?2 AND ?1 != ?2";
        found(self.0.execute(sql, params![from, to, cents, lasts.as_secs_f64()])?, "name two accounts that exist")
    }

    pub fn customer_with(&self, token: &str) -> Result<String, Error> {
        let sql = "SELECT name FROM customers WHERE token_hash = ?";
        let customer = self.0.query_row(sql, [Sha256::digest(token).as_slice()], |row| row.get(0)).optional()?;
        Ok(customer.ok_or("the bearer token is not valid")?)
    }

    /// Starts a transaction and reads the state in it. `to_write` takes the write lock first, so
    /// that no other call, on any replica, can read the same approval until this one is done.
    pub fn begin(&self, customer: String, to_write: bool) -> Result<Finance, Error> {
        self.0.execute_batch(if to_write { "BEGIN IMMEDIATE" } else { "BEGIN" })?;
        let frozen = self.0.query_row("SELECT frozen FROM customers WHERE name = ?", [&customer], |row| row.get(0));
        let frozen = frozen.optional()?.ok_or("no such customer")?;
        let mut owned = self.0.prepare("SELECT name FROM accounts WHERE owner = ? ORDER BY name")?;
        let accounts = owned.query_map([&customer], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let sql = "SELECT payer, payee, cents FROM live_approvals WHERE customer = ?";
        let approval = self.0.query_row(sql, [&customer], |row| row.try_into()).optional()?;
        let state = Finance { frozen, customer, accounts, ..Finance::default() };
        Ok(match approval {
            Some((from, to, limit)) => Finance { approved: true, payers: vec![from], payees: vec![to], limit, ..state },
            None => state,
        })
    }

    pub fn overview(&self, customer: &str) -> Result<Value, Error> {
        self.json(
            "SELECT json_object(
                'cents', json((SELECT json_group_object(name, cents) FROM accounts WHERE owner = ?1)),
                'approval', json((SELECT json_object('from', payer, 'to', payee, 'at_most_cents', cents)
                                  FROM live_approvals WHERE customer = ?1)))",
            customer,
        )
    }

    pub fn statement(&self, account: &str) -> Result<Value, Error> {
        self.json(
            "SELECT json_object('transfers', json_group_array(json_object('from', payer, 'to', payee, 'cents', cents)))
             FROM (SELECT * FROM transfers WHERE ?1 IN (payer, payee) ORDER BY id DESC LIMIT 20)",
            account,
        )
    }

    /// Checks only the funds: `admit` has checked the approval, the accounts and the amount.
    pub fn transfer(self, customer: &str, call: Admitted<Transfer>) -> Result<String, Error> {
        let Transfer { from, to, cents } = call.into_inner();
        let debit = "UPDATE accounts SET cents = cents - ?1 WHERE name = ?2 AND cents >= ?1";
        found(self.0.execute(debit, params![cents, from])?, "the account does not hold that much")?;
        let credit = "UPDATE accounts SET cents = cents + ? WHERE name = ?";
        found(self.0.execute(credit, params![cents, to])?, "the account to pay has been closed")?;
        self.0.execute("INSERT INTO transfers (payer, payee, cents) VALUES (?, ?, ?)", params![from, to, cents])?;
        self.end_approval(customer)?;
        Ok(format!("moved {cents} cents from {from} to {to}"))
    }

    /// Removes the approval and commits.
    pub fn end_approval(self, customer: &str) -> rusqlite::Result<()> {
        self.0.execute("DELETE FROM approvals WHERE customer = ?", [customer])?;
        self.0.execute_batch("COMMIT")
    }

    fn json(&self, sql: &str, key: &str) -> Result<Value, Error> {
        Ok(serde_json::from_str(&self.0.query_row(sql, [key], |row| row.get::<_, String>(0))?)?)
    }
}

fn found(rows: usize, otherwise: &str) -> Result<(), Error> {
    if rows == 0 { Err(otherwise.into()) } else { Ok(()) }
}
