mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    prop mat "the mat" "Old." tell "Old." sets door_open
    exit study "the door" once door_opne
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
