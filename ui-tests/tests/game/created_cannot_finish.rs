mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    prop riddle "the riddle" only lore "Old." tell "Old." sets open
    exit study "the door" once open
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Study
    cast Bee
    skills force, lore
    acts StateFlatly
    creation
}

fn main() {}
