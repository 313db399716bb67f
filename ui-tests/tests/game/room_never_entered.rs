mod common;
use common::*;

toolgate::room! {
    Attic "The Attic" "Dust."
    exit study "the ladder"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study, Attic
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
