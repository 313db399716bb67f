//! An upper bound for a network whose tables would be too large: Dechter's mini-buckets.
//!
//! A bucket is cut into small ones, each of which may choose its own value for the variable. That can
//! only raise the maximum. The weight of any state is then exactly the bound, less what each small
//! bucket regrets of the value that the state does give its variable.

use std::cmp::Reverse;

use super::eliminate::{RULED_OUT, Sweep};
use super::network::Network;
use super::order::{Bucket, MOST_ENTRIES, states};

/// Keeps every sum of tables far from overflow.
pub const HEAVIEST: i64 = 1 << 40;
/// [`RULED_OUT`] among weights that may be negative.
const NONE: i64 = i64::MIN;
/// What the passes over a filled table cost for each entry, and what a table costs to set up.
const STEPS_PER_ENTRY: u64 = 4;
const STEPS_PER_TABLE: u64 = 3000;

/// How the buckets are cut. Each small one eliminates one variable.
pub struct Cut {
    buckets: Vec<Bucket>,
    /// For each variable in order: how many buckets it has, and how many variables all of those start with.
    groups: Vec<(usize, usize)>,
    pub steps: u64,
}

/// The bound, and what each choice takes from it.
pub struct Relaxed {
    pub bound: i64,
    /// For each variable in order.
    pub regrets: Vec<Box<[Regret]>>,
}

/// What one small bucket loses by each class of its variable, or [`RULED_OUT`].
pub struct Regret {
    /// Its own variable varies fastest.
    pub table: Box<[i64]>,
    /// The table's other variables, which all come later in the order, with their strides.
    pub strides: Box<[(usize, usize)]>,
}

/// A factor or a small bucket's table, waiting for the first of its variables.
#[derive(Clone)]
struct Item {
    vars: Vec<usize>,
    at: usize,
    is_factor: bool,
}

impl Cut {
    /// Joins items while their table stays within `largest`. `None` if the tables would not fit in memory.
    pub fn of(network: &Network, order: &[usize], largest: u64) -> Option<Self> {
        let (sizes, mut rank) = (network.sizes.as_slice(), vec![0; order.len()]);
        order.iter().enumerate().for_each(|(at, &var)| rank[var] = at);
        let mut waiting = vec![Vec::new(); order.len()];
        let wait = |waiting: &mut [Vec<Item>], item: Item| {
            if let Some(first) = item.vars.iter().map(|&var| rank[var]).min() {
                waiting[first].push(item);
            }
        };
        for (at, factor) in network.factors.iter().enumerate() {
            wait(&mut waiting, Item { vars: factor.vars.clone(), at, is_factor: true });
        }
        let (mut cut, mut entries) = (Self { buckets: Vec::new(), groups: Vec::new(), steps: 0 }, 0_u64);
        for (at, &var) in order.iter().enumerate() {
            let mut buckets = gather(std::mem::take(&mut waiting[at]), var, sizes, largest);
            let mut shared = buckets.first().map(|first| first.kept.clone()).unwrap_or_default();
            shared.retain(|other| buckets.iter().all(|bucket| bucket.kept.contains(other)));
            cut.groups.push((buckets.len(), shared.len()));
            for mut bucket in buckets.drain(..) {
                bucket.kept.sort_by_key(|other| (!shared.contains(other), *other));
                let size = states(sizes, &bucket.kept).saturating_mul(sizes[var] as u64);
                entries = entries.saturating_add(size);
                (entries <= MOST_ENTRIES / 2).then_some(())?;
                cut.steps += bucket.steps(sizes, &network.factors) + size * STEPS_PER_ENTRY + STEPS_PER_TABLE;
                wait(&mut waiting, Item { vars: bucket.kept.clone(), at: cut.buckets.len(), is_factor: false });
                cut.buckets.push(bucket);
            }
        }
        Some(cut)
    }

    /// Fills the tables. `None` if their weights grow past [`HEAVIEST`].
    pub fn relax(&self, network: &Network) -> Option<Relaxed> {
        let (sizes, mut tables) = (network.sizes.as_slice(), Vec::new());
        let (mut sweep, mut relaxed) = (Sweep::new(sizes), Relaxed { bound: 0, regrets: Vec::new() });
        for &(count, shared) in &self.groups {
            let (buckets, mut regrets) = (&self.buckets[tables.len()..][..count], Vec::new());
            let mut common = 1;
            for Bucket { eliminated, kept, factors, children } in buckets {
                let (vars, factors, children) = ([&eliminated[..], kept].concat(), factors.clone(), children.clone());
                let mut stride = 1;
                let strides = vars.iter().map(|&var| {
                    stride *= sizes[var];
                    (var, stride / sizes[var])
                });
                let strides = strides.skip(1).collect();
                common = vars[..=shared].iter().map(|&var| sizes[var]).product();
                let whole = Bucket { eliminated: Vec::new(), kept: vars, factors, children };
                regrets.push(Regret { table: sweep.table(network, &whole, &self.buckets, &mut tables).0, strides });
            }
            let shifts = agreeing(&regrets, common);
            for ((regret, shift), bucket) in regrets.iter_mut().zip(shifts).zip(buckets) {
                let (best, least) = choose(&mut regret.table, &shift, sizes[bucket.eliminated[0]])?;
                relaxed.bound += least;
                tables.push(best);
            }
            relaxed.regrets.push(regrets.into());
        }
        Some(relaxed)
    }
}

