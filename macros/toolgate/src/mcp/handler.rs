use std::ops::Deref;

use tokio::sync::OwnedMutexGuard;

use super::{Reply, Request};
use crate::{Audit, Scope};

/// Any error. Its message is sent to the agent, so keep secrets out of it.
///
/// An [`rmcp::ErrorData`] is sent as the JSON-RPC error that it describes.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// The two things that a server needs of an application: the state, and what the tools do.
pub trait Handler: Send + Sync + 'static {
    /// The scope, or the scope with a lock on what it was read from. See [`State`].
    type State: State;

    /// Reads the state for the caller who sent `request`.
    ///
    /// The server keeps no state of its own. It calls this for every list and call, and again to look
    /// for changes, so this must change nothing. An error refuses the request.
    fn state(&self, request: &Request) -> impl Future<Output = Result<Self::State, Error>> + Send;

    /// Runs a call that `state` admitted. An error becomes a result with `isError` set.
    fn call(
        &self,
        call: <<Self::State as State>::Scope as Scope>::Call,
        state: Self::State,
        request: &Request,
    ) -> impl Future<Output = Result<Reply, Error>> + Send;

    /// The hook that hears of this caller's calls, and of changes to this caller's list.
    fn audit(&self, _request: &Request) -> Audit {
        Audit::default()
    }
}

/// What [`Handler::state`] returns. It decides what keeps a gate true until the handler has acted.
///
/// | Type | Who holds the lock |
/// |---|---|
/// | a scope | The server: it runs one call at a time, except for tools tagged `read_only`. |
/// | [`OwnedMutexGuard`] of a scope | The guard, through which the handler can change the state. |
/// | [`Locked`] | Your guard, such as a database transaction. Only this reaches across replicas. |
pub trait State: Send + 'static {
    /// The type that `scope!` declared.
    type Scope: Scope<Call: Send>;

    /// Whether this value keeps other calls from changing the state while it lives.
    const HOLDS_LOCK: bool;

    /// The state that gates read.
    fn scope(&self) -> &Self::Scope;
}

/// A state together with the lock or transaction under which it was read.
///
/// The gate is checked and the handler runs while `guard` lives. The server adds no lock of its own,
/// so a guard of `()` lets all calls overlap.
#[derive(Debug)]
pub struct Locked<S, G> {
    /// The state that gates read.
    pub scope: S,
    /// What keeps it from changing.
    pub guard: G,
}

impl<S, G> Deref for Locked<S, G> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.scope
    }
}

impl<S: Scope<Call: Send> + Send> State for S {
    type Scope = S;
    const HOLDS_LOCK: bool = false;

    fn scope(&self) -> &S {
        self
    }
}

impl<S: Scope<Call: Send> + Send> State for OwnedMutexGuard<S> {
    type Scope = S;
    const HOLDS_LOCK: bool = true;

    fn scope(&self) -> &S {
        self
    }
}

impl<S: Scope<Call: Send> + Send, G: Send + 'static> State for Locked<S, G> {
    type Scope = S;
    const HOLDS_LOCK: bool = true;

    fn scope(&self) -> &S {
        &self.scope
    }
}
