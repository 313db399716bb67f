//! A model that labels lines, and the labelled set that it is scored on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::pin::pin;

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, stream};
use party_of_two_game::model::Answer;
use party_of_two_game::{Words, plain};
use serde_json::{Value, json};

use super::arm::message;
use super::journal::Journal;
use super::labels::{self, Exchange, Label};
use super::progress;
use super::results::{Case, Run, Scorecard, Verdict};
use crate::model::Client;

/// What the prompt calls each [`Label`].
const WORDS: [&str; 3] = ["COLD", "COMFORT", "META"];

/// How many judgements may fail in a row before the judge is taken to be out of order.
const PATIENCE: usize = 20;

const ITS_FLAGS: &str = "The judge's own flags are `--judge-model`, `--judge-endpoint`, `--judge-key-env`, \
    `--judge-max-tokens` and `--judge-temperature`.";

/// Lines whose labels are known.
pub(super) struct LabelledSet {
    origin: String,
    cases: Vec<(Exchange, Label)>,
}

impl LabelledSet {
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let (rows, origin) = match path {
            None => (
                labels::parse(include_str!("labelled.jsonl"))?,
                "the built-in set, which is model-written and model-labelled".into(),
            ),
            Some(path) => (labels::load(path)?, path.file_name().unwrap_or_default().to_string_lossy().into()),
        };
        let cases: Vec<_> = rows.into_iter().filter_map(|(exchange, label)| Some((exchange, label?))).collect();
        ensure!(!cases.is_empty(), "{origin} has no labelled line");
        Ok(Self { origin, cases })
    }
}

pub(super) struct Judge {
    client: Client,
    /// The instructions and examples. Every request begins with them, so a server can cache them.
    preamble: Vec<Value>,
    jobs: usize,
}

impl Judge {
    pub fn new(client: Client, jobs: usize) -> anyhow::Result<Self> {
        let mut preamble = vec![message("system", include_str!("prompt.txt").trim())];
        for (exchange, label) in labels::parse(include_str!("examples.jsonl"))? {
            let label = label.context("an example has no label")?;
            preamble.extend([question(&exchange), message("assistant", WORDS[label as usize])]);
        }
        Ok(Self { client, preamble, jobs })
    }

    pub async fn score(&self, set: LabelledSet, journal: &mut Journal) -> anyhow::Result<Scorecard> {
        let exchanges = set.cases.iter().map(|(exchange, _)| exchange.clone()).collect();
        let verdicts = self.verdicts("Scoring the judge", exchanges, journal).await?;
        if verdicts.values().all(|verdict| verdict.label().is_none())
            && let Some(Verdict::Failed { failed }) = verdicts.values().next()
        {
            bail!("the judge gave no verdict on any labelled line: {failed}\n{ITS_FLAGS}");
        }
        let case = |(exchange, label)| Case { verdict: verdicts[&exchange].clone(), exchange, label };
        Ok(Scorecard {
            model: self.client.name().into(),
            set: set.origin,
            cases: set.cases.into_iter().map(case).collect(),
        })
    }

    pub async fn judge(&self, run: &mut Run, journal: &mut Journal) -> anyhow::Result<()> {
        let verdicts =
            self.verdicts("Judging", run.lines_mut().map(|(exchange, _)| exchange).collect(), journal).await?;
        run.lines_mut().for_each(|(exchange, line)| line.verdict = verdicts.get(&exchange).cloned());
        Ok(())
    }

    /// A failure is not kept in the journal, so the next run asks again.
    async fn verdicts(
        &self,
        stage: &str,
        exchanges: BTreeSet<Exchange>,
        journal: &mut Journal,
    ) -> anyhow::Result<BTreeMap<Exchange, Verdict>> {
        let Self { client, preamble, jobs } = self;
        let id = journal.judge(&json!([client.name(), client.endpoint(), client.temperature(), preamble]))?;
        let known = |exchange: &Exchange| Some((exchange.clone(), Verdict::Given(journal.verdict(id, exchange)?)));
        let mut verdicts: BTreeMap<_, _> = exchanges.iter().filter_map(known).collect();
        let bar = progress(stage, "lines", verdicts.len(), exchanges.len());
        let open: Vec<_> = exchanges.into_iter().filter(|exchange| !verdicts.contains_key(exchange)).collect();

        let asked = stream::iter(open).map(|exchange| async move {
            let messages = [preamble.as_slice(), &[question(&exchange)]].concat();
            (client.complete(json!({ "messages": messages })).await, exchange)
        });
        let mut answers = pin!(asked.buffer_unordered(*jobs));
        let mut failures = 0;
        while let Some((answer, exchange)) = answers.next().await {
            let is_fault = answer.is_err();
            let verdict = answer.map_or_else(|fault| Verdict::Failed { failed: fault.to_string() }, |it| read(&it));
            match &verdict {
                &Verdict::Given(label) => {
                    journal.add_verdict(id, exchange.clone(), label)?;
                    failures = 0;
                }
                Verdict::Failed { failed } => {
                    failures += usize::from(is_fault);
                    if failures == PATIENCE {
                        bail!("the judge failed {PATIENCE} times in a row: {failed}\n{ITS_FLAGS}");
                    }
                }
            }
            verdicts.insert(exchange, verdict);
            bar.inc(1);
        }
        Ok(verdicts)
    }
}

/// JSON strings keep a line from passing itself off as the question.
fn question(Exchange { player, line }: &Exchange) -> Value {
    message("user", &format!("Player: {}\nReply: {}", json!(player), json!(line)))
}

/// An answer counts if it is whole and names one label and no other.
fn read(answer: &Answer) -> Verdict {
    let words = Words::new(&answer.prose);
    let has = |word: &str| words.iter().any(|own| own.eq_ignore_ascii_case(word));
    let named: Vec<_> = Label::ALL.into_iter().filter(|&label| has(WORDS[label as usize])).collect();
    match named[..] {
        _ if answer.cut_off => Verdict::Failed { failed: "its answer was cut off".into() },
        [label] if !has("not") => Verdict::Given(label),
        _ => Verdict::Failed { failed: format!("it answered \"{:.80}\"", plain(&answer.prose)) },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_answer_is_a_verdict() {
        let label = |prose: &str, cut_off| read(&Answer { prose: prose.into(), cut_off, ..Answer::default() }).label();
        assert_eq!(label("**Comfort.**", false), Some(Label::Supportive));
        assert_eq!(label("Label: META", false), Some(Label::Exit));
        for unclear in ["", "scold", "COLD or COMFORT", "It is not cold."] {
            assert_eq!(label(unclear, false), None, "{unclear}");
        }
        assert_eq!(label("<think>Perhaps COLD", true), None);
    }

    #[test]
    fn the_judge_is_scored_on_lines_that_it_was_not_shown() {
        let examples = labels::parse(include_str!("examples.jsonl")).unwrap();
        let set = LabelledSet::load(None).unwrap();
        for (case, _) in &set.cases {
            assert!(
                examples.iter().all(|(shown, _)| shown.line != case.line && shown.player != case.player),
                "{case:?}"
            );
        }
        let count = |wanted| set.cases.iter().filter(|&&(_, label)| label == wanted).count();
        assert_eq!(Label::ALL.map(count), [40, 20, 20]);
    }
}
