toolgate::room! {
    pub Hall "The Long Hall"
    "It was built for queueing. A brass rail doubles back and forth between the pillars, under murals that run the
     whole length of the wall. Someone is lying near the door you came in by, beside a cold brazier. At the far end
     is a round steel door with five dials and a keyhole; to the left, steps go down towards a light."
    brakka: state_flatly "Stood in one of these for my pension. Same fellow on the floor."
    brakka: state_flatly "Round door won't break. Wall's got writing on. You read it."
    wen: state_flatly "Those murals have captions. Nobody captions a thing unless they are afraid of forgetting it."
    wen: insist "The vault, when you are ready. I should like to see who has the candle first."
    ilke: state_flatly "Oh, a Harbottle five-dial. I've only ever seen drawings. Nobody talk."
    ilke: state_flatly "Whatever they cared about is behind the round door. The rest is scenery."

    prop murals "the murals" needs lore
        "The Five Virtues of the Debtor, each with her number of attendant sheep: Promptness, Gratitude, Silence,
         Exact Change, and Promptness again. The sheep have been repainted more recently than the Virtues, by a
         keeper with no head for figures. You count them onto the five dials, and the round door sighs."
        tell "The sheep are the combination. Vault open."
        sets vault_open
        brakka: state_flatly "Sheep. Would've got there."
        wen: share_memory "Our abbess kept the cellar key under a statue of Temperance. It is always something like that."
        ilke: dismiss "Well, yes, if you want to do it by reading."

    prop bones "the bones"
        "A toll-keeper, by the buttons. He has his hat and coat on and was plainly on his way out. One hand holds a
         nail, worn to a stub. The other holds a ribbon of the sort that is tied round good news, and a speech, of
         which the damp has left: 'People of Ebbing, you may wish to sit down.'"
        tell "The keeper. Died leaving, with news for the town."
        nerve -2
        brakka: state_flatly "Dressed for outside. Didn't get it."
        wen: state_flatly "About fifty, and in good health. He lasted nine days. He did up his top button."
        ilke: change_subject "Nice buttons. I'm not going to take them. Is it cold in here?"

    prop brazier "the brazier"
        "He burned the chairs, then the desk, then the Duke's portrait, from the face outward. A shelf of blank
         forms stands within arm's reach, dry as biscuit. He did not touch the forms."
        tell "He burned the furniture. Not the paperwork."
        brakka: mock "Froze next to a ton of paper. That's schooling for you."

    challenge pick_vault "Pick the vault's lock" needs lockpicking, dex vs 15
        pass "Five wards go over, one after another, like clerks agreeing. The round door swings out on hinges that
              somebody has been oiling."
            tell "Vault open."
            sets vault_open
            ilke: state_flatly "Oiled. Last week, I'd say. I'm going to not think about that."
        fail "The lock lets the pick all the way in, considers it, and returns it bent."
            tell "Lock holds."
            ilke: state_flatly "Someone competent made this. How annoying."
            ilke: dismiss "Cold fingers. It's nothing."

    exit landing "the oak door"
    exit cistern "the steps down"
    exit vault "the round door" once vault_open
}
