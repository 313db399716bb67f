mod common;
use common::*;

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study, Bee
    cast Ash, Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
