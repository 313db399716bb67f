//! A handle on any world, so that the engine is compiled once.

use std::fmt;
use std::ops::Deref;

use toolgate::game::{self as declared, Action, Sheet, SheetError, Situation, World};
use toolgate::{Definition, Denied, Scope, ToolInfo};

/// A world that can be played. It dereferences to the world's content.
#[derive(Clone, Copy)]
pub struct Adventure {
    content: &'static declared::Adventure,
    seat: fn(&Situation<'_>) -> Result<Box<dyn SeatScope>, SheetError>,
    check_sheet: fn(&Sheet) -> Result<(), SheetError>,
}

impl Adventure {
    /// The adventure that a `world!` declares.
    pub const fn of<W: World>() -> Self {
        Self { content: W::ADVENTURE, seat: |situation| Ok(Box::new(W::seat(situation)?)), check_sheet: W::check_sheet }
    }

    /// Its rooms, cast and prose.
    pub fn content(self) -> &'static declared::Adventure {
        self.content
    }

    /// A companion's live tools in any situation, whether or not play can reach it.
    pub fn definitions(self, situation: &Situation<'_>) -> Result<Vec<Definition>, SheetError> {
        Ok(self.seat(situation)?.definitions())
    }

    /// Whether a game can begin with this sheet.
    pub fn check_sheet(self, sheet: &Sheet) -> Result<(), SheetError> {
        (self.check_sheet)(sheet)
    }

    pub(crate) fn seat(self, situation: &Situation<'_>) -> Result<Box<dyn SeatScope>, SheetError> {
        (self.seat)(situation)
    }
}

impl Deref for Adventure {
    type Target = declared::Adventure;

    fn deref(&self) -> &Self::Target {
        self.content
    }
}

impl fmt::Debug for Adventure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// One seat's scope, with its world's type erased.
pub(crate) trait SeatScope: Send + Sync {
    fn names(&self) -> Vec<&'static str>;
    fn definitions(&self) -> Vec<Definition>;
    fn admit(&self, name: &str, arguments: &str) -> Result<Action, Denied>;
    fn open_to_player(&self) -> Vec<Action>;
}

impl<W: World> SeatScope for W {
    fn names(&self) -> Vec<&'static str> {
        self.tools().iter().map(ToolInfo::name).collect()
    }

    fn definitions(&self) -> Vec<Definition> {
        Scope::definitions(self)
    }

    fn admit(&self, name: &str, arguments: &str) -> Result<Action, Denied> {
        Scope::admit(self, name, arguments).map(W::action)
    }

    fn open_to_player(&self) -> Vec<Action> {
        World::open_to_player(self)
    }
}
