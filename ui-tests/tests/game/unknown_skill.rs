mod common;
use common::*;

toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    skills froce
    act state_flatly "Report." not "comfort."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study
    cast Cyr
    skills force, lore
    acts StateFlatly
}

fn main() {}
