toolgate::character! {
    pub Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    skills lore
    act state_flatly "Do it." not "more."
    act insist "Do it." not "more."
    act dismiss "Do it." not "more."
    act refuse_flatly "Do it." not "more."
    act mock "Do it." not "more."
}
