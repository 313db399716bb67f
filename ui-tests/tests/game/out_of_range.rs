toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 19  dex 10  wis 10  cha 10
    warmth 101
    nerve 50 from 60 to 70
    act state_flatly "Report." not "comfort."
}

toolgate::room! {
    Porch "The Porch" "Dust."
    challenge kick "Try" needs force, str vs 25
        pass "It gives." tell "Open." sets open
        fail "It holds." tell "Shut."
}

fn main() {}
