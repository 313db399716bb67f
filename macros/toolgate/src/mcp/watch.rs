//! Follows one caller's list, and says when it has changed.

use std::mem;
use std::sync::Arc;

use rmcp::ErrorData;
use rmcp::service::SubscriptionSink;
use tokio::sync::{Mutex, OwnedSemaphorePermit, watch};
use tokio::time::timeout;

use super::listing::View;
use super::{Handler, Request, Server};
use crate::{Definition, Reconciler};

/// The list of a session or of a `subscriptions/listen` stream.
pub(super) struct Watch<H: Handler> {
    server: Arc<Server<H>>,
    view: View,
    /// Locked across each reading of the state, so that an old reading never follows a new one.
    seen: Mutex<Seen>,
    /// Subscribed before the first reading, so that no refresh falls between the two.
    refreshed: watch::Receiver<()>,
    _slot: OwnedSemaphorePermit,
}

struct Seen {
    /// The caller's latest request, whose credentials stand for the caller between requests.
    request: Request,
    list: Reconciler,
    unannounced: bool,
}

impl<H: Handler> Watch<H> {
    /// Reads the list that later ones are compared with.
    pub(super) async fn start(server: &Arc<Server<H>>, request: Request, view: View) -> Result<Arc<Self>, ErrorData> {
        let slot = Arc::clone(&server.watchers)
            .try_acquire_owned()
            .map_err(|_| ErrorData::internal_error("too many sessions and subscriptions are open", None))?;
        let refreshed = server.refresh.subscribe();
        let mut list = Reconciler::default();
        list.update(server.definitions(&request, view).await?);
        let seen = Mutex::new(Seen { request, list, unannounced: false });
        Ok(Arc::new(Self { server: Arc::clone(server), view, seen, refreshed, _slot: slot }))
    }

    /// Answers a `tools/list`. A change found here is announced by the next check: clients answer a
    /// notification with a list, so a list that notified could loop.
    pub(super) async fn list(&self, request: Request) -> Result<Vec<Definition>, ErrorData> {
        let mut seen = self.seen.lock().await;
        self.read(&mut seen, Some(request)).await?;
        Ok(seen.list.shown().to_vec())
    }

    /// Reads the list again, and notifies the stream, or else the session, if it has changed.
    pub(super) async fn check(&self, request: Option<Request>, stream: Option<&SubscriptionSink>) {
        let mut seen = self.seen.lock().await;
        // A state that cannot be read is not a change. The caller hears the error on its next request.
        let _ = self.read(&mut seen, request).await;
        if mem::take(&mut seen.unannounced) {
            // Sending fails only when the client has gone, which ends this watch anyway.
            match stream {
                Some(stream) => drop(stream.notify_tool_list_changed().await),
                None => drop(seen.request.context.peer.notify_tool_list_changed().await),
            }
        }
    }

    /// Checks after each refresh and each interval, until it is dropped.
    pub(super) async fn follow(&self, stream: Option<&SubscriptionSink>) {
        let mut refreshed = self.refreshed.clone();
        loop {
            let _ = timeout(self.server.recheck_every, refreshed.changed()).await;
            self.check(None, stream).await;
        }
    }

    async fn read(&self, seen: &mut Seen, request: Option<Request>) -> Result<(), ErrorData> {
        let definitions = self.server.definitions(request.as_ref().unwrap_or(&seen.request), self.view).await?;
        if let Some(request) = request {
            seen.request = request;
        }
        let changes = seen.list.update(definitions);
        if !changes.is_empty() {
            seen.unannounced = true;
            self.server.handler().audit(&seen.request).changed(&changes);
        }
        Ok(())
    }
}
