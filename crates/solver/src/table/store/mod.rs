//! The stored rows.
//!
//! The *cost* of a size is its last seat's offset, signed so that the mover wants it small: whoever
//! leaves that size moves last in it. A best split has the least sum of two costs.

pub(super) mod key;
mod minima;
mod pages;

use std::cmp::Ordering;

pub(super) use minima::{GROUP, Minima, NONE, TILE};

use super::TableError;
use crate::Rules;
use key::Codec;
use pages::Pages;

/// The rows in a page of single values, which is the most that a segment can have.
pub(super) const LONG_PAGE: usize = 1 << 19;

/// One `i32` for each size.
pub(super) type Column = Pages<LONG_PAGE>;

/// No offset may pass this, so that sums of four fit an `i32` and sums of two stay below [`NONE`].
pub(super) const LARGEST_OFFSET: i32 = (1 << 28) - 1;

/// The offsets of every computed size, from 0.
///
/// Four-player rows are packed into [keys](key) for as long as they fit. From the first row that
/// does not, and for other player counts, each offset takes an `i32`. Widening moves nothing.
pub(super) struct Rows {
    players: usize,
    /// The sign under which the mover wants its own offset small.
    own: i32,
    /// The same for every other seat's.
    others: i32,
    codec: Codec,
    keys: Column,
    wide: Pages<4096>,
    costs: Minima,
}

