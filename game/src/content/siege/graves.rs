toolgate::room! {
    pub Graves "The Cemetery"
    "Four hundred crosses, in rows, with runner beans up them. You find Wat's. It is being kept very nice; it has
     been mulched. The wheel ruts give out on the gravel before three older graves: a colonel's obelisk with a
     little door, a sergeant's slab the size of a barn floor, and a short mound under a thorn tree.

     One of them takes deliveries. It might be as well to know which before you knock."
    gannet: state_flatly "There's nobody in these, my duck. I can tell, same as you can with a boiled egg."
    gannet: state_flatly
        "'Him that had no need of a grave,' the carter's docket says. The Roll in the hut would tell you who."
    pim: state_flatly "I'm sorry about your brother, Herald. They're very good beans."
    pim: state_flatly "Cross-reference, Herald! The docket on that cart, against the Roll in the hut."
    crake: state_flatly "One of these is a trapdoor. I have come up through enough of them."
    crake: state_flatly
        "Who has no need of a grave? One of whom there was nothing left to put in it. Consult the cast list."
    brakka: state_flatly "Ground's not sunk. Bodies sink it."
    wen: insist "Take a moment at his cross. Then ask yourself who would need no grave."
    ilke: state_flatly "Three doors, one's real, one's alarmed. Pick the man there was nothing left of."

    prop obelisk "the Colonel's obelisk" needs heraldry until seen_slab
        "You knock twice, and open the little door. Colonel Fitch was buried with his geese in the sense that they
         were given the use of the building. There are about sixty now."
        tell "Wrong grave. Geese."
        sets geese

    prop slab "the Sergeant's slab" needs heraldry
        "SGT BULMER, WHO IS EVERYWHERE. You knock twice. The slab tips up on a counterweight, without a sound, and
         there is a ramp going down, with a handrail, and a smell of frying onions. 'If that's the eels,' someone
         calls, 'you're late.'"
        tell "The slab is a door. A ramp leads down."
        nerve +3
        gannet: state_flatly "Forty years I've been telling people they've only gone on ahead."
        pim: state_flatly "A secret sap! I knew there'd be a war somewhere!"

    prop drummer "the short mound" needs heraldry
        "No beans here. DAVY OAKE, DRUMMER. The grass has been cut with scissors. At the head, rusted to the
         stone, is the ball that did it, an eighteen-pounder with a crown stamped on it, and under that someone has
         scratched with a pick: I WILL SEE TO THEM, LOVE MAM. You do not knock."
        tell "A real grave. The ball is an 18-pounder with a crown stamp. His mother swore revenge."
        nerve -8  warmth +4
        gannet: state_flatly "Oh. There's somebody in that one."
        pim: state_flatly "Fourteen. I had a hoop when I was fourteen. Herald, why has it got our crown on?"
        crake: state_flatly "That is not a property. I should like to go and stand somewhere else."
        wen: state_flatly "That one is true."
        brakka: state_flatly "King's iron. King's drummer."
        ilke: state_flatly "Scissors. She does it with scissors."

    consequence geese
        "They go over the lines in a body, screaming. Up in the town a shutter bangs, and a voice calls, 'Herald!
         Anyone who's related, hide!'"
        tell "The town is warned. Relatives are hiding."
        nerve -5
        gannet: state_flatly "Well, that's woken the dead. I heard them go."
        pim: state_flatly "Contact! Contact! One of them's got my hat!"
        crake: change_subject "I have had that reception before, but never from the actual bird."

    exit tunnel "the ramp under the slab" once seen_slab
    exit battery "the path to the guns"
}
