//! A stretch of four-player rows, with the cheapest sizes of each class listed in order of cost.

use super::{
    histogram::{Histogram, PARTS},
    wave::{CLASSES, Wave},
};
use crate::memory::filled;
use crate::table::{
    error::TableError,
    simd::{Bits, Simd},
    store::{
        TILE,
        key::{self, LARGEST_DIGIT},
    },
};

/// About this many 1024ths of the sizes are listed.
const LISTED: u32 = 100;
/// How far each list goes is estimated from one size in this many.
const SAMPLED: usize = 31;

/// A size, as its place in a segment, and its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: i32,
    pub place: u32,
}

#[derive(Default)]
pub(super) struct Segment {
    /// The lists of the classes, end to end.
    entries: Vec<Entry>,
    starts: [u32; CLASSES + 1],
    /// For each class, its list has every size that costs at most this.
    pub listed: [i32; CLASSES],
    /// For each class, no size costs less than this.
    pub cheapest: [i32; CLASSES],
}

impl Segment {
    /// Lists the cheapest of `keys`, which begin at size `first`, by a counting sort. `spare` is
    /// working space as long as `keys`.
    pub fn new(
        simd: impl Simd,
        keys: &[i32],
        first: usize,
        wave: Wave,
        spare: &mut [Entry],
    ) -> Result<Segment, TableError> {
        let class = |place: u32| wave.class(first + place as usize);
        let mut sample = Histogram::new()?;
        for place in (0..keys.len()).step_by(SAMPLED) {
            *sample.count(class(place as u32), key::cost(keys[place])) += 1;
        }
        let listed = std::array::from_fn(|class| {
            (sample.quantile(class, LISTED)).map_or(LARGEST_DIGIT, |level| level.div_euclid(PARTS))
        });

        let ceilings = listed.map(key::ceiling);
        let length = simd.enable(
            #[inline(always)]
            || {
                let (highest, mut length) = (ceilings.into_iter().fold(i32::MIN, i32::max), 0);
                for (tile, keys) in keys.as_chunks::<TILE>().0.iter().enumerate() {
                    for place in Bits(simd.at_most(keys, highest)) {
                        // Whether a size is listed is unpredictable, so there is no branch on it.
                        let (key, place) = (keys[place], (tile * TILE + place) as u32);
                        spare[length] = Entry { key, place };
                        length += usize::from(key <= ceilings[class(place)]);
                    }
                }
                length
            },
        );

        let mut counts = Histogram::new()?;
        for entry in &spare[..length] {
            *counts.count(class(entry.place), key::cost(entry.key)) += 1;
        }
        let mut segment = Segment {
            entries: filled(length, Entry::default())?,
            starts: counts.accumulate(),
            listed,
            cheapest: listed,
        };
        for entry in &spare[..length] {
            let next = counts.count(class(entry.place), key::cost(entry.key));
            segment.entries[*next as usize] = *entry;
            *next += 1;
        }
        segment.find_cheapest();
        Ok(segment)
    }

    fn find_cheapest(&mut self) {
        for class in 0..CLASSES {
            let first = self.list(class).first();
            self.cheapest[class] = first.map_or(self.listed[class], |entry| key::cost(entry.key));
        }
    }

    /// Takes out of the lists the cheapest size whose place is at least `least_place`.
    pub fn take_cheapest(&mut self, least_place: usize) -> Option<Entry> {
        let first_of = |class: usize| {
            let place = self
                .list(class)
                .iter()
                .position(|entry| entry.place as usize >= least_place)?;
            Some(self.starts[class] as usize + place)
        };
        let index = (0..CLASSES)
            .filter_map(first_of)
            .min_by_key(|&index| self.entries[index].key)?;
        let entry = self.entries.remove(index);
        for start in &mut self.starts {
            *start -= u32::from(*start as usize > index);
        }
        self.find_cheapest();
        Some(entry)
    }

    /// The listed sizes of a class, cheapest first.
    #[inline(always)]
    pub fn list(&self, class: usize) -> &[Entry] {
        &self.entries[self.starts[class] as usize..self.starts[class + 1] as usize]
    }

    /// Brings the heads of all the lists into the cache together. Met one by one, each would be a
    /// wait for memory as long as dozens of pushes.
    #[inline(always)]
    pub fn warm(&self) {
        let heads = self
            .starts
            .iter()
            .filter_map(|&start| self.entries.get(start as usize));
        std::hint::black_box(heads.fold(0, |bits, entry| bits ^ entry.key));
    }

    /// Every size that costs at most this is listed.
    pub fn all_listed(&self) -> i32 {
        self.listed.into_iter().fold(LARGEST_DIGIT, i32::min)
    }
}
