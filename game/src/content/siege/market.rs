toolgate::room! {
    pub Market "The Market Square"
    "Tarry, in the nineteenth year of its agony, has had the pump regilded. Sacks are heaped outside the
     weigh-house. There is a light in the bakery and a noise in the inn, and a stair goes up to the wall and the
     belfry. It is past midnight, but some children are lying in a row on the cobbles."
    gannet: state_flatly "I never saw such fat pigeons. They're walking because they have to."
    pim: state_flatly "We're inside the enemy citadel. A lady has just given me a pear."
    crake: state_flatly "The ruins are on wheels. Oh, that is clever. They can strike the whole famine in ten minutes."
    ilke: state_flatly "Not one door locked. It takes all the pleasure out."
    brakka: state_flatly "Starved towns eat the cats. That one's got a cushion."
    wen: state_flatly "I have been offered a second helping by a stranger in the street."

    prop children "the children"
        "They are rehearsing for the League's inspector. 'Bread,' they moan, and a teacher says, 'Again, and
         Susan, put down the bun.' The smallest asks if you are the one who has come to hang Daddy. She has been
         told to be polite about it."
        tell "Children rehearse starving. One asks if the herald has come to hang her father."
        nerve -2  warmth +2
        crake: state_flatly "The little one has it. One cannot teach that. I feel perfectly sick."
        pim: state_flatly "I said 'not personally'. It was all I could think of."
        gannet: state_flatly "I don't do children. I've never charged for one, and I don't do them."

    prop sacks "the sacks" once seen_children
        "The siege tax, from every parish in the kingdom, more than Tarry can eat. The bottom ones have sprouted.
         Halfway up is a small one, patched with blue ticking, and you know the ticking, because you used to sleep
         on it. She sends it every quarter, for the boys at the front. Next to it is the levy list: for each man
         killed, his village sends another."
        tell "The siege is fed by poor parishes, the player's mother among them. Each false death drafts another man."
        warmth +3
        gannet: state_flatly "There's no such thing as nobody hurt, my duck. There's only hurt further off."
        pim: state_flatly "So we can't read it, and we can't not read it."
        crake: state_flatly "Ah. So that is who buys the tickets."
        brakka: state_flatly "Somebody always pays. Never who's eating."
        wen: state_flatly "I passed through those parishes. The children there do it without rehearsal."

    challenge lead_procession "Lead the town out behind a coffin" only mourning, cha vs 10
        once seen_children and seen_sacks and seen_sapper until mine_safe
        pass "Nobody in Tarry will get out of bed for an alarm, but they have not had a proper funeral in years.
              Word goes round that there is one on the far hill before dawn, with ham. Every soul is going."
            tell "The town will be empty when the belfry rings."
            sets town_warned
        fail "A window opens. They ask who it is for, and she is a moment too slow."
            tell "Nobody stirs."

    challenge post_fire_drill "Order a fire drill" only drill, cha vs 9
        once seen_children and seen_sacks and seen_sapper until mine_safe
        pass "Nobody in Tarry would believe in a real danger, but they are very conscientious about pretend ones.
              Pim appoints monitors. The whole town will be on the far hill before dawn, in pairs."
            tell "The town will be empty when the belfry rings."
            sets town_warned
        fail "She is told that drills are on Wednesdays."
            tell "Nobody stirs."

    challenge announce_spectacle "Promise a spectacle on the far hill" needs persuasion, cha vs 11
        once seen_children and seen_sacks and seen_sapper until mine_safe
        pass "One morning only, it is given out: The Destruction of Tarry, with real effects, best seen from a mile
              off. They start cutting sandwiches. It is the first true thing announced here in nineteen years."
            tell "The town will be empty when the belfry rings."
            sets town_warned
        fail "They have seen it, they say. They are in it."
            tell "Nobody stirs."

    exit bakery "the bakery door"
    exit inn "the inn door"
    exit rampart "the stair to the wall"
    exit tunnel "the steps down to the High Street"
}
