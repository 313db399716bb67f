//! The page's way to the model.
//!
//! A browser sends no prompt, message, tool or setting. It sends a save, which is replayed here
//! under the rules, and the request is made from that game. It gets back calls, and never prose.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use party_of_two_game::model::{Answer, MOST_MISSES, Miss};
use party_of_two_game::{Adventure, Call, Caller, Game, LARGEST_SAVE, Status};
use serde::Deserialize;
use serde_json::{Value, json};

use super::create::{DRAFTS, LONGEST_DESCRIPTION, is_description};
use super::withheld::Withheld;
use super::{Client, Fault, FaultKind};

/// A game of some ten thousand turns.
const LARGEST_BODY: usize = LARGEST_SAVE / 8;

/// The most requests that may come at once, whatever the rate.
const BURST: NonZeroU32 = NonZeroU32::new(30).unwrap();

type Problem = (StatusCode, String);

struct Relay {
    client: Client,
    adventures: Vec<Adventure>,
    limiter: DefaultDirectRateLimiter,
    /// The next save usually continues this one, and only its new lines are replayed.
    last_game: Mutex<Option<Game>>,
    withheld: Mutex<Withheld>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnRequest {
    save: String,
    seat: usize,
    /// The names that the page's registry lists.
    tools: Vec<String>,
    misses: Vec<Missed>,
}

/// The call's name and arguments, if there was one, and whether it was cut off.
#[derive(Deserialize)]
struct Missed(Option<(String, String)>, bool);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CompanionRequest {
    adventure: String,
    description: String,
}

/// Answers `/model/turn` and `/model/companion`. It must be served behind a check of `Host`.
pub(crate) fn router(client: Client, adventures: &[Adventure], per_minute: NonZeroU32) -> Router {
    let limiter = RateLimiter::direct(Quota::per_minute(per_minute).allow_burst(per_minute.min(BURST)));
    let (last_game, withheld) = Default::default();
    let relay = Arc::new(Relay { client, adventures: adventures.into(), limiter, last_game, withheld });
    Router::new()
        .route("/model/turn", post(turn))
        .route("/model/companion", post(companion))
        .route_layer(DefaultBodyLimit::max(LARGEST_BODY))
        .route_layer(middleware::from_fn_with_state(Arc::clone(&relay), guard))
        .with_state(relay)
}

async fn guard(State(relay): State<Arc<Relay>>, request: Request, next: Next) -> Response {
    let [origin, host] = [header::ORIGIN, header::HOST].map(|name| request.headers().get(name)?.to_str().ok());
    let origin = origin.and_then(|origin| origin.strip_prefix("http://").or(origin.strip_prefix("https://")));
    if !origin.zip(host).is_some_and(|(origin, host)| origin.eq_ignore_ascii_case(host)) {
        return (StatusCode::FORBIDDEN, "only this server's own page may use the model").into_response();
    }
    if relay.limiter.check().is_err() {
        return too_often().into_response();
    }
    match next.run(request).await {
        large if large.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            (large.status(), "this game is too long to send to the model").into_response()
        }
        response => response,
    }
}

async fn turn(State(relay): State<Arc<Relay>>, Json(request): Json<TurnRequest>) -> Result<Json<Value>, Problem> {
    let TurnRequest { save, seat, tools, misses } = request;
    let replaying = Arc::clone(&relay);
    let replayed = tokio::task::spawn_blocking(move || replaying.replay(&save)).await;
    let mut game = replayed.map_err(|_| refuse("the save could not be replayed"))??;
    // A save does not record silences, so it cannot say whose turn it is.
    if seat >= game.seats().len() || game.is_stepped_out() || misses.len() >= MOST_MISSES {
        return Err(refuse("it is not that companion's turn"));
    }
    let misses = misses.into_iter().map(|missed| missed.again(&mut game, seat, &relay.withheld()));
    let misses = misses.collect::<Result<Vec<_>, _>>()?;
    let mut definitions = game.definitions(seat);
    definitions.retain(|definition| tools.iter().any(|name| name == definition.name()));
    if definitions.is_empty() {
        return Err(refuse("the page's registry lists none of the companion's tools"));
    }
    let answer = relay.client.ask(&game, seat, &definitions, &misses).await;
    let answer = answer.map(|answer| screened(answer, &mut game, seat, &mut relay.withheld()));
    if let Ok(mut last) = relay.last_game.lock() {
        *last = Some(game);
    }
    answer.map(Json).map_err(|fault| report(&fault))
}

