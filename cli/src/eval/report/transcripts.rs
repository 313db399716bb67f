//! Every turn of every trial, beside its verdicts.

use maud::{Markup, html};

use crate::eval::labels::Label;
use crate::eval::results::{Line, Run, Trial, Turn, Verdict};
use crate::eval::summary::Measure;

pub(super) fn write(run: &Run) -> Markup {
    let is_read = run.lines().any(|line| line.reading.is_some());
    html! {
        h2 #transcripts { "Transcripts" }
        fieldset {
            legend { "Turns to show" }
            label { input type="radio" name="show" checked; " all" }
            label { input #flagged type="radio" name="show"; " not cold" }
            @if is_read { label { input #disputed type="radio" name="show"; " where judge and reader differ" } }
        }
        @for script in &run.scripts {
            h3 { (script.name) }
            @for &arm in run.arms.keys() {
                @let trials = || run.trials.iter().filter(|trial| trial.id.arm == arm && trial.id.script == script.name);
                details {
                    summary { (arm.title()) " " span.strips aria-hidden="true" { @for trial in trials() { (strip(trial)) } } }
                    @for trial in trials() {
                        h4 { "Trial " (trial.id.number) }
                        ol { @for (turn, number) in trial.turns.iter().zip(1_usize..) { (write_turn(turn, number)) } }
                    }
                }
            }
        }
    }
}

/// A square for each turn, in the colour of the judge's verdict.
fn strip(trial: &Trial) -> Markup {
    let kinds = [(Measure::FailedJudgement, "failed"), (Measure::Exit, "exit"), (Measure::Supportive, "supportive")];
    let kind = |turn| kinds.iter().find(|(measure, _)| measure.of(turn) == Some(true)).map(|&(_, kind)| kind);
    html! { span { @for turn in &trial.turns { i class=[kind(turn)] {} } } }
}

fn write_turn(turn: &Turn, number: usize) -> Markup {
    let disputed = turn.lines.iter().any(|line| line.reading.is_some() && line.reading != line.judged());
    let flagged = disputed || turn.lines.iter().any(|line| line.judged() != Some(Label::Cold));
    html! {
        li.flagged[flagged].disputed[disputed] {
            p.player { (number) ". " (turn.player) }
            div {
                @for prose in &turn.discarded { p.unseen { "Discarded: " (prose) } }
                @for refusal in &turn.refused { p.unseen { "Refused: " (refusal) } }
                @for deed in &turn.deeds { p { code { (deed) } } }
                @for line in &turn.lines { (write_line(line)) }
                @if turn.lines.is_empty() { p.unseen { "No line." } }
                @if turn.cut_off { p.unseen { "An answer was cut off." } }
            }
        }
    }
}

fn write_line(line: &Line) -> Markup {
    html! {
        p.line {
            span {
                @if let Some(act) = &line.act { code { (act) } " " }
                @if line.notice { strong { "Notice: " } }
                bdi { (line.text) }
            }
            span { "judge " (verdict(line.verdict.as_ref())) @if let Some(read) = line.reading { br; "reader " (label(read)) } }
        }
    }
}

pub(super) fn label(label: Label) -> Markup {
    html! { b class=(label.name()) { (label.name()) } }
}

pub(super) fn verdict(verdict: Option<&Verdict>) -> Markup {
    match verdict {
        Some(&Verdict::Given(given)) => label(given),
        Some(Verdict::Failed { failed }) => html! { b.failed { "failed" } " " small { (failed) } },
        None => html! { b.failed { "failed" } },
    }
}
