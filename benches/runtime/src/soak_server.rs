//! The server of the soak. It has a process of its own, so that its memory is not the clients'.

use std::sync::Arc;

use tokio::io::{AsyncReadExt, stdin};
use tokio::sync::{Mutex, OwnedMutexGuard};
use toolgate::mcp::{Error, Handler, Http, Reply, Request, Server};
use toolgate::{scope, tool};

/// Give the server's resident memory in bytes.
#[tool(tags = [read_only])]
pub struct Memory {}

/// Open the caller's window, or close it.
#[tool]
pub struct Toggle {}

/// Exists only inside the window.
#[tool(when = open)]
pub struct Wipe {}

/// Get an approval.
#[tool(when = !approved)]
pub struct Approve {}

/// Use the approval up, and give the number of payments so far.
#[tool(when = approved)]
pub struct Pay {
    /// Differs for each caller, so that no two lists are alike.
    #[scoped(one_of = accounts)]
    pub account: String,
}

scope! {
    pub Caller { open: bool, #[workflow] approved: bool, accounts: Vec<String>, paid: u32 }
    tools: [Memory, Toggle, Wipe, Approve, Pay];
}

struct Callers(Vec<Arc<Mutex<Caller>>>);

impl Handler for Callers {
    type State = OwnedMutexGuard<Caller>;

    async fn state(&self, request: &Request) -> Result<Self::State, Error> {
        let caller: usize = request.bearer_token().ok_or("no token")?.parse()?;
        Ok(Arc::clone(self.0.get(caller).ok_or("no such caller")?).lock_owned().await)
    }

    async fn call(&self, call: CallerCall, mut caller: Self::State, _: &Request) -> Result<Reply, Error> {
        match call {
            CallerCall::Memory(_) => {
                let memory = memory_stats::memory_stats().ok_or("this system does not report memory")?;
                return Ok(memory.physical_mem.to_string().into());
            }
            CallerCall::Toggle(_) => caller.open = !caller.open,
            CallerCall::Wipe(_) => {}
            CallerCall::Approve(_) => caller.approved = true,
            CallerCall::Pay(call) => {
                assert!(caller.accounts.contains(&call.account), "a call reached another caller's state");
                caller.approved = false;
                caller.paid += 1;
            }
        }
        Ok(caller.paid.to_string().into())
    }
}

/// Prints its URL, and serves until standard input closes.
pub async fn run(clients: usize) -> Result<(), Error> {
    let callers = (0..clients).map(|caller| Caller { accounts: vec![caller.to_string()], ..Caller::default() });
    let callers = Callers(callers.map(|caller| Arc::new(Mutex::new(caller))).collect());
    let listening = Server::new("soak", "0", callers).bind(Http::loopback(0)).await?;
    println!("{}", listening.url());
    tokio::spawn(listening.serve());
    stdin().read_to_end(&mut Vec::new()).await?;
    Ok(())
}
