toolgate::speech_act! {
    Boast in Assert
    "Say how good you are."
    on remark "Very."
}

toolgate::character! {
    Cyr "Cyr", "a cook" "Hot."
    str 10  dex 10  wis 10  cha 10
    warmth 15
    nerve 80
    act mock "Make fun of them."
}

fn main() {}
