//! A whole row in one integer.
//!
//! A *key* is a number with signed digits. The leading digit is the row's cost. Then come the
//! other offsets in the order of the tie rule, each with the sign under which the mover wants it
//! small. The last of them is left out, since offsets sum to zero. That is never the first seat's.
//!
//! While the digits are small, keys add digit by digit and compare in the mover's order of
//! preference. So the best split is simply the least sum of two keys, tie rule included.
//!
//! | Players | Key   | Bits for the cost | For each other digit | Largest digit |
//! |---------|-------|-------------------|----------------------|---------------|
//! | 4       | `i32` | 12                | 10                   | 255           |
//! | 5       | `i64` | 16                | 16                   | 4,095         |
//! | 6       | `i64` | 16                | 12                   | 1,023         |
//!
//! Fewer players soon prove a period, and the offsets of more are too large.

use std::ops::{Add, RangeInclusive, Sub};

use super::{Column, Keys};
use crate::{
    Rules,
    table::simd::{Simd, bulk},
};

/// The numbers of players whose rows are stored as keys.
pub(super) const PLAYERS: RangeInclusive<usize> = 4..=MOST_PLAYERS;
const MOST_PLAYERS: usize = 6;

/// Room for the offsets in a key.
pub(in crate::table) type Unpacked = [i32; MOST_PLAYERS];

/// An integer type that holds keys, and sums of two.
pub(in crate::table) trait Key:
    Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Into<i64> + Send + Sync
{
    /// How many bits lie below the cost.
    const COST_SHIFT: u32;
    /// The most digits that follow the cost.
    const TIE_DIGITS: usize;
    /// No key's cost is further from 0 than this.
    const LARGEST_COST: i32;
    /// Above every sum of two keys.
    const UNSETTLED: Self;

    /// Converts a value that is known to fit.
    fn narrow(value: i64) -> Self;
    /// The digit that is `bits` wide and has `shift` bits below it.
    fn digit(self, shift: u32, bits: u32) -> i32;
    fn column(keys: &Keys) -> &Column<Self>;
    fn column_mut(keys: &mut Keys) -> &mut Column<Self>;

    /// Lowers each `least[p]` to `keys[p] + extra`. The length is a multiple of 16.
    #[inline(always)]
    fn lower(_: impl Simd, least: &mut [Self], keys: &[Self], extra: Self) {
        for (least, &key) in least[..keys.len()].iter_mut().zip(keys) {
            *least = (key + extra).min(*least);
        }
    }

    /// The least of `bound` and the sums of `a` with `b` reversed. The lengths are equal.
    #[inline(always)]
    fn least_mirrored(_: impl Simd, a: &[Self], b: &[Self], bound: Self) -> Self {
        let sums = a.iter().zip(b.iter().rev()).map(|(&a, &b)| a + b);
        sums.fold(bound, Self::min)
    }

    /// The leading digit.
    #[inline(always)]
    fn cost(self) -> i32 {
        let width = 8 * size_of::<Self>() as u32;
        self.digit(Self::COST_SHIFT, width - Self::COST_SHIFT)
    }

    /// The limit that admits just the keys, or sums of two, whose cost is at most `cost`.
    #[inline(always)]
    fn ceiling(cost: i32) -> Self {
        Self::narrow(((2 * i64::from(cost) + 1) << (Self::COST_SHIFT - 1)) - 1)
    }
}

macro_rules! impl_key {
    ($type:ty, $column:ident, shift: $shift:expr, digits: $digits:expr, largest: $largest:expr, {$($kernels:item)*}) => {
        impl Key for $type {
            const COST_SHIFT: u32 = $shift;
            const TIE_DIGITS: usize = $digits;
            const LARGEST_COST: i32 = $largest;
            const UNSETTLED: $type = <$type>::MAX / 2;

            #[inline(always)]
            fn narrow(value: i64) -> $type {
                value as $type
            }

            #[inline(always)]
            fn digit(self, shift: u32, bits: u32) -> i32 {
                // The digits below may be negative, so they are rounded away, not cut off.
                let rounded = self + (1 << shift >> 1);
                (rounded << (<$type>::BITS - shift - bits) >> (<$type>::BITS - bits)) as i32
            }

            #[inline(always)]
            fn column(keys: &Keys) -> &Column<$type> {
                &keys.$column
            }

            #[inline(always)]
            fn column_mut(keys: &mut Keys) -> &mut Column<$type> {
                &mut keys.$column
            }

            $($kernels)*
        }
    };
}

