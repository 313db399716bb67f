//! Compares the short strings that name tools, fields and variants.

/// `one == other`, without the call to `memcmp` that costs more than comparing a short name does.
#[inline]
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    fn same_ends<const N: usize>(one: &[u8], other: &[u8]) -> bool {
        one.first_chunk::<N>() == other.first_chunk() && one.last_chunk::<N>() == other.last_chunk()
    }
    let (one, other) = (one.as_bytes(), other.as_bytes());
    one.len() == other.len()
        && match one.len() {
            // A page is downloaded before it runs, so there size counts for more than speed.
            _ if cfg!(target_family = "wasm") => one == other,
            4..8 => same_ends::<4>(one, other),
            8..=16 => same_ends::<8>(one, other),
            _ => one == other,
        }
}

#[test]
fn any_one_byte_tells_names_apart() {
    for length in 0..40 {
        let name = "a".repeat(length);
        assert!(same_name(&name, &name.clone()) && !same_name(&name, &"a".repeat(length + 1)));
        assert!((0..length).all(|at| !same_name(&name, &format!("{}b{}", &name[..at], &name[at + 1..]))));
    }
}
