toolgate::room! {
    pub Cistern "The Cistern"
    "Brick arches stand in black water. High overhead is a coin of daylight: the bottom of the toll-house well.
     Beneath it, on a dry ledge, a hooded figure sits at a desk with a candle, a pen and a shrimping net. 'We are
     closed,' it says, without looking up. 'For audit.'"
    brakka: state_flatly "Clerk. Dead, by the look. Hasn't slowed him."
    wen: state_flatly "He is not breathing, except to sigh."
    ilke: state_flatly "That's the inside man. There's always one, and he's never been thanked."

    prop water "the black water"
        "It is four feet deep and perfectly clear; the black is ink. On the bottom lie sixty years of what a town
         throws down a well: pennies, pins, a wedding ring, and a great many small notes about the Duke. Each has
         been fished out, stamped RECEIVED, and put back."
        tell "Ink. The town's wishes, all stamped RECEIVED."
        wen: share_memory "I dropped a pin down a well once, for a boy named Osric. It is nice to think it was filed."
        ilke: dismiss "Elevenpence and a brass ring. I've been wetter for less, but not lately."

    prop scribe "the scribe"
        "He was the under-clerk, and was told to carry on until the auditors came. At some point he died, and he
         has entered that under Sundries. Behind him, counterfoils hang drying on a string, one for each autumn.
         He keeps his sleeve over the tally. He writes it in red, and he has had to make the red himself."
        tell "Dead, still working. Hides a tally, kept in red."
        brakka: state_flatly "Knew a sentry like that. Nobody told him either."

    challenge intimidate_scribe "Frighten the tally out of the scribe" needs intimidation, cha vs 12
        pass "There is little left to threaten him with, until a thumb is held over the wet page. He snatches his
              sleeve away. 'Sixty-one,' he says. 'Sixty-one payments, in the other column. I did send up a note.'"
            tell "Tally: 61 payments, in the other column."
            sets tally
            brakka: state_flatly "Everyone's got something. His is smudges."
        fail "'Threats,' says the scribe, 'are the second window.' There is no second window."
            tell "Scribe unmoved."

    challenge persuade_scribe "Coax the tally out of the scribe" needs persuasion, cha vs 13
        pass "It is put to him that you might be the auditors. The pen stops. 'You took your time,' he says, and
              his voice is not steady. He moves his sleeve. 'Sixty-one payments, all in the other column. You will
              find that it adds up.'"
            tell "Tally: 61 payments, in the other column."
            sets tally
            warmth +2
            wen: reassure "It is beautifully kept. Somebody should have said so long ago."
            ilke: change_subject "I've been a duchess and a drain inspector, and that's the first I've felt bad about. Stairs?"
        fail "He listens to the end, and hands over a form on which to say it again."
            tell "Scribe unmoved."

    exit hall "the steps up"
}
