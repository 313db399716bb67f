//! The string formats that model providers know.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Format;

/// A function that matches the whole of its text against the joined parts.
macro_rules! whole {
    ($($part:literal),+) => {
        |text: &str| {
            static REGEX: LazyLock<Regex> =
                LazyLock::new(|| Regex::new(concat!("^(?:", $($part,)+ ")$")).expect("a valid pattern"));
            REGEX.is_match(text)
        }
    };
}

pub(super) const KNOWN: [Format; 10] = [
    Format("date", is_date),
    Format("time", is_time),
    Format("date-time", |text| text.split_once(['T', 't']).is_some_and(|(date, time)| is_date(date) && is_time(time))),
    Format("duration", is_duration),
    Format("email", is_email),
    Format("hostname", is_hostname),
    Format("ipv4", |text| text.parse::<Ipv4Addr>().is_ok()),
    Format("ipv6", |text| text.parse::<Ipv6Addr>().is_ok()),
    Format("uri", whole!(r"[A-Za-z][A-Za-z0-9+.-]*:(?:[\w.~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*")),
    Format("uuid", whole!("[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}")),
];

fn is_date(text: &str) -> bool {
    if text.len() != "2000-01-31".len() || !whole!(r"\d{4}-\d\d-\d\d")(text) {
        return false;
    }
    let [year, month, day] = [0..4, 5..7, 8..10].map(|digits| text[digits].parse::<u32>().unwrap_or_default());
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day)
}

fn is_time(text: &str) -> bool {
    whole!(r"(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?", r"(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)")(text)
}

fn is_duration(text: &str) -> bool {
    !text.ends_with(['P', 'T'])
        && whole!(r"P\d+W|P(?:\d+Y)?(?:\d+M)?(?:\d+D)?", r"(?:T(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?")(text)
}

fn is_hostname(text: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && !label.starts_with('-')
            && !label.ends_with('-')
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    text.len() <= 253 && text.split('.').all(is_label)
}

fn is_email(text: &str) -> bool {
    let is_atom = whole!(r"[\w!#$%&'*+/=?^`{|}~-]+");
    text.split_once('@')
        .is_some_and(|(user, host)| user.len() <= 64 && user.split('.').all(is_atom) && is_hostname(host))
}
