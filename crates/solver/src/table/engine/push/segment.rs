//! A stretch of packed rows, with the cheapest sizes of each class listed in order of cost.

use super::{
    phasing::{ByClass, MOST_CLASSES, NO_CLASS, Phasing, by_class, ceilings},
    ranking::{Item, Ranking},
};
use crate::{
    memory::{OutOfMemory, collect, reserve},
    table::store::key::Key,
};

/// How far each list goes is estimated from about this many sizes in each class.
const SAMPLES: usize = 128;

/// Sizes are sifted this many at a time, so that a place among them fits a byte.
const STRETCH: usize = 256;

/// The share of each class that is listed. A size whose partners run off the lists has to meet
/// every row. With a tenth listed there are hundreds of those for five players, but about a dozen
/// for four, whose memory matters most. Short segments belong to small tables, where good splits
/// reach further down the lists.
pub(super) fn listed_share<K: Key>(length: usize) -> f32 {
    let usual: f32 = if size_of::<K>() == 4 { 0.1 } else { 0.35 };
    usual.max(8192.0 / length as f32).min(0.6)
}

/// A size, as its place in a segment, and its key.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Entry<K> {
    pub key: K,
    pub place: u32,
}

pub(super) struct Segment<K> {
    /// The lists of the classes, end to end.
    entries: Vec<Entry<K>>,
    starts: [u32; MOST_CLASSES + 1],
    /// For each class, its list has every size that costs at most this.
    pub listed: ByClass<i32>,
    /// For each class, no size costs less than this.
    pub cheapest: ByClass<i32>,
}

impl<K: Key> Segment<K> {
    /// Lists the cheapest `share` of each class of `keys`, which begin at size `first`.
    #[inline(never)]
    pub fn new(
        keys: &[K],
        first: usize,
        phasing: Phasing,
        share: f32,
    ) -> Result<Segment<K>, OutOfMemory> {
        let item =
            |place: usize, key: K| Item::new(place, phasing.class(first + place), key.cost());
        // An odd stride takes in every remainder of four.
        let sample = (0..keys.len()).step_by((keys.len() / (SAMPLES * phasing.classes)) | 1);
        let sample = Ranking::new(collect(sample.map(|place| item(place, keys[place])))?)?;
        let listed = by_class(phasing.classes, NO_CLASS, &|class| {
            let level = sample.quantile(class, share);
            level.map_or(K::LARGEST_COST, |level| level.floor() as i32)
        });

        let (mut cheap, ceilings) = (Vec::new(), ceilings::<K>(phasing.classes, &listed));
        for (start, keys) in (0..).step_by(STRETCH).zip(keys.chunks(STRETCH)) {
            // Whether a size is listed is unpredictable, so there is no branch on it.
            let (mut places, mut count) = ([0; STRETCH], 0);
            for (place, &key) in keys.iter().enumerate() {
                places[count % STRETCH] = place as u8;
                count += usize::from(key <= ceilings[phasing.class(first + start + place)]);
            }
            reserve(&mut cheap, count)?;
            let places = places[..count].iter().map(|&place| usize::from(place));
            cheap.extend(places.map(|place| item(start + place, keys[place])));
        }

        let Ranking { items, starts } = Ranking::new(cheap)?;
        let entries = items.iter().map(|&Item { place, .. }| Entry {
            key: keys[place as usize],
            place,
        });
        let mut segment = Segment {
            entries: collect(entries)?,
            starts,
            listed,
            cheapest: listed,
        };
        segment.find_cheapest();
        Ok(segment)
    }

    fn find_cheapest(&mut self) {
        self.cheapest = by_class(MOST_CLASSES, NO_CLASS, &|class| {
            let first = self.list(class).first();
            first.map_or(self.listed[class], |entry| entry.key.cost())
        });
    }

    /// Takes out of the lists the cheapest size whose place is at least `least_place`.
    pub fn take_cheapest(&mut self, least_place: usize) -> Option<Entry<K>> {
        let first_of = |class: usize| {
            let mut list = self.list(class).iter();
            let place = list.position(|entry| entry.place as usize >= least_place)?;
            Some(self.starts[class] as usize + place)
        };
        let index = (0..MOST_CLASSES)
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
    pub fn list(&self, class: usize) -> &[Entry<K>] {
        &self.entries[self.starts[class] as usize..self.starts[class + 1] as usize]
    }

    /// Brings the heads of all the lists into the cache together. Met one by one, each would be a
    /// wait for memory as long as dozens of pushes.
    #[inline(always)]
    pub fn warm(&self, classes: usize) {
        let heads =
            (self.starts[..classes].iter()).filter_map(|&start| self.entries.get(start as usize));
        std::hint::black_box(heads.fold(0, |bits, entry| bits ^ entry.place));
    }
}
