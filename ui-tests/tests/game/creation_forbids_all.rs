mod common;
use common::*;

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study
    cast Ash
    skills force, lore
    acts StateFlatly
    creation
        forbid acts > 0 "Silence."
}

fn main() {}
