//! An MCP client that hides nothing: it caches no list and sends whatever it is told to.

use std::collections::HashMap;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::timeout;
use toolgate::mcp::axum::body::Body;
use toolgate::mcp::axum::http::{HeaderMap, HeaderValue, Method, Request, Response};
use toolgate::mcp::{Handler, Http, Server};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Era {
    /// 2025-11-25: `initialize` starts a session.
    Session,
    /// 2026-07-28: each request stands alone.
    Stateless,
}

impl Era {
    pub const BOTH: [Self; 2] = [Self::Session, Self::Stateless];

    fn version(self) -> &'static str {
        match self {
            Self::Session => "2025-11-25",
            Self::Stateless => "2026-07-28",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Stdio,
    Http,
}

pub const EVERY_WAY: [(Transport, Era); 4] = [
    (Transport::Stdio, Era::Session),
    (Transport::Stdio, Era::Stateless),
    (Transport::Http, Era::Session),
    (Transport::Http, Era::Stateless),
];

enum Wire {
    Stdio(DuplexStream),
    Http(Box<hyper_util::client::legacy::Client<HttpConnector, Body>>),
}

pub struct Client {
    /// Where the next HTTP request goes, and with which headers.
    pub url: String,
    pub headers: HeaderMap,
    /// The reply to `initialize`.
    pub greeting: Value,
    /// How many `list_changed` notifications have been read.
    pub changes: usize,
    era: Era,
    wire: Wire,
    inbox: (UnboundedSender<Value>, UnboundedReceiver<Value>),
    replies: HashMap<u64, Value>,
    acknowledged: bool,
    last_id: u64,
    readers: JoinSet<()>,
}

/// Serves on loopback until the test ends, and gives the URL.
pub async fn serve<H: Handler>(server: &Server<H>, http: Http) -> String {
    let listening = server.bind(http).await.unwrap();
    let url = listening.url();
    tokio::spawn(listening.serve());
    url
}

impl Client {
    pub async fn connect<H: Handler>(server: &Server<H>, (transport, era): (Transport, Era)) -> Self {
        if transport == Transport::Http {
            return Self::http(&serve(server, Http::loopback(0)).await, era, &[]).await;
        }
        let server = server.clone();
        Self::stdio(era, async move |input, output| server.serve_io(input, output).await.unwrap()).await
    }

    /// `serve` is given the server's input and output.
    pub async fn stdio<F>(era: Era, serve: impl FnOnce(DuplexStream, DuplexStream) -> F) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let ((to_server, input), (output, from_server)) = (tokio::io::duplex(1 << 16), tokio::io::duplex(1 << 16));
        tokio::spawn(serve(input, output));
        let mut client = Self::new(Wire::Stdio(to_server), era);
        let (inbox, mut lines) = (client.inbox.0.clone(), BufReader::new(from_server).lines());
        client.readers.spawn(async move {
            while let Some(line) = lines.next_line().await.unwrap() {
                let _ = inbox.send(serde_json::from_str(&line).unwrap());
            }
        });
        client.greet().await
    }

