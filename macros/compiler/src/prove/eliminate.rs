//! Variable elimination. Each bucket visits every setting of its few variables, 128 to a word, and
//! keeps the best weight for each setting of those that remain.

use super::formula::Formula;
use super::network::{Network, Solution};
use super::order::{Bucket, Plan};

/// One bit for each setting of a bucket's inner variables.
type Word = u128;
const LANES: usize = Word::BITS as usize;

/// In place of a weight, where something required fails.
pub const RULED_OUT: i64 = -1;

/// Where a variable of the current bucket stands.
#[derive(Clone, Copy)]
enum Place {
    /// It varies across the lanes. `below[at + class]` holds the lanes where it is below that class.
    Inner(usize),
    /// It has this class in every lane.
    Outer(i64),
}

/// The settings of one bucket: all those of the inner variables at once, the outer ones in turn.
pub struct Sweep<'a> {
    sizes: &'a [usize],
    inner: Vec<usize>,
    outer: Vec<usize>,
    places: Box<[Place]>,
    below: Vec<Word>,
    lanes: usize,
}

/// Finds, for each lane, an entry in a table over some of the bucket's variables.
struct Cursor {
    offsets: [usize; LANES],
    /// How far `base` moves when each outer variable goes up by one.
    strides: Vec<usize>,
    base: usize,
}

/// The maximum, and a class for each variable that reaches it. `None` if what is required cannot hold.
pub fn run(network: &Network, plan: &Plan) -> Option<Solution> {
    let sizes = network.sizes.as_slice();
    let mut sweep = Sweep::new(sizes);
    let (mut tables, mut choices, mut total) = (Vec::<Box<[i64]>>::new(), Vec::new(), 0);
    for bucket in &plan.buckets {
        let (table, choice) = sweep.table(network, bucket, &plan.buckets, &mut tables);
        if bucket.kept.is_empty() {
            total += (table[0] != RULED_OUT).then_some(table[0])?;
        }
        tables.push(table);
        choices.push(choice);
    }
    let mut chosen = vec![0; sizes.len()];
    for (bucket, choice) in plan.buckets.iter().zip(choices).rev() {
        let entry = bucket.kept.iter().rev().fold(0, |entry, &var| entry * sizes[var] + chosen[var]);
        let mut setting = choice[entry] as usize;
        for &var in &bucket.eliminated {
            chosen[var] = setting % sizes[var];
            setting /= sizes[var];
        }
    }
    Some((total, chosen))
}

/// The lanes in use once a variable of `size` joins them, if it fits.
pub fn widened(lanes: usize, size: usize) -> Option<usize> {
    if lanes * size <= LANES { Some(lanes * size) } else { None }
}

fn ones(count: usize) -> Word {
    if count == 0 { 0 } else { Word::MAX >> (LANES - count) }
}

impl<'a> Sweep<'a> {
    pub fn new(sizes: &'a [usize]) -> Self {
        let places = vec![Place::Outer(0); sizes.len()].into();
        Self { sizes, inner: Vec::new(), outer: Vec::new(), places, below: Vec::new(), lanes: 1 }
    }

    /// The bucket's table, and for each entry the setting of the eliminated variables that gives it.
    /// It takes its children's tables from `tables`, which follows `buckets`.
    pub fn table(
        &mut self,
        network: &Network,
        bucket: &Bucket,
        buckets: &[Bucket],
        tables: &mut [Box<[i64]>],
    ) -> (Box<[i64]>, Box<[u32]>) {
        self.start(bucket);
        let mut inputs = Vec::with_capacity(bucket.children.len());
        for &child in &bucket.children {
            inputs.push((std::mem::take(&mut tables[child]), self.cursor(&buckets[child].kept).0));
        }
        self.fill(network, bucket, &mut inputs)
    }

