mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    ash: mock "Nice porch."
    prop will "the will" "Old." tell "Old."
    exit study "the door"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Study
    cast Ash
    skills force, lore
    acts StateFlatly, Mock
}

fn main() {}
