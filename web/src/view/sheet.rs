//! What a companion's sheet takes from the game. Its tools come from the registry, in `tools.rs`.

use party_of_two_game::{AbsentAct, Game};
use toolgate::game::{Attribute, Disposition, Mood};
use toolgate::webmcp::{Registry, Subscription};

use super::{art, tools};
use crate::dom::{self, Node, find};

pub(super) struct SheetView {
    paper: Node,
    mood: Option<Mood>,
    absent: Vec<AbsentAct>,
    _following: Subscription,
}

impl SheetView {
    pub(super) fn new(game: &Game, seat: usize, registry: &Registry) -> Self {
        let (sheet, paper) = (game.sheet(seat), dom::template("sheet"));
        paper.set("aria-label", &format!("The sheet of {}", sheet.name));
        paper.fill("h2", &sheet.name).fill(".epithet", &sheet.epithet);
        paper.fill(".skills", &if sheet.skills.is_empty() { "none".into() } else { sheet.skills.join(", ") });
        art::portrait(&paper.find(".portrait"), &game.adventure(), &sheet.id, &sheet.name);
        for attribute in Attribute::ALL {
            paper.fill(&format!(".{}", attribute.id()), &sheet.attributes.get(attribute).to_string());
        }
        find("#sheets").append(&paper);
        let following = tools::follow(registry, paper.find(".live"), game.adventure(), &sheet.name);
        Self { paper, mood: None, absent: Vec::new(), _following: following }
    }

    pub(super) fn draw(&mut self, game: &Game, seat: usize, held_from_outside: bool) {
        self.paper.find(".holder").show(held_from_outside);
        let mood = game.seats()[seat].mood();
        if self.mood.replace(mood) != Some(mood) {
            for disposition in [Disposition::Warmth, Disposition::Nerve] {
                let (gauge, level) = (self.paper.find(&format!(".{}", disposition.id())), mood.get(disposition));
                gauge.variable("--level", level.into()).fill("code", &level.to_string());
            }
        }
        let absent = game.absent_acts(seat);
        if absent != self.absent {
            let list = self.paper.find(".absent");
            list.clear();
            // Acts that a disposition closes come first: they say the most about who this is.
            for closed in [true, false] {
                for AbsentAct { act, reason, .. } in absent.iter().filter(|it| it.act.is_open(mood) != closed) {
                    list.append(dom::template("absent").fill("code", act.id).fill("i", reason));
                }
            }
            self.absent = absent;
        }
    }
}
