//! Sound declarations for the cases to build on.

toolgate::speech_act! { pub StateFlatly in Assert "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub Insist in Assert "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub Dismiss in Deflect "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub RefuseFlatly in Refuse "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub Mock in Provoke "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub Goad in Provoke "Say it." not "more." on remark "So." }
toolgate::speech_act! { pub Reassure in Support "Say it." not "more." on remark "So." }

toolgate::character! {
    pub Ash "Ash", "a smith" "Strong."
    str 15  dex 9  wis 7  cha 6
    skills force
    warmth 15
    nerve 80
    act state_flatly "Report." not "comfort."
}

toolgate::character! {
    pub Bee "Bee", "a scholar" "Learned."
    str 8  dex 11  wis 16  cha 13
    skills lore
    warmth 82
    nerve 45
    act state_flatly "Report." not "comfort."
}

toolgate::room! {
    pub Study "The Study" "Books."
    prop will "the will" "It is signed." tell "Signed." ending heir "The Heir" "It is you."
}
