mod common;
use common::*;

toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    act state_flatly "Do it." not "more."
    act goad "Dare them." not "praise." when partner nerve < 50
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Study
    cast Cyr, Ash, Bee
    skills force, lore
    acts StateFlatly, Goad
    companions 2
    ceiling 3
}

fn main() {}