    fn start(&mut self, bucket: &Bucket) {
        self.inner.clear();
        self.outer.clear();
        self.below.clear();
        self.lanes = 1;
        for &var in bucket.eliminated.iter().chain(&bucket.kept) {
            let (run, size) = (self.lanes, self.sizes[var]);
            if widened(run, size).is_none() {
                self.outer.push(var);
                self.places[var] = Place::Outer(0);
                continue;
            }
            self.inner.push(var);
            self.places[var] = Place::Inner(self.below.len());
            self.lanes = run * size;
            let (mut repeats, mut period): (Word, _) = (1, self.lanes);
            while period < LANES {
                repeats |= repeats << period;
                period *= 2;
            }
            let mut class = 0;
            while class <= size {
                self.below.push(repeats.wrapping_mul(ones(class * run)));
                class += 1;
            }
        }
    }

    /// A cursor into a table over `vars`, the first varying fastest, and that table's length.
    fn cursor(&self, vars: &[usize]) -> (Cursor, usize) {
        let stride_of = |wanted: usize| {
            let (mut stride, mut vars) = (1, vars);
            while let [var, rest @ ..] = vars {
                if *var == wanted {
                    return (stride, stride);
                }
                stride *= self.sizes[*var];
                vars = rest;
            }
            (0, stride)
        };
        let mut cursor = Cursor { offsets: [0; LANES], strides: Vec::new(), base: 0 };
        let (mut lane, mut inner) = (1, self.inner.as_slice());
        while let [var, rest @ ..] = inner {
            let (run, stride) = (lane, stride_of(*var).0);
            let end = run * self.sizes[*var];
            while lane < end {
                cursor.offsets[lane] = cursor.offsets[lane - run] + stride;
                lane += 1;
            }
            inner = rest;
        }
        for &var in &self.outer {
            cursor.strides.push(stride_of(var).0);
        }
        (cursor, stride_of(usize::MAX).1)
    }

    #[expect(clippy::cast_possible_truncation, reason = "a bucket that fits the steps has fewer than 2^32 settings")]
    fn fill(
        &mut self,
        network: &Network,
        bucket: &Bucket,
        inputs: &mut [(Box<[i64]>, Cursor)],
    ) -> (Box<[i64]>, Box<[u32]>) {
        let ((mut output, length), (mut setting, _)) = (self.cursor(&bucket.kept), self.cursor(&bucket.eliminated));
        let mut table = vec![RULED_OUT; length].into_boxed_slice();
        let mut choice = vec![0; length].into_boxed_slice();
        let lanes = self.lanes;
        loop {
            if let Some(mut weights) = self.weigh(network, &bucket.factors) {
                for (input, cursor) in &*inputs {
                    let mut lane = 0;
                    while lane < lanes {
                        let (own, more) = (weights[lane], input[cursor.base + cursor.offsets[lane]]);
                        weights[lane] = if own | more < 0 { RULED_OUT } else { own + more };
                        lane += 1;
                    }
                }
                let mut lane = 0;
                while lane < lanes {
                    let entry = output.base + output.offsets[lane];
                    if weights[lane] > table[entry] {
                        table[entry] = weights[lane];
                        choice[entry] = (setting.base + setting.offsets[lane]) as u32;
                    }
                    lane += 1;
                }
            }
            let Some(carried) = self.advance() else { return (table, choice) };
            output.follow(self, carried);
            setting.follow(self, carried);
            for (_, cursor) in &mut *inputs {
                cursor.follow(self, carried);
            }
        }
    }

    /// Moves to the next setting of the outer variables. Says how many wrapped round to zero.
    #[expect(clippy::cast_possible_wrap, reason = "classes are few")]
    fn advance(&mut self) -> Option<usize> {
        let (outer, mut carried) = (self.outer.as_slice(), 0);
        while carried < outer.len() {
            let var = outer[carried];
            if let Place::Outer(class) = &mut self.places[var] {
                *class = (*class + 1) % self.sizes[var] as i64;
                if *class > 0 {
                    return Some(carried);
                }
            }
            carried += 1;
        }
        None
    }

