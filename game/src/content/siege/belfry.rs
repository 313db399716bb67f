toolgate::room! {
    pub Belfry "The Belfry"
    "One bell, four arches and a lectern, put here eleven years ago and used since by pigeons. You can see all of
     it from here: the town, the camp, the beans, and the road going away towards everyone who has been paying.
     Whatever is said from this spot is law, and cannot be unsaid."
    gannet: state_flatly "Ninety steps. Whatever you do up here, my duck, do it once."
    gannet: state_flatly "It's your say. I only ever come in afterwards."
    pim: state_flatly "Objective reached, Herald. I thought I'd be more pleased."
    pim: state_flatly "I can't advise, Herald. It's your decision. I'll log it whichever it is."
    crake: state_flatly "What an acoustic. I have my 'Oyez' ready, whenever you know what comes after it."
    crake: state_flatly "The last speech is yours, dear heart. I find that I do not even want it."
    brakka: state_flatly "Your paper. Your call."
    wen: insist "You must decide this one. Be sure that you have seen everyone first."
    ilke: state_flatly "Your job, your finish. I'll hold the ladder."

    prop lectern "the lectern"
        "Six heralds have stood here and then gone down to the inn. Each has scratched a line. WHO HANGS? says the
         first. WHO PAYS? says the second. Then: ASK AT THE BAKERY. WHAT IS THAT DIGGING? THERE MUST BE SOME WAY TO
         DO IT WITH A SWORD AND SOME KEYS. And the sixth: NOT BEFORE YOU KNOW WHAT IS UNDER YOU."
        tell "Nothing can be read until the mine is dealt with. The best way needs a sword, keys and willing men."

    challenge read_peace "Read the peace as it stands, and let them be counted" needs heraldry, cha vs 6
        once mine_safe until sword and keys and dead_willing
        pass "It takes four minutes, with the herring."
            tell "The peace is read. The dead are deserters."
            sets peace_read
            ending the_count "The Count"
                "The tax stops that quarter, and the levy with it, and in nine hundred parishes there is seed corn.
                 The commissioners take a week to arrive, so most of the dead get over the mountains. Thirty-one
                 will not leave their children, and are counted. You did what you were sent to do, and it was right
                 by a very large majority. Once a year you get a parcel from abroad, with no letter in it, only
                 a loaf, quite hard."
                gannet: "Mrs Gannet does all thirty-one for the second time. She says that it is no easier with a body."
                pim: "Pim is put in charge of the count. For the first time in her life she is bad at arithmetic,
                      and it would have been ninety."
                crake: "Crake says 'Oyez', and is never able to say it again, even in plays."
                brakka: "Brakka holds the mountain road for a week. Nobody has hired him to."
                wen: "Sister Wen certifies sixty men as too dead to hang. It is the only false note in her books."
                ilke: "Ilke steals the commissioners' rope, twice. They send for more."
        fail "The wind takes the first line. Nothing is law yet."
            tell "Not read yet."

    challenge burn_peace "Burn the peace, and carry the letters home" needs heraldry, dex vs 6 once
        mine_safe and postbag
        pass "Sheepskin burns badly, but it burns."
            tell "The siege goes on. The letters go home."
            sets peace_burnt
            ending dead_letters "Dead Letters"
                "You report that the peace was lost to enemy action and that a new one will take years. Then you
                 start on the sack. It is four hundred and ten kitchens, and in each you shut the door and say
                 that this must go no further. The tax goes on, and the levy; the parishes know now what it buys,
                 and pay it, and tell the collector nothing. Your mother reads hers twice. 'Bore it well, did I,'
                 she says, and starts knitting something very small."
                gannet: "Mrs Gannet comes too, and gives back the fourpences. It ruins her. She has
                    never enjoyed a round more."
                pim: "Pim works out the route. It is the largest secret operation in the army's history,
                    and she can never tell it."
                crake:
                    "Crake reads the letters aloud to those who cannot, and does the voices, and is at last believed."
                brakka: "Brakka carries the sack. He waits outside the kitchens."
                wen: "Sister Wen goes in first, and has them sit down."
                ilke: "Ilke does the houses that are watched. She is getting a name for leaving things."
        fail "The match goes out. You still have the peace, if you want it."
            tell "Not burnt yet."

    challenge ring_dawn "Ring in the dawn, and let her fire the mine" needs heraldry, str vs 6
        once town_warned and seen_sapper until mine_safe or oake_warned
        pass "You ring, and slide down the rope, and run. She has cut a long fuse, being a professional."
            tell "The empty town is blown up."
            sets mine_fired
            ending no_survivors "No Survivors"
                "Tarry goes up in one piece, with the pump on top, and comes down over three parishes. The people
                 watch from the far hill with their sandwiches. There is now no belfry, no siege and nobody to
                 count: the dispatch says that all perished, and three thousand people with no names walk off to
                 start again with what they can carry. Wat takes the baby in its drawer. He can never come home.
                 Sergeant Oake climbs out of the cemetery and looks at the hole for a long time. 'I thought he'd
                 feel further off,' she says, 'or nearer.'"
                gannet: "Mrs Gannet is engaged by the nation to mourn the entire town. She retires on
                    it, and takes the Sergeant in."
                pim: "Pim gets a medal for the only victory of the war. She keeps it in the box, and the box in a pond."
                crake: "Crake tours The Fall of Tarry for twenty years. The critics find it far-fetched."
                brakka: "Brakka says it was a good bang. Later he says it was a good bakery."
                wen: "Sister Wen treats one sprained ankle, and goes with them, in case of another."
                ilke: "Ilke had been through every house first. She leaves it all on the hill, labelled."
        fail "The bell swings and does not quite speak. The town is still there, if you want it."
            tell "Not rung yet."

    challenge proclaim_prisoners "Declare everyone a prisoner, and read the peace" needs heraldry, cha vs 6
        once oake_told and keys and dead_willing
        pass "You hold up the sword, and then the keys. Everybody in sight puts up their hands."
            tell "All are prisoners. The peace is read."
            sets all_captured
            ending no_questions "No Questions Asked"
                "It is the only siege in history that both sides lost. Four hundred and ten prisoners go home
                 with back pay and wives, and the Treasury, which may not ask questions, can be heard not asking
                 them for miles. Tarry has to work for a living, and is never so pretty again. The General does
                 about nine yards a week; on Thursdays the Governor lowers a basket, and it comes up untouched.
                 There is one grave left, and it is kept nice.

                 Your mother opens the door, and looks at Wat, and hits him with the ladle. Then she asks who is
                 holding that baby properly, because it isn't him."
                gannet: "Mrs Gannet does Davy Oake's funeral, nineteen years late. She does not make a sound. The
                         Sergeant does it all herself."
                pim:
                    "Pim's report becomes Paragraph 413. She resigns the same day, and is said to be learning to dance."
                crake: "Crake says 'Oyez' to three thousand people, and they cheer. He knows that it is not for him.
                        He finds, with some alarm, that he does not mind."
                brakka:
                    "Brakka surrenders to the eel woman, and claims nineteen years' back pay. No questions are asked."
                wen: "Sister Wen goes down on Fridays to see to the General's blisters, and stays to
                    take the Sergeant's pulse."
                ilke: "Ilke is taken prisoner for the first time in her career. She keeps the keys."
        fail "You have the sword in the wrong hand, and drop the keys. Once more."
            tell "Not read yet."

    challenge proclaim_all_but_one "Declare everyone a prisoner, and keep the General's secret" needs heraldry, cha vs 6
        once sworn and drowned and keys and dead_willing
        pass "You hold up the sword, and then the keys. Everybody above ground puts up their hands."
            tell "All are prisoners. The peace is read. The sapper is not told."
            sets nearly_all_captured
            ending all_but_one "All but One"
                "No questions are asked, about the first night or any other. The dead go home with back pay, and
                 your mother hits Wat with the ladle and then will not let go of him. The General marries the
                 Governor, and there is a statue of them, and everyone agrees that it could not have come out
                 better. You go back once, for the plum harvest. They have put you in the best room, and you lie
                 awake in it, because there is a glass of water by the bed, and every few seconds it shivers."
                gannet: "Mrs Gannet goes down once a month with a seed cake. She kept your promise, and she has not
                         called you 'my duck' since."
                pim: "Pim makes general at forty. She lays every gun herself, before dinner."
                crake: "Crake writes it as a comedy, and cuts the Sergeant. It never quite works, and he knows why."
                brakka: "Brakka sends her a better spoon."
                wen: "Sister Wen has closed over a splinter before. She leaves an address."
                ilke: "Ilke goes back each spring and steals the powder, a spoonful at a time."
        fail "You think that you hear something, a long way down. Nothing is law yet."
            tell "Not read yet."

    exit rampart "the ladder down"
}
