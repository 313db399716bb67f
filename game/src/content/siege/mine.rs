toolgate::room! {
    pub Mine "The Chamber"
    "It is cut as square as a tea caddy. Forty barrels stand in it, and on one of them sits a very small old woman
     with enormous forearms, eating bread and dripping by the light of a naked candle. The fuse is in her lap, like
     knitting."
    gannet: state_flatly "Evening, dear. I've come about Davy. I'm sorry I'm so late."
    gannet: state_flatly
        "We can wet her powder, or empty the town and let her have her bang. Or the General could tell her something."
    pim: state_flatly "Forty barrels. I can do the sum, Herald. I wish I couldn't."
    pim: state_flatly
        "Three options, Herald. Flood it; clear the town from the square; or bring her whoever really did it."
    crake: state_flatly "I shall speak very softly, and without any plosives."
    crake: state_flatly
        "Drown the powder, or clear the house and let her play. Or fetch the old man; it is his scene, really."
    brakka: state_flatly "Good work, this. Don't sneeze."
    wen: state_flatly "There is nothing wrong with her that I could cut out."
    ilke: state_flatly "Nineteen years on one job. And I thought I was patient."

    prop sapper "Sergeant Oake"
        "'I know it's all pretend,' she says. 'I'm not deaf, I've been under their floors. I've heard them having
         Christmas. They killed my Davy and then they all made friends.' She brushes off the crumbs. 'I've saved
         the powder a spoonful at a time, out of the blanks. It goes at dawn. If anybody can tell me why not, I've
         been here to be told for nineteen years.'"
        tell "She fires the mine at dawn, because the town killed her son."
        nerve -5  warmth +3

    prop barrels "the barrels"
        "Each has a year chalked on it, and how old he would have been. Along the roof, a hand's breadth above
         them, runs the town's water main, which she dug, with a stopcock. It could all be porridge in five
         minutes, if she were looking the other way. There is a draught from behind the last barrel."
        tell "A stopcock could flood the powder, if she were distracted."

    prop hatch "the draught" once seen_barrels
        "A shaft with rungs goes up to a loose stone behind the bakery oven. On the top rung is a plate. Wat thinks
         that he has been leaving it out for a hedgehog."
        tell "A shaft leads up to the bakery."

    challenge mourn_davy "Mourn Davy Oake" only mourning, wis vs 9
        once seen_sapper until mine_safe or general_coming
        pass "Mrs Gannet leaves her veil up. She asks what he liked for his dinner, and whether he was any good on
              the drum. He was terrible. Somewhere in telling it the Sergeant puts down the fuse and turns her face
              into the black bombazine, and stays there."
            tell "She is weeping, and not watching the stopcock."
            sets oake_away
            warmth +6
        fail "'I've not started that yet,' says the Sergeant. 'I'm doing this first.'"
            tell "She will not."

    challenge relieve_sapper "Relieve the Sergeant at her post" only drill, cha vs 10
        once seen_sapper until mine_safe or general_coming
        pass "'Sergeant, you are relieved. I have the watch.' Nobody has said it to her since the first night. Her
              body obeys before she can stop it; she is asleep against the barrels with the crust in her hand."
            tell "She is asleep."
            sets oake_away
            warmth +4
            pim: state_flatly "She trusted me because of the hat. I don't think I like the hat."
        fail "'I've boots older than you, miss,' says the Sergeant, but she says 'miss'."
            tell "She stays at her post."

    challenge admire_tunnel "Ask to be shown the joinery" needs persuasion, cha vs 12
        once seen_sapper until mine_safe or general_coming
        pass "Eleven miles of tunnel, and nobody has ever asked. She takes the candle a little way up the heading
              to show off a dovetail, and then there is a better one further on."
            tell "She has her back to the stopcock."
            sets oake_away
        fail "'It's wood,' she says."
            tell "She stays put."

    challenge drown_powder "Open the stopcock" needs heraldry, str vs 6 once oake_away and seen_barrels until mine_safe
        pass "It hardly makes a sound. When she does look round, she puts a finger in the nearest barrel and tastes
              it. She does not shout. She finds her spoon, and wipes it, and puts it in her top pocket. 'Nineteen
              years,' she says. 'I'll be eighty-two.'"
            tell "Powder ruined. The town is safe. She means to start again. The belfry remains."
            sets drowned, mine_safe
            warmth -3  nerve +4
            gannet: state_flatly "Well, that's the town saved. I've felt better about things."
            crake: state_flatly "I have never before wished that an audience would throw something."
            pim: state_flatly "Mine neutralised, Herald. I'm not going to put an exclamation mark."
            wen: state_flatly "That treats the symptom."
        fail "It is stiff. You have a moment to think whether you mean it."
            tell "Not yet."

    challenge tell_oake "Stand aside for the General" needs heraldry, cha vs 6 once general_coming and seen_sapper
        pass "He says it standing up, in four sentences, and gives her the drum. She is quiet for so long that the
              crickets start again. 'I saw the crown on it,' she says. 'I thought they must have stolen one. I've
              worked very hard at thinking that.' She coils up the fuse,
              and holds out her shovel until he understands. 'Eleven miles. You'll fill it in,
              and I'll watch.' He hands you his sword, to have both hands free."
            tell "She knows. The mine will not be fired. The General's sword is surrendered; he stays
                below. The belfry remains."
            sets oake_told, mine_safe, sword
            warmth +8  nerve +4
            gannet: state_flatly "There. Now the boy's dead, and she can get on."
            pim: state_flatly "That's the bravest thing I've seen, and it was just a man saying what he did."
            crake: state_flatly "No gestures. Not one. Thirty years I have been doing it wrong."
            wen: state_flatly "That is the thing out. It will bleed now, and it should."
            brakka: state_flatly "I'd have run. He didn't."
            ilke: state_flatly "He just owned up. With nobody holding anything over him but you."
        fail "He has stopped in the heading, just outside the light. Give him a moment."
            tell "He hangs back."

    exit bakery "the shaft up to the bakery" once seen_hatch and seen_barrels
    exit gallery "the way back to the workings"
}
