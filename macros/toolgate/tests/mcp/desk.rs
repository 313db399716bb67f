//! The scope that the host's tests serve.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use toolgate::mcp::rmcp::ErrorData;
use toolgate::mcp::{Error, Handler, Reply, Request, Server};
use toolgate::{Audit, ToolInfo, scope, tool};

/// Always there.
#[tool(tags = [read_only])]
pub struct Look {}

/// Only for staff, while the desk is open.
#[tool(when = open && role == Staff, tags = [destructive, idempotent])]
pub struct Wipe {}

/// Book a room.
#[tool(when = open)]
pub struct Book {
    #[scoped(one_of = rooms)]
    pub room: String,
}

/// Get an approval.
#[tool(when = !approved)]
pub struct Approve {}

/// Use the approval up.
#[tool(when = approved && open)]
pub struct Pay {}

/// Runs until the test lets it end.
#[tool]
pub struct Stall {}

/// Fails.
#[tool]
pub struct Fail {
    pub how: Failure,
}

#[toolgate::arguments]
#[derive(Debug)]
pub enum Failure {
    Plain,
    Protocol,
    Panic,
}

#[toolgate::arguments]
#[derive(Debug)]
pub struct Filter {
    pub page: u32,
}

/// Has each kind of argument that some client has choked on.
#[tool(tags = [read_only])]
pub struct Echo {
    #[schemars(range(max = 6))]
    pub count: u32,
    /// A described reference.
    pub filter: Option<Filter>,
    pub labels: Option<Vec<String>>,
    pub pair: Option<(u8, String)>,
    pub how: Option<Failure>,
    pub sizes: Option<BTreeMap<String, usize>>,
}

scope! {
    pub Desk {
        open: bool,
        role: enum Role { Guest, Staff },
        floor: 0..=3,
        #[workflow] approved: bool,
        rooms: Vec<String>,
        motto: String,
        blocked: deny,
    }
    tools: [Look, Wipe, Book, Approve, Pay, Stall, Fail, Echo];
    describe: motto;
    ceiling: 7;
    ceiling: 8 listed;
}

fn motto(desk: &Desk, tool: &ToolInfo) -> Option<String> {
    (tool.name() == "look" && !desk.motto.is_empty()).then(|| desk.motto.clone())
}

/// Reads a snapshot and writes later, with awaits between, as a handler over a database would.
#[derive(Clone, Default)]
pub struct Office(pub Arc<Records>);

#[derive(Default)]
pub struct Records {
    pub desk: Mutex<Desk>,
    /// The names of the calls that ran.
    pub ran: Mutex<Vec<&'static str>>,
    pub audit: Mutex<Vec<String>>,
    pub reads: AtomicUsize,
    pub down: AtomicBool,
    pub slow: AtomicBool,
    /// Makes the list differ each time it is read.
    pub restless: AtomicBool,
    pub stalled: Notify,
    pub resume: Notify,
}

impl Office {
    /// A server that looks for changes only when it is told to.
    pub fn server(&self) -> Server<Self> {
        Server::new("desk", "0", self.clone()).recheck_every(Duration::MAX)
    }

    pub fn change(&self, change: impl FnOnce(&mut Desk)) {
        change(&mut self.0.desk.lock().unwrap());
    }

    pub fn runs_of(&self, name: &str) -> usize {
        self.0.ran.lock().unwrap().iter().filter(|ran| **ran == name).count()
    }

    pub async fn wait_for_reads(&self, total: usize) {
        while self.0.reads.load(SeqCst) < total {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }
}

impl Handler for Office {
    type State = Desk;

    async fn state(&self, request: &Request) -> Result<Desk, Error> {
        if self.0.slow.load(SeqCst) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        let (mut desk, down) = (self.0.desk.lock().unwrap().clone(), self.0.down.load(SeqCst));
        let reads = self.0.reads.fetch_add(1, SeqCst);
        if down {
            return Err("the records are down".into());
        }
        if self.0.restless.load(SeqCst) {
            desk.motto = reads.to_string();
        }
        if request.bearer_token() == Some("staff") {
            desk.role = Role::Staff;
        }
        tokio::task::yield_now().await;
        Ok(desk)
    }

    async fn call(&self, call: DeskCall, _: Desk, _: &Request) -> Result<Reply, Error> {
        self.0.ran.lock().unwrap().push(call.name());
        match call {
            DeskCall::Approve(_) => self.change(|desk| desk.approved = true),
            DeskCall::Pay(_) => {
                tokio::time::sleep(Duration::from_millis(2)).await;
                self.change(|desk| desk.approved = false);
            }
            DeskCall::Stall(_) => {
                self.0.stalled.notify_one();
                self.0.resume.notified().await;
            }
            DeskCall::Fail(call) => match call.how {
                Failure::Plain => return Err("out of paper".into()),
                Failure::Protocol => return Err(ErrorData::invalid_request("not like that", None).into()),
                Failure::Panic => panic!("a handler panicked, as the test asked"),
            },
            DeskCall::Book(call) => return Ok(call.into_inner().room.into()),
            DeskCall::Echo(call) => {
                let Echo { count, filter, labels, pair, how, sizes } = call.into_inner();
                let page = filter.map(|filter| filter.page);
                return Ok(format!("{count} {page:?} {labels:?} {pair:?} {how:?} {sizes:?}").into());
            }
            DeskCall::Look(_) | DeskCall::Wipe(_) => {}
        }
        Ok("done".into())
    }

    fn audit(&self, request: &Request) -> Audit {
        let (records, who) = (Arc::clone(&self.0), request.bearer_token().unwrap_or("anyone").to_owned());
        Audit::new(move |event| records.audit.lock().unwrap().push(format!("{who}: {event}")))
    }
}
