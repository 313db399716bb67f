//! Seeded dice. Saves replay this sequence, so it can never change.

use std::fmt;

/// `SplitMix64`, written out so that no dependency's update can alter a saved game.
#[derive(Clone, Debug)]
pub(crate) struct Dice(u64);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `0..sides`. The bias is under one part in 2^32 for each side.
    pub(crate) fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let high = (mixed ^ (mixed >> 31)) >> 32;
        ((high * sides as u64) >> 32) as usize
    }

    pub(crate) fn roll(&mut self, check: Check) -> Roll {
        Roll { die: 1 + i32::try_from(self.below(20)).unwrap_or_default(), check }
    }
}

/// What a d20 is rolled against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// Added to the die.
    pub modifier: i32,
    /// The total to reach.
    pub dc: i32,
}

/// A check and the die that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// From 1 to 20.
    pub die: i32,
    /// What it was rolled against.
    pub check: Check,
}

/// What an attribute adds to a d20: half its distance from 10, rounded down.
pub fn modifier(attribute: u8) -> i32 {
    (i32::from(attribute) - 10).div_euclid(2)
}

impl Check {
    /// The chance of passing, in percent.
    pub fn chance(self) -> i32 {
        (21 + self.modifier - self.dc).clamp(0, 20) * 5
    }
}

impl Roll {
    /// The die plus the modifier.
    pub fn total(self) -> i32 {
        self.die + self.check.modifier
    }

    /// Whether the total reaches the DC.
    pub fn passed(self) -> bool {
        self.total() >= self.check.dc
    }

    /// `PASS` or `FAIL`.
    pub fn verdict(self) -> &'static str {
        if self.passed() { "PASS" } else { "FAIL" }
    }
}

/// Shows the sum, as in `d20 6 + 2 = 8 vs DC 14`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Check { modifier, dc } = self.check;
        write!(f, "d20 {}", self.die)?;
        if modifier != 0 {
            write!(f, " {} {} = {}", if modifier < 0 { '-' } else { '+' }, modifier.abs(), self.total())?;
        }
        write!(f, " vs DC {dc}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Check = Check { modifier: 0, dc: 10 };

    #[test]
    fn the_sequence_is_splitmix64_for_ever() {
        // The reference outputs for seed 0 begin e220a839, 6e789e6a, 06c45d18 and f88bb8a8.
        let mut dice = Dice::new(0);
        assert_eq!([(); 4].map(|()| dice.roll(PLAIN).die), [18, 9, 1, 20]);
    }

    #[test]
    fn modifiers_round_down() {
        assert_eq!([3, 7, 9, 10, 11, 15, 18].map(modifier), [-4, -2, -1, 0, 0, 2, 4]);
    }

    #[test]
    fn the_stated_chance_counts_the_passing_faces() {
        for check in (-4..=4).flat_map(|modifier| (1..=30).map(move |dc| Check { modifier, dc })) {
            let faces = (1..=20).map(|die| i32::from(Roll { die, check }.passed()));
            assert_eq!(check.chance(), faces.sum::<i32>() * 5);
        }
    }
}
