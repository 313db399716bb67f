toolgate::room! {
    pub Picket "The Picket"
    "A striped pole lies across the road. Beside it is a sentry box with a porch, a water butt and a climbing rose
     that must have taken years. The sentry looks at your tabard, and his face falls. 'Oh, not another,' he says.
     'Halt.'"
    gannet: state_flatly "That's a man who's had his tea. You don't see that at the front, as a rule."
    pim: state_flatly "He's in slippers. Herald, he's on guard in slippers."
    crake: state_flatly "He has one word, and he swallowed it."
    brakka: state_flatly "One man, one pole. Insulting."
    wen: state_flatly "Gout, I think. One does not get that on siege rations."
    ilke: state_flatly "Roses round a guard post. Somebody's not expecting to be moved."

    prop sentry "the sentry"
        "Corporal Dunnock carries his musket very level, because of the wren nesting in the lock. Nobody may pass,
         he says, on account of the carnage. Heralds especially. He might overlook someone who was not dressed as
         one, and his wife has always admired that shade of yellow."
        tell "Corporal Dunnock bars heralds. He would take the tabard as a bribe."
        gannet: insist "You keep that on, my duck. People do as they're told by a good coat. Leave him to me."
        pim: insist "Don't give up the tabard, Herald! You can't summon a town without it. Let me try."
        crake: state_flatly "Never part with a costume in the first act. Allow me."

    prop orders "the standing orders"
        "ON SIGHTING AN INSPECTOR: 1. Ring bell. 2. Take in washing. 3. Groan. ON SIGHTING A HERALD: 1. Discourage.
         2. If he will not be discouraged, find out if he plays whist."
        tell "Orders: groan for inspectors. Ask heralds if they play whist."
        pim: state_flatly "Those aren't in the Regulations. Unless there's been a supplement."
        crake: state_flatly "That is no order, dear heart. That is a prompt sheet."

    challenge inspect_sentry "Hold a kit inspection" only drill, cha vs 9 once seen_sentry
        pass "It is nineteen years since anyone asked to see his spare laces. By the eleventh item he is standing
              on the verge with everything he owns laid out on a blanket, and has been told not to move until
              dismissed. Pim lifts the pole."
            tell "Sentry stood to attention. Way open."
            sets pole_up
            nerve +3
            pim: state_flatly "I passed the wren. It was the only thing properly stowed."
        fail "He has the spare laces. He has been using them to tie up the rose, but he has them."
            tell "Kit in order."

    challenge play_marshal "Impersonate a field marshal" only stagecraft, cha vs 11 once seen_sentry
        pass "Crake turns his back, does something to his collar, and turns round seventy years old and purple. He
              says no actual words. The pole goes up so fast that it throws a snail over the hedge."
            tell "Sentry fooled. Way open."
            sets pole_up
            crake: state_flatly "The Gouty Uncle, from Love in a Bath Chair. It has never failed north of the river."
        fail "'I saw you at Mudford,' says the corporal. 'You were a king. You drowned for ages.'"
            tell "Recognised."

    challenge mourn_sentry "Mourn the sentry" only mourning, cha vs 10 once seen_sentry
        pass "Mrs Gannet asks his first name, lowers her veil, and begins. So young, she cries, and just when he
              had got the porch finished. He bears it for a minute and a half. Then he raises the pole, and goes
              indoors to lie down."
            tell "Sentry unnerved. Way open."
            sets pole_up
            gannet: state_flatly "That was only the fourpenny."
        fail "He listens with his head on one side, and asks if she does weddings."
            tell "Sentry enjoyed it."

    challenge lift_pole "Remove the pole" only force, str vs 9 once seen_sentry
        pass "The pole comes away with both its posts. The corporal's orders are to let nobody past it, and he
              follows it loyally into the field."
            tell "Pole gone. Way open."
            sets pole_up
        fail "The rose has grown through it, and the rose is not to be hurried."
            tell "Pole holds."

    challenge trade_tabard "Trade the tabard for a way in" needs heraldry, cha vs 6 once seen_sentry
        pass "He folds it over his arm and looks hard at the sunset. You go under the pole in your shirt. You still
              have the peace, but from here on nobody is obliged to believe it."
            tell "Tabard given up. Way open."
            sets pole_up, tabard_lost
            nerve -4
            pim: state_flatly "I'll put 'lost to enemy action'."
            wen: insist "Then you will wear my shawl. It has no authority, but it is wool."
        fail "He holds it up to the light and wonders if she would prefer the blue. You may offer again."
            tell "Sentry haggles."

    exit battery "the lane to the guns" once pole_up and seen_sentry
    exit road "the road back"
}
