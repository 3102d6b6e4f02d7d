//! The push method, for four players: writes the few good splits into the rows that they serve.
//!
//! Only a handful of each row's splits have costs that add up to no more than a [cut](super::cut).
//! With the table in [segments](super::segment) that list their cheapest sizes first, those splits
//! can be enumerated without touching any other. Segments `a` and `b` serve the rows of segments
//! `a + b` and `a + b + 1`. So before segment `s` is filled, every pair with `a + b = s` is pushed,
//! except `(0, s)`, which is pushed as its rows appear.
//!
//! A row whose least sum is within the cut has seen all its rivals. The rare other row is searched.

use super::{
    cut::Cut,
    segment::{Entry, Segment},
    simd::{Bits, Simd},
};
use crate::table::{
    error::{TableError, reserve},
    store::{Pages, Rows, TILE, key},
};

/// New rows meet the first segment's cheapest sizes in runs of this length. It is below 48 so that
/// size 47, one of the best under the default rules, can be among them.
const RUN: usize = 32;
/// How many such sizes there are.
const FAVOURITES: usize = 12;
/// The pairs of segments are pushed in bursts of this much work.
const BURST: usize = 50_000;
/// Above every sum of two keys.
const UNSETTLED: i32 = 1 << 30;

pub(super) struct Push {
    /// Rows in a segment.
    length: usize,
    /// The complete segments. The open one, which is being filled, comes next.
    segments: Vec<Segment>,
    /// For the rows of the open segment and the next, the least sum of keys pushed so far. Once a
    /// row is settled, its own key.
    sums: Vec<i32>,
    /// The next segment to be pushed against its partner, before the open one is filled.
    next: usize,
    cut: Cut,
    /// Every split of an open row whose sum is at most this is pushed before the row is settled.
    certain: i32,
    /// Every complete segment lists all its keys up to this.
    listed: i32,
    /// The cheapest sizes of the first segment that are at least a run long.
    favourites: Vec<Entry>,
    /// The rest of the first segment's list.
    near: Vec<Entry>,
    spare: Vec<Entry>,
}

impl Push {
    /// Takes over a packed table that holds exactly one segment.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, rows: &Rows, length: usize) -> Result<Push, TableError> {
        let keys = &rows.keys().run(0)[..length];
        let (mut favourites, mut near, mut spare) = (Vec::new(), Vec::new(), Vec::new());
        let first = Segment::new(simd, keys, &mut spare)?;
        reserve(&mut near, first.entries.len())?;
        for &entry in &first.entries {
            if favourites.len() < FAVOURITES && entry.place as usize >= RUN {
                favourites.push(entry);
            } else {
                near.push(entry);
            }
        }
        let mut sums = Vec::new();
        reserve(&mut sums, 2 * length)?;
        sums.resize(2 * length, UNSETTLED);

        // Start from the worst of the latest rows.
        let latest = keys[length - length / 8..].iter();
        let worst = latest.fold(i32::MIN, |worst, &key| worst.max(rows.codec().before(key)));
        let cut = key::cost(worst).min(2 * key::cost(first.listed));
        push_pair(simd, &mut sums, cut, &first, &first, keys);
        let mut push = Push {
            length,
            listed: first.listed,
            segments: vec![first],
            sums,
            next: 1,
            cut: Cut::new(cut),
            certain: 0,
            favourites,
            near,
            spare,
        };
        push.open_segment();
        Ok(push)
    }

    /// Does a little work towards size `last`, and says how much.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let open = self.segments.len();
        if rows.len() == (open + 1) * self.length {
            reserve(&mut self.segments, 1)?;
            let segment = Segment::new(simd, &self.sums[..self.length], &mut self.spare)?;
            self.listed = self.listed.min(segment.listed);
            self.segments.push(segment);
            self.open_segment();
            Ok(2 * self.length)
        } else if self.next < open {
            Ok(self.push_pairs(simd, rows.keys()))
        } else {
            self.settle_run(simd, rows, last)
        }
    }

    fn open_segment(&mut self) {
        self.sums.copy_within(self.length.., 0);
        self.sums[self.length..].fill(UNSETTLED);
        self.next = 1;
        // The open rows are served under both the old cut and the new. The cheaper part of every
        // split within a cut must be listed.
        let old = self.cut.cost;
        self.cut.review(2 * key::cost(self.listed));
        self.certain = key::ceiling(old.min(self.cut.cost));
    }

    #[inline(always)]
    fn push_pairs<S: Simd>(&mut self, simd: S, keys: &Pages) -> usize {
        let (open, mut work) = (self.segments.len(), 0);
        while self.next < open && work < BURST {
            let (a, b) = (self.next, open - self.next);
            let keys = &keys.run(b * self.length)[..self.length];
            let (drivers, partners) = (&self.segments[a], &self.segments[b]);
            work += push_pair(simd, &mut self.sums, self.cut.cost, drivers, partners, keys);
            self.next += 1;
        }
        self.cut.pushing += work;
        work
    }

    /// Settles rows to the end of a run, or to the first that needs a search.
    #[inline(always)]
    fn settle_run<S: Simd>(
        &mut self,
        simd: S,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let (base, codec) = (self.segments.len() * self.length, rows.codec());
        let start = rows.len() - base;
        let end = (start / RUN * RUN + RUN).min(last + 1 - base);
        rows.reserve_keys(end - start)?;

        let mut searching = 0;
        if self.sums[start] > self.certain || codec.after(self.sums[start]).is_none() {
            let part;
            (part, searching) = self.search(simd, rows.keys());
            let other = rows.len() - 1 - part;
            self.sums[start] = rows.keys().value(part) + rows.keys().value(other);
            if codec.after(self.sums[start]).is_none() {
                // The row does not fit a key. It widens the table, which ends this method.
                return rows.push_split(part, other).map(|()| searching);
            }
        }

        let first_keys = &rows.keys().run(0)[..self.length];
        let (cut, listed) = (key::ceiling(self.cut.cost), self.segments[0].listed);
        let cheapest = self.near.first().map_or(listed, |entry| entry.key);
        let (sums, mut place, mut pushing) = (&mut self.sums[..], start, 0);
        while let Some(key) = codec.after(sums[place]) {
            sums[place] = key;
            place += 1;
            if key + cheapest <= cut {
                let (sums, limit) = (&mut sums[place..], cut - key);
                pushing += push_one(simd, sums, key, limit, &self.near, listed, first_keys);
            }
            if place == end || sums[place] > self.certain {
                break;
            }
        }
        rows.append_keys(&sums[start..place]);

        if place % RUN == 0 {
            let (settled, open) = sums.split_at_mut(place);
            let run = &settled[place - RUN..];
            for favourite in &self.favourites {
                simd.lower(
                    &mut open[favourite.place as usize + 1 - RUN..],
                    run,
                    favourite.key,
                );
            }
        }
        self.cut.pushing += pushing;
        self.cut.searching += searching;
        Ok(8 * (place - start) + pushing + searching)
    }

    /// Finds one part of the next row's best split, by trying every size that costs at most half
    /// of the least sum so far. Also says how much work that was.
    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, keys: &Pages) -> (usize, usize) {
        let m = keys.len() - 1;
        let mut best = Search::new(keys, self.sums[keys.len() % self.length]);
        for (index, segment) in self.segments.iter().enumerate() {
            if segment.cheapest > best.half {
                continue;
            }
            for entry in &segment.entries {
                if entry.key > best.half {
                    break;
                }
                best.try_part(index * self.length + entry.place as usize, entry.key);
            }
        }
        // The lists serve only while they reach half the sum, and the open segment has none.
        let unlisted = if best.half > self.listed {
            0
        } else {
            self.segments.len() * self.length
        };
        for first in (unlisted..=m).step_by(TILE) {
            let keys = keys.run(first);
            let hopeful = match keys.first_chunk::<TILE>() {
                Some(tile) => simd.at_most(tile, best.half),
                None => (1 << keys.len()) - 1,
            };
            for place in Bits(hopeful) {
                best.try_part(first + place, keys[place]);
            }
        }
        (
            best.part,
            10 * best.tried + 4 * self.segments.len() + (m + 1 - unlisted) / 8,
        )
    }
}

