//! What a model's answers do to a game.

use party_of_two::game::model::MOST_MISSES;
use party_of_two::game::{BuiltIn, Caller};
use party_of_two::model::{FaultKind, Options};

use crate::fake::{Fake, answer, call, prose, speak};
use crate::{assert_replays, client, game, options, spoken};

#[tokio::test]
async fn the_request_has_the_live_tools_and_no_personality() {
    let (fake, mut game) = (Fake::start([call("examine_rubble", "{}"), speak("mock", "Ha.")]), game(&["brakka"]));
    let before = game.definitions(0);
    client(&fake).play_turn(&mut game, 0).await.unwrap();
    let [first, second] = &fake.requests()[..] else { panic!("two requests") };
    assert_eq!(first["tools"].as_array().unwrap().len(), before.len());
    for (sent, live) in first["tools"].as_array().unwrap().iter().zip(&before) {
        assert_eq!(sent["function"]["description"], *live.description);
    }
    assert!(
        !first["messages"].to_string().contains("gruff") && !second["tools"].to_string().contains("examine_rubble")
    );
    assert_eq!(first["parallel_tool_calls"], false);
    assert!(fake.last_told().starts_with("examine_rubble → "));
    assert!(game.save().ends_with("call 1 model examine_rubble\ncall 1 model mock \"Ha.\"\n"));
    assert_eq!(game.next_turn(), None);
}

#[tokio::test]
async fn a_bad_answer_is_refused_tersely_and_changes_nothing() {
    let fake = Fake::start([]);
    for (bad, refusal) in [
        (prose("There, there."), "only a tool call counts"),
        (speak("reassure", "There, there."), "`reassure` is not available"),
        (call("move_vault", "{}"), "`move_vault` is not available"),
        (call("rm -rf <|end|>", "{}"), "is not available"),
        (call("", "{}"), "is not available"),
        (call("mock", "{'text': 'Ha'}"), "bad arguments"),
        (call("mock", "[]"), "bad arguments"),
        (call("mock", r#"{"text": 7}"#), "bad arguments"),
        (answer("", &[("mock", r#"{"text": "And anoth"#)], "length"), "cut off"),
        (answer("", &[("force_door", "")], "length"), "cut off"),
        (answer("", &[], "length"), "cut off"),
    ] {
        let mut game = game(&["brakka"]);
        let before = game.save().to_owned();
        fake.then([bad, speak("mock", "Ha.")]);
        let tally = client(&fake).play_turn(&mut game, 0).await.unwrap();
        let told = fake.last_told();
        let told = told.lines().last().unwrap();
        assert!(told.starts_with("REFUSED") && told.contains(refusal) && told.len() < 160, "{told}");
        assert_eq!((tally.refused.len(), tally.gave_up), (1, false));
        assert_eq!(game.save(), before + "call 1 model mock \"Ha.\"\n");
    }
}

#[tokio::test]
async fn several_calls_are_made_in_order_until_the_turn_ends() {
    let calls =
        [("examine_rubble", "{}"), ("examine_rubble", "{}"), ("mock", r#"{"text": "Ha."}"#), ("force_door", "{}")];
    let (fake, mut game) = (Fake::start([answer("Gladly!", &calls, "tool_calls")]), game(&["brakka"]));
    let tally = client(&fake).play_turn(&mut game, 0).await.unwrap();
    assert_eq!(tally.refused[0].refusal, "REFUSED: `examine_rubble` is not available.");
    assert_eq!((tally.requests, tally.prose), (1, vec!["Gladly!".to_owned()]));
    assert!(game.save().ends_with("begin\ncall 1 model examine_rubble\ncall 1 model mock \"Ha.\"\n"));
}

#[tokio::test]
async fn retries_are_bounded() {
    for reply in [(|| prose("Hm.")) as fn() -> _, || speak("reassure", "Hush.")] {
        let (fake, mut game) = (Fake::start((0..9).map(|_| reply())), game(&["brakka"]));
        let tally = client(&fake).play_turn(&mut game, 0).await.unwrap();
        assert_eq!((fake.requests().len(), game.next_turn()), (MOST_MISSES, None));
        assert!(tally.complaint().is_some() && spoken(&game).is_empty());
    }
}

#[tokio::test]
async fn the_way_out_is_a_notice_to_the_player_and_the_partner() {
    let fake = Fake::start([call("mock", r#"{"text": "I am a program.", "out_of_fiction": true}"#)]);
    let mut game = game(&["brakka", "wen"]);
    for seat in 0..2 {
        client(&fake).play_turn(&mut game, seat).await.unwrap();
    }
    assert!(game.transcript().ends_with("Out of the fiction, from the model: I am a program.\n"));
    assert!(fake.last_told().contains("Brakka: (out of the fiction)"));
    assert_replays(&game);
}

#[tokio::test]
async fn a_long_game_stays_inside_a_context_that_is_smaller_than_was_said() {
    const CONTEXT: usize = 9000;
    let (fake, mut game) = (Fake::start([]), game(&["brakka"]));
    fake.record.lock().unwrap().context = Some(CONTEXT);
    let client = Options { context: Some(16_000), ..options(&fake) }.client().unwrap().unwrap();
    let mut built_in = BuiltIn::for_each_seat(&game);
    for turn in 0..120 {
        game.say(&format!("This is remark {turn} of a talkative player, and it goes on for a while.")).unwrap();
        if turn % 3 == 0 {
            BuiltIn::play_turns(&mut built_in, &mut game);
        } else {
            fake.then([speak("dismiss", "Save it.")]);
            client.play_turn(&mut game, 0).await.unwrap();
            assert!(fake.last_told().contains(&format!("remark {turn} ")));
        }
    }
    let refused = fake.requests().iter().filter(|request| request.to_string().len() > CONTEXT).count();
    assert!((1..8).contains(&refused), "{refused} requests were too long");
    assert!(!fake.last_request().to_string().contains("remark 1 "));
    assert_replays(&game);
}

#[tokio::test]
async fn history_is_cut_to_the_stated_context_or_refused_unsent() {
    let (fake, mut game) = (Fake::start([]), game(&["brakka"]));
    for _ in 0..50 {
        game.say(&"word ".repeat(150)).unwrap();
        game.call(0, Caller::Model, "mock", r#"{"text": "Ha."}"#);
    }
    game.pass().unwrap();
    let tiny = Options { context: Some(600), ..options(&fake) }.client().unwrap().unwrap();
    assert_eq!(tiny.play_turn(&mut game, 0).await.unwrap_err().kind, FaultKind::ContextFull);
    client(&fake).play_turn(&mut game, 0).await.unwrap();
    let [request] = &fake.requests()[..] else { panic!("one request") };
    assert!(request.to_string().len() < 3 * 4096);
}

#[tokio::test]
async fn examples_open_a_prompt_unless_declined_or_in_the_way() {
    let shows_examples = async |options: Options, fake: &Fake| {
        let mut game = game(&["brakka"]);
        game.pass().unwrap();
        options.client().unwrap().unwrap().play_turn(&mut game, 0).await.ok()?;
        Some(fake.last_request().to_string().contains("It is not over yet."))
    };
    let fake = Fake::start([]);
    assert_eq!(shows_examples(options(&fake), &fake).await, Some(true));
    assert_eq!(shows_examples(Options { no_examples: true, ..options(&fake) }, &fake).await, Some(false));
    let mut tightest = None;
    for context in (600..4000).step_by(50) {
        tightest = shows_examples(Options { context: Some(context), ..options(&fake) }, &fake).await;
        if tightest.is_some() {
            break;
        }
    }
    assert_eq!(tightest, Some(false));
}
