//! The stdio transport.

use std::io;

use rmcp::model::{ClientNotification, ClientRequest, ServerConfig, ServerResult};
use rmcp::service::{NotificationContext, RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, Service};
use tokio::io::{AsyncRead, AsyncWrite};

use super::connection::Connection;
use super::listing::View;
use super::{Handler, Server};

impl<H: Handler> Server<H> {
    /// Serves one client on standard input and output, until the input ends.
    pub async fn serve_stdio(&self) -> io::Result<()> {
        self.serve_io(tokio::io::stdin(), tokio::io::stdout()).await
    }

    /// Serves one client on any pair of byte streams, framed as on stdio, until the input ends.
    pub async fn serve_io(
        &self,
        input: impl AsyncRead + Send + Unpin + 'static,
        output: impl AsyncWrite + Send + Unpin + 'static,
    ) -> io::Result<()> {
        let transport = AsyncRwTransport::new_server(input, output).with_max_line_length(self.max_message_bytes);
        match rmcp::serve_server(WatchFirst(Connection::new(self.checked()?, true)), transport).await {
            Ok(running) => Ok(running.waiting().await.map(drop)?),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// Starts watching a subscriber's list before rmcp acknowledges the subscription.
struct WatchFirst<H: Handler>(Connection<H>);

impl<H: Handler> Service<RoleServer> for WatchFirst<H> {
    async fn handle_request(
        &self,
        request: ClientRequest,
        mut context: RequestContext<RoleServer>,
    ) -> Result<ServerResult, ErrorData> {
        if matches!(request, ClientRequest::SubscriptionsListenRequest(_)) {
            let watch = self.0.watch(context.clone(), View::Listed).await?;
            context.extensions.insert(watch);
        }
        self.0.handle_request(request, context).await
    }

    async fn handle_notification(
        &self,
        notification: ClientNotification,
        context: NotificationContext<RoleServer>,
    ) -> Result<(), ErrorData> {
        self.0.handle_notification(notification, context).await
    }

    fn get_info(&self) -> ServerConfig {
        self.0.get_info()
    }
}
