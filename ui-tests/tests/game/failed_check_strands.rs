mod common;
use common::*;

toolgate::room! {
    Porch "The Porch" "Dust."
    challenge kick "Try" needs force, str vs 12 until jammed
        pass "It gives." tell "Open." sets open
        fail "It holds." tell "Shut." sets jammed
    exit study "the door" once open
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
