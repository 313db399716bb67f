mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    exit cellar "the hatch"
    exit study "the door" once key
}

toolgate::room! {
    Cellar "The Cellar" "Dust."
    prop jar "the jar" "Old." tell "Old." sets key
    exit porch "the hatch"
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
