//! The title screen's tools: choose a companion, or create one.

use toolgate::game::{Attributes, Description, Mood, Sheet};
use toolgate::{Definition, Scope, ToolInfo, scope, tool};

use crate::party::created_id;
use crate::words::{excerpt, list};
use crate::{Adventure, Party};

// The schemas are written out because deriving them would put schemars in the page's download.
const CHOOSE: &str = r#"{"type":"object","properties":{
"name":{"type":"string","description":"One of the ids in this tool's description."},
"with":{"type":"string","description":"A second companion's id."},
"adventure":{"type":"string","description":"Default: the first with this party."}
},"required":["name"],"additionalProperties":false}"#;

const CREATE: &str = r#"{"type":"object","properties":{
"name":{"type":"string"},
"epithet":{"type":"string","description":"Who they are, in a few words."},
"str":{"type":"integer","minimum":3,"maximum":18},
"dex":{"type":"integer","minimum":3,"maximum":18},
"wis":{"type":"integer","minimum":3,"maximum":18},
"cha":{"type":"integer","minimum":3,"maximum":18},
"warmth":{"type":"integer","minimum":0,"maximum":100},
"nerve":{"type":"integer","minimum":0,"maximum":100},
"skills":{"type":"array","items":{"type":"string"}},
"acts":{"type":"array","items":{"type":"string"}},
"descriptions":{"type":"array","description":"Acts in their own voice. One left out keeps its usual description.",
"items":{"type":"object","properties":{"act":{"type":"string"},"is":{"type":"string","description":"What it is."},
"not":{"type":"string","description":"What it is not: the words after \"Not\"."}},
"required":["act","is","not"],"additionalProperties":false}},
"with":{"type":"string","description":"A second companion's id."},
"adventure":{"type":"string","description":"Default: the first that allows it."}
},"required":["name","str","dex","wis","cha","warmth","nerve","skills","acts"],"additionalProperties":false}"#;

/// Choose a companion and begin. Not for making a new one.
#[tool(schema = CHOOSE)]
struct ChooseCompanion {
    name: String,
    with: Option<String>,
    adventure: Option<String>,
}

/// Create a companion and begin. Not for one of the cast. A sheet that breaks a rule is refused whole.
#[tool(when = can_create, schema = CREATE)]
struct CreateCompanion {
    name: String,
    epithet: Option<String>,
    str: u8,
    dex: u8,
    wis: u8,
    cha: u8,
    warmth: u8,
    nerve: u8,
    skills: Vec<String>,
    acts: Vec<String>,
    descriptions: Option<Vec<ActDescription>>,
    with: Option<String>,
    adventure: Option<String>,
}

#[toolgate::arguments]
struct ActDescription {
    act: String,
    is: String,
    not: String,
}

scope! {
    Screen {
        can_create: bool,
        choosing: String,
        creating: String,
    }
    tools: [ChooseCompanion, CreateCompanion];
    describe: describe;
}

fn describe(screen: &Screen, tool: &ToolInfo) -> Option<String> {
    let choices = if tool.name() == "choose_companion" { &screen.choosing } else { &screen.creating };
    (!choices.is_empty()).then(|| format!("{}{choices}", tool.description()))
}

/// The tools that exist before a game does.
#[derive(Debug)]
pub struct Title {
    adventures: Vec<Adventure>,
    screen: Screen,
}

impl Title {
    /// Offers these adventures.
    pub fn new(adventures: &[Adventure]) -> Self {
        let mut screen = Screen::default();
        for adventure in adventures {
            screen.choosing += &choosing(*adventure);
            if let Some(rules) = adventure.creation {
                screen.can_create = true;
                screen.creating += &creating(*adventure, rules);
            }
        }
        Self { adventures: adventures.into(), screen }
    }

    /// `choose_companion`, and `create_companion` if an adventure allows it.
    pub fn definitions(&self) -> Vec<Definition> {
        Scope::definitions(&self.screen)
    }

    /// Calls one of the tools. `arguments` is JSON, and a refusal says what to change.
    pub fn call(&self, name: &str, arguments: &str) -> Result<Party, String> {
        let (created, ids, adventure) = match self.screen.admit(name, arguments).map_err(|denied| denied.to_string())? {
            ScreenCall::ChooseCompanion(call) => {
                let ChooseCompanion { name, with, adventure } = call.into_inner();
                (None, [Some(name), with], adventure)
            }
            ScreenCall::CreateCompanion(call) => {
                let mut call = call.into_inner();
                let (with, adventure) = (call.with.take(), call.adventure.take());
                (Some(call.into_sheet()?), [None, with], adventure)
            }
        };
        let mut first_refusal = None;
        for &offered in
            self.adventures.iter().filter(|offered| adventure.as_ref().is_none_or(|id| as_id(id) == offered.id))
        {
            match seat(offered, created.clone(), &ids) {
                Ok(party) => return Ok(party),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        Err(first_refusal.unwrap_or_else(|| {
            format!("That adventure is not on offer. Choose from: {}.", list(self.adventures.iter().map(|one| one.id)))
        }))
    }
}

fn seat(adventure: Adventure, created: Option<Sheet>, ids: &[Option<String>]) -> Result<Party, String> {
    let mut sheets = Vec::from_iter(created);
    for id in ids.iter().flatten() {
        let character = adventure.character(&as_id(id)).ok_or_else(|| {
            let cast = list(adventure.cast.iter().map(|one| one.id));
            format!("`{}` is not in {}. Choose from: {cast}.", excerpt(id), adventure.title)
        })?;
        sheets.push(character.sheet());
    }
    Party::new(adventure, sheets).map_err(|error| error.reason)
}

fn as_id(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

fn choosing(adventure: Adventure) -> String {
    let cast: Vec<_> = adventure.cast.iter().map(|one| format!("{} ({})", one.id, one.epithet)).collect();
    format!(" In {}: {}.", adventure.id, cast.join(", "))
}

fn creating(adventure: Adventure, rules: &[&str]) -> String {
    let act = |act: &&toolgate::game::Act| match act.opens {
        Some(opens) => format!("{} ({} above {})", act.id, opens.disposition.id(), opens.above),
        None => act.id.into(),
    };
    let acts: Vec<_> = adventure.acts.iter().map(act).collect();
    let skills = list(adventure.skills.iter().copied());
    format!(" In {}, skills: {skills}. Acts: {}. {}", adventure.id, acts.join(", "), rules.join(" "))
}

impl CreateCompanion {
    fn into_sheet(self) -> Result<Sheet, String> {
        let Self { name, epithet, str, dex, wis, cha, warmth, nerve, skills, acts, descriptions, .. } = self;
        let mut sheet = Sheet {
            id: created_id(&name),
            name,
            epithet: epithet.unwrap_or_default(),
            attributes: Attributes { str, dex, wis, cha },
            skills: skills.iter().map(|skill| as_id(skill)).collect(),
            mood: Mood { warmth, nerve },
            acts: acts.iter().map(|act| as_id(act)).collect(),
            descriptions: [].into(),
        };
        for ActDescription { act, is, not } in descriptions.into_iter().flatten() {
            if sheet.descriptions.insert(as_id(&act), Description { is, not }).is_some() {
                return Err("An act is described twice.".into());
            }
        }
        Ok(sheet)
    }
}
