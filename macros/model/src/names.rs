//! Finds tools by name, through a hash table that the compiler lays out.

/// Positions counted from 1, with 0 for an empty place. Its length is a power of two.
#[derive(Clone, Copy, Debug)]
pub struct NameIndex<'a>(pub &'a [usize]);

impl NameIndex<'_> {
    /// The places of an index of `names`.
    pub fn lay_out<'n>(names: impl ExactSizeIterator<Item = &'n str>) -> Vec<usize> {
        let mut places = vec![0; (names.len() * 3 / 2 + 1).next_power_of_two()];
        for (name, position) in names.zip(1..) {
            let free = hash(name) + NameIndex(&places).candidates(name).count();
            let last = places.len() - 1;
            places[free & last] = position;
        }
        places
    }

    /// The position of every tool called `name`, in order, among those of a few others.
    #[inline]
    pub fn candidates(self, name: &str) -> impl Iterator<Item = usize> {
        (hash(name)..).map_while(move |place| self.0[place & (self.0.len() - 1)].checked_sub(1))
    }
}

/// The same on every target, since the compiler runs on the host.
#[inline]
fn hash(name: &str) -> usize {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let (words, tail) = name.as_bytes().as_chunks();
    let tail = tail.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let hash = words.iter().fold(mix(0, tail), |hash, word| mix(hash, u64::from_le_bytes(*word)));
    (mix(hash, 0) >> 40) as usize
}

#[test]
fn every_name_is_found_in_order_after_few_others() {
    let names: Vec<_> = (0..5000).map(|at| format!("list_{}_of_the_day", at % 4000)).collect();
    let places = NameIndex::lay_out(names.iter().map(String::as_str));
    let mut looked_at = 0;
    for (at, name) in names.iter().enumerate().take(4000) {
        let found = NameIndex(&places).candidates(name).inspect(|_| looked_at += 1).filter(|&it| names[it] == *name);
        assert!(found.eq((at..5000).step_by(4000)));
    }
    assert!(looked_at < 4000 * 8, "{looked_at}");
    assert_eq!(NameIndex(&NameIndex::lay_out([].into_iter())).candidates("any").count(), 0);
}
