//! Who sets out, and where to.

use toolgate::game::{Character, Companion, Flags, Sheet, SheetError, Situation, Speech};

use crate::Adventure;
use crate::words::excerpt;

/// An adventure, and companions whom its proof covers.
#[derive(Clone, Debug)]
pub struct Party {
    pub(crate) adventure: Adventure,
    pub(crate) sheets: Vec<Sheet>,
}

impl Party {
    /// Seats the companions in order. Each sheet is a declared character's or a created one.
    pub fn new(adventure: Adventure, sheets: Vec<Sheet>) -> Result<Self, SheetError> {
        let refuse = |reason| Err(SheetError { field: "with", reason });
        if sheets.is_empty() || sheets.len() > adventure.seats {
            let seats = if adventure.seats == 1 { "one companion" } else { "one or two companions" };
            return refuse(format!("{} is for {seats}.", adventure.title));
        }
        sheets.iter().try_for_each(|sheet| adventure.check_sheet(sheet))?;
        if let [first, second] = &sheets[..] {
            if first.id == second.id {
                return refuse(format!("{} cannot hold both seats.", first.name));
            }
            let [first, second] = [first, second].map(|sheet| Companion { sheet, mood: sheet.mood });
            let (room, flags) = (adventure.start().id, &Flags::new());
            for (companion, partner) in [(first, Some(second)), (second, Some(first))] {
                adventure.seat(&Situation { companion, partner, room, flags, speech: Speech::Open })?;
            }
        }
        Ok(Self { adventure, sheets })
    }

    /// Seats declared characters.
    pub fn of_cast(adventure: Adventure, cast: &[&Character]) -> Result<Self, SheetError> {
        Self::new(adventure, cast.iter().map(|character| character.sheet()).collect())
    }

    /// Where they are going.
    pub fn adventure(&self) -> Adventure {
        self.adventure
    }

    /// The companions, in seat order.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }
}

/// The id of a created companion. One named after a member of the cast collides with them, and is refused.
pub fn created_id(name: &str) -> String {
    // The id is always well formed, so that a bad name is reported as a bad name.
    let id = excerpt(name.trim()).to_ascii_lowercase();
    if id.is_empty() { "unnamed".into() } else { id }
}
