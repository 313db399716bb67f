toolgate::room! {
    pub Tunnel "The High Street"
    "It was dug as a siege mine, and beautifully. Now it has lanterns, a gutter and a row of shops. Men in the
     King's coat are strolling home to the town with League women on their arms and children on their shoulders.
     Several of them you saw just now, on crosses. A man with a bundle of pegs has stopped to raise his hat."
    gannet: state_flatly "That's Tom Ferris. I did him with the hair down. TOM FERRIS, I CAN SEE YOU."
    pim: state_flatly "They're fraternising. All of them. Some of them have fraternised three or four times."
    crake: state_flatly
        "Nineteen years, two managements paying, and a cast of thousands. It is the greatest run in history."
    brakka: state_flatly "Dead men. Shopping."
    wen: state_flatly "I have never seen so many people make a full recovery."
    ilke: state_flatly "It's a long con with a drapery. I think I'm going to cry."

    prop eel_wife "the woman at the eel stall"
        "'Well, the King feeds them and the League feeds us,' she says, 'and it seemed a shame to spoil it. Only a
         soldier can't marry the enemy. So when a lad's courting, the Captain has him killed, and he moves in.' And
         if the peace were read, and the armies counted? Her knife stops. 'Then I've a deserter for a husband.
         Yours is at the bakery. You've got his ears.'"
        tell "The siege is a fraud. The dead married into the town, and hang if the peace is read. Wat
            is at the bakery."
        warmth +2
        gannet: state_flatly "And their mothers paid me out of the egg money. I don't know when I've been so put out."
        pim: state_flatly "Article Four. Four hundred and ten of them. And we've brought it, Herald. It's in your bag."
        crake: state_flatly "So we are the villains. I do wish someone had said; I should have worn the other hat."

    prop surveyor "the man with the pegs"
        "Mr Loame is Borough Surveyor. All this, he says, is the work of Sergeant Oake, who lost her boy and means
         to blow up the town. Nobody has liked to tell her that it's off. He just moves her pegs a little every
         night, and so she has dug them the High Street, the drains and a skittle alley. 'Though she's been no
         trouble since Easter. I put the pegs out, and she doesn't seem to touch them.'"
        tell "Sergeant Oake digs to blow up the town. He misleads her with pegs. Since Easter she has ignored them."
        gannet: state_flatly "It's when they go quiet you want to go round."
        pim: state_flatly "Sappers only stop digging for one reason, Herald. It's when they've arrived."
        brakka: state_flatly "Quiet sapper. Worst kind."

    exit market "the steps up to the town"
    exit gallery "the way into the old workings" once mine_known
    exit graves "the ramp to the cemetery"
}
