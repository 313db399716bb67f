mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    prop deed "the deed" only lore "Old." tell "Old." ending heir "The Heir" "It is you."
    exit study "the door"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Study
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
