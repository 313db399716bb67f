mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    prop dog "the dog" once nerve > 50 "Old." tell "Old."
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
