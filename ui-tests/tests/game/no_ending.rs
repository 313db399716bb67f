mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    prop mat "the mat" "Old." tell "Old."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
