mod common;
use common::*;

toolgate::room! {
    Attic "The Attic" "Dust."
    prop trunk "the trunk" "Old." tell "Old."
    prop doll "the doll" "Old." tell "Old."
    prop mirror "the mirror" "Old." tell "Old."
    prop cot "the cot" "Old." tell "Old."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Attic, Study
    cast Ash
    skills force, lore
    acts StateFlatly
}

fn main() {}