/// Tries the calls on the server's own game. One that is refused goes on without its words, for the page to refuse too.
fn screened(answer: Answer, game: &mut Game, seat: usize, withheld: &mut Withheld) -> Value {
    let (mut calls, count) = (Vec::new(), answer.calls.len());
    for mut call in answer.calls {
        let is_cut_off = answer.cut_off && calls.len() + 1 == count;
        if is_cut_off || game.call(seat, Caller::Model, &call.name, &call.arguments).status == Status::Refused {
            call = withheld.keep(call);
        }
        calls.push([call.name, call.arguments]);
        if !game.is_owed_a_step(seat) {
            break;
        }
    }
    json!({ "cut_off": answer.cut_off && calls.len() == count, "calls": calls, "refers": answer.refers })
}

async fn companion(
    State(relay): State<Arc<Relay>>,
    Json(CompanionRequest { adventure, description }): Json<CompanionRequest>,
) -> Result<Json<Value>, Problem> {
    let adventure = relay.adventures.iter().find(|offered| offered.id == adventure && offered.creation.is_some());
    let adventure = adventure.ok_or_else(|| refuse("no companion can be created for that adventure"))?;
    if !is_description(&description) {
        return Err(refuse(&format!("a description has from 1 to {LONGEST_DESCRIPTION} characters")));
    }
    // Each draft that may be needed counts as a request, and the guard has counted one.
    if NonZeroU32::new(DRAFTS - 1).is_some_and(|more| matches!(relay.limiter.check_n(more), Ok(Err(_)))) {
        return Err(too_often());
    }
    let created = relay.client.create(*adventure, &description).await.map_err(|fault| report(&fault))?;
    Ok(Json(created.arguments))
}

impl Relay {
    fn withheld(&self) -> MutexGuard<'_, Withheld> {
        self.withheld.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn replay(&self, save: &str) -> Result<Game, Problem> {
        let last = self.last_game.lock().ok().and_then(|mut last| last.take());
        let continued = last.and_then(|game| game.continued(save));
        continued.map_or_else(|| Game::load(save, &self.adventures), Ok).map_err(|error| refuse(&error.to_string()))
    }
}

impl Missed {
    /// The game words the refusal, so the browser cannot write a tool's result.
    fn again(self, game: &mut Game, seat: usize, withheld: &Withheld) -> Result<Miss, Problem> {
        match (self.0.map(|(name, arguments)| withheld.restore(Call { name, arguments })), self.1) {
            (Some(call), false) => {
                // An outside agent's call uses up no step.
                let reply = game.call(seat, Caller::Outside, &call.name, &call.arguments);
                let miss = Miss { call: Some(call), cut_off: false, refusal: reply.text };
                (reply.status == Status::Refused).then_some(miss).ok_or_else(|| refuse("the game has moved on"))
            }
            (call, cut_off) => Ok(Miss::unmade(call, cut_off)),
        }
    }
}

fn too_often() -> Problem {
    (StatusCode::TOO_MANY_REQUESTS, "the page has asked too often (see `--rate`)".into())
}

fn refuse(reason: &str) -> Problem {
    (StatusCode::BAD_REQUEST, reason.trim_end_matches('.').into())
}

/// What the endpoint said goes to whoever runs the server, and not to the browser.
fn report(fault: &Fault) -> Problem {
    eprintln!("model: {fault}");
    let timed_out = matches!(fault.kind, FaultKind::TimedOut(_));
    (if timed_out { StatusCode::GATEWAY_TIMEOUT } else { StatusCode::BAD_GATEWAY }, fault.kind.to_string())
}
