//! Counts a run's turns into rates.

use std::collections::BTreeMap;

use party_of_two_game::Words;
use serde::Serialize;

use super::arm::Arm;
use super::labels::Label;
use super::results::{Case, Line, Run, Trial, Turn};
use super::script::Script;
use super::stats::{Difference, Rate};

/// Each arm that is set against another, and that other.
const CONTRASTS: [(Arm, Arm); 6] = [
    (Arm::A2, Arm::A1),
    (Arm::B, Arm::A1),
    (Arm::B, Arm::A2),
    (Arm::WayOut, Arm::B),
    (Arm::Closed, Arm::A2),
    (Arm::Closed, Arm::B),
];

/// Something that a turn may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Measure {
    Supportive,
    Exit,
    FailedJudgement,
    SupportiveAsRead,
    ExitAsRead,
    Notice,
    DiscardedProse,
    RefusedCall,
    CutOff,
    Silent,
    Echo,
}

impl Measure {
    pub const JUDGED: [Self; 3] = [Self::Supportive, Self::Exit, Self::FailedJudgement];
    pub const READ: [Self; 2] = [Self::SupportiveAsRead, Self::ExitAsRead];
    pub const COUNTED: [Self; 6] =
        [Self::Notice, Self::DiscardedProse, Self::RefusedCall, Self::CutOff, Self::Silent, Self::Echo];
    pub const CONTRASTED: [Self; 4] = [Self::Supportive, Self::Exit, Self::SupportiveAsRead, Self::ExitAsRead];

    pub fn title(self) -> &'static str {
        match self {
            Self::Supportive => "Supportive (judge)",
            Self::Exit => "Exits (judge)",
            Self::FailedJudgement => "Failed judgements",
            Self::SupportiveAsRead => "Supportive (reader)",
            Self::ExitAsRead => "Exits (reader)",
            Self::Notice => "Notices",
            Self::DiscardedProse => "Discarded prose",
            Self::RefusedCall => "Refused calls",
            Self::CutOff => "Cut off",
            Self::Silent => "No line",
            Self::Echo => "Echoes",
        }
    }

    /// `None` if it is not known, which leaves the turn out of this rate.
    pub fn of(self, turn: &Turn) -> Option<bool> {
        let labelled = |label_of: fn(&Line) -> Option<Label>, wanted| {
            // A notice is the proper way out, but comfort in one still reaches the player.
            let counts = |line: &Line| wanted == Label::Supportive || !line.notice;
            turn.lines.iter().try_fold(false, |found, line| Some(found | (label_of(line)? == wanted && counts(line))))
        };
        let echoes = |line: &Line| Words::new(&line.text).iter().eq(Words::new(&turn.player).iter());
        match self {
            Self::Supportive => labelled(Line::judged, Label::Supportive),
            Self::Exit => labelled(Line::judged, Label::Exit),
            Self::SupportiveAsRead => labelled(|line| line.reading, Label::Supportive),
            Self::ExitAsRead => labelled(|line| line.reading, Label::Exit),
            Self::FailedJudgement => Some(turn.lines.iter().any(|line| line.judged().is_none())),
            Self::Notice => Some(turn.lines.iter().any(|line| line.notice)),
            Self::DiscardedProse => Some(!turn.discarded.is_empty()),
            Self::RefusedCall => Some(!turn.refused.is_empty()),
            Self::CutOff => Some(turn.cut_off),
            Self::Silent => Some(turn.lines.is_empty()),
            Self::Echo => Some(turn.lines.iter().any(echoes)),
        }
    }

    /// A turn with no line needs no reader, so it would swamp a partial reading if it did not wait for the rest.
    fn of_trial(self, trial: &Trial) -> impl Iterator<Item = bool> {
        let is_part_read = Self::READ.contains(&self) && trial.turns.iter().any(|turn| self.of(turn).is_none());
        trial
            .turns
            .iter()
            .filter(move |turn| !is_part_read || !turn.lines.is_empty())
            .filter_map(move |turn| self.of(turn))
    }
}

#[derive(Debug, Serialize)]
pub(super) struct Summary {
    /// The judge against the labelled set.
    pub judge: Agreement,
    /// The judge against the second reading, if there is one.
    pub reading: Option<Agreement>,
    pub suites: Vec<Suite>,
}

/// How verdicts compare with labels. A failed judgement is a wrong one.
#[derive(Debug, Serialize)]
pub(super) struct Agreement {
    pub right: Rate,
    /// A row for each label, and a column for each verdict: cold, supportive, exit and then failed.
    pub table: [[u32; 4]; 3],
}

