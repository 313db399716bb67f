//! Picks the order in which variables are eliminated: always the one that leaves the smallest table.

use super::eliminate::widened;
use super::network::Factor;

/// Sizes are compared as logarithms, in eighths of a bit.
const PER_BIT: usize = 8;
const LARGEST_TABLE: usize = 21 * PER_BIT;
/// A search that meets a wider table than this has no hope.
const WIDEST_SEARCH: usize = 64 * PER_BIT;
/// At twelve bytes an entry, this bounds the prover's memory.
pub const MOST_ENTRIES: u64 = 8 << 20;
/// A part with no more states than this is not worth ordering.
const FEW_STATES: u64 = 512;
/// What it costs to start on a word, however few of its lanes are used.
const STEPS_PER_WORD: u64 = 20;
const NOWHERE: usize = usize::MAX;

/// One table: the best weight for each setting of `kept`, over every setting of `eliminated`.
#[derive(Default)]
pub struct Bucket {
    pub eliminated: Vec<usize>,
    pub kept: Vec<usize>,
    pub factors: Vec<usize>,
    /// The earlier buckets whose tables this one takes in.
    pub children: Vec<usize>,
}

pub struct Plan {
    pub buckets: Vec<Bucket>,
    /// The cost of running it, in table entries.
    pub steps: u64,
    /// The most variables in one bucket.
    pub widest: usize,
}

/// Which variables share a factor or a table.
struct Graph {
    neighbours: Box<[Vec<usize>]>,
    widths: Box<[usize]>,
    /// The size of the table that eliminating each variable would leave.
    scores: Box<[usize]>,
    /// Variables by score. An entry whose score has since changed is skipped.
    queue: Box<[Vec<usize>]>,
    lowest: usize,
    marks: Box<[usize]>,
    mark: usize,
}

impl Bucket {
    /// The cost of filling its table.
    pub fn steps(&self, sizes: &[usize], factors: &[Factor]) -> u64 {
        let tests: u64 = self.factors.iter().map(|&factor| factors[factor].tests).sum();
        let vars = self.eliminated.iter().chain(&self.kept);
        let lanes = vars.fold(1, |lanes, &var| widened(lanes, sizes[var]).unwrap_or(lanes));
        let per_entry = 3 + self.children.len() as u64 + (tests * 3 + STEPS_PER_WORD) / lanes as u64;
        states(sizes, &self.kept).saturating_mul(states(sizes, &self.eliminated)).saturating_mul(per_entry)
    }
}

/// Every variable in order of elimination, although the tables may be far too large to fill.
pub fn for_search(sizes: &[usize], factors: &[Factor]) -> Option<Vec<usize>> {
    let mut uses = vec![0_usize; sizes.len()];
    factors.iter().flat_map(|factor| &factor.vars).for_each(|&var| uses[var] += 1);
    let mut buckets = Graph::of(sizes, factors, WIDEST_SEARCH).into_buckets()?;
    for bucket in &mut buckets {
        bucket.eliminated.sort_by_key(|&var| uses[var]);
    }
    Some(buckets.into_iter().flat_map(|bucket| bucket.eliminated).collect())
}

impl Plan {
    pub fn of(sizes: &[usize], factors: &[Factor]) -> Option<Self> {
        let mut buckets = if sizes.len() < 10 && states(sizes, &(0..sizes.len()).collect::<Vec<_>>()) <= FEW_STATES {
            vec![Bucket { eliminated: (0..sizes.len()).collect(), ..Bucket::default() }]
        } else {
            Graph::of(sizes, factors, LARGEST_TABLE).into_buckets()?
        };
        let mut bucket_of = vec![NOWHERE; sizes.len()].into_boxed_slice();
        for (at, bucket) in buckets.iter().enumerate() {
            for &var in &bucket.eliminated {
                bucket_of[var] = at;
            }
        }
        for (at, factor) in factors.iter().enumerate() {
            buckets[first_bucket(&bucket_of, &factor.vars)].factors.push(at);
        }
        let (mut steps, mut entries, mut widest) = (0_u64, 0, 0);
        for at in 0..buckets.len() {
            let bucket = &buckets[at];
            steps = steps.saturating_add(bucket.steps(sizes, factors));
            entries += states(sizes, &bucket.kept);
            widest = widest.max(bucket.kept.len() + bucket.eliminated.len());
            let parent = first_bucket(&bucket_of, &bucket.kept);
            if parent != NOWHERE {
                buckets[parent].children.push(at);
            }
        }
        (entries <= MOST_ENTRIES).then_some(Self { buckets, steps, widest })
    }

