//! The stored rows.
//!
//! The *cost* of a size is its last seat's offset, signed so that the mover wants it small: whoever
//! leaves that size moves last in it. A best split has the least sum of two costs.

pub(super) mod key;
mod minima;
mod pages;

use std::cmp::Ordering;

pub(super) use minima::{GROUP, Minima, NONE, TILE};

use super::{
    TableError,
    simd::{Bits, Builtin},
};
use crate::{Rules, Ties};
use key::{Codec, Key, Unpacked};
use pages::Pages;

/// The rows in a page of single values, which is the most that a segment can have.
pub(super) const LONG_PAGE: usize = 1 << 19;

/// One value for each size.
pub(super) type Column<T> = Pages<T, LONG_PAGE>;

/// No offset may pass this, so that sums of four fit an `i32` and sums of two stay below [`NONE`].
pub(super) const LARGEST_OFFSET: i32 = (1 << 28) - 1;

/// The rows that are stored as keys. A table uses one of the two columns at most.
pub(super) struct Keys {
    short: Column<i32>,
    long: Column<i64>,
}

/// The offsets of every computed size, from 0.
///
/// The rows of four to six players are packed into [keys](key) for as long as they fit. From the
/// first row that does not, and for other numbers of players, each offset takes an `i32`. Widening
/// moves nothing.
pub(super) struct Rows {
    players: usize,
    /// The sign under which the mover wants its own offset small.
    own: i32,
    /// The seats of a part that decide a tie before the rest do in turn order, with their signs.
    first: Vec<(usize, i32)>,
    /// The sign for the rest.
    others: i32,
    codec: Codec,
    keys: Keys,
    /// How many rows are keys.
    packed: usize,
    wide: Pages<i32, 4096>,
    costs: Minima,
}

