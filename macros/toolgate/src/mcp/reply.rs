use rmcp::ErrorData;
use rmcp::model::{CallToolResponse, CallToolResult, ContentBlock, InputRequiredResult};
use serde_json::Value;

use super::Error;

/// What a tool gives back. Make one with `into()` from text, JSON or one of rmcp's results.
#[derive(Clone, Debug)]
pub struct Reply(CallToolResponse);

impl From<String> for Reply {
    fn from(text: String) -> Self {
        CallToolResult::success(vec![ContentBlock::text(text)]).into()
    }
}

impl From<&str> for Reply {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Structured content, with the same JSON as text for clients that read only that.
impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        CallToolResult::structured(json).into()
    }
}

impl From<CallToolResult> for Reply {
    fn from(result: CallToolResult) -> Self {
        Self(result.into())
    }
}

impl From<InputRequiredResult> for Reply {
    fn from(result: InputRequiredResult) -> Self {
        Self(result.into())
    }
}

/// A failure that the model gets to read, and so can correct.
pub(super) fn tool_error(message: &impl ToString) -> CallToolResponse {
    CallToolResult::error(vec![ContentBlock::text(message.to_string())]).into()
}

pub(super) fn response(outcome: Result<Reply, Error>) -> Result<CallToolResponse, ErrorData> {
    match outcome.map_err(<dyn std::error::Error + Send + Sync>::downcast::<ErrorData>) {
        Ok(reply) => Ok(reply.0),
        Err(Ok(protocol)) => Err(*protocol),
        Err(Err(other)) => Ok(tool_error(&other)),
    }
}

pub(super) fn protocol_error(error: Error) -> ErrorData {
    error.downcast().map_or_else(|other| ErrorData::internal_error(other.to_string(), None), |protocol| *protocol)
}
