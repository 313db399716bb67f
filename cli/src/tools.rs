//! `tools`: a companion's live tools in any state.

use std::io::{self, Write};

use party_of_two_game::toolgate::Definition;
use party_of_two_game::toolgate::game::{Companion, Mood, Situation, Speech};
use party_of_two_game::toolgate::serde_json::{Value, json};
use party_of_two_game::{Adventure, Party};

use crate::ids;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Whose tools to print
    #[arg(long, value_name = "ID")]
    companion: String,
    /// The room that they are in [default: the first]
    #[arg(long, value_name = "ID")]
    room: Option<String>,
    /// A flag that is set (repeats)
    #[arg(long, value_name = "ID")]
    flag: Vec<String>,
    /// The other companion
    #[arg(long, value_name = "ID")]
    with: Option<String>,
    /// Their warmth [default: the sheet's]
    #[arg(long, value_name = "0-100")]
    warmth: Option<u8>,
    /// Their nerve [default: the sheet's]
    #[arg(long, value_name = "0-100")]
    nerve: Option<u8>,
    /// The adventure [default: the first with this companion and room]
    #[arg(long, value_name = "ID")]
    adventure: Option<String>,
    /// Print names, descriptions and schemas as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let names = || [&options.companion].into_iter().chain(&options.with);
    let room_in = |adventure: Adventure| match &options.room {
        Some(id) => ids::find("room", id, adventure.rooms, |room| room.id),
        None => Ok(adventure.start()),
    };
    let fits = |adventure| ids::has_cast(adventure, names()) && room_in(adventure).is_ok();
    let adventure = ids::adventure(adventures, options.adventure.as_deref(), fits)?;

    let cast = names().map(|id| ids::character(adventure, id)).collect::<Result<Vec<_>, _>>()?;
    let party = Party::of_cast(adventure, &cast)?;
    let sheet = &party.sheets()[0];
    let mood =
        Mood { warmth: options.warmth.unwrap_or(sheet.mood.warmth), nerve: options.nerve.unwrap_or(sheet.mood.nerve) };
    let flags = options.flag.iter().map(|id| ids::find("flag", id, adventure.flags, |flag| flag));
    let definitions = adventure.definitions(&Situation {
        companion: Companion { sheet, mood },
        partner: party.sheets().get(1).map(|sheet| Companion { sheet, mood: sheet.mood }),
        room: room_in(adventure)?.id,
        flags: &flags.collect::<Result<_, _>>()?,
        speech: Speech::OpenWithWayOut,
    })?;

    let mut out = io::stdout().lock();
    if options.json {
        writeln!(out, "{:#}", definitions.iter().map(as_json).collect::<Value>())?;
    } else {
        definitions.iter().try_for_each(|tool| writeln!(out, "{}", tool.name()))?;
    }
    Ok(())
}

fn as_json(tool: &Definition) -> Value {
    json!({ "name": tool.name(), "description": tool.description, "inputSchema": *tool.schema })
}
