toolgate::room! {
    pub Tent "The General's Tent"
    "A cot, a sword on a nail, and a table laid for two. A rope comes in through the roof from the direction of the
     town. General Aumery, who is seventy-four, sits with his hands on his knees, watching some dried peas on the
     head of a small drum."
    gannet: state_flatly "Now that's grief. That's the real article. You can tell, it's so dull to watch."
    gannet: state_flatly "He won't say it till someone says it first. Find where that one shot went, my duck."
    pim: state_flatly "That's Aumery. We did him in second year. He was supposed to be going to be great."
    pim: state_flatly "We'd need evidence, Herald. The gunners' book, and wherever the ball ended up."
    crake: state_flatly "He is doing nothing whatever, and I cannot take my eyes off him. How galling."
    crake: state_flatly "He is waiting for his cue. It is to do with that gun, and with whose drum that was."
    wen: state_flatly "That man has not slept a night through in years."
    brakka: state_flatly "Seen that look. Not on the winning side."
    ilke: state_flatly "Table for two, and a rope to the enemy. I like him already."

    prop general "the General"
        "'You will be the peace,' he says. 'I am sorry, we can't take it just now. There would be an inquiry, you
         see. They go through everything, from the first night.' He has not looked up. 'Nobody has been hurt here
         for nineteen years. I don't think any other general can say that.'"
        tell "He dreads an inquiry into the first night. Nobody hurt since."
        brakka: state_flatly "'For nineteen years.' So somebody was."

    prop drum "the drum"
        "Sappers do this: when someone is digging, the peas jump. These are still, and there is dust on them. It is
         a boy's drum, with D. OAKE inside the rim. The shell has been stove in and very carefully mended. The
         damage is on the side that he would have worn towards his own lines."
        tell "Drummer Oake's drum, broken from behind. The peas show that someone has stopped digging."
        nerve -3
        pim: state_flatly "He'd have been facing the town. So it came from. No. I'll have got it backwards."
        crake: change_subject "I was a drummer boy once, in a pageant. I got up afterwards and had a bun."

    challenge ask_general "Tell the General where his shot fell" needs heraldry, wis vs 6
        once seen_general and seen_range_book and (seen_drummer or seen_cannon)
        pass "'Short,' he agrees. He takes the corner of a page out of his watch case. 'I wrote that the town did
              it. Then I couldn't very well fire on them. His mother is my sergeant of sappers, and she asked leave
              to dig under Tarry and blow it to hell, and I said, carry on.' He looks at the sword. 'Promise me she
              will never know, and you may have that, and my surrender with it. Or make me go down and tell her. I
              can't do it unless I am made.'"
            tell "He killed the drummer and blamed the town. The player must choose: silence for his
                sword, or make him tell the mother."
            sets confessed
            warmth +3
            gannet: state_flatly
                "Nineteen years she's been grieving at the wrong address. It's for you to say, my duck."
            pim: state_flatly
                "It's a court martial if it comes out. And if it doesn't, she just goes on. I can't find a paragraph."
            crake: state_flatly
                "He would be happy with the one and she might be cured by the other. I am glad I only say 'Oyez'."
            wen: state_flatly "One can leave a ball in, or go after it. I have lost people both ways."
            ilke: state_flatly "So it's hush money, and he's paying in swords."
        fail "You get as far as the gun. He asks, with terrible courtesy, if you would mind speaking up."
            tell "Not said yet."

    challenge sit_with_general "Sit with the General" only mourning, wis vs 9 once seen_general and seen_sapper
        pass "Mrs Gannet sits down and watches the peas with him. After a quarter of an hour she says, 'Was it
              quick?' and he says, 'It was my shot. It fell short,' before he has noticed. He will give up his
              sword if the boy's mother is never told. Or he will go and tell her, if somebody makes him."
            tell "He killed the drummer. The player must choose: silence for his sword, or make him tell the mother."
            sets confessed
        fail "He offers her the other chair, and a biscuit, and nothing else."
            tell "He says nothing."

    challenge promise_silence "Promise that she will never know" needs heraldry, cha vs 6
        once confessed until general_coming
        pass "You swear it on the peace. He lifts the sword off its nail and hands it over, and looks ten years
              younger, and you find that you do not like him so well. He burns the corner of the page at the lamp."
            tell "Silence sworn. The General's sword is surrendered."
            sets sworn, sword
            warmth -6
            gannet: state_flatly "Well, it's tidy. I've seen a lot of things buried tidy."
            pim: state_flatly "I'll leave a gap in the log."
        fail "The words stick. There is still time to choose the other thing."
            tell "Not sworn yet."

    challenge fetch_general "Make the General face her" needs heraldry, cha vs 6 once confessed until sworn
        pass "'Yes,' he says. 'Thank you.' He puts on his sword and his good coat, and clears the second place from
              the table, and writes a short note to go up the rope. Then he picks up the drum. He will follow you,
              a few steps behind, until you find her."
            tell "The General will follow, to confess to the sapper in her mine."
            sets general_coming
            warmth +5
            pim: state_flatly "Permission to walk next to him, Herald. I think somebody should."
            brakka: state_flatly "First one I ever saw go to the front."
        fail "He gets as far as one boot. There is still time to choose the other thing."
            tell "He has not moved yet."

    exit office "the flap to the orderly room"
    exit rampart "the basket up to the wall" once seen_basket
}
