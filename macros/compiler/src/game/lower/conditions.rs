//! Turns conditions into gates. Each clause reads only its own kind of thing, which keeps moods out
//! of the question of whether the game can be won.

use toolgate_model::{GateBuf, Term};

use super::seat::Ids;
use super::{Seat, compare};
use crate::errors::Errors;
use crate::game::rules::DISPOSITIONS;
use crate::game::syntax::Name;
use crate::game::syntax::condition::Condition;

pub struct Resolver<'a> {
    pub seat: &'a Seat,
    pub errors: &'a mut Errors,
}

/// The position of `name`, or an error that offers the nearest id.
pub fn find(ids: &Ids, kind: &str, name: &Name, errors: &mut Errors) -> Option<usize> {
    let position = ids.position(&name.id);
    if position.is_none() {
        let fix = match kind {
            "flag" => format!("nothing sets it; add `sets {name}` to a prop or a challenge"),
            "character" => "add them to `cast` in `world!`".to_owned(),
            _ => format!("add it to `{kind}s` in `world!`"),
        };
        errors.unknown(kind, &name.ident(), &ids.all, &fix);
    }
    position
}

impl Resolver<'_> {
    pub fn flag(&mut self, name: &Name) -> GateBuf {
        self.member(&self.seat.flags, "flag", name)
    }

    pub fn skill(&mut self, name: &Name) -> GateBuf {
        self.member(&self.seat.skills, "skill", name)
    }

    fn member(&mut self, ids: &Ids, kind: &str, name: &Name) -> GateBuf {
        find(ids, kind, name, self.errors).map_or(GateBuf::constant(false), |at| GateBuf::flag(ids.slot(at)))
    }

    /// Under `once` and `until`: flags, and who is in the party.
    pub fn of_story(&mut self, condition: &Condition) -> GateBuf {
        let help = "`once` and `until` read flags and `with`; a disposition goes under `when`";
        self.resolve(condition, help, &|this, test| match test {
            Condition::Word(flag) => Some(this.flag(flag)),
            Condition::With(who) if who.id == "partner" => Some(!Seat::is(Seat::PARTNER, 0)),
            Condition::With(who) => {
                let who = find(&this.seat.cast, "character", who, this.errors).unwrap_or_default();
                Some(GateBuf::any([Seat::is(Seat::WHO, who), Seat::is(Seat::PARTNER, who + 1)]))
            }
            _ => None,
        })
    }

    /// Under `when`: either companion's dispositions. A test of a partner who is not there fails.
    pub fn of_moods(&mut self, condition: &Condition) -> GateBuf {
        let help = "`when` compares `warmth`, `nerve`, `partner warmth` or `partner nerve` with a number, or reads \
                    `with partner`; a flag goes under a room's `once`";
        self.resolve(condition, help, &|_, test| match test {
            Condition::With(who) if who.id == "partner" => Some(GateBuf::flag(Seat::PAIRED)),
            Condition::Compare { of_partner, subject, comparison, value } => {
                let mood = DISPOSITIONS.iter().position(|&disposition| disposition == subject.id)?;
                Some(if *of_partner {
                    GateBuf::all([GateBuf::flag(Seat::PAIRED), compare(Seat::PARTNER_MOOD + mood, *comparison, *value)])
                } else {
                    compare(Seat::MOOD + mood, *comparison, *value)
                })
            }
            _ => None,
        })
    }

    /// Under `forbid`: what a sheet lists.
    pub fn of_sheet(&mut self, condition: &Condition) -> GateBuf {
        let help = "`forbid` names skills and acts, or compares `skills` or `acts` with a number";
        self.resolve(condition, help, &|this, test| match test {
            Condition::Word(word) => {
                let act = this.seat.acts.position(&word.id).map(|at| GateBuf::flag(this.seat.acts.slot(at)));
                Some(act.unwrap_or_else(|| this.skill(word)))
            }
            Condition::Compare { of_partner: false, subject, comparison, value } => {
                let sets = [("acts", &this.seat.acts), ("skills", &this.seat.skills)];
                let (_, ids) = sets.into_iter().find(|(word, _)| subject.id == *word)?;
                Some(GateBuf::compare(ids.count(), *comparison, Term::Number(*value)))
            }
            _ => None,
        })
    }

    fn resolve(
        &mut self,
        condition: &Condition,
        help: &str,
        test: &dyn Fn(&mut Self, &Condition) -> Option<GateBuf>,
    ) -> GateBuf {
        let mut each =
            |parts: &[Condition]| parts.iter().map(|part| self.resolve(part, help, test)).collect::<Vec<_>>();
        match condition {
            Condition::All(parts) => GateBuf::all(each(parts)),
            Condition::Any(parts) => GateBuf::any(each(parts)),
            Condition::Not(part) => !self.resolve(part, help, test),
            Condition::Word(name) | Condition::With(name) | Condition::Compare { subject: name, .. } => {
                test(self, condition).unwrap_or_else(|| {
                    self.errors.add(name.span, format!("`{condition}` cannot be read here\nhelp: {help}"));
                    GateBuf::constant(false)
                })
            }
        }
    }
}
