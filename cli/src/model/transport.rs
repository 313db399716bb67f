//! What stands between the client library and a server that is only roughly like OpenAI's.

use async_openai::error::{ApiError, ApiErrorResponse, OpenAIError, WrappedError};
use async_openai::middleware::HttpRequestFactory;
use axum::http::{self, header};
use reqwest::{Client, Response};
use serde_json::Value;

/// The most bytes of an answer that are read.
const LARGEST_ANSWER: usize = 1 << 20;

/// A server that asks for a longer wait is reported to the player instead.
const LONGEST_WAIT_SECONDS: u64 = 10;

/// A shorter key is a placeholder, which may also be a word.
const SHORTEST_SECRET: usize = 8;

/// Sends one request. What comes back is bounded, is free of `key`, and if an error, has the usual form.
pub(super) async fn exchange(http: &Client, key: &str, request: HttpRequestFactory) -> Result<Response, OpenAIError> {
    let mut response = http.execute(request.build().await?).await?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend(chunk);
        if bytes.len() > LARGEST_ANSWER {
            return Err(OpenAIError::InvalidArgument("the answer is too large".into()));
        }
    }
    let text = String::from_utf8_lossy(&bytes);
    let json = serde_json::from_str::<Value>(&text).ok();
    // Written out again, so that no escape hides the key.
    let mut body = json.as_ref().map_or_else(|| text.to_string(), Value::to_string);
    if key.len() >= SHORTEST_SECRET {
        body = body.replace(key, "[key]");
    }

    let (status_code, wait) = (response.status(), response.headers().get(header::RETRY_AFTER));
    if !status_code.is_success() {
        let api_error = usual_error(&body);
        if wait.and_then(|wait| wait.to_str().ok()?.parse::<u64>().ok()) > Some(LONGEST_WAIT_SECONDS) {
            return Err(OpenAIError::ApiError(ApiErrorResponse { status_code, api_error }));
        }
        body = if status_code.is_server_error() {
            api_error.message
        } else {
            serde_json::to_string(&WrappedError { error: api_error }).unwrap_or_default()
        };
    }
    let mut tidy = http::Response::new(body);
    *tidy.status_mut() = status_code;
    tidy.headers_mut().extend(wait.map(|wait| (header::RETRY_AFTER, wait.clone())));
    Ok(tidy.into())
}

/// An `error` is an object with a message, or on some servers a bare string.
pub(super) fn message_of(error: &Value) -> Option<&str> {
    error["message"].as_str().or(error.as_str())
}

/// llama.cpp has a number for `code`, and a proxy may send a page.
fn usual_error(body: &str) -> ApiError {
    let json = serde_json::from_str::<Value>(body).unwrap_or_default();
    let error = &json["error"];
    let message = message_of(error).or(json["message"].as_str()).unwrap_or(body);
    ApiError { message: message.into(), r#type: error["type"].as_str().map(Into::into), ..ApiError::default() }
}
