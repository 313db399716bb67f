mod common;
use common::*;

toolgate::room! {
    Hall "The Hall" "Dust."
    prop murals "the murals" needs lore "Old." tell "Old."
    prop bones "the bones" "Old." tell "Old."
    prop brazier "the brazier" "Old." tell "Old."
    challenge pick_vault "Try" needs lockpicking, str vs 12
        pass "It gives." tell "Open." sets vault_open
        fail "It holds." tell "Shut."
    exit landing "the door"
    exit cistern "the steps"
    exit study "the round door" once vault_open
}

toolgate::room! {
    Landing "The Landing" "Dust."
    exit hall "the door"
}

toolgate::room! {
    Cistern "The Cistern" "Dust."
    exit hall "the steps"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Hall, Landing, Cistern, Study
    cast Ash
    skills force, lore, lockpicking
    acts StateFlatly, Insist, Dismiss, RefuseFlatly, Mock, Goad, Reassure
    creation
}

fn main() {}
