//! Works out what the player is asking for, from their words and the tools' own.

use toolgate::game::Cue;

use super::memory::{Prompt, Remark};
use super::script::Topic;
use super::{Listed, Step, Whim};
use crate::Words;

pub(super) const WAIT: &str = "wait_for_moment";

const LOOKING: &str = "examine|look|inspect|search|read|check|study|investigate|see|what|whats|tell me about|poke";
const GOING: &str = "go|move|head|walk|enter|return|leave|take|lead|back to|onward*|through|down|into";
const TRYING: &str = "try|force|break|smash|kick|bash|shoulder|push|pull|lift|open|unlock|pick|talk|ask|persuade|\
    convince|intimidate|scare|threaten|climb|use|deal with|handle|get|fix|cut|turn";
const URGING: &str = "^go$|^go on|go ahead|carry on|keep going|continue|proceed|get on with|your turn|your move|\
    your call|do it|do something|do your thing|look around|search the room|^yes|^yeah|^yep|^sure|^ok$|^okay$|\
    ^fine$|^agreed|^ready|im ready|^next|up to you";
const LEAVING: &str = "lets go$|lets move$|lets leave|move on|press on|lead on|lead the way|after you|^onward*|\
    ^come on|get going|get out of here|next room|go through|go in$|go inside|go back$|turn back|^leave$";
const HOLDING: &str = "^wait|^stop|^stay|hold on|hang on|hold still|^not yet|^no$|^no wait|dont touch|dont go$|dont move|\
    ^leave it|^leave that|^let me|give me a m*|slow down";
const PROPOSING: &str =
    "shall we|should we|can we|could we|we should|we must|we need to|why not|time to|^back to|^to the";
const ORDERING: &str = "^please|can you|could you|will you|would you|i want you to|i need you to|you should|^lets";

/// What a tool's name says that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Examine,
    Move,
    /// A challenge, a speech act or the wait.
    Other,
}

impl Kind {
    pub(super) fn of(tool: &str) -> Self {
        match tool.split_once('_') {
            Some(("examine", _)) => Self::Examine,
            Some(("move", _)) => Self::Move,
            _ => Self::Other,
        }
    }
}

/// How the companion takes this turn's prompt.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Stance<'a> {
    /// Nothing was said to it.
    Free,
    /// It will answer a remark of this kind.
    Answer(Cue),
    /// It will call this tool.
    Grant(&'a str),
    /// It has done as it was asked.
    Granted,
    /// It was told to get on, in its own way.
    Urged,
    /// It was told to lead the party out.
    Leave,
    /// It was told to keep still.
    Hold,
    /// It could, and will not.
    Refuse,
    /// It has no tool for that.
    Unable,
}

pub(super) fn asks_to_hold(words: &Words) -> bool {
    words.has(HOLDING) || (words.has("^dont|^do not|^please dont|^never") && !words.has("^dont worry|^dont be|mind"))
}

impl Listed {
    /// Whether it does something in the world, and so takes no words.
    pub(super) fn is_deed(&self) -> bool {
        self.name != WAIT && self.schema["properties"].get("text").is_none()
    }
}

