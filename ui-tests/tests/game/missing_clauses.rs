toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10
    warmth 15
    nerve 80
    act state_flatly "Report." not "comfort."
}

toolgate::room! {
    Porch "The Porch" "Dust."
    prop mat "the mat" "It says GO AWAY."
}

toolgate::room! {
    Shed "The Shed" "Dust."
    challenge kick "Try" needs force, str vs 12
        pass "It gives." tell "Open."
        fail "It holds." tell "Shut."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
}

fn main() {}
