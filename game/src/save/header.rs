//! The start of a save: the version, the adventure, the seed and the party.

use std::fmt::{self, Write};

use toolgate::game::{Attributes, Description, Mood, Sheet};

use super::line::Line;
use super::{SaveError, VERSION};
use crate::party::created_id;
use crate::words::excerpt;
use crate::{Adventure, Party};

pub(crate) fn header(party: &Party, seed: u64) -> String {
    let mut text = format!("party-of-two save {VERSION}\nadventure {}\nseed {seed}\n", party.adventure.id);
    for sheet in &party.sheets {
        let _ = match party.adventure.character(&sheet.id) {
            Some(character) => writeln!(text, "companion {}", character.id),
            None => write_created(&mut text, sheet),
        };
    }
    text + "begin\n"
}

fn write_created(text: &mut String, sheet: &Sheet) -> fmt::Result {
    let Sheet { name, epithet, attributes: Attributes { str, dex, wis, cha }, mood, .. } = sheet;
    writeln!(text, "created {str} {dex} {wis} {cha} {} {} \"{name}\"", mood.warmth, mood.nerve)?;
    writeln!(text, "epithet \"{epithet}\"")?;
    sheet.skills.iter().try_for_each(|skill| writeln!(text, "skill {skill}"))?;
    sheet.acts.iter().try_for_each(|act| writeln!(text, "act {act}"))?;
    for (act, Description { is, not }) in &sheet.descriptions {
        writeln!(text, "is {act} \"{is}\"\nnot {act} \"{not}\"")?;
    }
    Ok(())
}

pub(super) fn read<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    adventures: &[Adventure],
) -> Result<(Party, u64), SaveError> {
    let mut line = lines.next().ok_or(SaveError::NotASave)?;
    match line.words()[..] {
        ["party-of-two", "save", version, ..] => match line.number(version)? {
            0 => return Err(SaveError::NotASave),
            1..=VERSION => {}
            version => return Err(SaveError::Newer { version }),
        },
        _ => return Err(SaveError::NotASave),
    }
    let mut after = |line: &Line<'_>| lines.next().ok_or_else(|| line.damaged("it stops before `begin`"));

    line = after(&line)?;
    let ["adventure", id] = line.words()[..] else { return Err(line.unexpected("the adventure")) };
    let adventure = adventures.iter().find(|adventure| adventure.id == id);
    let adventure = *adventure.ok_or_else(|| SaveError::UnknownAdventure(excerpt(id)))?;

    line = after(&line)?;
    let ["seed", seed] = line.words()[..] else { return Err(line.unexpected("the seed")) };
    let seed = line.number(seed)?;

    let mut sheets = Vec::new();
    loop {
        line = after(&line)?;
        if line.words() == ["begin"] {
            return Ok((Party::new(adventure, sheets).map_err(|error| line.damaged(&error.reason))?, seed));
        }
        read_companion(&line, adventure, &mut sheets)?;
    }
}

fn read_companion(line: &Line<'_>, adventure: Adventure, sheets: &mut Vec<Sheet>) -> Result<(), SaveError> {
    match (&line.words()[..], sheets.last_mut()) {
        (["companion", id], _) => {
            sheets.push(adventure.character(id).ok_or_else(|| line.unknown("in the cast", id))?.sheet());
        }
        (["created", str, dex, wis, cha, warmth, nerve], _) => {
            let (name, number) = (line.text()?, |word| line.number(word));
            sheets.push(Sheet {
                id: created_id(name),
                name: name.into(),
                epithet: String::new(),
                attributes: Attributes { str: number(str)?, dex: number(dex)?, wis: number(wis)?, cha: number(cha)? },
                skills: Vec::new(),
                mood: Mood { warmth: number(warmth)?, nerve: number(nerve)? },
                acts: Vec::new(),
                descriptions: [].into(),
            });
        }
        (["epithet"], Some(sheet)) => sheet.epithet = line.text()?.into(),
        (&["skill", skill], Some(sheet)) => sheet.skills.push(skill.into()),
        (&["act", act], Some(sheet)) => sheet.acts.push(act.into()),
        (&["is", act], Some(sheet)) => {
            sheet.descriptions.insert(act.into(), Description { is: line.text()?.into(), not: String::new() });
        }
        (&["not", act], Some(sheet)) => {
            let description = sheet.descriptions.get_mut(act).ok_or_else(|| line.unknown("described", act))?;
            description.not = line.text()?.into();
        }
        _ => return Err(line.unexpected("part of a companion's sheet")),
    }
    if sheets.len() > adventure.seats {
        Err(line.damaged("the adventure has no seat for this companion"))
    } else {
        Ok(())
    }
}
