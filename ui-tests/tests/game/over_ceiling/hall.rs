toolgate::room! {
    pub Hall "The Hall" "Dust."
    prop murals "the murals" needs lore "Old." tell "Old."
    prop bones "the bones" "Old." tell "Old."
    prop brazier "the brazier" "Old." tell "Old."
    challenge pick_vault "Try" needs lockpicking, str vs 12
        pass "It gives." tell "Open." sets vault_open
        fail "It holds." tell "Shut."
    exit landing "the door"
    exit cistern "the steps"
    exit attic "the ladder"
    exit study "the round door" once vault_open
}
