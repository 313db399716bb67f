toolgate::room! {
    pub Inn "The Herald's Rest"
    "The taproom is full of the fallen, playing skittles. At the round table by the fire sit six people in tabards
     like the one that you set out in, let out at the seams. They have a rubber of whist going, with two over. One
     of them hooks an empty chair towards you with her foot."
    gannet: state_flatly "Ninety of mine in this one room, and not one's had the manners to look pale."
    gannet: state_flatly "They'll not stir for law, my duck. Somebody's got to make them think of home."
    pim: state_flatly "Those are the six martyrs! There's a window of them at the Academy!"
    pim: state_flatly "When in doubt, Herald, read the orders again. Right to the end. It's how I came first."
    crake: state_flatly "The previous cast. How very awkward."
    crake: state_flatly "Whatever we propose, this house must be swayed. I could do it, were I braver. Praise helps."
    brakka: state_flatly "Killed on arrival. Looks comfortable."
    wen: state_flatly "Six martyrs, and every one should eat less butter."
    ilke: state_flatly "They've all read page one of that peace. Nobody ever reads the bottom."

    prop heralds "the six heralds"
        "'We all got as far as this,' says the Third. 'Read it, and you hang four hundred men. Go home, and they
         send someone who will. So one gets killed.' They have been through the peace for a loophole every night
         for years, but only as far as Article Four, where the Fifth gets upset. 'If only they were anything but
         deserters,' she says. 'But what else do you call a soldier who's been kept for years in the enemy's town?'"
        tell "The heralds stayed rather than hang the dead. What else is a soldier kept in the enemy's town?"

    prop article_nine "the peace again, to the end" needs heraldry once seen_heralds and seen_peace until scheme
        "You call him a prisoner. You put your thumb on Nine and turn it to face them: home, with back pay, and
         no questions asked. If the General surrendered to the town, and the town to the General, there would not
         be a soul here who was not somebody's prisoner. The Third lays down her cards. It would take his sword,
         she says, and the Governor's keys, and the dead would have to be willing to go home and explain."
        tell "Plan: all become prisoners. Needs the General's sword, the keys from the wall, and the
            dead men's consent."
        sets scheme
        nerve +6  warmth +3
        gannet: state_flatly "Back pay! Then they can all give their mothers my fourpence."
        pim: state_flatly
            "Mutual capitulation! There's no paragraph against it! Nobody thought anyone would be so silly!"
        crake: state_flatly "Everybody captured and nobody dead. Good heavens, we have been in a comedy all along."
        ilke: state_flatly "Everyone steals everyone. I wish I'd thought of it."

    challenge construe_peace "Read the peace to the end" needs lore, wis vs 10 once seen_heralds until seen_peace
        pass "Past the herring, at the very bottom, is Article Nine: prisoners go home with back pay, and no
              questions asked. If the General gave the town his sword, and the Governor gave him her keys, everyone
              here would be somebody's prisoner. The dead would only have to be willing."
            tell "Plan: all become prisoners. Needs the General's sword, the keys from the wall, and the
                dead men's consent."
            sets scheme
            nerve +4
        fail "The herring clauses close over your heads."
            tell "Nothing found yet."

    challenge call_for_order "Call the dead to attention" only drill, cha vs 8
        once scheme and seen_heralds until dead_willing
        pass "It is a voice that they have not heard since they were alive. Two hundred heels come together. A
              skittle rolls the length of the room. Pim has their whole attention, and realises that she has
              nothing to say; someone else had better."
            tell "The room is silent, and waiting for someone to speak."
            sets hush
        fail "It comes out as a squeak. Someone asks whose little girl she is."
            tell "Ignored."

    challenge name_mothers "Tell each man how his funeral went" only mourning, wis vs 9
        once scheme and seen_heralds and (hush or not with pim)
        pass "Mrs Gannet goes from table to table and does not raise her voice. Who came; who could not be got
              away afterwards; whose father made the box himself, knowing that there was nothing to put in it. She
              has forgotten none of them. By the ninth table they are asking when the carrier leaves."
            tell "The dead will go home."
            sets dead_willing
            warmth +4
            gannet: state_flatly "First time I've had a room in tears and me dry."
        fail "They see her coming and start a song."
            tell "Drowned out."

    challenge rally_dead "Make the one speech they will sit through" needs persuasion, cha vs 12 when nerve > 50
        once scheme and seen_heralds until shouted_down or hush
        pass "It starts with honour, which empties the front tables, and gets on to the smell of a particular
              kitchen, which fills them again. At 'back pay' they are standing on the benches."
            tell "The dead will go home."
            sets dead_willing
        fail "It is going well until the word 'explain'. Each man pictures the doorstep. They will not hear
              another speech tonight, though they might listen to one of their own, or to a list."
            tell "Shouted down. No second speech."
            sets shouted_down
            nerve -5

    challenge speak_in_hush "Speak into the silence" needs persuasion, cha vs 7 once scheme and seen_heralds and hush
        pass "It needs only a dozen words, and one of them is 'mother'. They are still at attention, so that they
              cannot wipe their faces."
            tell "The dead will go home."
            sets dead_willing
        fail "A cough, in the wrong place. They are still listening."
            tell "Not yet."

    challenge list_back_pay "Work out each man's back pay aloud" needs heraldry, wis vs 12
        once shouted_down until hush
        pass "You do it on the skittles slate, name by name, until the candles are out. It is not noble, and they
              do not pretend so. But a man can face a doorstep with forty pounds."
            tell "The dead will go home."
            sets dead_willing
            warmth -3
        fail "You drop a shilling somewhere in the Fs, and have to start again."
            tell "Sum wrong."

    challenge take_chair "Take the seventh chair, and be killed" needs heraldry, cha vs 6
        once seen_heralds and mine_safe
        pass "It has already been adjusted to your height."
            tell "The player stays in Tarry."
            sets seated
            ending killed_on_arrival "Killed on Arrival"
                "Captain Sill lets you write the letter yourself. You put that you did not suffer, and it is true:
                 you have a room over the bakery, and nobody is hanged, and the plums are wonderful. Every quarter a
                 small sack comes up from the country, patched with blue ticking. It is a little fuller now that
                 she has two of you to do it in memory of. One more herald, and there will be enough for two tables."
                gannet: "Mrs Gannet goes home and does your funeral. She gives it the full shilling, and will not
                         take the money, and cannot look at your mother."
                pim: "Pim marches back alone and reports you dead. It is her first lie, and she is promoted for it."
                crake: "Crake takes over the famine, and it has never been better. He has a run at last."
                brakka: "Brakka signs on with both sides."
                wen: "Sister Wen goes back to the parishes, where the patients are."
                ilke: "Ilke lasts a month. There is no fun in a town where everyone is in on it."
        fail "You have a hand on the back of it. It is not too late to stay alive."
            tell "Still standing."

    exit market "the door to the square"
}
