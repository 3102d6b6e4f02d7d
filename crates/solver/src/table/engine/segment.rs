//! A stretch of four-player rows, with its cheapest sizes listed in order of cost.

use super::simd::{Bits, Simd};
use crate::table::{
    error::{TableError, reserve},
    store::{TILE, key},
};

/// About one size in this many is listed.
const LISTED: usize = 6;
/// The listing's level is estimated from one size in this many: odd, to meet every residue.
const SAMPLED: usize = 17;
/// How many costs a key can have.
const COSTS: usize = 2 * key::LARGEST_DIGIT as usize + 1;

/// A size, as its place in a segment, and its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: i32,
    pub place: u32,
}

pub(super) struct Segment {
    /// The sizes whose keys are at most `listed`, cheapest first.
    pub entries: Vec<Entry>,
    pub listed: i32,
    /// The first entry's key, kept here to pass over the segment without reading its list.
    pub cheapest: i32,
}

impl Segment {
    /// Lists the cheapest of `keys` by a counting sort. `spare` is working space.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        keys: &[i32],
        spare: &mut Vec<Entry>,
    ) -> Result<Segment, TableError> {
        let listed = key::ceiling(level(keys));
        spare.clear();
        for (tile, keys) in keys.as_chunks::<TILE>().0.iter().enumerate() {
            reserve(spare, TILE)?;
            for place in Bits(simd.at_most(keys, listed)) {
                spare.push(Entry {
                    key: keys[place],
                    place: (tile * TILE + place) as u32,
                });
            }
        }
        let entries = sort_by_cost(spare)?;
        Ok(Segment {
            cheapest: entries[0].key,
            entries,
            listed,
        })
    }
}

fn bucket(key: i32) -> usize {
    (key::cost(key) + key::LARGEST_DIGIT) as usize
}

/// A cost that about one key in [`LISTED`] is within, and at least one.
fn level(keys: &[i32]) -> i32 {
    let mut counts = [0; COSTS];
    for &key in keys.iter().step_by(SAMPLED) {
        counts[bucket(key)] += 1;
    }
    let (mut within, mut level) = (counts[0], 0);
    while within <= keys.len() / SAMPLED / LISTED {
        level += 1;
        within += counts[level];
    }
    level as i32 - key::LARGEST_DIGIT
}

fn sort_by_cost(entries: &[Entry]) -> Result<Vec<Entry>, TableError> {
    let mut sorted = Vec::new();
    reserve(&mut sorted, entries.len())?;
    sorted.resize(entries.len(), Entry::default());
    let mut starts = [0; COSTS + 1];
    for entry in entries {
        starts[bucket(entry.key) + 1] += 1;
    }
    for bucket in 1..COSTS {
        starts[bucket] += starts[bucket - 1];
    }
    for &entry in entries {
        let start = &mut starts[bucket(entry.key)];
        sorted[*start] = entry;
        *start += 1;
    }
    Ok(sorted)
}
