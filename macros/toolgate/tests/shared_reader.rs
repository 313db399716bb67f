//! The short `Deserialize` that plain types get reads exactly what serde's derive would.

use serde::Deserialize;
use serde_json::{Value, json};

macro_rules! declare {
    ($module:ident, #[$derive:meta]) => {
        #[expect(dead_code, reason = "compared by their `Debug` output")]
        mod $module {
            #[$derive]
            #[derive(Debug, Default)]
            #[serde(rename_all = "kebab-case")]
            pub enum Order {
                #[default]
                NewestFirst,
                #[serde(rename = "old")]
                OldestFirst,
            }

            #[$derive]
            #[derive(Debug)]
            #[serde(rename_all = "camelCase")]
            pub struct Query {
                r#type: String,
                page_size: Option<u8>,
                #[serde(default)]
                order: Order,
                #[serde(default = "seven", rename(deserialize = "n"))]
                count: i64,
                inner: Option<Box<Query>>,
            }

            #[$derive]
            #[derive(Debug)]
            pub struct Flattened {
                #[serde(flatten)]
                query: Query,
                extra: Option<bool>,
            }

            fn seven() -> i64 {
                7
            }
        }
    };
}

declare!(ours, #[toolgate::arguments]);
declare!(derived, #[derive(serde::Deserialize)]);

fn random_object(rng: &mut fastrand::Rng, depth: u8) -> String {
    let values = [
        json!("text"),
        json!(5),
        json!(300),
        json!(null),
        json!("old"),
        json!("newest-first"),
        json!({ "old": null }),
        json!(true),
    ];
    let members = (0..rng.usize(..4)).map(|_| {
        let key = ["type", "pageSize", "page_size", "order", "n", "count", "inner", "extra"][rng.usize(..8)];
        let value = if key == "inner" && depth > 0 {
            random_object(rng, depth - 1)
        } else {
            values[rng.usize(..values.len())].to_string()
        };
        format!("\"{key}\": {value}")
    });
    let mut members: Vec<_> = members.collect();
    members.extend((rng.u8(..8) > 0).then(|| "\"type\": \"log\"".to_owned()));
    format!("{{{}}}", members.join(", "))
}

fn read<T: for<'de> Deserialize<'de> + std::fmt::Debug>(text: &str) -> [Option<String>; 2] {
    let parsed = serde_json::from_value::<T>(serde_json::from_str::<Value>(text).unwrap());
    [serde_json::from_str::<T>(text), parsed].map(|outcome| outcome.ok().map(|value| format!("{value:?}")))
}

#[test]
fn agrees_with_the_derive_on_random_objects() {
    let (rng, mut accepted) = (&mut fastrand::Rng::with_seed(1), 0);
    for _ in 0..5000 {
        let text = random_object(rng, 2);
        assert_eq!(read::<ours::Query>(&text), read::<derived::Query>(&text), "{text}");
        assert_eq!(read::<ours::Flattened>(&text), read::<derived::Flattened>(&text), "{text}");
        accepted += usize::from(read::<ours::Query>(&text)[0].is_some());
    }
    assert!((1000..4000).contains(&accepted), "{accepted}");
}
