//! A four-player row in one `i32`.
//!
//! A *key* has three signed digits in base 1024: the offsets of seats 4, 1 and 2, each with the
//! sign under which the mover wants it small. Seat 3's follows, since offsets sum to zero. While
//! the digits are small, keys add digit by digit and compare in the mover's order of preference.
//! So the best split is the least sum of two keys, and ties need no further work.

use crate::Rules;

/// The largest digit for which two sums of two keys compare digit by digit.
pub(in crate::table) const LARGEST_DIGIT: i32 = 255;

const BITS: u32 = 10;
const HALF: i32 = 1 << (BITS - 1);
const UNITS: [[i32; 3]; 3] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/// The leading digit of a key, or of a sum of two: the cost.
#[inline(always)]
pub(in crate::table) fn cost(key: i32) -> i32 {
    digits(key)[0]
}

/// The limit that admits just the keys, or sums of two, whose cost is at most `cost`.
#[inline(always)]
pub(in crate::table) fn ceiling(cost: i32) -> i32 {
    join([cost, HALF - 1, HALF - 1])
}

#[inline(always)]
fn join([high, middle, low]: [i32; 3]) -> i32 {
    (high << (2 * BITS)) + (middle << BITS) + low
}

#[inline(always)]
fn digits(key: i32) -> [i32; 3] {
    let raised = key + join([0, HALF, HALF]);
    let digit = |shifted: i32| (shifted & (2 * HALF - 1)) - HALF;
    [raised >> (2 * BITS), digit(raised >> BITS), digit(raised)]
}

/// Converts between keys and offsets under one set of rules.
#[derive(Clone, Copy)]
pub(in crate::table) struct Codec {
    own: i32,
    others: i32,
    /// The key whose digits are all the largest allowed.
    largest: i32,
    /// The recurrence is linear: a row's key is `origin` plus `weights` times its sum's digits.
    origin: i32,
    weights: [i32; 3],
}

impl Codec {
    /// A codec that refuses digits beyond `largest`, itself at most [`LARGEST_DIGIT`].
    pub fn new(rules: Rules, largest: i32) -> Codec {
        let mut codec = Codec {
            own: rules.sign(0) as i32,
            others: rules.sign(1) as i32,
            largest: join([largest; 3]),
            origin: 0,
            weights: [0; 3],
        };
        let after = |digits| {
            let [first, second, third, last] = codec.unpack(join(digits));
            join(codec.signed([last + 3, first - 1, second - 1, third - 1]))
        };
        let origin = after([0; 3]);
        let weights = UNITS.map(|unit| after(unit) - origin);
        (codec.origin, codec.weights) = (origin, weights);
        codec
    }

    fn signed(self, [first, second, _, last]: [i32; 4]) -> [i32; 3] {
        [self.own * last, self.others * first, self.others * second]
    }

    /// The key of a row, if it fits.
    pub fn pack(self, row: [i32; 4]) -> Option<i32> {
        let digits = self.signed(row);
        let fits = digits.iter().all(|digit| digit.abs() <= cost(self.largest));
        fits.then(|| join(digits))
    }

    /// The offsets in a key, or their sums in a sum of two keys.
    #[inline(always)]
    pub fn unpack(self, key: i32) -> [i32; 4] {
        let [high, middle, low] = digits(key);
        let (first, second, last) = (self.others * middle, self.others * low, self.own * high);
        [first, second, -first - second - last, last]
    }

    /// Fills `out` with one seat's offsets in `keys`, as far as both go.
    pub fn unpack_seat(self, keys: &[i32], seat: usize, out: &mut [i32]) {
        let [a, b, c] = UNITS.map(|unit| self.unpack(join(unit))[seat]);
        for (offset, &key) in out.iter_mut().zip(keys) {
            let [high, middle, low] = digits(key);
            *offset = a * high + b * middle + c * low;
        }
    }

    /// The key of the row whose best split has the keys that add up to `sum`, if it fits.
    #[inline(always)]
    pub fn after(self, sum: i32) -> Option<i32> {
        let ([high, middle, low], [a, b, c]) = (digits(sum), self.weights);
        let key = self.origin + a * high + b * middle + c * low;
        // A digit that is out of range sets the top bit of its field in one of these two.
        let signs = (self.largest + key) | (self.largest - key);
        (signs & join([-HALF, HALF, HALF]) == 0).then_some(key)
    }

    /// The inverse of [`after`](Codec::after): what the keys of a best split add up to.
    #[inline(always)]
    pub fn before(self, key: i32) -> i32 {
        let [first, second, third, _] = self.unpack(key);
        let (own, others) = (self.own, self.others);
        join([
            own * (first - 3),
            others * (second + 1),
            others * (third + 1),
        ])
    }
}