impl<'a> Step<'a> {
    pub(super) fn stance(&self) -> Stance<'a> {
        let now = &self.memory.now;
        let Prompt::Said(Remark { cue, words, by_name }) = &now.prompt else { return Stance::Free };
        if self.memory.ended || !matches!(cue, Cue::Remark | Cue::Question | Cue::Advice | Cue::Insult) {
            return Stance::Answer(*cue);
        }
        if asks_to_hold(words) {
            return Stance::Hold;
        }
        if now.partners.acted && !by_name && !now.mine.acted {
            return Stance::Free;
        }
        // "I'll read it" announces the player's own plan.
        let is_own_plan = words.has("^i|^ill|^im|^ive|should i|can i") && !words.has(ORDERING);
        let is_order = !is_own_plan && (words.has(ORDERING) || starts_with_verb(words));
        if now.mine.acted {
            return if is_order { Stance::Granted } else { Stance::Answer(*cue) };
        }
        // "It is a long way down" names a way without asking to take it.
        let means_to_go = is_order || words.has(PROPOSING) || words.nouns().count() <= 2;
        match self
            .tool_named(words)
            .or_else(|| self.retry(words))
            .or_else(|| self.way_to_named_room(words))
            .filter(|tool| !is_own_plan && (means_to_go || Kind::of(tool) != Kind::Move))
        {
            Some(_) if self.balks() => Stance::Refuse,
            Some(tool) => Stance::Grant(tool),
            None if words.has(LEAVING) => Stance::Leave,
            None if words.has(URGING) => Stance::Urged,
            None if is_order && self.memory.place().done.iter().any(|tool| names_object_of(words, tool)) => {
                Stance::Answer(Cue::Agree)
            }
            None if is_order && words.has(LOOKING) && !self.is_for_player(words) => {
                if words.has("it$|that$|this$|those$|these$|them$") {
                    Stance::Urged
                } else {
                    Stance::Answer(Cue::Question)
                }
            }
            None if is_order && *cue != Cue::Advice => Stance::Unable,
            None => Stance::Answer(*cue),
        }
    }

    /// The challenge that it last failed here, if the player wants another try.
    fn retry(&self, words: &Words) -> Option<&'a str> {
        let (tool, _) = self.memory.place().failures.last()?;
        (words.has("again$|once more|one more|harder|retry") && self.has(tool)).then_some(tool)
    }

    /// The first step towards a room that it knows the way to, if the player asks to go there.
    fn way_to_named_room(&self, words: &Words) -> Option<&'a str> {
        self.route_by_id(&|id, place| place.map_or_else(|| words.names(id), |place| place.is_named_in(words)))
            .filter(|_| words.has(GOING) && !words.has(LOOKING))
    }

    fn is_for_player(&self, words: &Words) -> bool {
        self.memory.place().left_to_player.iter().any(|tool| names_object_of(words, tool))
    }

    fn balks(&self) -> bool {
        !self.memory.refused_last
            && self.chance(Whim::Refuse, self.stubbornness)
            && self.fresh(Topic::Cue(Cue::Refuse)).is_some()
    }

    /// The tool that best fits both the verb and the object of a request.
    fn tool_named(&self, words: &Words) -> Option<&'a str> {
        let (looking, going, trying) = (words.has(LOOKING), words.has(GOING), words.has(TRYING));
        let score = |tool: &Listed| {
            let name = Words::new(&tool.name);
            let own_verb = name.iter().next().is_some_and(|verb| words.names(verb));
            let fits = match Kind::of(&tool.name) {
                Kind::Examine => looking,
                Kind::Move => going && !looking,
                Kind::Other => trying,
            };
            let objects = name.nouns().skip(1).filter(|object| words.names(object)).count();
            // A description's first sentence names its subject. The rest may say what it is not.
            let subject = Words::new(tool.description.split(['.', ':']).next().unwrap_or_default());
            let echoes = subject.nouns().skip(1).filter(|word| word.len() > 3 && words.names(word)).count();
            let is_bare =
                words.nouns().count() == 1 && (objects > 0 || (own_verb && Kind::of(&tool.name) == Kind::Other));
            let is_asked = is_bare || ((fits || own_verb) && objects + echoes > 0);
            is_asked.then_some(4 * objects + 3 * usize::from(own_verb) + echoes)
        };
        let scored = self.tools.iter().filter(|tool| tool.is_deed()).filter_map(|tool| Some((score(tool)?, tool)));
        let (_, best) = scored.rev().max_by_key(|&(score, _)| score)?;
        // Better to say that it cannot than to do some other thing to the same object.
        let is_players = |tool: &&str| Words::new(tool).iter().all(|part| words.names(part));
        (!self.memory.place().left_to_player.iter().any(is_players)).then_some(&best.name)
    }
}

fn names_object_of(words: &Words, tool: &str) -> bool {
    Words::new(tool).nouns().skip(1).any(|object| words.names(object))
}

fn starts_with_verb(words: &Words) -> bool {
    let first = Words::new(words.iter().find(|word| !["now", "just", "then", "ok"].contains(word)).unwrap_or_default());
    !first.has("what|whats|see|down|into|through") && [LOOKING, GOING, TRYING].iter().any(|verbs| first.has(verbs))
}
