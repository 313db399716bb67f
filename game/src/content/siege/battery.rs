toolgate::room! {
    pub Battery "The Grand Battery"
    "The army's one great gun stands among earthworks planted with leeks. Her name, Patience, is cast on the
     breech. The crew have gone to supper. One path leads to a hut with a lamp in it, and another, much more worn,
     with wheel ruts, to the cemetery."
    gannet: state_flatly "That's a lot of wheel ruts for a cemetery. Going in heavy, and I'd say coming out heavy too."
    pim: state_flatly "An eighteen-pounder! But she's pointing straight up. What are they trying to hit?"
    crake: state_flatly "Only the side that faces the road has been polished. I begin to feel strangely at home."
    brakka: state_flatly "No shot stacked. Gun with no shot's a chimney."
    wen: state_flatly "Those leeks are in their third year. Nobody has trodden here in a hurry."

    prop gun "the great gun"
        "She takes an eighteen-pound ball, and each would be stamped with the King's crown, if there were any. She
         is loaded with powder and a turf. Somebody long ago wound her up to point at the sky and then beat the
         screw flat with a hammer, using many more blows than it needed. A book hangs from the trail."
        tell "Fires blanks. Takes 18-pound shot with a crown stamp. Aim wrecked on purpose."
        pim: state_flatly "That's wilful damage. That's somebody who was really upset."

    prop range_book "the gunners' book" once seen_gun
        "Six thousand pages of 'Blank, one.' Only the very first entry differs. 'Opening night of siege. Shotted,
         one. Laid by the General in person, after dinner. Fell', and there the corner has been torn off."
        tell "One live round ever: the first night, aimed by the General. Where it fell is torn out."
        gannet: state_flatly "'After dinner.' I've heard that at a good many inquests."
        pim: state_flatly "There's only three things it can say. 'On target', 'over', or the other one."
        crake: state_flatly "A torn page in the first act. Somebody will be on his knees by the fourth."
        ilke: state_flatly "Nobody tears out a hit."

    prop timetable "the notice board"
        "BOMBARDMENT, dawn and dusk. ASSAULT, first Monday (bring a plate). The town has asked for no sorties
         during the plum harvest. It is signed by both sides, and someone has added, 'Lost, in the breach, a
         child's mitten.'"
        tell "The fighting is timetabled, and signed by both sides."
        nerve +2
        pim: state_flatly "'Bring a plate.' Armour plate, Herald. It must be."
        gannet: state_flatly "Then what have they all been dying of? Plums?"
        brakka: state_flatly "Nineteen years' pay for that. And I went to real ones."

    exit office "the path to the hut"
    exit graves "the path to the cemetery"
    exit picket "the lane to the picket"
}