    pub async fn http(url: &str, era: Era, headers: &[(&'static str, &str)]) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let pool = hyper_util::client::legacy::Client::builder(TokioExecutor::new()).build(connector);
        let mut client = Self::new(Wire::Http(Box::new(pool)), era);
        url.clone_into(&mut client.url);
        let standard = [
            ("accept", "application/json, text/event-stream"),
            ("content-type", "application/json"),
            ("mcp-protocol-version", era.version()),
        ];
        for (name, value) in standard.iter().chain(headers) {
            client.headers.append(*name, value.parse().unwrap());
        }
        client.greet().await
    }

    fn new(wire: Wire, era: Era) -> Self {
        Self {
            url: String::new(),
            headers: HeaderMap::new(),
            greeting: Value::Null,
            changes: 0,
            era,
            wire,
            inbox: unbounded_channel(),
            replies: HashMap::new(),
            acknowledged: false,
            last_id: 0,
            readers: JoinSet::new(),
        }
    }

    async fn greet(mut self) -> Self {
        if self.era == Era::Session {
            let info = json!({ "name": "test", "version": "0" });
            let params = json!({ "protocolVersion": self.era.version(), "capabilities": {}, "clientInfo": info });
            self.greeting = self.ask("initialize", params).await;
            if let Some(session) = self.greeting["session"].as_str() {
                self.headers.insert("mcp-session-id", session.parse().unwrap());
            }
            self.notify("notifications/initialized", json!({})).await;
        }
        self
    }

    /// Opens the stream on which `list_changed` comes.
    pub async fn listen(&mut self) {
        if self.era == Era::Stateless {
            self.send("subscriptions/listen", json!({ "notifications": { "toolsListChanged": true } })).await;
            self.read_until(|client| client.acknowledged).await;
        } else if matches!(self.wire, Wire::Http(_)) {
            let response = self.request(Method::GET, &Value::Null).await;
            self.readers.spawn(read_body(response, Value::Null, self.inbox.0.clone()));
        }
    }

    /// Ends an HTTP session.
    pub async fn close(self) {
        self.request(Method::DELETE, &Value::Null).await;
    }

    pub async fn notify(&mut self, method: &str, params: Value) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        match &mut self.wire {
            Wire::Stdio(pipe) => pipe.write_all(format!("{message}\n").as_bytes()).await.unwrap(),
            Wire::Http(_) => drop(self.request(Method::POST, &message).await),
        }
    }

    /// Sends a request without waiting for its reply, and gives its id.
    pub async fn send(&mut self, method: &str, mut params: Value) -> u64 {
        self.last_id += 1;
        if self.era == Era::Stateless {
            params["_meta"] = json!({
                "io.modelcontextprotocol/protocolVersion": self.era.version(),
                "io.modelcontextprotocol/clientCapabilities": {},
            });
        }
        let message = json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params });
        if let Wire::Stdio(pipe) = &mut self.wire {
            pipe.write_all(format!("{message}\n").as_bytes()).await.unwrap();
        } else {
            while self.readers.try_join_next().is_some() {}
            let (response, id, inbox) = (self.request(Method::POST, &message), self.last_id, self.inbox.0.clone());
            self.readers.spawn(async move { read_body(response.await, id.into(), inbox).await });
        }
        self.last_id
    }

    pub async fn reply(&mut self, id: u64) -> Value {
        self.read_until(|client| client.replies.contains_key(&id)).await;
        self.replies.remove(&id).unwrap()
    }

    pub async fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params).await;
        self.reply(id).await
    }

    pub async fn start_call(&mut self, name: &str, arguments: Value) -> u64 {
        self.send("tools/call", json!({ "name": name, "arguments": arguments })).await
    }

    pub async fn call(&mut self, name: &str, arguments: Value) -> Outcome {
        let id = self.start_call(name, arguments).await;
        self.reply(id).await.into()
    }

    pub async fn list(&mut self) -> Value {
        self.ask("tools/list", json!({})).await["result"].take()
    }

    pub async fn names(&mut self) -> Vec<String> {
        let list = self.list().await;
        list["tools"].as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap().to_owned()).collect()
    }

    /// Waits until `total` notifications have come, and then a moment for one too many.
    pub async fn expect_changes(&mut self, total: usize) {
        self.read_until(|client| client.changes >= total).await;
        let _ = timeout(Duration::from_millis(60), self.read_until(|client| client.changes > total)).await;
        assert_eq!(self.changes, total, "notifications on {:?}", self.era);
    }

    pub async fn read_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            let message = timeout(PATIENCE, self.inbox.1.recv()).await.expect("the server fell silent").unwrap();
            match (message["method"].as_str(), message["id"].as_u64()) {
                (Some("notifications/tools/list_changed"), _) => self.changes += 1,
                (Some("notifications/subscriptions/acknowledged"), _) => self.acknowledged = true,
                // An error that names no request is kept under 0.
                (_, id) => drop(self.replies.insert(id.unwrap_or(0), message)),
            }
        }
    }

    fn request(&self, method: Method, message: &Value) -> impl Future<Output = Response<Body>> + use<> {
        let Wire::Http(pool) = &self.wire else { panic!("not on HTTP") };
        let body = if message.is_null() { Body::empty() } else { message.to_string().into() };
        let mut request = Request::builder().method(method).uri(&self.url).body(body).unwrap();
        request.headers_mut().clone_from(&self.headers);
        for (header, value) in [("mcp-method", &message["method"]), ("mcp-name", &message["params"]["name"])] {
            if let Some(value) = value.as_str().and_then(|value| HeaderValue::from_str(value).ok()) {
                request.headers_mut().insert(header, value);
            }
        }
        let response = pool.request(request);
        async move { response.await.unwrap().map(Body::new) }
    }
}

/// Passes on the messages of a response, each marked with its HTTP `status` and `session`.
async fn read_body(response: Response<Body>, id: Value, inbox: UnboundedSender<Value>) {
    let (head, mut body) = response.into_parts();
    let deliver = |mut message: Value| {
        message["status"] = head.status.as_u16().into();
        message["session"] = head.headers.get("mcp-session-id").map(|id| id.to_str().unwrap()).into();
        let _ = inbox.send(message);
    };
    if head.headers.get("content-type").is_none_or(|kind| kind != "text/event-stream") {
        let bytes = body.collect().await.unwrap().to_bytes();
        let mut message = serde_json::from_slice(&bytes).unwrap_or_else(|_| json!({}));
        message["id"] = id;
        return deliver(message);
    }
    let mut unread = Vec::new();
    while let Some(Ok(frame)) = body.frame().await {
        unread.extend(frame.into_data().unwrap_or_default());
        while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
            let line: Vec<u8> = unread.drain(..=end).collect();
            if let Some(data) = line.strip_prefix(b"data:").filter(|data| !data.trim_ascii().is_empty()) {
                deliver(serde_json::from_slice(data).unwrap());
            }
        }
    }
}

/// How a call ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done(String),
    /// A result with `isError`.
    Failed(String),
    /// A JSON-RPC error.
    Refused(Value),
}

impl Outcome {
    pub fn unknown(name: &str) -> Self {
        Self::Refused(json!({ "code": -32602, "message": format!("`{name}` is not available") }))
    }

    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_))
    }

    pub fn failed_with(&self, words: &str) -> bool {
        matches!(self, Self::Failed(text) if text.contains(words))
    }
}

impl From<Value> for Outcome {
    fn from(mut reply: Value) -> Self {
        match reply["result"]["content"][0]["text"].as_str().map(str::to_owned) {
            Some(text) if reply["result"]["isError"] == true => Self::Failed(text),
            Some(text) => Self::Done(text),
            None => Self::Refused(reply["error"].take()),
        }
    }
}
