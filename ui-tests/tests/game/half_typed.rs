mod common;
use common::*;

toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex
}

toolgate::room! {
    Porch "The Porch" "Dust."
    prop mat "the mat" "It says GO AWAY." tell
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study, Porch, Cellar
    cast Cyr
    acts StateFlatly
}

fn main() {
    println!("{} {} {}", Cyr::CHARACTER.name, Porch::ROOM.name, Manor::ADVENTURE.title);
}
