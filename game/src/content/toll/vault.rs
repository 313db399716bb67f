toolgate::room! {
    pub Vault "The Vault"
    "Dry, swept and about the size of a pantry. There is no gold; the gold always went upstairs. There is one long
     shelf, and a lectern, and on the lectern a book as thick as a step, lying open. Small wet footprints lead up to
     it, and away again to a drain."
    brakka: state_flatly "No gold. Knew it. Knew it on the stairs."
    brakka: state_flatly "There's your book. You read it."
    wen: state_flatly "The only healthy room in the building, and they gave it to the book."
    wen: insist "You must be the one to read it. It was your hat."
    ilke: state_flatly "Best lock in the province, and it's a library."
    ilke: state_flatly "Go on. It's your book."

    prop shelf "the shelf"
        "The loan itself, in a box, with the Duke's lawyers' thumbprints on it. Clause nine is underlined in red:
         any sum owing between the parties shall bear interest at one part in ten, compounded yearly, for ever.
         They were so pleased with 'for ever' that nobody thought to say which party."
        tell "The loan. Ten per cent, for ever, on whichever party owes."
        wen: state_flatly "'Between the parties.' Oh dear. Oh, how lovely."
        ilke: state_flatly "I've robbed a lot of people, but never with a comma."

    prop ledger "the ledger"
        "Twenty-nine years of payments go down the page in black, and the balance dwindles beside them. On a
         quarter-day sixty-one years ago it reaches nothing. The keeper has ruled it off twice and written PAID,
         and then, because he could not help it, 'Shall tell them in the morning. Have informed His Grace.'"
        tell "Debt paid 61 years ago. The Duke owes the town."

        ending paid_in_full "Paid in Full"
            "You turn the page. It goes on, in red, in a smaller hand: every autumn since, received in error, with
             interest under clause nine. The last line is still wet. The Duke owes Ebbing three hundred and
             thirty-three thousand sheep, which is more than there are, less one door. There is a space for the
             auditor. You sign it. Somewhere below, a pen is laid down, a stool is pushed back, and someone blows
             out a candle."
            brakka: "Brakka carries the ledger up the forty steps. Then he goes back down, and comes up with the
                     keeper, in the coat, and sets him on the wall facing the town. He says that it was on his way.
                     It does not appear on the bill."
            wen: "Sister Wen reads the keeper's speech in the market square, as much as there is of it. The people
                  of Ebbing do wish to sit down. She goes along the row, taking pulses."
            ilke: "Ilke serves the demand herself, on the Duke's pillow, while he is using it. It is the first
                   thing that she has ever left in a house, and she says that she does not see it catching on."

    exit hall "the round door"
}
