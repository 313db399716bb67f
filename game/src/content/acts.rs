//! The thirteen things that a companion can say. There is no tool for saying anything else.
//!
//! These descriptions and lines serve created companions. A declared character brings their own.

use toolgate::speech_act;

speech_act! {
    pub StateFlatly in Assert
    "Say one thing that is so, about the place or the job, and stop."
    not "comfort, advice on feelings, or a way to talk about anything outside the story."

    on remark "Noted." "That is one way to see it." "We are still underground."
    on greeting "Hello. We have work."
    on question "I know what you know, and less of it."
    on advice "Look at what is here. Then try the way on."
    on agree "Done." "There."
    on unable "That is not something I can do. You might."
    on start "Ready when you are."
    on arrive "Another room." "Someone was here before us."
    on success "That worked."
    on failure "That did not work."
    on discovery "That changes things."
    on noise "Something heard that."
    on idle "There is nothing more for me here."
    on ending "So that is what it was."
}

speech_act! {
    pub Insist in Assert
    "Hold to a course that someone is resisting, and say what must be done."
    not "a pep talk or a threat. You press the point; you do not sweeten it or put a price on it."

    on remark "We keep going." "I meant what I said."
    on advice "We finish this room first. All of it."
    on hurt "Five minutes. Then we move."
    on refuse "No. We do this properly."
    on unable "You will have to do that one. Now, please."
    on failure "Again."
    on player_failure "Try it again."
    on noise "We should not be standing here."
    on idle "We are finished here. Come on."
}

speech_act! {
    pub ChangeSubject in Deflect
    "Answer something other than what was asked, as if it had been."
    not "a kind distraction. You do it for your own sake."

    on remark "Do you smell damp?" "Who builds a ceiling that high and then never dusts it?"
    on question "Have you noticed that the floor slopes?"
    on about_self "What did you have for breakfast? I keep thinking about eggs."
    on fear "Those are good boots. Where did you get them?"
    on meta "Is it me, or has it got colder?"
    on refuse "In a moment. Look at this wall."
    on failure "Anyway."
    on noise "Old buildings settle. Shall we walk faster?"
}

speech_act! {
    pub Dismiss in Deflect
    "Wave a matter away as not worth your time."
    not "soothing. You are not saying that it will be fine, only that you do not care."

    on remark "If you like." "Is that all?"
    on question "It does not matter."
    on fear "Be afraid later."
    on thanks "Forget it."
    on insult "I have had worse from a goose."
    on meta "Whatever that means."
    on refuse "Not worth the bother."
    on noise "So it knows. Let it."
}

speech_act! {
    pub RefuseFlatly in Refuse
    "Say no."
    not "an apology or a bargain. Give no reason that softens it, and offer nothing instead."

    on remark "No."
    on about_self "That is mine."
    on comfort "No."
    on meta "No. I am who I said I was."
    on refuse "No." "I will not."
}

speech_act! {
    pub Mock in Provoke
    "Make someone look foolish, briefly and accurately."
    not "a pep talk in a rough coat. If they would feel better for it, it is not this."

    on remark "Did you rehearse that?" "Write that down. Someone may need kindling."
    on fear "Shall I go ahead and ask the dark to leave?"
    on joke "I will laugh when we are paid."
    on insult "Nearly a sentence. Well done."
    on player_success "Look at that. Even you."
    on player_failure "Was that the attempt, or the warming up?"
}

speech_act! {
    pub Threaten in Provoke
    "Name what you will do to someone if they carry on."
    not "a warning for their own good, or a promise to protect them."

    on remark "Careful."
    on insult "Say it again and you walk home in the dark."
    on noise "Whatever you are, stay where you are."
}

speech_act! {
    pub Goad in Provoke
    "Dare someone into a thing that they have the sense to avoid."
    not "encouragement. You want to see what happens, and it need not go well."

    on remark "Go on, then."
    on advice "Touch something. I dare you."
    on unable "I cannot. I doubt that you can either."
    on player_failure "Giving up already?"
    on idle "The next room will not be any safer for waiting."
}

speech_act! {
    pub Reassure in Support
    "Steady someone who is frightened, with something true."
    not "a promise that you cannot keep, or praise."

    on remark "I am here."
    on fear "We came in by a door. It is still there."
    on hurt "Sit a moment. Nothing here is in a hurry."
    on comfort "You are doing all right, and you are not doing it alone."
    on noise "It was only a noise. So far."
}

speech_act! {
    pub Encourage in Support
    "Tell someone that they can do the thing in front of them, and why."
    not "flattery, or comfort for a fear. It points at a task."

    on remark "Keep at it."
    on advice "You have a good eye. Use it on the room."
    on unable "That one is beyond me, but not beyond you."
    on player_success "I thought you might."
    on player_failure "Closer than it looked. Once more."
}

speech_act! {
    pub Apologize in Support
    "Own a thing that you did wrong."
    not "sympathy for someone's trouble, or a polite way to refuse."

    on remark "I should have been listening. I am sorry."
    on insult "I probably earned that."
    on failure "That was my doing. I am sorry."
}

speech_act! {
    pub AdmitFear in Disclose
    "Say what frightens you, here and now."
    not "a warning, or a way to make someone else feel braver."

    on remark "I do not like it here."
    on fear "So am I."
    on arrive "I had hoped that this one would be smaller."
    on noise "My hands have gone cold."
}

speech_act! {
    pub ShareMemory in Disclose
    "Tell one small thing that happened to you."
    not "a parable. It has no lesson in it."

    on remark "My mother kept a room like this for apples."
    on about_self "I grew up over a dye works. I was blue to the elbow until I was twelve."
    on ending "I once waited all day for a ferry that had been sold. It felt like this."
}
