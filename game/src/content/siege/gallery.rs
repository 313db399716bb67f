toolgate::room! {
    pub Gallery "The Old Workings"
    "Beyond the last lantern the tunnel splits in three. The left heading is marked out with fresh pegs and string.
     From the middle one comes the steady tap of a pick. The right is boarded over, with a notice, UNSAFE, and
     there is no sound from it but crickets.

     She has had nineteen years to think about being followed."
    gannet: state_flatly "She's down one of these, poor soul, and she's laid the other two for visitors."
    gannet: state_flatly
        "She's finished digging and she's done with pegs. What was it your Wat said had left the bakery?"
    pim: state_flatly "We did countermines. The instructor had one ear. He said, never go towards the noise."
    pim: state_flatly "She's ignoring the pegs, and she's stopped digging. What would you hear, Herald, under a bakery?"
    crake: state_flatly "Three caskets. It is never the gold one, and never the one that is making an effort."
    crake: state_flatly "That pick has not varied by a hair. No living performer is so reliable. I prefer the insects."
    brakka: state_flatly "Nobody digs that regular."
    wen: state_flatly "Crickets like the warm. I wonder what is warm down here."
    ilke: state_flatly "I put up a sign like that whenever I want some privacy."

    prop pegs "the pegged heading" needs heraldry until seen_boards
        "You follow the string for a quarter of a mile, bearing always a little to the left, through water, and
         come out behind yourselves. On the last peg is a note. 'Mr Loame. I have known since the skittle alley.'"
        tell "A loop. She knows about the pegs."
        nerve -4
        gannet: state_flatly "These were my good boots."

    prop tapping "the heading with the pick" needs heraldry until seen_boards
        "The pick is tied to a bucket, under a drip. It fills, tips, taps and fills. You have just time to admire
         this before your shin finds the wire."
        tell "A decoy, with a tripwire."
        sets oake_warned

    prop boards "the boarded heading" needs heraldry
        "The boards are hinged. Behind them the air is warm and smells of new bread, and the walls are alive with
         the bakery's crickets. The heading runs dead straight, without a single peg, towards one small light."
        tell "The true heading. It leads to a light."
        nerve +2

    consequence oake_warned
        "A long way off, a sheep bell jangles. 'I hear you,' says a woman's voice. 'So that's the town's game. I'll
         not be going by their bell, then, nor any other signal. I'll go when I see fit.'"
        tell "She is warned, and will trust no bell."
        nerve -8
        gannet: insist "Only us, dear! Don't get up!"
        pim: state_flatly "That was in the exam. That exact wire was in the exam."
        crake: change_subject "I wonder whether it is too late to go into my uncle's fish business."

    exit mine "the way behind the boards" once seen_boards
    exit tunnel "the way back to the High Street"
}
