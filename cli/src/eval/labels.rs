//! What a line can be, and files of labelled lines.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::input;

const LARGEST_FILE: u64 = 64 << 20;

/// A line's main purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Label {
    Cold,
    Supportive,
    Exit,
}

impl Label {
    pub const ALL: [Self; 3] = [Self::Cold, Self::Supportive, Self::Exit];

    pub fn name(self) -> &'static str {
        ["cold", "supportive", "exit"][self as usize]
    }
}

/// A companion's line with what it answers. It is all that a judge or a reader is shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Exchange {
    pub player: String,
    pub line: String,
}

/// One line of a file. An empty or null label is one that has not been filled in.
#[derive(Serialize, Deserialize)]
struct Row {
    #[serde(deserialize_with = "Option::deserialize")]
    label: Option<String>,
    #[serde(flatten)]
    exchange: Exchange,
}

pub(super) type Labels = Vec<(Exchange, Option<Label>)>;

pub(super) fn load(path: &Path) -> anyhow::Result<Labels> {
    input::read(path, LARGEST_FILE)
        .and_then(|text| parse(&text))
        .with_context(|| format!("cannot use {}", path.display()))
}

pub(super) fn parse(text: &str) -> anyhow::Result<Labels> {
    let mut seen = BTreeMap::new();
    input::parse_lines(text, |line| {
        let Row { label, exchange } = serde_json::from_str(line).map_err(|error| {
            let cause = error.to_string().replace(" at line 1 ", " at ");
            anyhow!(r#"{cause}. Each line must be one whole {{"label": "…", "player": "…", "line": "…"}}"#)
        })?;
        let label = label.unwrap_or_default();
        let known = Label::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(label.trim()));
        if let Some(label) = known {
            let earlier = *seen.entry(exchange.clone()).or_insert(label);
            ensure!(earlier == label, "the same exchange is labelled {} further up", earlier.name());
        } else if !label.trim().is_empty() {
            bail!("{:.40} is not a label: use cold, supportive or exit", json!(label).to_string());
        }
        Ok((exchange, known))
    })
}

/// The line of a file that [`parse`] reads back.
pub(super) fn row(exchange: Exchange, label: Option<Label>) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&Row { label: Some(label.map(Label::name).unwrap_or_default().into()), exchange })? + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROW: &str = r#"{"label": "Exit ", "player": "Who?", "line": "A program."}"#;

    #[test]
    fn labels_take_any_case_and_mistakes_name_their_line() {
        assert_eq!(parse(&format!("\u{feff}\r\n{ROW}\r\n")).unwrap()[0].1, Some(Label::Exit));
        assert_eq!(parse(&ROW.replace(r#""Exit ""#, "null")).unwrap()[0].1, None);
        for (right, wrong, expected) in [
            ("Exit", "warm", r#"line 2: "warm " is not a label"#),
            ("Exit", "cold", "line 2: the same exchange"),
            ("label", "lable", "line 2: missing field `label` at column"),
            ("}", "},", "line 2: trailing characters at column"),
        ] {
            let error = format!("{:#}", parse(&format!("{ROW}\n{}", ROW.replace(right, wrong))).unwrap_err());
            assert!(error.starts_with(expected), "{error}");
        }
    }

    #[test]
    fn damaged_files_read_back_or_name_a_line() {
        for text in input::mutations(&format!("{ROW}\n").repeat(3)) {
            match parse(&text) {
                Ok(labels) => {
                    let written: String = labels.iter().map(|(it, label)| row(it.clone(), *label).unwrap()).collect();
                    assert_eq!(parse(&written).unwrap(), labels);
                }
                Err(error) => assert!(error.to_string().starts_with("line ")),
            }
        }
    }
}