impl Rows {
    /// The row of size 0. Rows stay packed while no digit of their keys passes `largest_digit`.
    pub fn new(rules: Rules, largest_digit: i32) -> Rows {
        let players = rules.players.get();
        let own = rules.sign() as i32;
        let (named, others) = match &rules.ties {
            Ties::Order(order) => (order.named().len(), -own),
            Ties::HelpNext => (0, own),
            _ => (0, -own),
        };
        let named = rules.tie_breaks().into_iter().take(named);
        let mut rows = Rows {
            players,
            own,
            first: named
                .map(|(place, sign)| (place - 1, sign as i32))
                .collect(),
            others,
            codec: Codec::new(rules, largest_digit),
            keys: Keys {
                short: Pages::new(1),
                long: Pages::new(1),
            },
            packed: 0,
            wide: Pages::new(players),
            costs: Minima::default(),
        };
        let first = if rows.is_packed() {
            rows.push_key(0)
        } else {
            rows.push_wide(&[0; 64][..players])
        };
        assert!(first.is_ok(), "no memory for the first row");
        rows
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn len(&self) -> usize {
        self.packed + self.wide.len()
    }

    /// Whether every row is a key.
    pub fn is_packed(&self) -> bool {
        key::PLAYERS.contains(&self.players) && self.wide.len() == 0
    }

    /// Whether the keys are of type `i32`, and not `i64`.
    pub fn has_short_keys(&self) -> bool {
        self.players == 4
    }

    /// The keys, of which there are none unless `K` is this table's type.
    #[inline(always)]
    pub fn keys<K: Key>(&self) -> &Column<K> {
        K::column(&self.keys)
    }

    #[inline(always)]
    fn key(&self, n: usize) -> i64 {
        if self.has_short_keys() {
            self.keys.short.value(n).into()
        } else {
            self.keys.long.value(n)
        }
    }

    pub fn codec(&self) -> &Codec {
        &self.codec
    }

    /// The least cost in each tile and group.
    pub fn costs(&self) -> &Minima {
        &self.costs
    }

    /// The offsets of size `n`. A packed row is unpacked into `spare`.
    #[inline(always)]
    pub fn row<'a>(&'a self, n: usize, spare: &'a mut Unpacked) -> &'a [i32] {
        match n.checked_sub(self.packed) {
            Some(index) => self.wide.row(index),
            None => self.unpack(n, spare),
        }
    }

    #[inline(never)]
    fn unpack<'a>(&self, n: usize, spare: &'a mut Unpacked) -> &'a [i32] {
        *spare = self.codec.unpack(self.key(n));
        &spare[..self.players]
    }

    #[inline(always)]
    pub fn cost(&self, n: usize) -> i32 {
        match n.checked_sub(self.packed) {
            Some(index) => self.own * self.wide.row(index)[self.players - 1],
            None => self.codec.cost(self.key(n)),
        }
    }

    /// The least sum of costs among the splits of size `n`, which is at least 1.
    #[inline]
    pub fn best_cost(&self, n: usize) -> i32 {
        let mover = match n.checked_sub(self.packed) {
            Some(index) => self.wide.row(index)[0],
            None => self.codec.mover(self.key(n)),
        };
        self.own * (mover + 1 - self.players as i32)
    }

    /// Fills `out` with the offsets of `seat` from size `first` on.
    pub fn read(&self, seat: usize, first: usize, out: &mut [i32]) {
        let mut done = 0;
        while done < out.len() && first + done < self.packed {
            let (n, out) = (first + done, &mut out[done..]);
            if self.has_short_keys() {
                self.codec.unpack_short(self.keys.short.run(n), seat, out);
            } else {
                self.codec.unpack_long(self.keys.long.run(n), seat, out);
            }
            done += (LONG_PAGE - n % LONG_PAGE).min(self.packed - n);
        }
        for (index, offset) in out.iter_mut().enumerate().skip(done) {
            *offset = self.wide.row(first + index - self.packed)[seat];
        }
    }

    /// Whether two sizes have the same offsets.
    #[inline(always)]
    pub fn same(&self, a: usize, b: usize) -> bool {
        if a.max(b) < self.packed {
            self.key(a) == self.key(b)
        } else {
            self.same_offsets(a, b)
        }
    }

    /// Kept apart, so that a search for a period runs through keys in a tight loop.
    #[inline(never)]
    fn same_offsets(&self, a: usize, b: usize) -> bool {
        let [spare_a, spare_b] = &mut [[0; _]; 2];
        let mut pairs = self.row(a, spare_a).iter().zip(self.row(b, spare_b));
        pairs.all(|(a, b)| a == b)
    }

    /// How two splits of equal cost rank under the tie rule: the mover prefers the lesser.
    #[inline]
    pub fn tie_order(&self, (a, b): (usize, usize), (c, d): (usize, usize)) -> Ordering {
        if a.max(b).max(c).max(d) < self.packed {
            return (self.key(a) + self.key(b)).cmp(&(self.key(c) + self.key(d)));
        }
        if self.first.is_empty() {
            self.wide_order([a, b, c, d], &[])
        } else {
            self.named_order([a, b, c, d])
        }
    }

    /// Kept apart, so that the rules without named seats pay nothing for them.
    #[inline(never)]
    fn named_order(&self, parts: [usize; 4]) -> Ordering {
        self.wide_order(parts, &self.first)
    }

    /// Ranks two splits by the seats that come `first`, and then by all seats in turn.
    #[inline(always)]
    fn wide_order(&self, [a, b, c, d]: [usize; 4], first: &[(usize, i32)]) -> Ordering {
        let [spare_a, spare_b, spare_c, spare_d] = &mut [[0; _]; 4];
        let (a, b) = (self.row(a, spare_a), self.row(b, spare_b));
        let (c, d) = (self.row(c, spare_c), self.row(d, spare_d));
        for &(seat, sign) in first {
            let gap = a[seat] + b[seat] - c[seat] - d[seat];
            if gap != 0 {
                return (sign * gap).cmp(&0);
            }
        }
        let (left, right) = (a.iter().zip(b), c.iter().zip(d));
        let mut gaps = left.zip(right).map(|((a, b), (c, d))| a + b - c - d);
        (self.others * gaps.find(|&gap| gap != 0).unwrap_or(0)).cmp(&0)
    }

    /// The offsets after a call that leaves the sizes `i` and `j`.
    pub fn after_split(&self, i: usize, j: usize) -> Vec<i32> {
        let mut offsets = vec![0; self.players];
        add_rows(
            self.row(i, &mut [0; _]),
            self.row(j, &mut [0; _]),
            &mut offsets,
        );
        offsets
    }

    /// Whether a call that leaves the sizes `i` and `j` gives the offsets of size `n`.
    pub fn gives(&self, i: usize, j: usize, n: usize) -> bool {
        if i.max(j).max(n) < self.packed {
            return self.key_after(self.key(i) + self.key(j)) == Some(self.key(n));
        }
        let [spare_i, spare_j, spare_n] = &mut [[0; _]; 3];
        let parts = self.row(i, spare_i).iter().zip(self.row(j, spare_j));
        // The mover's offset follows from the others, since offsets sum to zero.
        let mut later_seats = parts.zip(&self.row(n, spare_n)[1..]);
        later_seats.all(|((a, b), &offset)| a + b - 1 == offset)
    }

    /// The smaller parts of the best splits of size `n`, ascending. Groups and tiles whose least
    /// costs add up to more than the best sum are passed over.
    pub fn best_splits(&self, n: usize) -> impl Iterator<Item = usize> {
        let (m, least) = (n - 1, self.best_cost(n));
        let tiles = (0..=m / 2 / (GROUP * TILE)).flat_map(move |group| {
            let hopeful = self.costs.hopeful_tiles(Builtin, group, m, least);
            Bits(hopeful).map(move |place| group * GROUP + place)
        });
        let parts = tiles.flat_map(move |tile| tile * TILE..(m / 2 + 1).min((tile + 1) * TILE));
        parts.filter(move |&i| self.cost(i) + self.cost(m - i) == least && self.gives(i, m - i, n))
    }

    #[inline(always)]
    fn key_after(&self, sum: i64) -> Option<i64> {
        if self.has_short_keys() {
            self.codec.key_after(sum as i32).map(i64::from)
        } else {
            self.codec.key_after(sum)
        }
    }

    /// Appends the row whose best split leaves the sizes `i` and `j`. It is built in `spare`.
    #[inline]
    pub fn push_split(
        &mut self,
        i: usize,
        j: usize,
        spare: &mut [i32; 64],
    ) -> Result<(), TableError> {
        if self.is_packed() {
            return self.push_sum(self.key(i) + self.key(j));
        }
        let row = &mut spare[..self.players];
        add_rows(self.row(i, &mut [0; _]), self.row(j, &mut [0; _]), row);
        self.push_wide(row)
    }

    /// Appends, to a packed table, the row whose best split has the keys that add up to `sum`.
    pub fn push_sum(&mut self, sum: i64) -> Result<(), TableError> {
        match self.key_after(sum) {
            Some(key) => self.push_key(key),
            None => self.push_wide(&self.codec.row_after(sum)[..self.players]),
        }
    }

    fn push_key(&mut self, key: i64) -> Result<(), TableError> {
        if self.has_short_keys() {
            self.reserve_keys::<i32>(1)?;
            self.append_keys(&[key as i32]);
        } else {
            self.reserve_keys::<i64>(1)?;
            self.append_keys(&[key]);
        }
        Ok(())
    }

    #[inline(always)]
    fn push_wide(&mut self, row: &[i32]) -> Result<(), TableError> {
        let n = self.len();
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
    pub fn reserve_keys<K: Key>(&mut self, count: usize) -> Result<(), TableError> {
        self.costs.reserve(self.packed)?;
        K::column_mut(&mut self.keys).reserve(count)
    }

    /// Appends keys for which there is room.
    #[inline(always)]
    pub fn append_keys<K: Key>(&mut self, keys: &[K]) {
        if let Some(least) = keys.iter().copied().reduce(K::min) {
            self.costs.record(self.packed, least.cost());
            K::column_mut(&mut self.keys).append(keys.len(), keys);
            self.packed += keys.len();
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
