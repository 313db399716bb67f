mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    exit study "the door" until with ash and with bee
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Study
    cast Ash, Bee
    skills force, lore
    acts StateFlatly
    companions 2
}

fn main() {}
