//! Which picture goes where. An adventure brings its own by adding files under `art/`.

use toolgate::game::{Adventure, Room};

use crate::dom::Node;

const STRANGERS: usize = 3;

/// A face for someone who has no portrait, always the same for one name.
pub(crate) fn stranger(name: &str) -> String {
    format!("art/portraits/stranger-{}.svg", name.bytes().map(usize::from).sum::<usize>() % STRANGERS)
}

/// Only a declared character's id goes into an address, never a player's text.
pub(crate) fn portrait(image: &Node, adventure: &Adventure, id: &str, name: &str) {
    let declared = adventure.character(id).map(|character| format!("art/portraits/{}.svg", character.id));
    image.set("data-fallback", &stranger(name)).set("src", &declared.unwrap_or_else(|| stranger(name)));
}

pub(crate) fn room(image: &Node, adventure: &Adventure, room: &Room) {
    image.set("src", &format!("art/rooms/{}/{}.svg", adventure.id, room.id));
}

/// For an image that failed to load.
pub(crate) fn fall_back(image: &Node) {
    let fallback = image.get("data-fallback");
    if !fallback.is_empty() && fallback != image.get("src") {
        image.set("src", &fallback);
    }
}
