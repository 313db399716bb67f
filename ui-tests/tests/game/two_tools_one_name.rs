mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    challenge insist "Try" needs force, str vs 12
        pass "It gives." tell "Open." sets open
        fail "It holds." tell "Shut."
    exit study "the door" once open
    exit study "the window"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Porch, Study
    cast Ash
    skills force, lore
    acts StateFlatly, Insist
}

fn main() {}
