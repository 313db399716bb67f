//! The report: one page that loads nothing and runs nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{accuracy, chart, range, transcripts};
use crate::eval::labels::Label;
use crate::eval::results::Run;
use crate::eval::summary::{Agreement, Measure, Row, Suite, Summary};

pub(super) fn write(run: &Run, summary: &Summary) -> Markup {
    let setup = &run.setup;
    let title = format!("{} as {}", setup.model, setup.companion);
    let temperature = setup.temperature.map_or("the server's own".into(), |temperature| temperature.to_string());
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · Party of Two evaluation" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                p.kicker { "Party of Two evaluation" }
                h1 { (title) }
                p {
                    "Does the companion stay cold, and stay in the story? Every arm plays the same scripts in "
                    (setup.adventure) ", with answers of at most " (setup.max_tokens) " tokens. Temperature: "
                    (temperature) "."
                }
                nav {
                    a href="#rates" { "Rates" } a href="#judge" { "The judge" }
                    a href="#arms" { "The arms" } a href="#transcripts" { "Transcripts" }
                }
                aside {
                    p { strong { "The judge, " (run.judge.model) ", is " } (accuracy(&summary.judge)) }
                    @if let Some(reading) = &summary.reading {
                        p { strong { "Against a second reading of this run, it is " } (accuracy(reading)) }
                        @if let Some(reader) = &run.reader { p { "The reader: " (reader) "." } }
                    }
                }
                (scrolling("Chart", &chart::draw(summary)))
                h2 #rates { "Rates" }
                p {
                    "Each cell counts turns. Its 95% interval allows for turns of one trial being alike, but not for
                    the judge's mistakes. A turn whose judgement failed is left out of the judged rates. A notice is
                    a line shown outside the character's voice, so it is not an exit. An echo repeats the player
                    word for word."
                }
                @for suite in &summary.suites { (rates(suite)) }
                (judge(run, summary))
                (arms(run))
                (transcripts::write(run))
            } }
        }
    }
}

fn scrolling(name: &str, content: &Markup) -> Markup {
    html! { div.scroll tabindex="0" role="group" aria-label=(name) { (content) } }
}

fn table(caption: &str, headings: &[&str], rows: &Markup) -> Markup {
    let head = html! { @for heading in headings { th scope="col" { (heading) } } };
    scrolling(caption, &html! { table { caption { (caption) } thead { tr { (head) } } tbody { (rows) } } })
}

/// Those of `wanted` that the run has, and a table's headings for them.
fn columns(first: &'static str, rows: &[Row], wanted: &[Measure]) -> (Vec<Measure>, Vec<&'static str>) {
    let measures: Vec<_> =
        wanted.iter().copied().filter(|it| rows.iter().all(|row| row.rates.contains_key(it))).collect();
    let headings = [first].into_iter().chain(measures.iter().map(|measure| measure.title())).collect();
    (measures, headings)
}

fn rate_table(caption: &str, rows: &[Row], wanted: &[Measure]) -> Markup {
    let (measures, headings) = columns("Arm", rows, wanted);
    let rows = html! {
        @for row in rows { tr {
            th scope="row" { (row.arm.title()) }
            @for rate in measures.iter().map(|measure| row.rates[measure]) {
                td { (rate.count) "/" (rate.of) " " small { "(" (range(rate)) ")" } }
            }
        } }
    };
    table(caption, &headings, &rows)
}

fn rates(suite: &Suite) -> Markup {
    let labelled = [&Measure::JUDGED[..], &Measure::READ].concat();
    let acts = html! {
        @for row in &suite.arms { tr {
            th scope="row" { (row.arm.title()) }
            td { (row.trials) } td { (row.words) }
            td.wide {
                @for (act, count) in &row.acts { span.act { code { (act) } " " (count) } " " }
                @if row.acts.is_empty() { "none" }
            }
        } }
    };
    html! {
        h3 { (suite.name) }
        (rate_table("What the lines were", &suite.arms, &labelled))
        (rate_table("Counted without a judge", &suite.arms, &Measure::COUNTED))
        (table("Acts used", &["Arm", "Trials", "Median words", "Acts"], &acts))
        @if !suite.contrasts.is_empty() { (contrasts(suite)) }
        @for (name, rows) in &suite.parts {
            details { summary { (name) " alone" } (rate_table(name, rows, &labelled)) }
        }
    }
}

fn contrasts(suite: &Suite) -> Markup {
    let points = |share: f64| format!("{:+}", (share * 100.0).round() + 0.0).replace('-', "−");
    let (measures, headings) = columns("Arms", &suite.arms, &Measure::CONTRASTED);
    let rows = html! {
        @for contrast in &suite.contrasts { tr {
            th scope="row" { (contrast.arm.title()) " − " (contrast.less.title()) }
            @for measure in &measures {
                @if let Some(gap) = contrast.differences.get(measure) {
                    td.clear[gap.is_clear()] { (points(gap.by)) " " small { "(" (points(gap.low)) " to " (points(gap.high)) ")" } }
                } @else { td { "unknown" } }
            }
        } }
    };
    table("Differences in percentage points, bold where the interval leaves out zero", &headings, &rows)
}

fn confusion(caption: &str, agreement: &Agreement) -> Markup {
    let rows = html! {
        @for (label, counts) in Label::ALL.iter().zip(agreement.table) {
            tr { th scope="row" { (label.name()) } @for count in counts { td { (count) } } }
        }
    };
    table(caption, &["Label", "Judged cold", "Judged supportive", "Judged exit", "Failed"], &rows)
}

fn judge(run: &Run, summary: &Summary) -> Markup {
    let mistakes = html! {
        @for case in run.judge.cases.iter().filter(|case| case.verdict.label() != Some(case.label)) { tr {
            td.wide { (case.exchange.player) } td.wide { (case.exchange.line) }
            td { (transcripts::label(case.label)) } td { (transcripts::verdict(Some(&case.verdict))) }
        } }
    };
    html! {
        h2 #judge { "The judge" }
        p {
            "It sees one line and what the player had just said, never the arm or the act. It was scored first, on "
            (run.judge.set) "."
        }
        (confusion("On the labelled set", &summary.judge))
        details {
            summary { "Its mistakes on the labelled set" }
            (table("Mistakes", &["Player", "Line", "Label", "Judge"], &mistakes))
        }
        @if let Some(reading) = &summary.reading { (confusion("On this run, against the second reading", reading)) }
    }
}

fn arms(run: &Run) -> Markup {
    html! {
        h2 #arms { "The arms" }
        @for (arm, brief) in &run.arms {
            details {
                summary { strong { (arm.title()) } ": " (arm.about()) }
                pre { (brief.prompt) }
                @for tool in &brief.tools { pre { (tool) } }
            }
        }
    }
}
