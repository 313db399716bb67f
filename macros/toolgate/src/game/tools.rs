//! The tools that every world shares, and the other two forms of each speech act.

use std::marker::PhantomData;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Tool;
use crate::arguments::{ArgumentSchema, BadArguments, Input};

const LONGEST_LINE: usize = 1000;

/// Say and do nothing until the player next moves. Not an answer to something that they have said.
#[crate::tool(crate = crate)]
pub struct WaitForMoment {}

/// The act `A` under [`Speech::OpenWithWayOut`](super::Speech::OpenWithWayOut).
pub struct WithWayOut<A> {
    /// The words that are said.
    pub text: String,
    /// Whether they are a notice to the player and not the character's.
    pub out_of_fiction: bool,
    act: PhantomData<A>,
}

/// The act `A` under [`Speech::Closed`](super::Speech::Closed).
pub struct Closed<A> {
    /// One of the authored lines.
    pub text: String,
    act: PhantomData<A>,
}

/// The arguments of every act in every form, so that a page carries one decoder and not dozens.
#[doc(hidden)]
#[derive(Deserialize)]
pub struct Spoken {
    pub text: String,
    #[serde(default)]
    out_of_fiction: bool,
}

impl Spoken {
    pub fn open_schema() -> ArgumentSchema {
        schema(&json!({ "text": any_words() }))
    }

    fn way_out_schema() -> ArgumentSchema {
        let description = "True only to speak as yourself, not the character, as to offer real help.";
        schema(&json!({ "text": any_words(), "out_of_fiction": { "type": "boolean", "description": description } }))
    }

    fn closed_schema(act: &str) -> ArgumentSchema {
        let (description, field) = ("The line that you say, exactly as given.", format!("{act}_lines"));
        schema(&json!({ "text": { "type": "string", "description": description, "x-toolgate-one_of": field } }))
    }

    pub fn decode(input: Input<'_>) -> Result<Self, BadArguments> {
        input.decode()
    }
}

fn any_words() -> Value {
    json!({ "type": "string", "description": "Your own words, said aloud. One or two sentences.", "minLength": 1, "maxLength": LONGEST_LINE })
}

fn schema(properties: &Value) -> ArgumentSchema {
    let object =
        json!({ "type": "object", "properties": properties, "required": ["text"], "additionalProperties": false });
    ArgumentSchema::raw(&object.to_string())
}

impl<A: Tool> Tool for WithWayOut<A> {
    const NAME: &'static str = A::NAME;
    const DESCRIPTION: &'static str = A::DESCRIPTION;
    const SCHEMA: fn() -> ArgumentSchema = Spoken::way_out_schema;

    fn decode(input: Input<'_>) -> Result<Self, BadArguments> {
        Spoken::decode(input).map(|Spoken { text, out_of_fiction }| Self { text, out_of_fiction, act: PhantomData })
    }
}

impl<A: Tool> Tool for Closed<A> {
    const NAME: &'static str = A::NAME;
    const DESCRIPTION: &'static str = A::DESCRIPTION;
    const SCHEMA: fn() -> ArgumentSchema = || Spoken::closed_schema(A::NAME);

    fn decode(input: Input<'_>) -> Result<Self, BadArguments> {
        Spoken::decode(input).map(|spoken| Self { text: spoken.text, act: PhantomData })
    }
}