impl Rows {
    /// The row of size 0. Rows stay packed while no digit of their keys passes `largest_digit`.
    pub fn new(rules: Rules, largest_digit: i32) -> Rows {
        let players = rules.players.get();
        let mut rows = Rows {
            players,
            own: rules.sign(0) as i32,
            others: rules.sign(1) as i32,
            codec: Codec::new(rules, largest_digit),
            keys: Pages::new(1),
            wide: Pages::new(players),
            costs: Minima::default(),
        };
        assert!(
            rows.push(&[0; 64][..players]).is_ok(),
            "no memory for the first row"
        );
        rows
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn len(&self) -> usize {
        self.keys.len() + self.wide.len()
    }

    /// Whether every row is a key.
    pub fn is_packed(&self) -> bool {
        self.players == 4 && self.wide.len() == 0
    }

    pub fn keys(&self) -> &Column {
        &self.keys
    }

    pub fn codec(&self) -> Codec {
        self.codec
    }

    /// The least cost in each tile and group.
    pub fn costs(&self) -> &Minima {
        &self.costs
    }

    /// The offsets of size `n`. A packed row is unpacked into `spare`.
    #[inline(always)]
    pub fn row<'a>(&'a self, n: usize, spare: &'a mut [i32; 4]) -> &'a [i32] {
        match n.checked_sub(self.keys.len()) {
            Some(index) => self.wide.row(index),
            None => self.unpack(n, spare),
        }
    }

    #[inline(never)]
    fn unpack<'a>(&self, n: usize, spare: &'a mut [i32; 4]) -> &'a [i32] {
        *spare = self.codec.unpack(self.keys.value(n));
        spare
    }

    pub fn offset(&self, n: usize, seat: usize) -> i32 {
        self.row(n, &mut [0; 4])[seat]
    }

    #[inline(always)]
    pub fn cost(&self, n: usize) -> i32 {
        self.own * self.row(n, &mut [0; 4])[self.players - 1]
    }

    /// Fills `out` with the offsets of `seat` from size `first` on.
    pub fn read(&self, seat: usize, first: usize, out: &mut [i32]) {
        let mut done = 0;
        while done < out.len() && first + done < self.keys.len() {
            let keys = self.keys.run(first + done);
            self.codec.unpack_seat(keys, seat, &mut out[done..]);
            done += keys.len();
        }
        for (index, offset) in out.iter_mut().enumerate().skip(done) {
            *offset = self.wide.row(first + index - self.keys.len())[seat];
        }
    }

    /// Whether two sizes have the same offsets.
    #[inline(always)]
    pub fn same(&self, a: usize, b: usize) -> bool {
        if a.max(b) < self.keys.len() {
            return self.keys.value(a) == self.keys.value(b);
        }
        let [spare_a, spare_b] = &mut [[0; 4]; 2];
        let mut pairs = self.row(a, spare_a).iter().zip(self.row(b, spare_b));
        pairs.all(|(a, b)| a == b)
    }

    /// How two splits of equal cost rank under the tie rule: the mover prefers the lesser.
    #[inline]
    pub fn tie_order(&self, (a, b): (usize, usize), (c, d): (usize, usize)) -> Ordering {
        let [spare_a, spare_b, spare_c, spare_d] = &mut [[0; 4]; 4];
        let left = self.row(a, spare_a).iter().zip(self.row(b, spare_b));
        let right = self.row(c, spare_c).iter().zip(self.row(d, spare_d));
        let mut gaps = left.zip(right).map(|((a, b), (c, d))| a + b - c - d);
        (self.others * gaps.find(|&gap| gap != 0).unwrap_or(0)).cmp(&0)
    }

    /// The offsets after a call that leaves the sizes `i` and `j`.
    pub fn after_split(&self, i: usize, j: usize) -> Vec<i32> {
        let mut offsets = vec![0; self.players];
        add_rows(
            self.row(i, &mut [0; 4]),
            self.row(j, &mut [0; 4]),
            &mut offsets,
        );
        offsets
    }

    /// Whether a call that leaves the sizes `i` and `j` gives the offsets of size `n`.
    pub fn gives(&self, i: usize, j: usize, n: usize) -> bool {
        let [spare_i, spare_j, spare_n] = &mut [[0; 4]; 3];
        let parts = self.row(i, spare_i).iter().zip(self.row(j, spare_j));
        // The mover's offset follows from the others, since offsets sum to zero.
        let mut later_seats = parts.zip(&self.row(n, spare_n)[1..]);
        later_seats.all(|((a, b), &offset)| a + b - 1 == offset)
    }

    /// The smaller parts of the best splits of size `n`, ascending. Groups and tiles whose least
    /// costs add up to more than the best sum are passed over.
    pub fn best_splits(&self, n: usize) -> impl Iterator<Item = usize> {
        let least = self.own * (self.offset(n, 0) + 1 - self.players as i32);
        let (m, mut next) = (n - 1, 0);
        let hopeless = move |minima: &[i32], span: usize, first: usize| {
            let partners = |back: usize| minima[(m - first).saturating_sub(back) / span];
            first.is_multiple_of(span)
                && minima[first / span] + partners(0).min(partners(span - 1)) > least
        };
        std::iter::from_fn(move || {
            while next <= m / 2 {
                let i = next;
                if hopeless(&self.costs.groups, GROUP * TILE, i) {
                    next += GROUP * TILE;
                } else if hopeless(self.costs.tiles.as_flattened(), TILE, i) {
                    next += TILE;
                } else {
                    next += 1;
                    if self.cost(i) + self.cost(m - i) == least && self.gives(i, m - i, n) {
                        return Some(i);
                    }
                }
            }
            None
        })
    }

    /// Appends the row whose best split leaves the sizes `i` and `j`.
    #[inline]
    pub fn push_split(&mut self, i: usize, j: usize) -> Result<(), TableError> {
        let row = &mut [0; 64][..self.players];
        add_rows(self.row(i, &mut [0; 4]), self.row(j, &mut [0; 4]), row);
        self.push(row)
    }

    #[inline(always)]
    fn push(&mut self, row: &[i32]) -> Result<(), TableError> {
        let n = self.len();
        if self.is_packed()
            && let Some(key) = row.first_chunk().and_then(|&row| self.codec.pack(row))
        {
            self.reserve_keys(1)?;
            self.append_keys(&[key]);
            return Ok(());
        }
        // An offset is less than players × size, so only very long tables need the check.
        let could_overflow = n > LARGEST_OFFSET as usize / self.players;
        if could_overflow && row.iter().any(|offset| offset.abs() > LARGEST_OFFSET) {
            let n = n as u64;
            return Err(TableError::BeyondReach { n, limit: n - 1 });
        }
        self.costs.reserve(n)?;
        self.wide.reserve(1)?;
        self.costs.record(n, self.own * row[self.players - 1]);
        self.wide.append(1, row);
        Ok(())
    }

    /// Makes room for `count` more keys, which must fall within one tile.
    #[inline]
    pub fn reserve_keys(&mut self, count: usize) -> Result<(), TableError> {
        self.costs.reserve(self.keys.len())?;
        self.keys.reserve(count)
    }

    /// Appends keys for which there is room.
    #[inline(always)]
    pub fn append_keys(&mut self, keys: &[i32]) {
        if let Some(least) = keys.iter().copied().reduce(i32::min) {
            self.costs.record(self.keys.len(), key::cost(least));
            self.keys.append(keys.len(), keys);
        }
    }
}

/// The recurrence: after a call everyone moves up a seat, and the mover takes the last.
#[inline(always)]
fn add_rows(a: &[i32], b: &[i32], sum: &mut [i32]) {
    let last = sum.len() - 1;
    sum[0] = a[last] + b[last] + last as i32;
    for ((sum, a), b) in sum[1..].iter_mut().zip(a).zip(b) {
        *sum = a + b - 1;
    }
}
