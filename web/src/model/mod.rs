//! A model in a companion's seat. The page reads the registry and makes the calls; the server that
//! holds the key writes the prompt.

mod controls;

use std::rc::Rc;

pub(crate) use controls::{choose_speech, command, describe, offer, show_game};
use party_of_two_game::model::{self, Answer, Miss, Step};
use party_of_two_game::{Call, Caller, Game};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use crate::{BuiltInHolder, Holder, Turn, TurnFuture, dom};

/// The model that the server offers, or the built-in companion, as the player chooses.
struct ModelHolder {
    seat: usize,
    built_in: BuiltInHolder,
}

pub(crate) fn seat(game: &Game, seat: usize) -> Rc<dyn Holder> {
    Rc::new(ModelHolder { seat, built_in: BuiltInHolder::new(game, seat) })
}

/// The server writes this into the page, so that a page with no model need not ask.
fn name() -> String {
    dom::root().get("data-model")
}

impl Holder for ModelHolder {
    fn caller(&self) -> Caller {
        if controls::is_given_to_model(self.seat) { Caller::Model } else { Caller::BuiltIn }
    }

    fn label(&self) -> String {
        if self.caller() == Caller::Model { ["model ", &name()].concat() } else { self.built_in.label() }
    }

    fn play<'a>(&'a self, turn: &'a Turn) -> TurnFuture<'a> {
        controls::show_fault("");
        if self.caller() == Caller::Model { Box::pin(play(turn)) } else { self.built_in.play(turn) }
    }
}

async fn play(turn: &Turn) -> Result<(), String> {
    let mut machine = model::Turn::new(turn.seat);
    while !turn.signal.aborted() {
        match turn.read(|game| machine.step(game)) {
            Step::Ask => match ask(turn, machine.misses()).await {
                Ok(answer) => machine.hear(answer),
                Err(fault) if !turn.signal.aborted() => {
                    // The turn stays owed, for whoever the player gives it to.
                    turn.table.interrupt();
                    controls::show_fault(&["No answer: ", &fault, ". Nothing is lost."].concat());
                }
                Err(_) => {}
            },
            Step::Call(call) => {
                let result = turn.call(&call.name, &call.arguments).await?;
                machine.called(call, result);
            }
            Step::Refer => {
                turn.table.game.borrow_mut().refer();
                turn.table.changed();
            }
            Step::Done => break,
        }
    }
    machine.into_tally().complaint().map_or(Ok(()), |complaint| Err(complaint.into()))
}

async fn ask(turn: &Turn, misses: &[Miss]) -> Result<Answer, String> {
    let tools: Value = turn.tools().await?.into_iter().map(|tool| Value::from(tool.name)).collect();
    let miss = |miss: &Miss| json!([miss.call.as_ref().map(|call| json!([call.name, call.arguments])), miss.cut_off]);
    let misses: Value = misses.iter().map(miss).collect();
    let request = turn.read(|game| json!({ "save": game.save(), "seat": turn.seat, "tools": tools, "misses": misses }));
    let answer = post("model/turn", &request, Some(&turn.signal)).await?;
    let call = |call: &Value| Call { name: text(&call[0]).into(), arguments: text(&call[1]).into() };
    let calls = items(&answer["calls"]).iter().map(call).collect();
    Ok(Answer { prose: String::new(), calls, cut_off: answer["cut_off"] == true, refers: answer["refers"] == true })
}

async fn post(path: &str, body: &Value, signal: Option<&AbortSignal>) -> Result<Value, String> {
    let exchange = async {
        let request = RequestInit::new();
        request.set_method("POST");
        request.set_headers(&js_sys::JSON::parse(r#"{"Content-Type":"application/json"}"#)?);
        request.set_body(&body.to_string().into());
        request.set_signal(signal);
        let response: Response =
            JsFuture::from(dom::window().fetch_with_str_and_init(path, &request)).await?.unchecked_into();
        Ok::<_, JsValue>((response.ok(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
    };
    match exchange.await {
        Ok((true, body)) => serde_json::from_str(&body).map_err(|_| "the server's answer was damaged".into()),
        Ok((false, problem)) if !problem.is_empty() => Err(problem),
        _ => Err("`party-of-two serve` is no longer running with a model".into()),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
