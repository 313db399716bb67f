toolgate::speech_act! {
    Boast in Provok
    "Boast." not "more."
    on remark "Very."
}

toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    act state_flatly "Report." not "comfort."
        on greting "Hello."
}

toolgate::room! {
    Porch "The Porch" "Dust."
    exti study "the door"
}

fn main() {}
