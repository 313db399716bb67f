toolgate::room! {
    pub Road "The Last Milestone"
    "TARRY 1, says the stone. The town sits on its hill in the last of the sun, with the King's army drawn round it
     like a scarf. A gun goes off. Some rooks, who have evidently heard it before, stay where they are. A carrier's
     cart has been left at the verge while the carrier sees to something behind a hedge."
    gannet: state_flatly "Two hundred I've cried for, off that one hill. I thought it'd be bigger."
    pim: state_flatly "That was a gun! Herald, that was a real one! I'm going to write down the time."
    crake: state_flatly "Six heralds dead, and I stand beside the seventh with a loud voice. My agent called it a tour."
    brakka: state_flatly "Done sieges. You smell them from five miles. This one smells of soup."
    wen: state_flatly "Nineteen years of siege, and I have not passed one man on a crutch."
    ilke: state_flatly "Six dead heralds and nobody's sold a tabard. I'd have heard."

    prop peace "the peace"
        "Nine articles on one sheepskin, mostly about herring. Article Four: on the reading of this peace both
         armies shall be counted, and any man found where he should not be shall hang as a deserter. Article Nine:
         all prisoners shall go home with their back pay, and no questions asked."
        tell "Article 4: deserters hang. Article 9: prisoners go home, no questions asked."
        gannet: state_flatly "There's always one clause for the rope and one for the ham."
        pim: state_flatly "They'll be counted! I love a count."

    prop letter "the letter about Wat" needs heraldry
        "You know it by heart. 'Madam, your son fell bravly and did not suffer. He was thinking of you and hopes
         you are keeping off that leg.' Your mother has read it soft as cloth. It has always comforted her that the
         officer could not spell 'bravely', because neither could Wat."
        tell "Wat's death notice. Misspelt, as Wat would have spelt it."
        warmth +3
        gannet: state_flatly "'Hopes.' They generally put that in the past tense."
        crake: state_flatly "How did the officer know about the leg? One notices these things in a script."
        wen: state_flatly "I have written a great many of those. I never knew about anyone's leg."

    prop cart "the carrier's cart"
        "Munitions for the front, according to the tailboard: six barrels of eels, a bolt of sprigged muslin and a
         cradle. The docket reads, 'To the Cemetery. Leave with him that had no need of a grave, and knock twice.'"
        tell "Eels and a cradle, for the cemetery: 'leave with him that had no need of a grave'."
        gannet: state_flatly "I've known people take some funny things with them, but never eels."
        pim: state_flatly "It's probably a code. 'Cradle' will be a kind of mortar."
        ilke: state_flatly "That's a drop. I've used a grave myself. You want one with nobody in."

    exit picket "the road to the lines"
}
