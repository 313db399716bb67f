//! The things that a player can ask to see.

use std::io;

use party_of_two_game::toolgate::game::Attribute;
use party_of_two_game::{Action, Adventure, Game, Style, modifier};

use super::screen::Screen;

const HELP: [&str; 12] = [
    "A number, or words such as `examine the rubble` or `go to the hall`: do it yourself.",
    "Anything else is said aloud. Ask a companion to do something, and they may. `say ...` is always speech.",
    "wait: leave this turn to your companion. again: retry the last check.",
    "look: the room, and what you can do.",
    "sheet: your companion's sheet, and the acts that they lack.",
    "tools: your companion's live tools, as an agent reads them.",
    "map: where you have been.",
    "pause, resume: step out of the fiction, and back in.",
    "/model, /built-in: who plays your companion (add a name for one of two). /retry: ask the model again.",
    "closed speech, open speech: whether a model chooses among written lines, or uses its own words.",
    "/save FILE, /transcript FILE: write a new file.",
    "quit: leave.",
];

pub(super) fn help(screen: &mut Screen) -> io::Result<()> {
    screen.gap()?;
    HELP.iter().try_for_each(|line| screen.item(line))
}

pub(super) fn cast(screen: &mut Screen, adventure: Adventure, offered: &[Adventure]) -> io::Result<()> {
    screen.show(Style::Heading, adventure.title)?;
    for (character, number) in adventure.cast.iter().zip(1..) {
        let (id, name, epithet) = (character.id, character.name, character.epithet);
        screen.show(Style::Companion, &format!("{number}. {name}, {epithet} [{id}]"))?;
        screen.item(character.about)?;
    }
    for other in offered.iter().filter(|other| other.id != adventure.id) {
        screen.show(Style::Notice, &format!("For {}, start with `--adventure {}`.", other.title, other.id))?;
    }
    let how_many = if adventure.seats > 1 { "a number or a name, or two" } else { "a number or a name" };
    screen.show(Style::Notice, &format!("Who goes with you? Type {how_many}."))
}

pub(super) fn room(screen: &mut Screen, game: &Game) -> io::Result<()> {
    screen.show(Style::Heading, game.room().name)?;
    game.room().text.split("\n\n").try_for_each(|paragraph| screen.show(Style::Prose, paragraph))
}

pub(super) fn actions(screen: &mut Screen, game: &Game, actions: &[Action]) -> io::Result<()> {
    if game.ending().is_some() {
        return screen.show(Style::Notice, "The adventure is over. You can still talk, `/transcript FILE` or `quit`.");
    }
    screen.gap()?;
    if actions.is_empty() {
        screen.item("There is nothing here for you to do alone. Talk, or `wait`.")?;
    }
    for (Action { label, odds, ends, .. }, number) in actions.iter().zip(1..) {
        let odds = odds.map(|odds| format!(" (DC {}, {}%)", odds.dc, odds.chance())).unwrap_or_default();
        screen.item(&format!("{number}. {label}{odds}{}", if *ends { " (ends the adventure)" } else { "" }))?;
    }
    Ok(())
}

pub(super) fn sheets(screen: &mut Screen, game: &Game) -> io::Result<()> {
    for (at, seat) in game.seats().iter().enumerate() {
        let (sheet, mood, tools) = (seat.sheet(), seat.mood(), seat.tools());
        screen.show(Style::Heading, format!("{}, {}", sheet.name, sheet.epithet).trim_end_matches([',', ' ']))?;
        let attributes = Attribute::ALL.map(|attribute| {
            let score = sheet.attributes.get(attribute);
            format!("{} {score} ({:+})", attribute.id(), modifier(score))
        });
        screen.item(&attributes.join(", "))?;
        screen.item(&format!("warmth {}, nerve {}", mood.warmth, mood.nerve))?;
        screen.item(&format!("skills: {}", sheet.skills.join(", ")))?;
        screen.item(&format!("tools, {} of {}: {}", tools.len(), game.adventure().ceiling, tools.join(", ")))?;
        screen.item("absent:")?;
        for absent in game.absent_acts(at) {
            screen.show(Style::Rules, &format!("{}: {}", absent.act.id, absent.reason))?;
        }
    }
    Ok(())
}

pub(super) fn tools(screen: &mut Screen, game: &Game) -> io::Result<()> {
    for seat in 0..game.seats().len() {
        screen.show(Style::Heading, &game.sheet(seat).name)?;
        for tool in game.definitions(seat) {
            screen.item(&format!("{}: {}", tool.name(), tool.description))?;
        }
    }
    Ok(())
}

pub(super) fn map(screen: &mut Screen, game: &Game) -> io::Result<()> {
    let map = game.map();
    let name_of = |id| map.iter().find(|to| to.room.id == id && to.visited).map_or("somewhere new", |to| to.room.name);
    screen.gap()?;
    for mapped in map.iter().filter(|mapped| mapped.visited) {
        screen.item(&format!("{}{}", mapped.room.name, if mapped.here { " (you are here)" } else { "" }))?;
        for exit in mapped.room.exits {
            screen.show(Style::Rules, &format!("{} → {}", exit.name, name_of(exit.to)))?;
        }
    }
    Ok(())
}
