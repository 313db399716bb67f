toolgate::room! {
    pub Office "The Orderly Room"
    "Black-edged notepaper is stacked to the rafters. The Roll of the Fallen lies open on a stand. Behind the desk
     an adjutant with inky cuffs has placed his chair squarely in front of a canvas flap marked GENERAL AUMERY."
    gannet: state_flatly "So this is where they come from. I feel like a miller seeing a field."
    gannet: insist "Read the Roll, my duck. You should always know who's in a grave before you go knocking on it."
    pim: state_flatly "Headquarters! Do I look all right? Is my hat on?"
    pim: insist "We ought to read the Roll, Herald, before we go near the cemetery."
    crake: state_flatly "The box office. One can always tell by the man who will not let one in."
    brakka: state_flatly "More ink than powder. Read the big book."
    wen: insist "I should like to see what they all died of. It will be in that book."
    ilke: state_flatly "Always read the guest list."

    prop roll "the Roll of the Fallen"
        "Four hundred and twelve names. It begins: 'Drummer D. Oake, 14, first night, by a cannonball from the
         town. Colonel Fitch, of a surfeit; buried with his geese. Sergeant Bulmer, blown up; nothing found.' The
         first is in a shaking hand and all the rest are quite cheerful. Wat is number 371. Beside most names is a
         second date, in pencil, generally a Saturday in June."
        tell "412 dead. Drummer Oake: the town's cannonball. Colonel Fitch: buried with geese. Sergeant
            Bulmer: nothing found."
        gannet: state_flatly "Nothing found of the sergeant. I do hope they didn't go to the expense of a big plot."
        pim: state_flatly "Why would you need a second date? You only fall once."
        crake: state_flatly
            "Saturdays in June. I know of only one ceremony that is, and it is not the one with the spade."
        wen: state_flatly "Four hundred dead, and not one of dysentery. I don't believe a word."

    prop adjutant "the adjutant"
        "Captain Sill is blotting a letter that says someone did not suffer. The someone is leaning on the desk,
         suggesting changes, and leaves quickly by the window. 'A relative,' says the Captain. 'The General sees
         nobody on this side of the lines.'"
        tell "Captain Sill guards the General, who sees nobody 'on this side of the lines'."
        gannet: state_flatly "I never knew the deceased to use the window."
        brakka: state_flatly "Lively, for a casualty."

    challenge cite_regulations "Demand to report to the General" only drill, wis vs 9 once seen_adjutant
        pass "Paragraph 6: an officer joining shall report in person. The Captain counters with 41. Pim has been
              hoping all her life that someone would counter with 41. He moves the chair."
            tell "Adjutant outquoted. Tent open."
            sets audience
            pim: state_flatly "It was repealed! In the errata! Nobody reads the errata!"
        fail "The Captain asks if she has that on the proper form. He is sitting on the proper forms."
            tell "Adjutant unmoved."

    challenge loom_over_adjutant "Stand over the adjutant" only intimidation, cha vs 9 once seen_adjutant
        pass "Nothing is said. He is merely looked at, from close to, as if for size. After a time he remembers
              something that he has to do under the desk."
            tell "Adjutant cowed. Tent open."
            sets audience
        fail "He has been stood over by auditors. He goes on blotting."
            tell "Adjutant unmoved."

    challenge unlace_canvas "Find the back way into the tent" only stealth, dex vs 10 once seen_adjutant
        pass "The Captain is guarding the flap with his life. The rest of the tent is also canvas, and unlaces."
            tell "Tent open."
            sets audience
            crake: state_flatly "I have left a great many lodgings in just that way."
        fail "A guy rope hums like a cello. 'No,' says the Captain, without turning round."
            tell "Noticed."

    exit tent "the way into the General's tent" once audience and seen_adjutant
    exit battery "the path to the guns"
}
