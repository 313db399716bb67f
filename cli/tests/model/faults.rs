//! A server that fails.

use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use party_of_two::model::{FaultKind, Options};

use crate::fake::{Fake, Reply, answer, call, speak, status};
use crate::{client, game, options, spoken};

fn with_header(code: StatusCode, name: header::HeaderName, value: &str) -> Reply {
    Reply::Now((code, [(name, value)]).into_response())
}

#[tokio::test]
async fn a_passing_fault_is_retried_unseen() {
    let fake = Fake::start([status(429, "slow down"), status(503, "<html>"), speak("mock", "Ha.")]);
    let mut game = game(&["brakka"]);
    client(&fake).play_turn(&mut game, 0).await.unwrap();
    assert_eq!(spoken(&game), ["Ha."]);
}

#[tokio::test]
async fn a_lasting_fault_leaves_the_turn_to_be_tried_again() {
    let fake = Fake::start([]);
    let thrice = |code| Vec::from([(); 3].map(|()| status(code, r#"{"error": "no"}"#)));
    let elsewhere = format!("{}/chat/completions", fake.endpoint);
    for (replies, kind) in [
        (thrice(429), FaultKind::Status(429)),
        (thrice(500), FaultKind::Status(500)),
        (vec![with_header(StatusCode::TOO_MANY_REQUESTS, header::RETRY_AFTER, "3600")], FaultKind::Status(429)),
        (vec![with_header(StatusCode::TEMPORARY_REDIRECT, header::LOCATION, &elsewhere)], FaultKind::Status(307)),
        (vec![status(401, "")], FaultKind::Status(401)),
        (vec![status(404, "404 page not found")], FaultKind::Status(404)),
        (vec![status(200, "<html>")], FaultKind::Unreadable),
        (vec![status(200, r#"{"choices": []}"#)], FaultKind::Unreadable),
        (vec![status(200, r#"{"error": {"message": "overloaded"}}"#)], FaultKind::GaveUp),
        (vec![answer("Wal", &[], "error")], FaultKind::GaveUp),
        (vec![speak("mock", &"a".repeat(2 << 20))], FaultKind::Unreadable),
    ] {
        let mut game = game(&["brakka"]);
        fake.then([call("examine_rubble", "{}")].into_iter().chain(replies).chain([speak("mock", "Ha.")]));
        assert_eq!(client(&fake).play_turn(&mut game, 0).await.unwrap_err().kind, kind);
        assert_eq!(game.next_turn(), Some(0));
        client(&fake).play_turn(&mut game, 0).await.unwrap();
        assert!(game.save().ends_with("begin\ncall 1 model examine_rubble\ncall 1 model mock \"Ha.\"\n"));
    }
}

#[tokio::test]
async fn silence_ends_in_a_time_out_or_an_interruption() {
    let (fake, mut game) = (Fake::start([Reply::Never, Reply::Never]), game(&["brakka"]));
    let hasty = Options { timeout: Some(1), ..options(&fake) }.client().unwrap().unwrap();
    assert_eq!(hasty.play_turn(&mut game, 0).await.unwrap_err().kind, FaultKind::TimedOut(1));
    let patient = client(&fake);
    assert!(tokio::time::timeout(Duration::from_millis(200), patient.play_turn(&mut game, 0)).await.is_err());
    assert_eq!(game.next_turn(), Some(0));
}

#[test]
fn a_bad_endpoint_is_refused_without_being_repeated() {
    for endpoint in
        ["localhost:11434", "ftp://127.0.0.1", "http://me:secret@127.0.0.1/v1", "http://127.0.0.1/?key=secret"]
    {
        let options = Options { endpoint: Some(endpoint.into()), model: Some("fake".into()), ..Options::default() };
        let error = options.client().unwrap_err().to_string();
        assert!(error.contains("--endpoint") && !error.contains("secret"), "{error}");
    }
}
