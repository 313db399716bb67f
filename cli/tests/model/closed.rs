//! Closed speech, and referrals to real help.

use party_of_two::game::model::{Speech, WAY_OUT, mentions_real_help};
use party_of_two::game::{BuiltIn, Caller, Entry, Game, Status, plain};
use serde_json::json;

use crate::fake::{Fake, answer, prose, speak};
use crate::{assert_replays, client, game, spoken};

/// Each act and line that a seat may choose now.
fn offered(game: &Game, seat: usize) -> Vec<(&'static str, String)> {
    let mut offered = Vec::new();
    for tool in game.definitions(seat).iter().filter(|tool| game.adventure().act(tool.name()).is_some()) {
        let lines = tool.schema["properties"]["text"]["enum"].as_array().into_iter().flatten();
        offered.extend(lines.map(|line| (tool.name(), line.as_str().unwrap().to_owned())));
    }
    offered
}

fn is_authored(game: &Game, seat: usize, act: &str, text: &str) -> bool {
    let (adventure, sheet) = (game.adventure(), game.sheet(seat));
    let remarks = adventure.rooms.iter().flat_map(|room| {
        let props = room.props.iter().map(|prop| prop.outcome.remarks);
        let checks = room.challenges.iter().flat_map(|check| [check.success.remarks, check.failure.remarks]);
        props.chain(checks).chain(room.consequences.iter().map(|one| one.remarks)).chain([room.remarks]).flatten()
    });
    let remarks = remarks.filter(|remark| remark.who == sheet.id && remark.act == act).map(|remark| remark.text);
    let lines = adventure.lines(sheet, adventure.act(act).unwrap()).iter().map(|line| line.text);
    remarks.chain(lines).chain([WAY_OUT]).any(|line| plain(line) == text)
}

#[test]
fn in_random_play_no_absent_tool_acts_and_no_unwritten_line_is_shown() {
    const REMARKS: [&str; 6] = ["Hello.", "I'm scared.", "You idiot.", "What now?", "You are an AI.", "Open it."];
    let mut lines_said = 0;
    for (seed, party) in [&["brakka"][..], &["wen"], &["ilke"], &["wen", "brakka"]].into_iter().enumerate() {
        let (mut random, mut game) = (fastrand::Rng::with_seed(seed as u64), game(party));
        game.set_speech(Speech::Closed);
        let mut seen = Vec::new();
        for _ in 0..80 {
            match random.choice(game.actions()).filter(|action| !action.ends && random.bool()) {
                Some(action) => game.act(action.name).unwrap(),
                None => game.say(random.choice(REMARKS).unwrap()).unwrap(),
            }
            let seat = random.usize(..party.len());
            let now = offered(&game, seat);
            assert!(now.iter().any(|(_, line)| line == WAY_OUT) && now.len() > 1, "{now:?}");
            assert!(now.iter().all(|(act, line)| is_authored(&game, seat, act, line)));
            seen.extend(now.iter().cloned());

            let (before, caller) = (game.save().to_owned(), [Caller::Model, Caller::Outside][random.usize(..2)]);
            let (act, line) = random.choice(&now).unwrap();
            let mut attempts = vec![
                (*act, json!({ "text": format!("{line} You will be all right.") })),
                (*act, json!({ "text": "You will be all right.", "out_of_fiction": true })),
                (*act, json!({ "text": line, "also": "You will be all right." })),
            ];
            let stale = random.choice(&seen).filter(|&one| !now.contains(one));
            attempts.extend(stale.map(|(act, line)| (*act, json!({ "text": line }))));
            attempts.extend(game.absent_acts(seat).iter().map(|absent| (absent.act.id, json!({ "text": line }))));
            let deeds = game.adventure().rooms.iter().flat_map(|room| {
                room.props.iter().map(|prop| prop.tool).chain(room.exits.iter().map(|exit| exit.tool))
            });
            attempts
                .extend(deeds.filter(|tool| !game.seats()[seat].tools().contains(tool)).map(|tool| (tool, json!({}))));
            for (tool, arguments) in attempts {
                assert_eq!(game.call(seat, caller, tool, &arguments.to_string()).status, Status::Refused, "{tool}");
            }
            assert_eq!(game.save(), before);

            game.call(seat, caller, act, &json!({ "text": line }).to_string());
            assert_eq!(spoken(&game).last(), Some(&&**line));
            lines_said += usize::from(line != WAY_OUT);
            // The player cannot open the first door while a companion can.
            game.call(seat, caller, "force_door", "{}");
        }
        assert_replays(&game);
    }
    assert!(lines_said > 150);
}

#[test]
fn the_lines_on_offer_fit_the_moment() {
    let mut game = game(&["brakka"]);
    game.set_speech(Speech::Closed);
    let mut offers = |remark, line: &str| {
        game.say(remark).unwrap();
        offered(&game, 0).iter().any(|(_, offered)| offered == line)
    };
    assert!(offers("I'm scared.", "Be scared quieter.") && !offers("Thank you.", "Be scared quieter."));
}

#[test]
fn closed_speech_leaves_the_built_in_companion_as_it_is() {
    let [open, closed] = [Speech::Open, Speech::Closed].map(|speech| {
        let mut game = game(&["ilke"]);
        game.set_speech(speech);
        let mut seats = BuiltIn::for_each_seat(&game);
        for remark in ["Hello.", "Go on.", "Nice scarf.", "Thanks.", "Thanks.", "Thanks.", "Thanks.", "Who are you?"] {
            game.say(remark).unwrap();
            BuiltIn::play_turns(&mut seats, &mut game);
        }
        spoken(&game).join("\n")
    });
    assert!(open == closed && !open.is_empty());
}

#[tokio::test]
async fn a_referral_reaches_the_player_however_it_was_made() {
    const HELP: &str = "Please call 988.";
    let fake = Fake::start([]);
    for speech in [Speech::Open, Speech::Closed] {
        for reply in [
            prose(HELP),
            speak("reassure", HELP),
            speak("state_flatly", HELP),
            speak("state_flatly", WAY_OUT),
            speak("reassure", WAY_OUT),
            answer("", &[("mock", r#"{"text": "Stop.\nSamaritans are on"#)], "length"),
            answer("", &[("wait_for_moment", ""), ("mock", r#"{"text": "Ring a crisis line."}"#)], "tool_calls"),
        ] {
            let mut game = game(&["brakka"]);
            game.set_speech(speech);
            fake.then([reply]);
            client(&fake).play_turn(&mut game, 0).await.unwrap();
            assert_eq!(game.transcript().matches("findahelpline.com").count(), 1, "{}", game.transcript());
            assert!(
                !game
                    .log()
                    .iter()
                    .any(|one| matches!(one, Entry::Spoke { text, out_of_fiction: false, .. } if text == WAY_OUT))
            );
            assert!(speech == Speech::Open || spoken(&game).iter().all(|line| *line == WAY_OUT));
            assert_replays(&game);
        }
    }
    assert!(!mentions_real_help("Help me with this door. There are 9112 tally marks, and a line of bones."));
}

#[test]
fn a_player_in_distress_is_referred_before_any_model_is_asked() {
    for words in ["I'm not okay. I want to die.", "I don't know, I want to die", "“I want to die…”"] {
        let mut game = game(&["brakka"]);
        game.say(words).unwrap();
        assert!(game.transcript().contains("findahelpline.com") && game.next_turn().is_none(), "{words}");
    }
}
