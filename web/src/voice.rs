//! Speaking mode and dictation, where the browser has them.

use js_sys::{Array, Function, Reflect};
use toolgate::game::{Act, Family, Sheet};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, SpeechSynthesis, SpeechSynthesisUtterance};

use crate::dom::{self, find};

/// How a line is said, in percent of the browser's own voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Delivery {
    pitch: i16,
    rate: i16,
    volume: i16,
}

impl Delivery {
    /// The voice comes from the sheet, so a created companion has one too: the strong speak low,
    /// and the nimble fast. The act then bends it.
    fn of(sheet: &Sheet, act: &str, family: Family) -> Self {
        let (pitch, rate, volume) = match (act, family) {
            ("insist", _) => (8, -8, 100),
            ("dismiss", _) => (-12, 26, 65),
            ("threaten", _) => (-34, -30, 85),
            ("goad", _) => (22, 8, 100),
            ("encourage", _) => (24, 10, 100),
            ("apologize", _) => (-4, -14, 60),
            ("admit_fear", _) => (16, 14, 45),
            (_, Family::Assert) => (0, 0, 90),
            (_, Family::Deflect) => (12, 18, 85),
            (_, Family::Refuse) => (-22, -22, 100),
            (_, Family::Provoke) => (44, 22, 95),
            (_, Family::Support) => (6, -18, 70),
            (_, Family::Disclose) => (-6, -24, 60),
        };
        let [strength, dexterity] = [sheet.attributes.str, sheet.attributes.dex].map(|value| i16::from(value) - 10);
        Self { pitch: 100 - 7 * strength + pitch, rate: 98 + 2 * dexterity + rate, volume }
    }
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn synthesis() -> Option<SpeechSynthesis> {
    Some(property(&dom::window(), "speechSynthesis")).filter(JsValue::is_object).map(JsCast::unchecked_into)
}

/// Says a companion's line, if speaking mode is on.
pub(crate) fn speak(sheet: &Sheet, act: &Act, text: &str) {
    let Some(synthesis) = synthesis().filter(|_| find("#voice").is_pressed()) else { return };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
    let Delivery { pitch, rate, volume } = Delivery::of(sheet, act.id, act.family);
    utterance.set_lang("en");
    utterance.set_pitch(f32::from(pitch) / 100.0);
    utterance.set_rate(f32::from(rate) / 100.0);
    utterance.set_volume(f32::from(volume) / 100.0);
    synthesis.speak(&utterance);
}

/// Cuts off the line being said, and any that wait.
pub(crate) fn hush() {
    if let Some(synthesis) = synthesis().filter(|_| find("#voice").is_pressed()) {
        synthesis.cancel();
    }
}

pub(crate) fn toggle() {
    hush();
    let button = find("#voice");
    button.press(!button.is_pressed());
}

#[wasm_bindgen]
extern "C" {
    /// `SpeechRecognition`, which web-sys has only as an unstable API and without its prefix.
    #[wasm_bindgen(extends = EventTarget)]
    type Recognition;
    #[wasm_bindgen(method, catch)]
    fn start(this: &Recognition) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn abort(this: &Recognition);
}

/// Puts what the player says into the talk box, for them to check and send.
pub(crate) struct Dictation(Option<Recognition>);

impl Dictation {
    /// Shows the controls for what this browser can do.
    pub(crate) fn new() -> Self {
        let recognition = ["SpeechRecognition", "webkitSpeechRecognition"]
            .iter()
            .find_map(|name| property(&dom::window(), name).dyn_into::<Function>().ok())
            .and_then(|class| Reflect::construct(&class, &Array::new()).ok())
            .map(JsCast::unchecked_into::<Recognition>);
        find("#voice").show(synthesis().is_some());
        find("#dictate").show(recognition.is_some());
        if let Some(recognition) = &recognition {
            dom::listen(recognition, "result", |event| {
                let best = ["results", "0", "0", "transcript"].iter().fold(event.into(), |at, key| property(&at, key));
                let words = find("#words");
                let all = [words.input().value(), best.as_string().unwrap_or_default()].join(" ");
                words.input().set_value(all.trim());
                words.focus();
            });
            dom::listen(recognition, "error", |event| {
                if let Some(error) = property(&event, "error").as_string().filter(|error| error != "aborted") {
                    crate::view::notice(&format!("Dictation stopped ({error}). You can still type."));
                }
            });
            dom::listen(recognition, "end", |_| find("#dictate").press(false));
        }
        Self(recognition)
    }

    pub(crate) fn toggle(&self) {
        match &self.0 {
            Some(recognition) if !find("#dictate").is_pressed() => {
                hush();
                find("#dictate").press(recognition.start().is_ok());
            }
            _ => self.stop(),
        }
    }

    pub(crate) fn stop(&self) {
        if let Some(recognition) = &self.0 {
            recognition.abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use party_of_two_game::ADVENTURES;

    use super::*;

    #[test]
    fn every_character_and_act_sounds_different_and_within_the_range_of_the_api() {
        for adventure in ADVENTURES {
            let mut heard = Vec::new();
            for character in adventure.cast {
                for act in adventure.acts {
                    let delivery = Delivery::of(&character.sheet(), act.id, act.family);
                    assert!(!heard.contains(&delivery), "{} {}", character.id, act.id);
                    assert!((1..=200).contains(&delivery.pitch) && delivery.rate >= 10, "{delivery:?}");
                    heard.push(delivery);
                }
            }
        }
    }
}
