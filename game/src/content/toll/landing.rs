toolgate::room! {
    pub Landing "The Landing"
    "Forty steps down from the toll-house, the stair gives up. The river is on the other side of the wall,
     clearing its throat. Ahead is an oak door, banded with iron, with a lead seal the size of a plate across the
     join. Part of the ceiling is on the floor. A torch bracket holds no torch."
    brakka: state_flatly "Door. Good. I was afraid it'd be riddles."
    wen: state_flatly "Forty steps, and no handrail. I can see why they needed a vault."
    wen: insist "The door will need your shoulder. Mine is ornamental."
    ilke: state_flatly "Nobody's been down here in years. I feel like a tenant."
    ilke: state_flatly "No lock. It's just shut, very hard. That's a job for you."

    prop seal "the lead seal" needs lore
        "The old Duke's heron, and round it, in law-hand: CLOSED FOR AUDIT. NOTHING TO LEAVE. The date is sixty-one
         years ago, the morning after quarter-day. Seals of this kind go on the side with the people who are going
         home."
        tell "Duke's seal, 61 years old. Shut from outside."
        sets seal_read
        wen: state_flatly "'Nothing to leave.' One would usually say 'nobody to enter'."

    prop rubble "the rubble"
        "The ceiling did not fall. It was helped: there are chisel marks, and the blocks have been stacked against
         the door by men who stopped when it was time for lunch. The lunch is still here, in a cloth. They were
         given the afternoon off, suddenly and for good."
        tell "Stacked against the door on purpose."
        brakka: state_flatly "That's not a cave-in. That's wages."
        ilke: state_flatly "All this to keep people out, and they've piled it like they're keeping something in."

    prop bracket "the torch bracket"
        "A card is wired to it. LIGHT, ONE FARTHING. Under that, smaller: DARK, NO CHARGE AT PRESENT."
        tell "Empty. A price list."
        ilke: state_flatly "'At present.' I'd have liked these people."

    challenge force_door "Force the door" needs force, str vs 14
        pass "The seal tears like a crust and the door goes in. Its inner face is covered, to about the height of a
              kneeling man, with very neat scratches. They are a complaint, in numbered paragraphs."
            tell "Door open."
            sets door_open
            brakka: state_flatly "Open. Somebody tried it from the other side first."
        fail "The door takes the blow and passes it on to the rest of the building."
            tell "Door holds. Loud."
            sets noise
            brakka: state_flatly "Built better than it looks."
            brakka: dismiss "Shoulder's fine. Didn't ask, did you."

    consequence noise
        "Far below, a bell rings once, the kind that sits on a counter. A scratching that you had taken for the
         river stops. A dry voice says, 'One door,' and the scratching goes on."
        tell "A bell below. Something is writing it down."
        nerve -5
        brakka: threaten "You down there. Put that on my bill and I'll come and discuss it."
        wen: admit_fear "There is someone alive down there. I find I had been hoping not."
        ilke: state_flatly "Twelve years without a record, and I've just been itemised."

    exit hall "the oak door" once door_open
}
