//! Turns the ids that people type into the things that they mean.

use anyhow::{Context, anyhow};
use party_of_two_game::toolgate::game::Character;
use party_of_two_game::{Adventure, plain};

/// The one of `known` that `id` names, in any letter case. The error suggests the nearest.
pub(crate) fn find<T: Copy>(what: &str, id: &str, known: &[T], id_of: fn(T) -> &'static str) -> anyhow::Result<T> {
    let wanted = id.trim().to_ascii_lowercase();
    known.iter().copied().find(|&one| id_of(one) == wanted).ok_or_else(|| {
        let ids: Vec<_> = known.iter().map(|&one| id_of(one)).collect();
        let shown = plain(&wanted.chars().take(40).collect::<String>());
        let hint = nearest(&shown, ids.iter().copied()).map(|near| format!(" Did you mean `{near}`?"));
        anyhow!("there is no {what} `{shown}`.{}\nChoose from: {}.", hint.unwrap_or_default(), ids.join(", "))
    })
}

/// The candidate that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = candidates.into_iter().map(|candidate| (strsim::jaro_winkler(word, candidate), candidate));
    scored.filter(|&(score, _)| score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// The adventure that `id` names, or else the first that `fits`, or else the first.
pub(crate) fn adventure(
    adventures: &[Adventure],
    id: Option<&str>,
    fits: impl Fn(Adventure) -> bool,
) -> anyhow::Result<Adventure> {
    if let Some(id) = id {
        return find("adventure", id, adventures, |adventure| adventure.content().id);
    }
    let fitting = adventures.iter().find(|&&adventure| fits(adventure));
    fitting.or(adventures.first()).copied().context("this program offers no adventure")
}

pub(crate) fn has_cast<'a>(adventure: Adventure, ids: impl IntoIterator<Item = &'a String>) -> bool {
    ids.into_iter().all(|id| character(adventure, id).is_ok())
}

pub(crate) fn character(adventure: Adventure, id: &str) -> anyhow::Result<&'static Character> {
    find("companion", id, adventure.cast, |character| character.id)
}
