//! `room!`.

use syn::ext::IdentExt;
use syn::{Error, Ident, LitStr, Result, Token};

use super::condition::Condition;
use super::{Head, Name, Reader, Shift};
use crate::game::rules::{ATTRIBUTES, DC_RANGE, MOST_PROPS};

const CLAUSES: [&str; 4] = ["prop", "challenge", "exit", "consequence"];
const GATE_CLAUSES: [&str; 5] = ["once", "until", "needs", "only", "when"];
const OUTCOME_CLAUSES: [&str; 3] = ["tell", "sets", "ending"];

pub struct Room {
    pub head: Head,
    pub name: String,
    pub text: String,
    pub remarks: Vec<Remark>,
    /// Props, then challenges, then exits.
    pub features: Vec<Feature>,
    pub consequences: Vec<(Name, Outcome)>,
}

/// A prop, a challenge or an exit: one tool.
pub struct Feature {
    /// Its id. An exit's is the room that it leads to.
    pub id: Name,
    pub tool: String,
    /// What the player calls it.
    pub name: String,
    pub gates: Gates,
    pub kind: Kind,
}

pub enum Kind {
    Prop(Box<Outcome>),
    Challenge(Box<Check>),
    Exit,
}

pub struct Check {
    pub attribute: &'static str,
    pub dc: i64,
    pub pass: Outcome,
    pub fail: Outcome,
}

#[derive(Default)]
pub struct Gates {
    /// `once` and `until`, which bind everyone.
    pub open: Vec<Condition>,
    /// `needs` or `only`.
    pub skill: Option<Name>,
    pub companion_only: bool,
    /// `when`, which binds a companion by their dispositions.
    pub when: Option<Condition>,
}

#[derive(Default)]
pub struct Outcome {
    pub text: String,
    pub terse: String,
    pub sets: Vec<Name>,
    pub shift: Shift,
    pub remarks: Vec<Remark>,
    pub ending: Option<Ending>,
}

pub struct Ending {
    pub id: Name,
    pub title: String,
    pub text: String,
    pub epilogues: Vec<(Name, String)>,
}

/// `wen: insist ".."`
pub struct Remark {
    pub who: Name,
    pub act: Name,
    pub text: String,
}

impl Room {
    pub fn parse(head: Head, reader: &mut Reader<'_>) -> Result<Self> {
        let (name, text) = (reader.prose("the room's name")?, reader.prose("what the player sees on entering")?);
        let mut entry = Outcome::default();
        while reader.remark(&mut entry)? {}
        let (mut features, mut consequences) = (Vec::new(), Vec::new());
        while let Some((word, _)) = reader.clause(&CLAUSES) {
            match word {
                "prop" => features.push(reader.prop()?),
                "challenge" => features.push(reader.challenge()?),
                "exit" => features.push(reader.exit()?),
                _ => consequences.push(reader.consequence()?),
            }
        }
        reader.finish(&[&CLAUSES, &GATE_CLAUSES, &OUTCOME_CLAUSES, &["pass", "fail"]])?;
        features.sort_by_key(|feature| (matches!(feature.kind, Kind::Exit), !matches!(feature.kind, Kind::Prop(_))));
        let props = features.iter().filter(|feature| matches!(feature.kind, Kind::Prop(_)));
        reader.limit(&head, "props", MOST_PROPS, props.map(|prop| &prop.id));
        Ok(Self { head, name, text, remarks: entry.remarks, features, consequences })
    }
}

impl Feature {
    /// What can come of using it, success first.
    pub fn outcomes(&self) -> Vec<&Outcome> {
        match &self.kind {
            Kind::Prop(outcome) => vec![outcome],
            Kind::Challenge(check) => vec![&check.pass, &check.fail],
            Kind::Exit => Vec::new(),
        }
    }

    /// The flag that retires it.
    pub fn retired_by(&self) -> Option<&Name> {
        self.outcomes().first()?.sets.first()
    }
}