impl_key!(i32, short, shift: 20, digits: 2, largest: 255, {
    #[inline(always)]
    fn lower(simd: impl Simd, least: &mut [i32], keys: &[i32], extra: i32) {
        simd.lower(least, keys, extra);
    }

    #[inline(always)]
    fn least_mirrored(simd: impl Simd, a: &[i32], b: &[i32], bound: i32) -> i32 {
        simd.least_mirrored(a, b, bound)
    }
});
impl_key!(i64, long, shift: 48, digits: 4, largest: 4095, {});

/// Converts between keys and offsets under one set of rules. Where a key is taken as an `i64`, it
/// may be of either type.
#[derive(Clone, Copy)]
pub(in crate::table) struct Codec {
    players: usize,
    /// The sign under which the mover wants its own offset small.
    own: i32,
    /// For each seat but the last: the sign and the shift of its digit. The seat that is `left_out`
    /// has the sign 0.
    digits: [(i32, u32); MOST_PLAYERS - 1],
    left_out: usize,
    cost_shift: u32,
    /// The width of each digit after the cost, and the shift of each.
    bits: u32,
    shifts: [u32; MOST_PLAYERS - 2],
    /// The key whose digits are all the largest allowed.
    largest: i64,
    /// The top bit of every digit.
    top_bits: i64,
    /// The recurrence is linear: a row's key is `origin` plus `weights` times its sum's digits.
    origin: i64,
    weights: [i64; MOST_PLAYERS - 1],
}

impl Codec {
    /// A codec that also refuses digits beyond `largest_digit`. It is of no use unless the number
    /// of players is one of [`PLAYERS`].
    pub fn new(rules: Rules, largest_digit: i32) -> Codec {
        let players = rules.players.get().clamp(*PLAYERS.start(), MOST_PLAYERS);
        let (cost_shift, largest_cost) = match players {
            4 => (i32::COST_SHIFT, i32::LARGEST_COST),
            _ => (i64::COST_SHIFT, i64::LARGEST_COST),
        };
        let bits = cost_shift / (players as u32 - 2);
        // Comparing two sums of two keys takes the difference of four digits.
        let largest_digit = largest_digit.min(largest_cost).min((1 << (bits - 2)) - 1);
        let shifts = [1, 2, 3, 4].map(|place| cost_shift.saturating_sub(place * bits));
        let mut digits = [(0, 0); MOST_PLAYERS - 1];
        if players == rules.players.get() {
            // Whoever is `place` places after the mover is one place earlier in what a call leaves.
            for ((place, sign), shift) in rules.tie_breaks().into_iter().zip(shifts) {
                digits[place - 1] = (sign as i32, shift);
            }
        }
        let mut codec = Codec {
            players,
            own: rules.sign() as i32,
            digits,
            left_out: digits.iter().take_while(|&&(sign, _)| sign != 0).count(),
            cost_shift,
            bits,
            shifts,
            largest: 0,
            top_bits: i64::MIN,
            origin: 0,
            weights: [0; MOST_PLAYERS - 1],
        };
        codec.origin = codec.join(&codec.row_after(0));
        for place in 0..players - 1 {
            let unit = 1 << (cost_shift - place as u32 * bits);
            codec.largest += unit * i64::from(largest_digit);
            codec.top_bits |= unit >> 1;
            codec.weights[place] = codec.join(&codec.row_after(unit)) - codec.origin;
        }
        codec
    }

