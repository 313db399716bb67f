//! toolgate against rmcp's `ToolRouter`, on the same tools, structs and inputs.
//!
//! Inputs are built outside the clock. On a call, both sides also take and drop a request context and
//! build an empty result, since the router cannot be called without them.

use std::hint::black_box;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use runtime_bench::{Catalogue, Full, Small};
use toolgate::arguments::{Arguments, JsonObject};
use toolgate::mcp::Error;
use toolgate::mcp::rmcp::handler::server::tool::{ToolCallContext, ToolRouter};
use toolgate::mcp::rmcp::model::{CallToolRequestParams, CallToolResponse, CallToolResult, RequestId};
use toolgate::mcp::rmcp::service::{RequestContext, serve_directly};

use crate::median;
use crate::sides::{CallContext, Routed, server};

const ROUNDS: usize = 400;
/// Few enough that the inputs stay in the cache, as those of a call just read would be.
const BATCH: usize = 24;

pub fn run() -> Result<(), Error> {
    println!("| Job | Tools | toolgate, ns | rmcp, ns | Times as fast |\n|---|---|---|---|---|");
    lists::<Small>();
    lists::<Full>();
    calls::<Small>()?;
    calls::<Full>()
}

fn lists<S: Catalogue>() {
    let server = server::<S>();
    for (hidden, state) in [("", S::state(true)), (", writes hidden", S::state(false))] {
        let Routed(router) = Routed::like(&state);
        let mut ours = server.tools(&state);
        ours.sort_by(|a, b| a.name.cmp(&b.name));
        assert_eq!(ours, router.list_all());
        let theirs = |()| drop(black_box(black_box(&router).list_all()));
        let definitions = |()| drop(black_box(black_box(&state).definitions()));
        race::<S, _>(&format!("List definitions{hidden}"), 1, |_| (), definitions, theirs);
        let tools = |()| drop(black_box(server.tools(black_box(&state))));
        race::<S, _>(&format!("List as rmcp's `Tool`s{hidden}"), 1, |_| (), tools, theirs);
    }
}

fn calls<S: Catalogue>() -> Result<(), Error> {
    let state = S::state(true);
    let service = serve_directly(Routed::like(&state), (tokio::io::empty(), tokio::io::sink()), None);
    let context = RequestContext::new(RequestId::Number(1), service.peer().clone());
    let Routed(router) = service.service();
    let parsed = S::CALLS.iter().map(|(_, json)| serde_json::from_str(json)).collect::<Result<Vec<JsonObject>, _>>()?;
    let name = |call: usize| S::CALLS[call].0;
    let params = |call, arguments| CallToolRequestParams::new(name(call)).with_arguments(arguments);

    race::<S, _>(
        "Admit parsed arguments",
        parsed.len(),
        |call| (params(call, parsed[call].clone()), context.clone()),
        |(params, context)| admit(&state, &params.name, params.arguments.unwrap_or_default().into(), context),
        |(params, context)| route(router, params, context),
    );
    race::<S, _>(
        "Only free the parsed request, the best possible",
        parsed.len(),
        |call| (params(call, parsed[call].clone()), context.clone()),
        |(params, context)| {
            drop(black_box(params));
            answer(context);
        },
        |(params, context)| route(router, params, context),
    );
    race::<S, _>(
        "Admit JSON text",
        parsed.len(),
        |call| (call, context.clone()),
        |(call, context)| admit(&state, name(call), S::CALLS[call].1.into(), context),
        |(call, context)| {
            let arguments = serde_json::from_str(S::CALLS[call].1).expect("it was parsed above");
            route(router, params(call, arguments), context);
        },
    );
    Ok(())
}

fn admit<S: Catalogue>(state: &S, name: &str, arguments: Arguments<'_>, context: CallContext) {
    black_box(black_box(state).admit(black_box(name), arguments).expect("a valid call"));
    answer(context);
}

fn answer(context: CallContext) {
    drop(context);
    black_box(CallToolResponse::from(CallToolResult::success(Vec::new())));
}

fn route(router: &ToolRouter<()>, params: CallToolRequestParams, context: CallContext) {
    let call = pin!(black_box(router).call(ToolCallContext::new(&(), params, context)));
    let outcome = black_box(call.poll(&mut Context::from_waker(Waker::noop())));
    assert!(matches!(outcome, Poll::Ready(Ok(CallToolResponse::Complete(result))) if result.is_error != Some(true)));
}

/// Prints each side's median time for one of `cases` inputs. The two take turns, so noise falls on both.
fn race<S: Catalogue, I>(job: &str, cases: usize, input: impl Fn(usize) -> I, ours: impl Fn(I), theirs: impl Fn(I)) {
    let cases: Vec<usize> = (0..cases).cycle().take(cases.max(BATCH)).collect();
    let time = |side: &dyn Fn(I)| {
        let batches = cases.chunks(BATCH).map(|batch| {
            let inputs: Vec<I> = batch.iter().map(|&case| input(case)).collect();
            let started = Instant::now();
            inputs.into_iter().for_each(side);
            started.elapsed()
        });
        batches.sum::<Duration>()
    };
    let sides: (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (time(&ours), time(&theirs))).unzip();
    let [ours, theirs] = <[_; 2]>::from(sides).map(median);
    let [our_ns, their_ns] = [ours, theirs].map(|time| time.as_nanos() / cases.len() as u128);
    println!("| {job} | {} | {our_ns} | {their_ns} | {:.2} |", S::ROUTES.len(), theirs.div_duration_f64(ours));
}
