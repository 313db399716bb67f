mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    exit hall "the door"
}

toolgate::room! {
    Hall "The Hall" "Dust."
    prop hook "the hook" "Old." tell "Old." sets key
    exit porch "the door"
    exit cellar "the coal chute"
}

toolgate::room! {
    Cellar "The Cellar" "Dust."
    prop deed "the deed" once key "Old." tell "Old." ending heir "The Heir" "It is you."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Hall, Cellar
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