    fn join(&self, row: &[i32]) -> i64 {
        let cost = i64::from(self.own * row[self.players - 1]);
        let digits = row.iter().zip(self.digits);
        let terms = digits.map(|(offset, (sign, shift))| i64::from(sign * offset) << shift);
        (cost << self.cost_shift) + terms.sum::<i64>()
    }

    /// The leading digit of a key.
    #[inline(always)]
    pub fn cost(&self, key: i64) -> i32 {
        key.digit(self.cost_shift, 16)
    }

    /// The offsets in a key, or their sums in a sum of two keys.
    pub fn unpack(&self, key: i64) -> Unpacked {
        let (mut row, last) = (Unpacked::default(), self.players - 1);
        for (offset, (sign, shift)) in row[..last].iter_mut().zip(self.digits) {
            *offset = sign * key.digit(shift, self.bits);
        }
        row[last] = self.own * self.cost(key);
        row[self.left_out] = -row.iter().sum::<i32>();
        row
    }

    /// Fills `out` with one seat's offsets in as many keys of four players.
    pub fn unpack_short(&self, keys: &[i32], seat: usize, out: &mut [i32]) {
        let weights = [1 << 20, 1 << 10, 1].map(|unit| self.unpack(unit)[seat]);
        bulk::combine_digits(keys, 0, weights, out);
    }

    /// The same for five or six players.
    pub fn unpack_long(&self, keys: &[i64], seat: usize, out: &mut [i32]) {
        let pairs = out.iter_mut().zip(keys);
        if seat == self.players - 1 {
            pairs.for_each(|(offset, key)| *offset = self.own * key.cost());
        } else if seat != self.left_out {
            let (sign, shift) = self.digits[seat];
            pairs.for_each(|(offset, key)| *offset = sign * key.digit(shift, self.bits));
        } else {
            pairs.for_each(|(offset, &key)| *offset = self.unpack(key)[seat]);
        }
    }

    /// The offsets of the row whose best split has the keys that add up to `sum`.
    pub fn row_after(&self, sum: i64) -> Unpacked {
        let mut row = Unpacked::default();
        let (sums, zeros) = (self.unpack(sum), Unpacked::default());
        super::add_rows(&sums, &zeros, &mut row[..self.players]);
        row
    }

    /// The key of [that row](Codec::row_after), if it fits, without unpacking anything.
    #[inline(always)]
    pub fn key_after<K: Key>(&self, sum: K) -> Option<K> {
        let term = |weight: i64, digit: i32| weight.wrapping_mul(digit.into());
        let mut key = self.origin.wrapping_add(term(self.weights[0], sum.cost()));
        for place in 0..K::TIE_DIGITS {
            // Short keys have one layout, and constant shifts are faster.
            let digit = match size_of::<K>() {
                4 => sum.digit([10, 0][place], 10),
                _ => sum.digit(self.shifts[place], self.bits),
            };
            key = key.wrapping_add(term(self.weights[place + 1], digit));
        }
        // A digit that is out of range sets its top bit in one of these two.
        let signs = self.largest.wrapping_add(key) | self.largest.wrapping_sub(key);
        (signs & self.top_bits == 0).then_some(K::narrow(key))
    }

    /// The mover's offset in a key.
    #[inline(always)]
    pub fn mover(&self, key: i64) -> i32 {
        let (sign, shift) = self.digits[0];
        sign * key.digit(shift, self.bits)
    }

    /// Fills `out` with the sums of the best splits of as many four-player rows. This
    /// inverts [`key_after`](Codec::key_after).
    pub fn best_sums(&self, keys: &[i32], out: &mut [i32]) {
        // Each seat's offset is the sum for the seat before it less 1, and the mover's is that for
        // the last seat plus 3.
        let sum = |key| {
            let row = self.unpack(key);
            self.join(&[row[1] + 1, row[2] + 1, row[3] + 1, row[0] - 3]) as i32
        };
        let weights = [1 << 20, 1 << 10, 1].map(|unit| sum(unit) - sum(0));
        bulk::combine_digits(keys, sum(0), weights, out);
    }
}
