//! `speech_act!`, and what a character's own acts share with it.

use syn::{Error, LitStr, Result};

use super::{Head, Name, Reader, required};
use crate::game::rules::{CUES, FAMILIES, Family};

pub struct Act {
    pub head: Head,
    pub family: &'static Family,
    pub description: String,
    pub lines: Vec<Line>,
}

/// One string of `on cue ".." ".."`.
pub struct Line {
    pub cue: &'static str,
    pub text: String,
}

impl Act {
    pub fn parse(head: Head, reader: &mut Reader<'_>) -> Result<Self> {
        reader.expect("in", &format!("{} in Assert", head.ident))?;
        let family = &FAMILIES[reader.one_of("family", &FAMILIES.map(|family| family.name))?];
        let (description, mut lines) = (reader.description(&head.name)?, Vec::new());
        while reader.clause(&["on"]).is_some() {
            reader.lines(&mut lines)?;
        }
        reader.finish(&[&["on"]])?;
        required(lines.first(), &head, "on", "on remark \"a line for a companion with none of their own\"")?;
        Ok(Self { head, family, description, lines })
    }
}

impl Reader<'_> {
    /// `"what it is" not "what it is not"`, as one text.
    pub fn description(&mut self, act: &Name) -> Result<String> {
        let is = self.prose("what the act is")?;
        if !self.take("not") {
            let message = format!(
                "the description of `{act}` does not say what the act is not\n\
                 help: follow it with `not \"..\"`; without that, a model uses one act to do the work of another"
            );
            return Err(Error::new(act.span, message));
        }
        Ok(format!("{is} Not {}", self.prose("what the act is not")?))
    }

    /// What follows `on`.
    pub fn lines(&mut self, lines: &mut Vec<Line>) -> Result<()> {
        let cue = CUES[self.one_of("cue", &CUES)?];
        loop {
            lines.push(Line { cue, text: self.prose("a line")? });
            if !self.input.peek(LitStr) {
                return Ok(());
            }
        }
    }
}
