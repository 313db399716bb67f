use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Adventure, Attribute, Attributes, Disposition, Mood};

const LONGEST_NAME: usize = 40;
const LONGEST_EPITHET: usize = 80;
const LONGEST_DESCRIPTION: usize = 400;

/// A companion, declared or created. [`World::check_sheet`](super::World::check_sheet) accepts or refuses it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// A declared character's id. Any other id makes this a created companion.
    pub id: String,
    /// What they are called.
    pub name: String,
    /// Who they are, in a few words.
    #[serde(default)]
    pub epithet: String,
    /// What their checks add.
    pub attributes: Attributes,
    /// The ids of their skills.
    pub skills: Vec<String>,
    /// Their dispositions when play begins.
    pub mood: Mood,
    /// The ids of their acts.
    pub acts: Vec<String>,
    /// A created companion's acts in their own voice, by act. One left out has the act's own description.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub descriptions: BTreeMap<String, Description>,
}

/// What an act is and is not, for one created companion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    /// What it is.
    pub is: String,
    /// What it is not: the words that follow "Not".
    pub not: String,
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Not {}", self.is, self.not)
    }
}

/// Why a sheet or a situation was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetError {
    /// The part at fault, such as `acts`, `dex` or `warmth`.
    pub field: &'static str,
    /// The cause and the fix, in a sentence.
    pub reason: String,
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl Error for SheetError {}

pub(super) fn refuse<T>(field: &'static str, reason: impl Into<String>) -> Result<T, SheetError> {
    Err(SheetError { field, reason: reason.into() })
}

/// The position of `id` among `known`.
pub(super) fn find<'a>(
    field: &'static str,
    id: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, SheetError> {
    known.clone().position(|known| known == id).ok_or_else(|| {
        let shown: String = id.chars().take(LONGEST_NAME).collect();
        let known = known.collect::<Vec<_>>().join(", ");
        SheetError { field, reason: format!("`{}` is not known here. Choose from: {known}.", shown.escape_debug()) }
    })
}

impl Sheet {
    /// Checks what no gate reads. The scope's assumptions check the rest.
    pub(super) fn check_form(&self, adventure: &Adventure) -> Result<(), SheetError> {
        check_words("id", &self.id, 1, LONGEST_NAME)?;
        check_words("name", &self.name, 1, LONGEST_NAME)?;
        check_words("epithet", &self.epithet, 0, LONGEST_EPITHET)?;
        for attribute in Attribute::ALL {
            let (id, value) = (attribute.id(), self.attributes.get(attribute));
            if !(3..=18).contains(&value) {
                return refuse(id, format!("{id} is {value}, but attributes run from 3 to 18."));
            }
        }
        for disposition in [Disposition::Warmth, Disposition::Nerve] {
            let (id, value) = (disposition.id(), self.mood.get(disposition));
            if value > 100 {
                return refuse(id, format!("{id} is {value}, but dispositions run from 0 to 100."));
            }
        }
        for act in self.acts.iter().filter_map(|id| adventure.act(id)) {
            if let Some(opens) = act.opens.filter(|_| !act.is_open(self.mood)) {
                let (disposition, has) = (opens.disposition.id(), self.mood.get(opens.disposition));
                return refuse("acts", format!("`{}` needs {disposition} above {}, has {has}.", act.id, opens.above));
            }
        }
        for (act, description) in &self.descriptions {
            find("descriptions", act, self.acts.iter().map(String::as_str))?;
            if description.not.trim().is_empty() {
                return refuse("descriptions", format!("The description of `{act}` must say what the act is not."));
            }
            check_words("descriptions", &description.is, 1, LONGEST_DESCRIPTION)?;
            check_words("descriptions", &description.not, 1, LONGEST_DESCRIPTION)?;
        }
        Ok(())
    }
}

/// Whether `c` is a control character, a line separator, or a mark that reorders what is shown. A sheet may hold none.
pub fn steers_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

fn check_words(field: &'static str, text: &str, fewest: usize, most: usize) -> Result<(), SheetError> {
    if text.trim().len() < fewest {
        refuse(field, format!("The {field} cannot be blank."))
    } else if text.chars().nth(most).is_some() {
        refuse(field, format!("The {field} may have at most {most} characters."))
    } else if text.contains(steers_display) {
        refuse(field, format!("The {field} must be one line, with no control characters."))
    } else {
        Ok(())
    }
}