/// The best split so far of the row after the last of `keys`.
struct Search<'a> {
    keys: &'a Pages,
    sum: i32,
    part: usize,
    /// The cheaper part of any split as good as this one has at most this key.
    half: i32,
    tried: usize,
}

impl<'a> Search<'a> {
    /// `bound` is at least the best sum.
    fn new(keys: &'a Pages, bound: i32) -> Search<'a> {
        Search {
            keys,
            sum: bound,
            part: 0,
            half: key::ceiling(key::cost(bound) >> 1),
            tried: 0,
        }
    }

    #[inline(always)]
    fn try_part(&mut self, part: usize, key: i32) {
        let sum = key + self.keys.value(self.keys.len() - 1 - part);
        self.tried += 1;
        if sum <= self.sum {
            (self.sum, self.part) = (sum, part);
            self.half = key::ceiling(key::cost(sum) >> 1);
        }
    }
}

/// Pushes the splits within `cut` that have their cheaper part in `drivers` and the other in
/// `partners`, whose rows are `keys`. Returns the work done.
#[inline(always)]
fn push_pair<S: Simd>(
    simd: S,
    sums: &mut [i32],
    cut: i32,
    drivers: &Segment,
    partners: &Segment,
    keys: &[i32],
) -> usize {
    let (half, cut) = (key::ceiling(cut >> 1), key::ceiling(cut));
    if drivers.cheapest > half || drivers.cheapest + partners.cheapest > cut {
        return 2;
    }
    let (mut entries, mut work) = (&partners.entries[..], 40);
    for driver in &drivers.entries {
        if driver.key > half {
            break;
        }
        // A cheaper partner is itself the driver, when the segments swap roles.
        let cheaper = key::ceiling(key::cost(driver.key) - 1);
        while let [first, rest @ ..] = entries
            && first.key <= cheaper
        {
            entries = rest;
        }
        let (sums, limit) = (&mut sums[driver.place as usize + 1..], cut - driver.key);
        work += push_one(
            simd,
            sums,
            driver.key,
            limit,
            entries,
            partners.listed,
            keys,
        );
    }
    work
}

/// Lowers `sums[p]` to `key + keys[p]`, at least wherever `keys[p] ≤ limit`. `entries` are the
/// `keys` up to `listed`, less those pushed elsewhere. Returns the work done.
#[inline(always)]
fn push_one<S: Simd>(
    simd: S,
    sums: &mut [i32],
    key: i32,
    limit: i32,
    entries: &[Entry],
    listed: i32,
    keys: &[i32],
) -> usize {
    if key::cost(limit - key::ceiling(0)) > key::cost(listed) {
        simd.lower(sums, keys, key);
        return keys.len() / 4;
    }
    let mut pushes = 0;
    for entry in entries {
        if entry.key > limit {
            break;
        }
        let sum = &mut sums[entry.place as usize];
        *sum = (*sum).min(key + entry.key);
        pushes += 1;
    }
    8 + pushes
}
