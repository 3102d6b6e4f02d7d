//! Kernels for the summaries that read every row of a long table.
//!
//! Only a browser waits for these, so they use the [`Builtin`] vectors of four lanes alone.

use super::{Builtin, Simd};

type Vector = <Builtin as Simd>::Vector;

#[inline(always)]
fn lanes(vector: Vector) -> [i32; 4] {
    let mut lanes = [0; 4];
    Builtin.store(vector, &mut lanes);
    lanes
}

/// Widens the range from `least` to `most` to take in `values`.
pub(crate) fn extremes(values: &[i32], [least, most]: [i32; 2]) -> [i32; 2] {
    let (fours, rest) = values.as_chunks::<4>();
    let (mut low, mut high) = (Builtin.splat(least), Builtin.splat(most));
    for four in fours {
        let four = Builtin.load(four);
        (low, high) = (Builtin.min(low, four), Builtin.max(high, four));
    }
    [
        lanes(low).iter().chain(rest).copied().fold(least, i32::min),
        lanes(high).iter().chain(rest).copied().fold(most, i32::max),
    ]
}

/// The sum of `values`, and that of their squares. None is further from 0 than `largest`.
pub(crate) fn moments(values: &[i32], largest: u32) -> (i64, u64) {
    let fits_lanes = u64::from(largest)
        .pow(2)
        .saturating_mul(values.len() as u64 / 4)
        < 1 << 31;
    let (fours, rest) = if fits_lanes {
        values.as_chunks::<4>()
    } else {
        (&[][..], values)
    };
    let (mut sums, mut squares) = (Builtin.splat(0), Builtin.splat(0));
    for four in fours {
        let four = Builtin.load(four);
        sums = Builtin.add(sums, four);
        squares = Builtin.add(squares, Builtin.multiply(four, four));
    }
    let total = |vector| lanes(vector).into_iter().map(i64::from).sum::<i64>();
    let rest = rest.iter().map(|&value| i64::from(value));
    rest.fold(
        (total(sums), total(squares) as u64),
        |(sum, squares), value| (sum + value, squares + (value * value) as u64),
    )
}

/// Fills `out` with `origin` plus `weights` times the three digits of each four-player key.
pub(in crate::table) fn combine_digits(
    keys: &[i32],
    origin: i32,
    weights: [i32; 3],
    out: &mut [i32],
) {
    let combine = |keys: &[i32; 4], out: &mut [i32; 4]| {
        let keys = Builtin.load(keys);
        let term = |place: usize, half: i32, left: u32, right: u32| {
            let digits = Builtin.shift(Builtin.add(keys, Builtin.splat(half)), left, right);
            Builtin.multiply(digits, Builtin.splat(weights[place]))
        };
        let high = Builtin.add(term(0, 1 << 19, 0, 20), term(1, 1 << 9, 12, 22));
        let low = Builtin.add(term(2, 0, 22, 22), Builtin.splat(origin));
        Builtin.store(Builtin.add(high, low), out);
    };
    let count = keys.len().min(out.len());
    let (fours, rest) = keys[..count].as_chunks();
    let (out_fours, out_rest) = out[..count].as_chunks_mut();
    for (keys, out) in fours.iter().zip(out_fours) {
        combine(keys, out);
    }
    for (&key, out) in rest.iter().zip(out_rest) {
        let mut four = [0; 4];
        combine(&[key; 4], &mut four);
        *out = four[0];
    }
}

/// At how many places `a[p] + b[p] + extra` is 0. It is never negative.
pub(in crate::table) fn count_zeros(a: &[i32], b: &[i32], extra: i32) -> usize {
    let (extras, ones, mut others) = (Builtin.splat(extra), Builtin.splat(1), Builtin.splat(0));
    let count = a.len().min(b.len());
    let [(a, a_rest), (b, b_rest)] = [a, b].map(|values| values[..count].as_chunks::<32>());
    for (a, b) in a.iter().zip(b) {
        for p in (0..8).map(|four| 4 * four) {
            let sums = Builtin.add(Builtin.load(&a[p..]), Builtin.load(&b[p..]));
            others = Builtin.add(others, Builtin.min(Builtin.add(sums, extras), ones));
        }
    }
    let rest = a_rest
        .iter()
        .zip(b_rest)
        .map(|(a, b)| (a + b + extra).min(1));
    count - rest.chain(lanes(others)).sum::<i32>() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_and_magnitude_gives_the_plain_result() {
        for (length, largest) in (0..70).flat_map(|length| [(length, 9), (length, 40_000)]) {
            let value = |index: i32| (index + length) * 7919 % (2 * largest + 1) - largest;
            let values: Vec<i32> = (0..length).map(value).collect();
            let (least, most) = (values.iter().min(), values.iter().max());
            let range = [*least.unwrap_or(&3).min(&3), *most.unwrap_or(&4).max(&4)];
            assert_eq!(extremes(&values, [3, 4]), range);

            let power = |power| values.iter().map(|&v| i64::from(v).pow(power)).sum::<i64>();
            assert_eq!(
                moments(&values, largest as u32),
                (power(1), power(2) as u64)
            );

            let zeros = values.iter().filter(|&&value| value == -largest).count();
            assert_eq!(count_zeros(&values, &values, 2 * largest), zeros);
        }
    }
}