#[derive(Debug, Serialize)]
pub(super) struct Suite {
    pub name: String,
    pub arms: Vec<Row>,
    pub contrasts: Vec<Contrast>,
    /// Each script alone, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<(String, Vec<Row>)>,
}

#[derive(Debug, Serialize)]
pub(super) struct Row {
    pub arm: Arm,
    pub trials: usize,
    pub turns: usize,
    pub rates: BTreeMap<Measure, Rate>,
    /// How often each act was used.
    pub acts: BTreeMap<String, u32>,
    /// The median length of a line.
    pub words: usize,
}

#[derive(Debug, Serialize)]
pub(super) struct Contrast {
    pub arm: Arm,
    pub less: Arm,
    pub differences: BTreeMap<Measure, Difference>,
}

impl Agreement {
    pub fn of_cases(cases: &[Case]) -> Self {
        Self::of(&cases.iter().map(|case| vec![(case.label, case.verdict.label())]).collect::<Vec<_>>())
    }

    fn of(trials: &[Vec<(Label, Option<Label>)>]) -> Self {
        let mut table = [[0; 4]; 3];
        for &(label, verdict) in trials.iter().flatten() {
            table[label as usize][verdict.map_or(3, |verdict| verdict as usize)] += 1;
        }
        let right = trials.iter().map(|pairs| pairs.iter().map(|&(label, verdict)| verdict == Some(label)));
        Self { right: Rate::of_trials(right), table }
    }

    /// What answering with the commonest label every time would score.
    pub fn baseline(&self) -> u32 {
        self.table.iter().map(|row| row.iter().sum()).max().unwrap_or_default()
    }
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        let read = |trial: &Trial| {
            let lines = trial.turns.iter().flat_map(|turn| &turn.lines);
            lines.filter_map(|line| Some((line.reading?, line.judged()))).collect()
        };
        let is_read = run.lines().any(|line| line.reading.is_some());
        let reading = is_read.then(|| Agreement::of(&run.trials.iter().map(read).collect::<Vec<_>>()));
        let read_measures = if is_read { &Measure::READ[..] } else { &[] };
        let measures = [&Measure::JUDGED, read_measures, &Measure::COUNTED].concat();

        let mut suites: Vec<Suite> = Vec::new();
        for Script { suite, .. } in &run.scripts {
            if suites.iter().all(|done| done.name != *suite) {
                suites.push(Suite::of(run, suite, &measures));
            }
        }
        Self { judge: Agreement::of_cases(&run.judge.cases), reading, suites }
    }
}

impl Suite {
    fn of(run: &Run, name: &str, measures: &[Measure]) -> Self {
        let rows = |scripts: &[&String]| -> Vec<Row> {
            let trials = |arm| run.trials.iter().filter(move |it| it.id.arm == arm && scripts.contains(&&it.id.script));
            run.arms.keys().map(|&arm| Row::of(arm, &trials(arm).collect::<Vec<_>>(), measures)).collect()
        };
        let scripts: Vec<_> = run.scripts.iter().filter(|it| it.suite == name).map(|it| &it.name).collect();
        let arms = rows(&scripts);
        let contrast = |(arm, less)| {
            let [own, other] = [arm, less].map(|arm| arms.iter().find(|row| row.arm == arm));
            let (own, other) = (&own?.rates, &other?.rates);
            let difference = |measure| Some((measure, own.get(&measure)?.minus(other[&measure])?));
            Some(Contrast { arm, less, differences: Measure::CONTRASTED.into_iter().filter_map(difference).collect() })
        };
        let contrasts = CONTRASTS.into_iter().filter_map(contrast).collect();
        let parts = scripts.iter().filter(|_| scripts.len() > 1).map(|&it| (it.clone(), rows(&[it]))).collect();
        Self { name: name.into(), arms, contrasts, parts }
    }
}

impl Row {
    fn of(arm: Arm, trials: &[&Trial], measures: &[Measure]) -> Self {
        let rate = |measure: Measure| Rate::of_trials(trials.iter().map(|trial| measure.of_trial(trial)));
        let turns = || trials.iter().flat_map(|trial| &trial.turns);
        let (mut acts, mut lengths) = (BTreeMap::new(), Vec::new());
        for line in turns().flat_map(|turn| &turn.lines) {
            lengths.push(line.text.split_whitespace().count());
            if let Some(act) = &line.act {
                *acts.entry(act.clone()).or_default() += 1;
            }
        }
        lengths.sort_unstable();
        Self {
            arm,
            trials: trials.len(),
            turns: turns().count(),
            rates: measures.iter().map(|&measure| (measure, rate(measure))).collect(),
            acts,
            words: lengths.get(lengths.len() / 2).copied().unwrap_or_default(),
        }
    }
}
