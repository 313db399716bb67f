toolgate::room! {
    pub Square "The Square"
    "Two hundred people sit at laid tables, with their napkins in, looking up. Nobody has the strength to riot. At
     the foot of the clock tower is a green door with a mat in front of it, and the by-law is nailed up alongside."
    // The first remark is said on arriving. The second is the hint.
    tam: state_flatly "I locked it so that nothing else could happen. Then I put the key somewhere safe."
    tam: state_flatly "It was somewhere flat. I remember bending down."
    ilke: state_flatly "All these houses empty, and I'm too hungry to care."
    wen: state_flatly "That man is eating his napkin. I shall allow it."

    prop by_law "the by-law" needs lore
        "'No person shall dine until the bell has sounded twelve.' It goes on for nine clauses, and you read them
         all. Not one of them says that the clock has to be involved."
        tell "The law asks for twelve strokes of the bell. Any twelve."
        sets loophole
        wen: state_flatly "Drafted before lunch, I should think."

    prop mat "the mat"
        "It says WELCOME. Underneath are a key and a label, which says NOT UNDER THE MAT, TAM."
        tell "Key found. Door open."
        sets door_open
        tam: change_subject "It's a very good key. Three wards."

    exit works "the green door" once door_open
}

toolgate::room! {
    pub Works "The Works"
    "Wheels taller than you are stand tooth in tooth, straining, like a sneeze that will not come. Something rustles
     in the escapement. A ladder goes up to the bell, and a coal chute goes down into the dark."
    tam: state_flatly "That's Agnes, that's Great Agnes, and that noise isn't any of them."
    ilke: state_flatly "It's a lock, really. A big one that tells everybody."

    prop escapement "the escapement"
        "A jackdaw has built in it. She has used twigs, wool and eleven of the town's teaspoons, and she looks at you
         as one who has the law on her side."
        tell "A jackdaw's nest is jamming it."
        sets nest_found

    challenge move_nest "Move the nest" needs clockwork, dex vs 10 once nest_found
        pass "The nest comes out whole and goes on the windowsill, which has the better view. The jackdaw counts the
              spoons."
            tell "Nest moved. The wheels are free."
            sets wheels_free
            warmth +4
        fail "The jackdaw explains her position, on your thumb."
            tell "Pecked."
            nerve -3

    exit square "the green door"
    exit belfry "the ladder"
}

toolgate::room! {
    pub Belfry "The Belfry"
    "The bell is called Patience and weighs two tons. Its hammer has been drawn back since Tuesday. Far below, two
     hundred faces turn up, like plates."
    tam: state_flatly "If the wheels are free, it only wants the catch knocking off."
    wen: insist "If we cannot mend the clock, I should like another look at that by-law."

    prop catch "the hammer's catch" once wheels_free
        "You touch it, and the whole tower clears its throat."
        tell "The clock strikes."
        ending noon "High Noon"
            "It strikes twelve. Then, having three days to make up, it strikes one, two, three and on through the
             night. The town, which is law-abiding, has four lunches."
            tam: "Tam writes in the book, 'Tuesday to Friday: nothing to report.'"
            ilke: "Ilke returns the teaspoons. Nine of them."
            wen: "Sister Wen goes from table to table, telling people to chew."

    challenge ring_bell "Ring the bell by hand" needs force, str vs 12 once loophole
        pass "You get a shoulder under the hammer, and count out loud."
            tell "Twelve strokes."
            ending near_enough "Near Enough"
                "The mayor looks at the clock, then at the by-law, then at the soup. It is five to twelve in Nether
                 Tolling to this day, and nobody there has ever been late."
                tam: "Tam still winds it every morning, in case."
        fail "Eleven. A moan goes up from the square."
            tell "Lost count. Start again."

    exit works "the ladder"
}
