//! The server that the MCP conformance suite is run against. The suite fixes its tools' names.

#![expect(deprecated, reason = "the suite asks for sampling, which MCP has deprecated")]

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use serde_json::{Value, from_value, json};
use toolgate::mcp::rmcp::ErrorData;
use toolgate::mcp::rmcp::model::{
    CallToolResult, ClientCapabilities, ContentBlock, InputRequiredResult, ProgressNotificationParam, ServerRequest,
};
use toolgate::mcp::{Error, Handler, Http, Locked, Reply, Request, Server};
use toolgate::{scope, tool};

const ONE_PIXEL_PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
const SILENT_WAV: &str = "UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

macro_rules! tools_without_arguments {
    ($($name:ident)*) => {$(
        /// A tool that the conformance suite calls by name.
        #[tool]
        struct $name {}
    )*};
}

tools_without_arguments! {
    TestSimpleText TestImageContent TestAudioContent TestEmbeddedResource TestMultipleContentTypes TestErrorHandling
    TestToolWithProgress TestMissingCapability TestStreamingElicitation TestInputRequiredResultElicitation
    TestLoggingTool TestTriggerToolChange
}

/// Comes and goes with each call of the trigger.
#[tool(when = triggered)]
struct Toggled {}

/// Asks the client's model.
#[tool]
struct TestSampling {
    prompt: String,
}

/// Asks the client's user.
#[tool]
struct TestElicitation {
    message: String,
}

/// Has an argument that is mirrored in a header.
#[tool]
struct TestCustomHeaders {
    #[schemars(extend("x-mcp-header" = "Region"))]
    region: String,
}

/// Uses the wider vocabulary of JSON Schema 2020-12.
#[tool(
    name = "json_schema_2020_12_tool",
    schema = r##"{
    "x-toolgate-verbatim": true,
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "$defs": {
        "address": {
            "$anchor": "addressDef",
            "type": "object",
            "properties": { "street": { "type": "string" }, "city": { "type": "string" } }
        }
    },
    "properties": {
        "name": { "type": "string" },
        "address": { "$ref": "#/$defs/address" },
        "contactMethod": { "type": "string", "enum": ["phone", "email"] },
        "phone": { "type": "string" },
        "email": { "type": "string" }
    },
    "allOf": [{ "anyOf": [{ "required": ["phone"] }, { "required": ["email"] }] }],
    "if": { "properties": { "contactMethod": { "const": "phone" } }, "required": ["contactMethod"] },
    "then": { "required": ["phone"] },
    "else": { "required": ["email"] },
    "additionalProperties": false
}"##
)]
struct Contact {}

scope! {
    Suite { triggered: bool }
    tools: [
        TestSimpleText, TestImageContent, TestAudioContent, TestEmbeddedResource, TestMultipleContentTypes,
        TestErrorHandling, TestToolWithProgress, TestMissingCapability, TestStreamingElicitation,
        TestInputRequiredResultElicitation, TestLoggingTool, TestTriggerToolChange, Toggled, TestSampling,
        TestElicitation, TestCustomHeaders, Contact,
    ];
    ceiling: 17;
}

#[derive(Default)]
struct Fixture {
    triggered: AtomicBool,
}

impl Handler for Fixture {
    type State = Locked<Suite, ()>;

    async fn state(&self, _: &Request) -> Result<Self::State, Error> {
        Ok(Locked { scope: Suite { triggered: self.triggered.load(SeqCst) }, guard: () })
    }

    async fn call(&self, call: SuiteCall, _: Self::State, request: &Request) -> Result<Reply, Error> {
        let content = |blocks| Reply::from(CallToolResult::success(blocks));
        let image = ContentBlock::image(ONE_PIXEL_PNG, "image/png");
        let resource = ContentBlock::embedded_text("test://embedded-resource", "An embedded resource.");
        Ok(match call {
            SuiteCall::TestImageContent(_) => content(vec![image]),
            SuiteCall::TestAudioContent(_) => content(vec![ContentBlock::audio(SILENT_WAV, "audio/wav")]),
            SuiteCall::TestEmbeddedResource(_) => content(vec![resource]),
            SuiteCall::TestMultipleContentTypes(_) => content(vec![ContentBlock::text("Three."), image, resource]),
            SuiteCall::TestErrorHandling(_) => return Err("this tool always fails".into()),
            SuiteCall::TestToolWithProgress(_) => report_progress(request).await?,
            SuiteCall::TestMissingCapability(_) => need_sampling(request)?,
            SuiteCall::TestStreamingElicitation(_) | SuiteCall::TestInputRequiredResultElicitation(_) => {
                greet(request)?
            }
            SuiteCall::TestTriggerToolChange(_) => {
                self.triggered.fetch_not(SeqCst);
                request.refresh();
                "toggled".into()
            }
            SuiteCall::TestSampling(call) => {
                let message = json!({ "role": "user", "content": { "type": "text", "text": call.prompt } });
                let params = json!({ "messages": [message], "maxTokens": 100 });
                ask_client(request, json!({ "method": "sampling/createMessage", "params": params })).await?
            }
            SuiteCall::TestElicitation(call) => ask_client(request, ask_name(&call.message)).await?,
            SuiteCall::TestCustomHeaders(call) => call.into_inner().region.into(),
            _ => "This is a simple text response for testing.".into(),
        })
    }
}

fn greet(request: &Request) -> Result<Reply, Error> {
    if let Some(answer) = request.input_responses().and_then(|answers| answers.get("user_name")) {
        return Ok(format!("Hello, {}!", answer["content"]["name"]).into());
    }
    let questions = from_value(json!({ "user_name": ask_name("What is your name?") }))?;
    Ok(InputRequiredResult::from_input_requests(questions).into())
}

fn ask_name(message: &str) -> Value {
    let schema = json!({ "type": "object", "properties": { "name": { "type": "string" } } });
    json!({ "method": "elicitation/create", "params": { "message": message, "requestedSchema": schema } })
}

async fn ask_client(request: &Request, question: Value) -> Result<Reply, Error> {
    let answer = request.context().peer.send_request(from_value::<ServerRequest>(question)?).await?;
    Ok(serde_json::to_string(&answer)?.into())
}

fn need_sampling(request: &Request) -> Result<Reply, Error> {
    if request.context().client_capabilities().is_some_and(|client| client.sampling.is_some()) {
        return Ok("sampling is there".into());
    }
    Err(ErrorData::missing_required_client_capability(ClientCapabilities::builder().enable_sampling().build()).into())
}

async fn report_progress(request: &Request) -> Result<Reply, Error> {
    let context = request.context();
    if let Some(token) = context.meta.get_progress_token() {
        for done in [0.0, 50.0, 100.0] {
            context.peer.notify_progress(ProgressNotificationParam::new(token.clone(), done).with_total(100.0)).await?;
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
    Ok("finished".into())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listening = Server::new("fixture", "0", Fixture::default()).bind(Http::loopback(0)).await?;
    eprintln!("Listening on {}", listening.url());
    listening.serve().await
}