impl Reader<'_> {
    fn prop(&mut self) -> Result<Feature> {
        let (id, name) = (self.id("the prop's id")?, self.prose("what the player calls it")?);
        let (gates, mut outcome) = (self.gates()?, self.outcome(&id)?);
        outcome.sets.insert(0, Name { id: format!("seen_{id}"), span: id.span });
        Ok(Feature { tool: format!("examine_{id}"), id, name, gates, kind: Kind::Prop(Box::new(outcome)) })
    }

    fn challenge(&mut self) -> Result<Feature> {
        let (id, name) = (self.id("the challenge's id")?, self.prose("what the player calls it")?);
        let mut gates = self.gates()?;
        if gates.skill.is_none() {
            return Err(self.expected("the skill that it needs", "needs force, str vs 14"));
        }
        let attribute = ATTRIBUTES[self.one_of("attribute", &ATTRIBUTES)?];
        self.expect("vs", &format!("{attribute} vs 14"))?;
        let dc = self.number("the DC", DC_RANGE, ", so that every roll can go either way")?;
        self.more_gates(&mut gates)?;
        self.expect("pass", "pass \"what happens\" tell \"a few words\" sets a_flag")?;
        let pass = self.outcome(&id)?;
        self.expect("fail", "fail \"what happens\" tell \"a few words\"")?;
        let fail = self.outcome(&id)?;
        if pass.sets.is_empty() && pass.ending.is_none() {
            let message =
                format!("passing `{id}` sets no flag, so it would never retire\nhelp: add `sets a_flag` under `pass`");
            self.errors.add(id.span, message);
        }
        let kind = Kind::Challenge(Box::new(Check { attribute, dc, pass, fail }));
        Ok(Feature { tool: id.id.clone(), id, name, gates, kind })
    }

    fn exit(&mut self) -> Result<Feature> {
        let (id, name) = (self.id("the room that it leads to")?, self.prose("what the player calls the way")?);
        let gates = self.gates()?;
        if gates.skill.is_some() || gates.when.is_some() {
            let message = "an exit takes the whole party, so it cannot ask for a skill or a mood\n\
                           help: have a prop or a challenge set a flag, and open the exit `once` that flag is set";
            self.errors.add(id.span, message);
        }
        Ok(Feature { tool: format!("move_{id}"), id, name, gates, kind: Kind::Exit })
    }

    fn consequence(&mut self) -> Result<(Name, Outcome)> {
        let flag = self.id("a flag")?;
        let outcome = self.outcome(&flag)?;
        if let Some(extra) = outcome.sets.first().or(outcome.ending.as_ref().map(|ending| &ending.id)) {
            let message = format!("a consequence only tells of something\nhelp: move this to whatever sets `{flag}`");
            self.errors.add(extra.span, message);
        }
        Ok((flag, outcome))
    }

    fn gates(&mut self) -> Result<Gates> {
        let mut gates = Gates::default();
        self.more_gates(&mut gates).map(|()| gates)
    }

    fn more_gates(&mut self, gates: &mut Gates) -> Result<()> {
        while let Some(clause @ (word, span)) = self.clause(&GATE_CLAUSES) {
            match word {
                "once" => gates.open.push(self.condition()?),
                "until" => gates.open.push(Condition::Not(Box::new(self.condition()?))),
                "when" => self.condition().map(|condition| self.once(&mut gates.when, clause, condition))?,
                _ => {
                    gates.companion_only = word == "only";
                    self.id("a skill").map(|skill| self.once(&mut gates.skill, clause, skill))?;
                }
            }
            if gates.companion_only && gates.when.is_some() {
                let message = "with both `only` and `when`, a mood could leave nobody able to do this\n\
                               help: write `needs` for `only`, so that the player can always try";
                return Err(Error::new(span, message));
            }
        }
        Ok(())
    }

    fn outcome(&mut self, owner: &Name) -> Result<Outcome> {
        let mut outcome = Outcome { text: self.prose("what the player reads")?, ..Outcome::default() };
        let mut terse = None;
        loop {
            if self.remark(&mut outcome)? || self.shift(&mut outcome.shift)? {
                continue;
            }
            let Some(clause) = self.clause(&OUTCOME_CLAUSES) else { break };
            match clause.0 {
                "tell" => self.prose("a few words for the agent").map(|text| self.once(&mut terse, clause, text))?,
                "sets" => outcome.sets.extend(self.list(&CLAUSES, |reader| reader.id("a flag"))?),
                _ => {
                    let (id, title) = (self.id("the ending's id")?, self.prose("the ending's title")?);
                    let ending = Ending { id, title, text: self.prose("the ending")?, epilogues: Vec::new() };
                    self.once(&mut outcome.ending, clause, ending);
                }
            }
        }
        let Some(terse) = terse else {
            let message = format!(
                "`{owner}` does not say what an agent is told\n\
                 help: add `tell \"a few flat words\"` after its text; a model would repeat the text itself, warmly"
            );
            return Err(Error::new(owner.span, message));
        };
        Ok(Outcome { terse, ..outcome })
    }

    /// `wen: insist ".."`, or under an ending `wen: ".."`. Says whether there was one.
    fn remark(&mut self, outcome: &mut Outcome) -> Result<bool> {
        if !(self.input.peek(Ident::peek_any) && self.input.peek2(Token![:])) {
            return Ok(false);
        }
        let who = self.id("a character")?;
        self.input.parse::<Token![:]>()?;
        match &mut outcome.ending {
            Some(ending) if self.input.peek(LitStr) => ending.epilogues.push((who, self.prose("their epilogue")?)),
            _ => outcome.remarks.push(Remark { who, act: self.id("the act")?, text: self.prose("what they say")? }),
        }
        Ok(true)
    }
}