/// Puts each item, the widest first, in the bucket that it enlarges least.
fn gather(mut items: Vec<Item>, var: usize, sizes: &[usize], largest: u64) -> Vec<Bucket> {
    items.sort_by_key(|item| Reverse(item.vars.len()));
    let mut buckets: Vec<Bucket> = Vec::new();
    for Item { mut vars, at, is_factor } in items {
        vars.retain(|&other| other != var);
        let added =
            |bucket: &Bucket| vars.iter().copied().filter(|other| !bucket.kept.contains(other)).collect::<Vec<_>>();
        let growth = |(place, bucket): (usize, &Bucket)| {
            let growth = states(sizes, &added(bucket));
            let size = states(sizes, &bucket.kept).saturating_mul(growth).saturating_mul(sizes[var] as u64);
            (growth == 1 || size <= largest).then_some((growth, place))
        };
        let place = buckets.iter().enumerate().filter_map(growth).min().map_or(buckets.len(), |(_, place)| place);
        if place == buckets.len() {
            buckets.push(Bucket { eliminated: vec![var], ..Bucket::default() });
        }
        let (added, bucket) = (added(&buckets[place]), &mut buckets[place]);
        bucket.kept.extend(added);
        if is_factor { &mut bucket.factors } else { &mut bucket.children }.push(at);
    }
    buckets
}

/// What to add to each table so that all are equally good for each of the first `common` settings, which
/// are of the variables that they share. The amounts cancel, and leave the buckets less to disagree on.
fn agreeing(regrets: &[Regret], common: usize) -> Vec<Box<[i64]>> {
    if regrets.len() == 1 {
        return vec![[0].into()];
    }
    let best_of = |Regret { table, .. }: &Regret| {
        let (mut best, mut entry) = (vec![RULED_OUT; common].into_boxed_slice(), 0);
        while entry < table.len() {
            if table[entry] > best[entry % common] {
                best[entry % common] = table[entry];
            }
            entry += 1;
        }
        best
    };
    let mut shifts: Box<[_]> = regrets.iter().map(best_of).collect();
    for setting in 0..common {
        let (mut total, mut count, mut is_open, mut at) = (0, 0, true, 0);
        while at < shifts.len() {
            is_open &= shifts[at][setting] != RULED_OUT;
            (total, count, at) = (total + shifts[at][setting], count + 1, at + 1);
        }
        while at > 0 {
            at -= 1;
            let share = total / count;
            shifts[at][setting] = if is_open { share - shifts[at][setting] } else { NONE };
            (total, count) = (total - share, count - 1);
        }
    }
    shifts.into()
}

/// Shifts a table and turns it into regrets. Gives the best of each run of `size` entries, with the least of
/// those taken out so that none is negative, and that least.
fn choose(table: &mut [i64], shift: &[i64], size: usize) -> Option<(Box<[i64]>, i64)> {
    let mut bests = vec![RULED_OUT; table.len() / size].into_boxed_slice();
    let (mut least, mut run, mut entry) = (HEAVIEST, 0, 0);
    while run < bests.len() {
        let (mut best, start) = (NONE, entry);
        while entry < start + size {
            let (own, more) = (table[entry], shift[entry % shift.len()]);
            let weight = if own == RULED_OUT || more == NONE { NONE } else { own + more };
            if weight > best {
                best = weight;
            }
            table[entry] = weight;
            entry += 1;
        }
        entry = start;
        while entry < start + size {
            table[entry] = if table[entry] == NONE { RULED_OUT } else { best - table[entry] };
            entry += 1;
        }
        if best != NONE {
            if best.abs() > HEAVIEST {
                return None;
            }
            least = if best < least { best } else { least };
        }
        bests[run] = best;
        run += 1;
    }
    while run > 0 {
        run -= 1;
        bests[run] = if bests[run] == NONE { RULED_OUT } else { bests[run] - least };
    }
    Some((bests, least))
}