    /// The weight of the factors in each lane, or `None` if every lane is ruled out.
    fn weigh(&self, network: &Network, mut factors: &[usize]) -> Option<[i64; LANES]> {
        // One binary counter for each lane, its digits spread over these words.
        let (mut digits, mut used) = ([0; i64::BITS as usize], 0);
        let (every_lane, below, all) = (ones(self.lanes), self.below.as_slice(), network.factors.as_slice());
        let mut allowed = every_lane;
        while let [factor, rest @ ..] = factors {
            let holds = lanes_where(&all[*factor].formula, &self.places, below) & allowed;
            match all[*factor].weight {
                None if holds == 0 => return None,
                None => allowed = holds,
                Some(_) if holds == 0 => {}
                Some(weight) => used = add_to_lanes(&mut digits, used, holds, weight),
            }
            factors = rest;
        }
        let mut weights = [0; LANES];
        while used > 0 {
            used -= 1;
            add_to_each(&mut weights, digits[used] & allowed, 1 << used);
        }
        add_to_each(&mut weights, every_lane & !allowed, RULED_OUT);
        Some(weights)
    }
}

impl Cursor {
    fn follow(&mut self, sweep: &Sweep<'_>, carried: usize) {
        let (strides, outer, mut at) = (self.strides.as_slice(), sweep.outer.as_slice(), 0);
        while at < carried {
            self.base -= strides[at] * (sweep.sizes[outer[at]] - 1);
            at += 1;
        }
        self.base += strides[carried];
    }
}

/// Adds `weight` to the counters of `lanes`. Gives the number of digits now in use.
fn add_to_lanes(digits: &mut [Word], mut used: usize, lanes: Word, mut weight: i64) -> usize {
    let (mut carry, mut digit) = (0, 0);
    while weight != 0 || carry != 0 {
        let added = if weight & 1 == 1 { lanes } else { 0 };
        let before = digits[digit];
        digits[digit] = before ^ added ^ carry;
        carry = before & added | carry & (before ^ added);
        weight >>= 1;
        digit += 1;
    }
    if digit > used {
        used = digit;
    }
    used
}

fn add_to_each(weights: &mut [i64; LANES], mut lanes: Word, amount: i64) {
    while lanes != 0 {
        weights[lanes.trailing_zeros() as usize] += amount;
        lanes &= lanes - 1;
    }
}

/// The lanes in which `formula` holds. Bits past the last lane are unspecified.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "classes are small and not negative")]
fn lanes_where(formula: &Formula, places: &[Place], below: &[Word]) -> Word {
    let (needed, mut parts) = match formula {
        Formula::Const(value) => return if *value { Word::MAX } else { 0 },
        Formula::Within(var, test) => {
            return match places[*var] {
                Place::Outer(class) if test.low <= class && class <= test.high => Word::MAX,
                Place::Outer(_) => 0,
                Place::Inner(at) if test.high == i64::MAX => !below[at + test.low as usize],
                Place::Inner(at) => below[at + test.high as usize + 1] & !below[at + test.low as usize],
            };
        }
        Formula::AtLeast(needed, parts) => (*needed, &**parts),
    };
    if needed == parts.len() || needed == 1 {
        let (all, settled) = if needed == 1 { (false, Word::MAX) } else { (true, 0) };
        let mut lanes = !settled;
        while let [part, rest @ ..] = parts
            && lanes != settled
        {
            let holds = lanes_where(part, places, below);
            lanes = if all { lanes & holds } else { lanes | holds };
            parts = rest;
        }
        return lanes;
    }
    // `reached[n]` holds the lanes where at least `n` parts have held so far.
    let mut reached = vec![0; needed + 1].into_boxed_slice();
    reached[0] = Word::MAX;
    for part in parts {
        let (holds, mut count) = (lanes_where(part, places, below), needed);
        while count > 0 {
            reached[count] |= reached[count - 1] & holds;
            count -= 1;
        }
    }
    reached[needed]
}
