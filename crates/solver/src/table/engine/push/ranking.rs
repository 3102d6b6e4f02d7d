//! Places in a segment, sorted by class and then by cost.

use super::phasing::MOST_CLASSES;
use crate::memory::{OutOfMemory, filled};

/// A place in a segment, with what it is sorted by.
#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    pub place: u32,
    pub cost: i16,
    pub class: u8,
}

impl Item {
    /// `cost` is that of a key or of a sum of two, and so fits 16 bits.
    #[inline(always)]
    pub fn new(place: usize, class: usize, cost: i32) -> Item {
        Item {
            place: place as u32,
            cost: cost as i16,
            class: class as u8,
        }
    }
}

pub(super) struct Ranking {
    pub items: Vec<Item>,
    /// Where each class begins among the items, and where the last ends.
    pub starts: [u32; MOST_CLASSES + 1],
}

impl Ranking {
    /// Sorts in linear time: by cost, and then by class without disturbing that order.
    pub fn new(mut items: Vec<Item>) -> Result<Ranking, OutOfMemory> {
        let costs = items.iter().map(|item| item.cost);
        let (least, most) = costs.fold((0, 0), |(l, m), cost| (cost.min(l), cost.max(m)));
        let mut by_cost = filled(items.len(), Item::default())?;
        let counts = &mut filled((most - least) as usize + 1, 0)?;
        counting_sort(&items, &mut by_cost, counts, |item| {
            (item.cost - least) as usize
        });
        let mut starts = [0; MOST_CLASSES + 1];
        counting_sort(&by_cost, &mut items, &mut starts[1..], |item| {
            item.class.into()
        });
        Ok(Ranking { items, starts })
    }

    /// The cost that a `share` of a class is within, if the class has any items. Those of cost `c`
    /// count as spread evenly from `c` to `c + 1`.
    pub fn quantile(&self, class: usize, share: f32) -> Option<f32> {
        let items = &self.items[self.starts[class] as usize..self.starts[class + 1] as usize];
        let rank = share * items.len() as f32;
        let cost = items.get(rank as usize)?.cost;
        let below = items.partition_point(|item| item.cost < cost);
        let within = items.partition_point(|item| item.cost <= cost);
        Some(f32::from(cost) + (rank - below as f32) / (within - below) as f32)
    }
}

/// Copies `items` into `sorted` in the order of their buckets. `ends` starts as a zero for each
/// bucket, and is left holding where each ends.
fn counting_sort(
    items: &[Item],
    sorted: &mut [Item],
    ends: &mut [u32],
    bucket: impl Fn(&Item) -> usize,
) {
    items.iter().for_each(|item| ends[bucket(item)] += 1);
    let mut total = 0;
    for end in ends.iter_mut() {
        (*end, total) = (total, total + *end);
    }
    for item in items {
        let end = &mut ends[bucket(item)];
        sorted[*end as usize] = *item;
        *end += 1;
    }
}
