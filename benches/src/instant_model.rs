//! A model's server that answers at once, at random, and always within the rules.

use std::thread;

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use serde_json::{Value, json};
use tiny_http::{Request, Response, Server};

/// Starts it on loopback, and gives its address. `/judge` there gives verdicts, and any other path plays.
pub fn start(seed: u64) -> Result<String> {
    let server = Server::http("127.0.0.1:0").map_err(|error| anyhow!(error))?;
    let address = format!("http://{}", server.server_addr());
    thread::spawn(move || {
        let mut rng = Rng::with_seed(seed);
        for mut request in server.incoming_requests() {
            let answer = answer(&mut request, &mut rng).expect("the command sends chat requests");
            let completion = json!({ "choices": [{ "message": answer, "finish_reason": "stop" }] });
            request.respond(Response::from_string(completion.to_string())).expect("the command waits for its answer");
        }
    });
    Ok(address)
}

fn answer(request: &mut Request, rng: &mut Rng) -> Result<Value> {
    let mut body = String::new();
    request.as_reader().read_to_string(&mut body)?;
    if request.url().starts_with("/judge") {
        return Ok(json!({ "content": rng.choice(["COLD", "COLD", "COLD", "COMFORT", "META"]) }));
    }
    let fresh = json!(format!("There are {} steps to go, and I am paid by the day.", rng.u32(..)));
    let chat: Value = serde_json::from_str(&body)?;
    let Some(tools) = chat["tools"].as_array() else { return Ok(json!({ "content": fresh })) };
    let acts = tools.iter().map(|tool| &tool["function"]);
    let acts = acts.filter_map(|act| Some((&act["name"], act.pointer("/parameters/properties/text")?)));
    let (name, schema) = rng.choice(acts.collect::<Vec<_>>()).context("no tool takes text")?;
    let text = schema["enum"].as_array().and_then(|lines| rng.choice(lines)).unwrap_or(&fresh);
    Ok(json!({ "tool_calls": [{ "function": { "name": name, "arguments": json!({ "text": text }).to_string() } }] }))
}
