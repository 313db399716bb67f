toolgate::room! {
    pub Bakery "The Bakery"
    "Heat, and the first batch in. A slate says BRED. There is a space by the oven for a cradle, and a baby
     waiting for it in a drawer. It is oddly quiet for a bakehouse, and the cat is sitting on the top shelf, staring
     at the floor."
    gannet: state_flatly
        "I did this one in the rain, my duck, with your mother holding the umbrella over me. You go first."
    gannet: state_flatly
        "Let him off and he'll love you. Tell him the truth and he might be some use. I can't pick for you."
    pim: state_flatly "I'll guard the door, Herald. I'll guard it facing outwards."
    pim: state_flatly "The others would follow him, Herald, if he were ashamed enough. But he's your brother."
    crake: state_flatly "The recognition scene. I shall be upstage, among the buns."
    crake: state_flatly
        "Pardon gets you his confidence; reproach gets you his help. One cannot play both, I have tried."
    wen: insist "Sit down before you look at him. I have seen this go both ways."
    brakka: state_flatly "Family. I'll be outside."
    ilke: state_flatly "I'll just be looking at these buns for a bit."

    prop baker "the baker" needs heraldry until geese or wat_found
        "He has got stout. He turns round with a tray, and says, 'We're not open,' and then stands there while the
         loaves slide off it one at a time. 'I did write,' says Wat. 'I wrote the letter. I put in about her leg.'
         The baby is called after you. He asks how Mam took it, and you can see him hoping that you will lie."
        tell "Wat, alive, with a baby. He asks how their mother took it."
        sets wat_found
        warmth +3

    prop flour_bin "the flour bin, which is breathing" needs heraldry once geese until wat_found
        "He heard the geese. He rises slowly, white from head to foot, exactly as you have seen him in dreams for
         three years, and sneezes. 'I did write,' says Wat. 'I wrote the letter.' The baby is called after you. He
         asks how Mam took it, and you can see him hoping that you will lie."
        tell "Wat, alive, hiding, with a baby. He asks how their mother took it."
        sets wat_found

    prop floor "the floor" once wat_found
        "Wat says that the crickets all left at Easter, down that crack; you can hear them singing
         somewhere underneath. The crack is perfectly round and was made from below, with an auger. You put your
         nose to it. Under the smell of bread is another, like bad eggs and struck flint, and there is a great deal
         of it."
        tell "Gunpowder under the bakery. The crickets have gone down to it. The old workings are off the High Street."
        sets mine_known
        nerve -8
        gannet: state_flatly
            "That's the boy's mother. We'd best go down by the High Street, before I'm run off my feet."
        pim: state_flatly
            "It's a charged mine. We're standing on it. The baby's on it. The old workings, Herald, quickly."
        crake: change_subject
            "Real powder. In a theatre. I wonder if I left something in the High Street, or in another county."
        brakka: state_flatly "Powder. Lots. Way in'll be off that tunnel."
        wen: insist "That is gunpowder. Back to the High Street, and find the way under."
        ilke: state_flatly "Somebody's tunnelled into a bakery, and not for the bread. Back to the High Street."

    challenge spare_wat "Tell Wat that she bore it well" needs heraldry, cha vs 6 once wat_found until shamed
        pass "He cries, and gets flour on you, and gives you the baby to hold. Then he drags a sack from behind the
              oven. They all write home, he says, every week, all the dead; they just can't post them. He has never
              shown anyone. If there were only somebody who could go about the country without being searched."
            tell "Wat is spared. He hands over the dead men's unsent letters."
            sets spared, postbag
            warmth +6
            gannet: state_flatly "She had to be carried, as I recall. But it was nicely told."
            crake: state_flatly "The worst-delivered lie I ever heard, and he believed every word. There
                is a lesson there; I shan't take it."
        fail "You open your mouth and see her at the gate. You could still tell him either thing."
            tell "Not said yet."

    challenge shame_wat "Tell Wat what it did to her" needs heraldry, cha vs 6 once wat_found until spared
        pass "You tell him about the place that she still lays, and what she sold to pay for the stone. It takes
              some time. He does not offer you the baby. 'All right,' he says at last, to the oven. 'If there's a
              way home that isn't a rope, I'll take it, and I'll see that the others do. Now get out of my shop.'"
            tell "Wat is ashamed. He will bring the dead home if there is a safe way."
            sets shamed, dead_willing
            nerve +6  warmth -2
            gannet: state_flatly "That wanted saying. He'll speak to you again in about six years."
            pim: state_flatly "I didn't hear any of that, Herald. Would you like my pear?"
        fail "The baby wakes and looks at you. You could still tell him either thing."
            tell "Not said yet."

    exit market "the shop door"
    exit mine "the hole behind the oven" once seen_hatch
}
