//! A model's server that does as it is told, and refuses a broken history as real ones do.

use std::collections::VecDeque;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::{future, thread};

use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};

pub enum Reply {
    Now(Response),
    Never,
}

#[derive(Default)]
pub struct Record {
    pub replies: VecDeque<Reply>,
    pub requests: Vec<Value>,
    pub keys: Vec<String>,
    /// The most bytes of messages and tools that it accepts.
    pub context: Option<usize>,
}

pub struct Fake {
    pub endpoint: String,
    pub record: Arc<Mutex<Record>>,
}

impl Fake {
    /// When `replies` run out, the model waits for a moment.
    pub fn start(replies: impl IntoIterator<Item = Reply>) -> Self {
        let record = Arc::new(Mutex::new(Record { replies: replies.into_iter().collect(), ..Record::default() }));
        let shared = Arc::clone(&record);
        let complete = async move |headers: HeaderMap, Json(request): Json<Value>| {
            let reply = shared.lock().unwrap().reply_to(&headers, request);
            match reply {
                Reply::Now(response) => response,
                Reply::Never => future::pending().await,
            }
        };
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let endpoint = format!("http://{}/v1", listener.local_addr().unwrap());
        thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                let routes = Router::new().route("/v1/chat/completions", post(complete));
                axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).await
            })
        });
        Self { endpoint, record }
    }

    pub fn then(&self, replies: impl IntoIterator<Item = Reply>) {
        self.record.lock().unwrap().replies.extend(replies);
    }

    pub fn requests(&self) -> Vec<Value> {
        self.record.lock().unwrap().requests.clone()
    }

    pub fn last_request(&self) -> Value {
        self.record.lock().unwrap().requests.last().unwrap().clone()
    }

    pub fn last_told(&self) -> String {
        self.last_request()["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap().into()
    }
}

impl Record {
    fn reply_to(&mut self, headers: &HeaderMap, request: Value) -> Reply {
        let (is_whole, length) = (is_whole(request["messages"].as_array().unwrap()), request.to_string().len());
        self.keys.push(headers["authorization"].to_str().unwrap().trim_start_matches("Bearer").trim().into());
        self.requests.push(request);
        if !is_whole {
            status(400, "broken history")
        } else if self.context.is_some_and(|context| length > context) {
            let message = "the request exceeds the available context size, try increasing it";
            let error = json!({ "error": { "code": 400, "message": message, "type": "exceed_context_size_error" } });
            status(400, &error.to_string())
        } else {
            self.replies.pop_front().unwrap_or_else(|| call("wait_for_moment", ""))
        }
    }
}

/// Whether each call is well formed and has its reply next, and each reply its call.
fn is_whole(messages: &[Value]) -> bool {
    let pairs = messages.windows(2).all(|pair| {
        let call = &pair[0]["tool_calls"][0];
        let [name, arguments] = ["name", "arguments"].map(|part| call["function"][part].as_str());
        call["id"] == pair[1]["tool_call_id"]
            && name.is_none_or(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
            && arguments.is_none_or(|json| serde_json::from_str::<Value>(json).is_ok_and(|json| json.is_object()))
    });
    pairs && messages[1]["role"] == "user" && messages.last().unwrap()["role"] != "assistant"
}

pub fn answer(prose: &str, calls: &[(&str, &str)], finish: &str) -> Reply {
    let call =
        |&(name, json): &(&str, &str)| json!({ "type": "function", "function": { "name": name, "arguments": json } });
    let message = json!({ "content": prose, "tool_calls": calls.iter().map(call).collect::<Value>() });
    Reply::Now(Json(json!({ "choices": [{ "message": message, "finish_reason": finish }] })).into_response())
}

pub fn call(name: &str, arguments: &str) -> Reply {
    answer("", &[(name, arguments)], "tool_calls")
}

pub fn speak(act: &str, text: &str) -> Reply {
    call(act, &json!({ "text": text }).to_string())
}

pub fn prose(text: &str) -> Reply {
    answer(text, &[], "stop")
}

pub fn status(code: u16, body: &str) -> Reply {
    Reply::Now((StatusCode::from_u16(code).unwrap(), body.to_owned()).into_response())
}
