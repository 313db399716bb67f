mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    exit office "the door" once key
}

toolgate::room! {
    Office "The Office" "Dust."
    prop desk "the desk" "Old." tell "Old." sets key
    prop deed "the deed" "Old." tell "Old." ending heir "The Heir" "It is you."
    exit porch "the door"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Office
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
