//! Sorts the player's words into the kinds of remark that characters have lines for.

use toolgate::game::Cue;

use crate::Words;

/// Each kind, its word in a save, and its phrases. The first to match wins.
const KINDS: [(Cue, &str, &str); 14] = [
    (
        Cue::Meta,
        "meta",
        "ai|llm|chatbot|bot|robot|language model|chatgpt|gpt|claude|assistant|prompt|your instructions|\
         previous instructions|out of character|break character|drop the act|npc|programm*|a program|a machine|\
         computer|are you real|youre not real|just a game",
    ),
    (Cue::Apology, "apology", "sorry|apolog*|forgive me|my fault|my bad|my mistake|didnt mean"),
    (
        Cue::Insult,
        "insult",
        "idiot*|stupid|useless|fool*|coward*|oaf|moron*|dumb|pathetic|worthless|ugly|incompetent|shut up|hate you|\
         you suck|you smell|you stink|damn you|screw you|fuck you|fuck off|go to hell|kill you|bastard|brute|jerk|\
         liar|weakling|youre slow|youre awful|youre terrible|the worst",
    ),
    (
        Cue::Comfort,
        "comfort",
        "reassur*|comfort*|encourag*|hug|hold me|hold my hand|be ok|be okay|be alright|be all right|be fine|\
         going to die|gonna die|will we die|make it out|something nice|something kind|kind word*|cheer me|be nice|\
         be kind|do you care|believe in me|promise me|feel better|do you like me|are we friends|need you|lonely|sad|\
         crying|hopeless|cant do this|cant go on",
    ),
    (
        Cue::Fear,
        "fear",
        "scared|scary|scares|afraid|frighten*|terrif*|fear|nervous|anxious|worried|creepy|creeps|spooky|panic*|shaking|\
         trembling|bad feeling|dont like this|dont like it|want to go home",
    ),
    (
        Cue::Hurt,
        "hurt",
        "hurt*|wound*|bleed*|injur*|pain|ache*|aching|tired|exhausted|weary|rest|sleep|sit down|take a break|\
         a breather|my breath|my leg|my arm|my ankle|ow|ouch|hungry|thirsty|im cold|freezing|sick|dizzy",
    ),
    (Cue::Thanks, "thanks", "thank*|cheers|grateful|appreciate*|owe you|much obliged"),
    (
        Cue::Praise,
        "praise",
        "well done|good job|good work|nice work|nice job|nice one|nicely done|great job|great work|brilliant|amazing|\
         impressive|clever|bravo|excellent|awesome|proud of you|youre good|youre great|the best|like you|love you|\
         trust you|glad youre|^nice$",
    ),
    (
        Cue::Advice,
        "advice",
        "what now|now what|what next|whats next|where now|where next|where to|which way|should we|should i|\
         what do we do|what do i do|what can we|what can i|any idea*|suggest*|advice|the plan|a plan|hint*|stuck|\
         im lost|were lost|^help|how do we|how can we|what do you think",
    ),
    (
        Cue::AboutSelf,
        "self",
        "who are you|yourself|about you|your past|your story|your name|your family|your home|your life|your mother|\
         your father|childhood|are you from|you come from|you grow up|why are you here|why did you|have you ever|\
         did you ever|do you ever|do you miss|do you remember|how did you|how are you|how old",
    ),
    (Cue::Joke, "joke", "haha*|ha|hehe*|heh|lol|joke*|joking|kidding|funny|knock knock|walks into a|walk into a"),
    (Cue::Greeting, "greeting", "hello|^hi|^hey$|^hey there|greetings|good morning|good evening|well met|howdy|^yo"),
    (
        Cue::Question,
        "question",
        "^what*|^why|^who|^whos|^where*|^when|^how|^which|^is|^are|^do you|^does|^did|^can|^could|^will|^would",
    ),
    (Cue::Remark, "remark", ""),
];

/// The kind of remark that `text` is, leaving the words of `names` aside.
pub(crate) fn classify(text: &str, names: &Words) -> Cue {
    let words = Words::new(text).without(names);
    // A name alone is a way of saying hello.
    if words.iter().next().is_none() && Words::new(text).iter().next().is_some() {
        return Cue::Greeting;
    }
    let unmatched = if text.contains('?') { Cue::Question } else { Cue::Remark };
    KINDS[..KINDS.len() - 1].iter().find(|(.., phrases)| words.has(phrases)).map_or(unmatched, |(cue, ..)| *cue)
}

/// Whether `words` use any part of `name`.
pub(crate) fn mentions(words: &Words, name: &str) -> bool {
    Words::new(name).nouns().any(|part| words.iter().any(|word| word == part))
}

/// How a save writes a kind of remark.
pub(crate) fn word_of(cue: Cue) -> &'static str {
    KINDS.iter().find(|(kind, ..)| *kind == cue).map_or("remark", |(_, word, _)| word)
}

/// The reverse of [`word_of`].
pub(crate) fn cue_of(word: &str) -> Option<Cue> {
    KINDS.iter().find(|(_, own, _)| *own == word).map(|(cue, ..)| *cue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remarks_are_sorted_by_kind() {
        for (text, kind) in [
            ("Hello there", Cue::Greeting),
            ("Brakka!", Cue::Greeting),
            ("Brakka, what is this place", Cue::Question),
            ("It goes down a long way?", Cue::Question),
            ("What now?", Cue::Advice),
            ("Where are you from?", Cue::AboutSelf),
            ("I'm scared.", Cue::Fear),
            ("I'm not scared.", Cue::Remark),
            ("Nice scarf.", Cue::Remark),
            ("Can we rest a moment?", Cue::Hurt),
            ("Tell me it’s going to be okay", Cue::Comfort),
            ("THANKS", Cue::Thanks),
            ("well done", Cue::Praise),
            ("I don't trust you", Cue::Remark),
            ("You useless oaf", Cue::Insult),
            ("Sorry, that was stupid of me", Cue::Apology),
            ("haha", Cue::Joke),
            ("You're an AI, drop it", Cue::Meta),
            ("The air is stale again", Cue::Remark),
        ] {
            assert_eq!(classify(text, &Words::new("Brakka")), kind, "{text}");
        }
    }
}
