toolgate::room! {
    pub Rampart "The Wall"
    "Stars, and the camp fires below in a neat ring. Twelve cannon glare out through the battlements. A tall old
     woman with a bunch of keys at her belt is going along the row with a watering can. At the far end, a ladder
     goes up into the belfry."
    gannet: state_flatly "That's a widow who never got the chance to be a wife. They stand a particular way."
    gannet: state_flatly "She'll not part with those keys without a reason. The heralds at the inn might have one."
    pim: state_flatly "The enemy commander, Herald! She's watering the artillery."
    pim: state_flatly "We can't ask her to surrender without a plan, Herald. The other heralds may have left notes."
    crake: state_flatly "Battlements by night. I have been somebody's father on these more times than I can count."
    ilke: state_flatly "Nice keys."
    brakka: state_flatly "Could take this wall with a stepladder."
    wen: state_flatly "Air, at last. Let me hold on to something."

    prop governor "the Governor"
        "Madam Thrale has defied the King for nineteen years, and dined with his general on Thursdays for eighteen.
         'I know what it costs, and who pays,' she says. 'I do the accounts. Show me a way to stop that hangs
         nobody, and then you may try asking for my keys. And leave Aumery alone. There is something that he has
         never told me, and I have taken great care not to guess.'"
        tell "She might give up her keys for a plan that hangs nobody. She loves the General."
        wen: state_flatly "She guessed years ago. It is in the shoulders."

    prop cannon "the town's cannon"
        "Drainpipes, painted black, with geraniums in the far ends. They date from the second year. Before that,
         the Governor remarks, there was nothing here at all: Tarry has never owned a gun. Behind the last one is a
         windlass."
        tell "Drainpipes. The town has never owned a gun."
        pim: state_flatly "But the Roll says the drummer was killed by a ball from the town. It says so, Herald."
        gannet: state_flatly "Never a gun. And that child dead of a cannonball. Well, there's only the one other."
        crake: state_flatly "Then who shot the drummer? I merely ask. I should hate to be told."

    prop basket "the windlass" once seen_cannon
        "It works a laundry basket, on a rope that runs down over the ditch and in at the roof of the General's
         tent. The basket has a cushion, a rug and a holder for a bottle."
        tell "A basket runs between the wall and the General's tent."

    challenge summon_town "Summon the town in due form" only drill, cha vs 10 once seen_governor and scheme
        pass "Three paces, a salute, and all four hundred words of the Summons to a Fortress, which nobody has ever
              had the chance to use. The Governor hears it out. 'Nineteen years,' she says, 'and no one has actually
              asked.' She unhooks the keys."
            tell "The Governor surrenders her keys."
            sets keys
            pim: state_flatly "I've taken a city. I think I need to sit on the floor."
        fail "Pim steps off on the wrong foot, and insists on going back to the stairs."
            tell "Summons botched."

    challenge coax_governor "Talk the Governor out of her keys" needs persuasion, cha vs 12
        once seen_governor and scheme until governor_crossed
        pass "It is pointed out that a prisoner has to be kept somewhere, and that she would be Aumery's, and he
              hers, on other days besides Thursday. She waters one cannon for some time. Then she unhooks the keys."
            tell "The Governor surrenders her keys."
            sets keys
            warmth +2
        fail "'Very pretty,' she says. 'Hold this,' and it is the watering can."
            tell "Governor unmoved."

    challenge press_governor "Read the Governor the bill" only intimidation, wis vs 10 once seen_governor and scheme
        pass "So many sacks, so many sons, so many stones paid for by the week. She knows the figures, but she has
              never had them from someone who was there. She holds out the keys without turning her head."
            tell "The Governor surrenders her keys."
            sets keys
        fail "'I have been threatened by an army,' she says. After that she is in no mood to be coaxed by anyone."
            tell "Governor offended. Coaxing is no use now."
            sets governor_crossed

    challenge demand_keys "Demand the keys, by the tabard" needs heraldry, cha vs 10
        once seen_governor and scheme until tabard_lost
        pass "You stand so that the lantern falls on the King's arms, and explain Article Nine. She has you go
              through it twice, as she would with a builder. Then she unhooks the keys."
            tell "The Governor surrenders her keys."
            sets keys
        fail "She tells you that you have flour on it."
            tell "Governor unmoved."

    exit belfry "the ladder to the belfry"
    exit tent "the basket down to the camp" once seen_basket and seen_cannon
    exit market "the stair to the square"
}
