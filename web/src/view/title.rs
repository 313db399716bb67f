//! The title screen.

use party_of_two_game::{Adventure, Party};
use toolgate::game::Character;

use super::art;
use crate::dom::{self, Node, find};
use crate::store::Stored;

pub(crate) fn show(adventures: &[Adventure]) {
    super::show_screen(false);
    let list = find("#adventures");
    list.clear();
    for adventure in adventures {
        let section = dom::template("adventure");
        section.set("data-adventure", adventure.id).fill("h2", adventure.title).fill(".aside", adventure.goal);
        for character in adventure.cast {
            section.find(".cast").append(&candidate(*adventure, character));
        }
        list.append(&section);
    }
    find("#create").show(adventures.iter().any(|adventure| adventure.creation.is_some()));
    list_saves();
    find("#title").focus();
}

fn candidate(adventure: Adventure, character: &Character) -> Node {
    let Character { id, name, .. } = *character;
    let card = dom::template("candidate");
    art::portrait(&card.find("img"), &adventure, id, name);
    card.fill("h3", name).fill(".aside", character.about).fill(".skills", &character.skills.join(", "));
    for voice in character.voices {
        card.find(".acts").append(dom::element("li").text(voice.act));
    }
    card.find(".choose").set("data-value", id).text(&format!("Set out with {name}"));
    card.find("label").show(adventure.seats > 1).fill("span", &format!("Bring {name} along with another"));
    card.find("input").set("value", id);
    card
}

/// The companion whose button this is, and any that the player has ticked.
pub(crate) fn chosen_party(adventures: &[Adventure], button: &Node) -> Result<Party, String> {
    let (section, first) = (button.closest(".adventure").unwrap_or_else(dom::root), button.get("data-value"));
    let adventure = adventures.iter().find(|adventure| adventure.id == section.get("data-adventure"));
    let adventure = *adventure.ok_or("That adventure is not on offer.")?;
    let others = section.all(":checked").into_iter().map(|tick| tick.get("value")).filter(|id| *id != first);
    let cast: Vec<_> = [first.clone()].into_iter().chain(others).filter_map(|id| adventure.character(&id)).collect();
    Party::of_cast(adventure, &cast).map_err(|refusal| refusal.reason)
}

pub(crate) fn list_saves() {
    let (list, saves) = (find("#saves"), Stored::all());
    list.clear();
    for stored in &saves {
        let row = dom::template("save");
        row.fill(".label", &stored.label).fill(".aside", stored.id.split('T').next().unwrap_or_default());
        for button in row.all("button") {
            button.set("data-value", &stored.id);
        }
        list.append(&row);
    }
    find("#saved").show(!saves.is_empty());
}
