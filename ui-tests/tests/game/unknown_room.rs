mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    exit studdy "the door"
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
