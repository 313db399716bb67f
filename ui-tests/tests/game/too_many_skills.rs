toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    skills force, lore, stealth, baking, carving, pickling
    act state_flatly "Report." not "comfort."
}

fn main() {}
