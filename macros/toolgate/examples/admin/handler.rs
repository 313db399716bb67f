//! Joins the scope to the window and the database.

use tokio::task::spawn_blocking;
use toolgate::mcp::{Error, Handler, Locked, Reply, Request};
use toolgate::{Audit, DenyList};

use super::database::Database;
use super::tools::{Admin, AdminCall, Role};
use super::window::{Hold, Window};

pub struct Console {
    pub database: Database,
    pub window: Window,
    pub role: Role,
    pub blocked: DenyList<Admin>,
}

impl Handler for Console {
    type State = Locked<Admin, Option<Hold>>;

    async fn state(&self, _: &Request) -> Result<Self::State, Error> {
        let window = self.window.clone();
        let hold = spawn_blocking(move || window.hold()).await??;
        let scope = Admin { maintenance: hold.is_some(), role: self.role, blocked: self.blocked.clone() };
        Ok(Locked { scope, guard: hold })
    }

    async fn call(&self, call: AdminCall, state: Self::State, _: &Request) -> Result<Reply, Error> {
        let database = self.database.clone();
        let run = move || {
            let _hold = state.guard;
            Ok(match call {
                AdminCall::ListTables(_) => database.list_tables()?.into(),
                AdminCall::Query(call) => database.query(&call.sql)?.into(),
                AdminCall::CreateIndex(call) => database.create_index(&call)?.into(),
                AdminCall::DeleteRows(call) => database.delete_rows(&call)?.into(),
                AdminCall::DropColumn(call) => database.drop_column(&call)?.into(),
                AdminCall::DropTable(call) => database.drop_table(&call)?.into(),
            })
        };
        spawn_blocking(run).await?
    }

    fn audit(&self, _: &Request) -> Audit {
        Audit::new(|event| eprintln!("{event}"))
    }
}
