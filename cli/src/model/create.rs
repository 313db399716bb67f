//! A companion made from a sentence. The model drafts, and `create_companion` decides.

use party_of_two_game::{Adventure, Party, Title, plain};
use serde_json::{Value, json};

use super::{Client, Fault, FaultKind};

/// The most characters in a description.
pub const LONGEST_DESCRIPTION: usize = 300;

pub(super) const DRAFTS: u32 = 4;
const TOOL: &str = "create_companion";
const BRIEF: &str = "Make a companion for a tabletop adventure from the player's description, by calling the tool. \
    Give them a name, and three or four different acts that suit them. Whoever plays them will learn who they are only \
    from what you write of each act, so write one short sentence on how this very character does it.";

/// A companion whom the rules have accepted.
#[derive(Debug)]
pub struct Created {
    /// The companion alone, ready to play.
    pub party: Party,
    /// The arguments of `create_companion` that make them.
    pub arguments: Value,
}

/// Whether `text` is neither blank nor longer than [`LONGEST_DESCRIPTION`].
pub fn is_description(text: &str) -> bool {
    (1..=LONGEST_DESCRIPTION).contains(&text.trim().chars().count())
}

impl Client {
    /// Asks for a sheet that fits `description`, and again with the reason if the rules refuse it.
    pub async fn create(&self, adventure: Adventure, description: &str) -> Result<Created, Fault> {
        let title = Title::new(&[adventure]);
        let tool = tool(&title, adventure).ok_or(FaultKind::NoSheet)?;
        let description: String = plain(description).chars().take(LONGEST_DESCRIPTION).collect();
        let opening =
            [json!({ "role": "system", "content": BRIEF }), json!({ "role": "user", "content": description })];
        let (mut last_draft, mut refusal) = (Vec::new(), String::new());
        for _ in 0..DRAFTS {
            let messages = [&opening[..], &last_draft].concat();
            let answer =
                self.complete(json!({ "messages": messages, "tools": [&tool], "tool_choice": "required" })).await?;
            let call = answer.calls.iter().find(|call| call.name == TOOL);
            let draft = call.and_then(|call| serde_json::from_str::<Value>(&call.arguments).ok());
            let Some(draft) = draft.filter(Value::is_object) else {
                refusal =
                    if answer.cut_off { "it ran out of room (see `--max-tokens`)" } else { "it made no call" }.into();
                continue;
            };
            let arguments = arguments(&draft, adventure);
            match title.call(TOOL, &arguments.to_string()) {
                Ok(party) => return Ok(Created { party, arguments }),
                Err(reason) => refusal = reason,
            }
            let function = json!({ "name": TOOL, "arguments": draft.to_string() });
            let call = json!({ "id": "call00001", "type": "function", "function": function });
            last_draft = vec![
                json!({ "role": "assistant", "content": "", "tool_calls": [call] }),
                json!({ "role": "tool", "tool_call_id": "call00001", "content": format!("REFUSED: {refusal} Change that.") }),
            ];
        }
        Err(Fault { kind: FaultKind::NoSheet, detail: plain(&refusal) })
    }
}

/// The title screen's tool, with the adventure's choices spelt out, and each act beside its description.
fn tool(title: &Title, adventure: Adventure) -> Option<Value> {
    let definition = title.definitions().into_iter().find(|definition| definition.name() == TOOL)?;
    let mut schema = Value::Object((*definition.schema).clone());
    let fields = schema["properties"].as_object_mut()?;
    let mut acts = fields.remove("descriptions")?;
    fields.retain(|name, _| !["with", "adventure"].contains(&name.as_str()));
    acts["description"] = "Their ways of speaking.".into();
    acts["minItems"] = 1.into();
    acts["items"]["properties"]["act"]["enum"] = adventure.acts.iter().map(|act| act.id).collect();
    schema["properties"]["acts"] = acts;
    schema["properties"]["skills"]["items"]["enum"] = adventure.skills.into();
    let function = json!({ "name": TOOL, "description": definition.description, "parameters": schema });
    Some(json!({ "type": "function", "function": function }))
}

/// Puts a draft back in the tool's own form. A skill or an act that is given twice counts once.
fn arguments(draft: &Value, adventure: Adventure) -> Value {
    let once = |list: &str, key: fn(&Value) -> &Value| {
        let mut kept = Vec::new();
        for item in draft[list].as_array().into_iter().flatten() {
            if kept.iter().all(|earlier| key(earlier) != key(item)) {
                kept.push(item.clone());
            }
        }
        kept
    };
    let (mut arguments, acts) = (draft.clone(), once("acts", act_id));
    arguments["skills"] = once("skills", |skill| skill).into();
    arguments["acts"] = acts.iter().map(act_id).cloned().collect();
    arguments["descriptions"] = acts.into_iter().filter(Value::is_object).collect();
    arguments["adventure"] = adventure.id.into();
    arguments.as_object_mut().map(|arguments| arguments.remove("with"));
    arguments
}

fn act_id(act: &Value) -> &Value {
    act.get("act").unwrap_or(act)
}