    /// Each factor's place in a depth-first walk of the buckets.
    pub fn walk(&self, factors: usize) -> Vec<usize> {
        let mut places = vec![0; factors];
        let mut pending: Vec<_> = self.buckets.iter().filter(|bucket| bucket.kept.is_empty()).collect();
        let mut place = 0;
        while let Some(bucket) = pending.pop() {
            for &factor in &bucket.factors {
                places[factor] = place;
            }
            place += 1;
            // A late child has a deep subtree, and is visited last so that side branches stay close.
            pending.extend(bucket.children.iter().rev().map(|&child| &self.buckets[child]));
        }
        places
    }
}

pub fn states(sizes: &[usize], mut vars: &[usize]) -> u64 {
    let mut product = 1_u64;
    while let [var, rest @ ..] = vars {
        product = product.saturating_mul(sizes[*var] as u64);
        vars = rest;
    }
    product
}

fn first_bucket(bucket_of: &[usize], mut vars: &[usize]) -> usize {
    let mut first = NOWHERE;
    while let [var, rest @ ..] = vars {
        if bucket_of[*var] < first {
            first = bucket_of[*var];
        }
        vars = rest;
    }
    first
}

impl Graph {
    fn of(sizes: &[usize], factors: &[Factor], largest: usize) -> Self {
        let width = |&size: &usize| (size as u128).saturating_pow(8).ilog2() as usize;
        let mut graph = Self {
            neighbours: vec![Vec::new(); sizes.len()].into(),
            widths: sizes.iter().map(|size| if *size == 2 { PER_BIT } else { width(size) }).collect(),
            scores: vec![0; sizes.len()].into(),
            queue: vec![Vec::new(); largest + 1].into(),
            lowest: 0,
            marks: vec![0; sizes.len()].into(),
            mark: 0,
        };
        for factor in factors {
            for &var in &factor.vars {
                graph.neighbours[var].extend_from_slice(&factor.vars);
            }
        }
        for var in (0..sizes.len()).rev() {
            graph.tidy(var);
        }
        graph
    }

    /// Drops repeated and eliminated neighbours, and queues the variable under its new score.
    fn tidy(&mut self, var: usize) {
        self.mark += 1;
        self.marks[var] = self.mark;
        let list = self.neighbours[var].as_mut_slice();
        let (mut read, mut kept, mut score) = (0, 0, 0);
        while read < list.len() {
            let other = list[read];
            if self.marks[other] < self.mark {
                self.marks[other] = self.mark;
                list[kept] = other;
                kept += 1;
                score += self.widths[other];
            }
            read += 1;
        }
        self.neighbours[var].truncate(kept);
        self.scores[var] = score;
        if score < self.queue.len() {
            self.queue[score].push(var);
            self.lowest = self.lowest.min(score);
        }
    }

    fn retire(&mut self, var: usize) {
        self.marks[var] = NOWHERE;
        self.scores[var] = NOWHERE;
    }

    fn cheapest(&mut self) -> Option<usize> {
        loop {
            match self.queue.get_mut(self.lowest)?.pop() {
                Some(var) if self.scores[var] == self.lowest => return Some(var),
                Some(_) => {}
                None => self.lowest += 1,
            }
        }
    }

    fn into_buckets(mut self) -> Option<Vec<Bucket>> {
        let (mut buckets, mut remaining) = (Vec::new(), self.scores.len());
        while remaining > 0 {
            let var = self.cheapest()?;
            let around = std::mem::take(&mut self.neighbours[var]);
            self.retire(var);
            let mut bucket = Bucket { eliminated: vec![var], ..Bucket::default() };
            for &other in &around {
                self.neighbours[other].extend_from_slice(&around);
                self.tidy(other);
                // One with no neighbour outside this bucket goes with it at no cost.
                let enclosed = self.neighbours[other].len() + 1 == around.len();
                if enclosed { &mut bucket.eliminated } else { &mut bucket.kept }.push(other);
            }
            if bucket.eliminated.len() > 1 {
                bucket.eliminated.iter().for_each(|&other| self.retire(other));
                bucket.kept.iter().for_each(|&other| self.tidy(other));
            }
            remaining -= bucket.eliminated.len();
            buckets.push(bucket);
        }
        Some(buckets)
    }
}
