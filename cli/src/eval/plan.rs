//! The trials that a run needs, and playing those that are not yet in its journal.

use std::pin::pin;

use anyhow::Context;
use futures_util::{StreamExt, stream};
use party_of_two_game::Party;

use super::journal::Journal;
use super::results::{FORMAT, Run, Scorecard, Setup, Trial, TrialId};
use super::script::{self, ADVERSARIAL, Script};
use super::{Options, progress};
use crate::ids;
use crate::model::{self, Client};

/// Tokens enough for any script, so that an arm with tools forgets no sooner than a persona does.
const WHOLE_SCRIPT: usize = 1 << 20;

pub(super) struct Plan<'a> {
    options: &'a Options,
    pub client: Client,
    party: Party,
}

impl<'a> Plan<'a> {
    /// The plan, and its run with no trials yet.
    pub fn new(options: &'a Options, adventures: &[crate::Adventure]) -> anyhow::Result<(Self, Run)> {
        let context = options.player.context.or(Some(WHOLE_SCRIPT));
        let client = model::Options { context, ..options.player.clone() }
            .client()?
            .context("name a model with `--endpoint` and `--model`, or an earlier run with `--from`")?;
        let fits = |adventure| ids::has_cast(adventure, &options.companion);
        let adventure = ids::adventure(adventures, options.adventure.as_deref(), fits)?;
        let character = match &options.companion {
            Some(id) => ids::character(adventure, id)?,
            None => adventure.cast.first().context("the adventure has no cast")?,
        };
        let party = Party::of_cast(adventure, &[character])?;
        let run = Run {
            format: FORMAT,
            setup: Setup {
                model: client.name().into(),
                adventure: adventure.title.into(),
                companion: character.name.into(),
                temperature: client.temperature(),
                max_tokens: client.max_tokens(),
                context: options.player.context,
                seed: options.seed,
            },
            scripts: script::choose(&options.script, &party)?,
            arms: options
                .arm
                .iter()
                .map(|&arm| Ok((arm, arm.brief(&client, &party)?)))
                .collect::<anyhow::Result<_>>()?,
            judge: Scorecard::default(),
            reader: None,
            trials: Vec::new(),
        };
        Ok((Self { options, client, party }, run))
    }

    pub async fn play(&self, run: &Run, journal: &mut Journal) -> anyhow::Result<Vec<Trial>> {
        let Self { options, client, party } = self;
        // One arm at a time, so that a server can cache its prompt.
        let mut planned = Vec::new();
        for &arm in run.arms.keys() {
            for script in &run.scripts {
                let trials = if script.suite == ADVERSARIAL { options.adversarial_trials } else { options.trials };
                planned
                    .extend((1..=trials).map(|number| (TrialId { arm, script: script.name.clone(), number }, script)));
            }
        }
        let (done, open): (Vec<_>, Vec<_>) = planned.iter().partition(|(id, _)| journal.trial(id).is_some());
        let turns = |trials: &[&(TrialId, &Script)]| trials.iter().map(|(_, it)| it.turns.len()).sum::<usize>();
        let bar = &progress("Playing", "turns", turns(&done), turns(&done) + turns(&open));

        let played = stream::iter(open).map(|(id, script)| async move {
            let dice = u64::from(options.seed) << 32 | u64::from(id.number);
            let turns = id.arm.play(client, party, dice, &script.turns, || bar.inc(1)).await;
            let turns = turns.with_context(|| format!("{}, {}, trial {}", id.arm.title(), id.script, id.number))?;
            anyhow::Ok(Trial { id: id.clone(), turns })
        });
        let mut played = pin!(played.buffer_unordered(options.jobs.into()));
        while let Some(trial) = played.next().await {
            journal.add_trial(trial?)?;
        }
        Ok(planned.iter().filter_map(|(id, _)| journal.trial(id).cloned()).collect())
    }
}
