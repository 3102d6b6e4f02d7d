//! Kernels for the summaries that read every row of a long table.
//!
//! Only a browser waits for these, so they use the [`Builtin`] vectors of four lanes alone. They
//! work in blocks of eight vectors, since WebAssembly pays for every turn of a loop.

use super::{Builtin, Simd};

type Vector = <Builtin as Simd>::Vector;

const BLOCK: usize = 32;
/// Where each vector of a block begins.
const PLACES: [usize; 8] = [0, 4, 8, 12, 16, 20, 24, 28];

#[inline(always)]
fn lanes(vector: Vector) -> [i32; 4] {
    let mut lanes = [0; 4];
    Builtin.store(vector, &mut lanes);
    lanes
}

/// Widens the range from `least` to `most` to take in `values`.
pub(crate) fn extremes(values: &[i32], [least, most]: [i32; 2]) -> [i32; 2] {
    let (blocks, rest) = values.as_chunks::<BLOCK>();
    let (mut low, mut high) = (Builtin.splat(least), Builtin.splat(most));
    for block in blocks {
        for p in [0, 8, 16, 24] {
            let (a, b) = (Builtin.load(&block[p..]), Builtin.load(&block[p + 4..]));
            low = Builtin.min(low, Builtin.min(a, b));
            high = Builtin.max(high, Builtin.max(a, b));
        }
    }
    [
        lanes(low).iter().chain(rest).copied().fold(least, i32::min),
        lanes(high).iter().chain(rest).copied().fold(most, i32::max),
    ]
}

/// The sum of `values`, none of which is as far as 2^28 from 0.
#[inline(always)]
pub(crate) fn sum(values: &[i32]) -> i64 {
    let (blocks, rest) = values.as_chunks::<8>();
    let blocks = blocks.iter().map(|block| block.iter().sum::<i32>());
    blocks.chain(rest.iter().copied()).map(i64::from).sum()
}

/// The sum of `values`, and that of their squares. None is further from 0 than `largest`.
pub(crate) fn moments(values: &[i32], largest: u32) -> (i64, u64) {
    let fits_lanes = u64::from(largest)
        .pow(2)
        .saturating_mul(values.len() as u64 / 4)
        < 1 << 31;
    let (blocks, rest) = if fits_lanes {
        values.as_chunks::<BLOCK>()
    } else {
        (&[][..], values)
    };
    let (mut sums, mut squares) = (Builtin.splat(0), Builtin.splat(0));
    for block in blocks {
        for p in PLACES {
            let four = Builtin.load(&block[p..]);
            sums = Builtin.add(sums, four);
            squares = Builtin.add(squares, Builtin.multiply(four, four));
        }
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
    // What rounds away the digits below each one, and the shifts that then leave it alone.
    const DIGITS: [(i32, u32, u32); 3] = [(1 << 19, 0, 20), (1 << 9, 12, 22), (0, 22, 22)];
    let term = |keys: Vector, place: usize| {
        let (half, left, right) = DIGITS[place];
        let digits = Builtin.shift(Builtin.add(keys, Builtin.splat(half)), left, right);
        Builtin.multiply(digits, Builtin.splat(weights[place]))
    };
    // Three of the four seats have a digit of their own.
    match (origin, weights) {
        (0, [_, 0, 0]) => map(keys, out, |keys| term(keys, 0)),
        (0, [0, _, 0]) => map(keys, out, |keys| term(keys, 1)),
        (0, [0, 0, _]) => map(keys, out, |keys| term(keys, 2)),
        _ => map(keys, out, |keys| {
            let high = Builtin.add(term(keys, 0), term(keys, 1));
            Builtin.add(high, Builtin.add(term(keys, 2), Builtin.splat(origin)))
        }),
    }
}

/// Fills `out` with what `change` makes of each of `values`, as far as both go.
#[inline(always)]
fn map(values: &[i32], out: &mut [i32], change: impl Fn(Vector) -> Vector) {
    let count = values.len().min(out.len());
    let (blocks, rest) = values[..count].as_chunks::<BLOCK>();
    let (out_blocks, out_rest) = out[..count].as_chunks_mut::<BLOCK>();
    for (block, out) in blocks.iter().zip(out_blocks) {
        for p in PLACES {
            Builtin.store(change(Builtin.load(&block[p..])), &mut out[p..]);
        }
    }
    for (&value, out) in rest.iter().zip(out_rest) {
        *out = lanes(change(Builtin.splat(value)))[0];
    }
}

/// At how many places `a[p] + extra` is `b[p]`.
#[inline(never)]
pub(in crate::table) fn count_equal(a: &[i32], extra: i32, b: &[i32]) -> usize {
    let (extras, mut negated) = (Builtin.splat(extra), Builtin.splat(0));
    let count = a.len().min(b.len());
    let [(a, a_rest), (b, b_rest)] = [a, b].map(|values| values[..count].as_chunks::<BLOCK>());
    for (a, b) in a.iter().zip(b) {
        let equal = |p: usize| {
            let sums = Builtin.add(Builtin.load(&a[p..]), extras);
            Builtin.equal(sums, Builtin.load(&b[p..]))
        };
        for p in [0, 8, 16, 24] {
            negated = Builtin.add(negated, Builtin.add(equal(p), equal(p + 4)));
        }
    }
    let rest = a_rest.iter().zip(b_rest).filter(|&(a, b)| a + extra == *b);
    rest.count() + lanes(negated).iter().sum::<i32>().unsigned_abs() as usize
}

/// Fills `out`, which is as long, with `factor · values[p] + level + slope · p`.
pub(crate) fn tilt(values: &[i32], [factor, level, slope]: [f32; 3], out: &mut [f32]) {
    let line = |p: usize| level + slope * p as f32;
    let (fours, rest) = values.as_chunks::<4>();
    let (out_fours, out_rest) = out.as_chunks_mut::<4>();
    let [factors, levels, slopes, steps] =
        [factor, level, slope, 4.0].map(|x| Builtin.floats([x; 4]));
    let mut places = Builtin.floats([0.0, 1.0, 2.0, 3.0]);
    for (four, out) in fours.iter().zip(out_fours) {
        let lines = Builtin.add_floats(levels, Builtin.multiply_floats(slopes, places));
        let scaled = Builtin.multiply_floats(factors, Builtin.convert(Builtin.load(four)));
        *out = Builtin.float_lanes(Builtin.add_floats(scaled, lines));
        places = Builtin.add_floats(places, steps);
    }
    for ((p, &value), out) in (4 * fours.len()..).zip(rest).zip(out_rest) {
        *out = factor * value as f32 + line(p);
    }
}

/// The sum of `a[p] · b[p]`. `b` is at least as long as `a`.
#[inline(never)]
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let [(a, a_rest), (b, b_rest)] = [a, &b[..a.len()]].map(<[f32]>::as_chunks::<BLOCK>);
    // Several sums, so that an addition need not wait for the last one.
    let mut sums = [Builtin.floats([0.0; 4]); 4];
    for (a, b) in a.iter().zip(b) {
        for four in 0..BLOCK / 4 {
            let (a, b) = (a.as_chunks().0[four], b.as_chunks().0[four]);
            let products = Builtin.multiply_floats(Builtin.floats(a), Builtin.floats(b));
            sums[four % 4] = Builtin.add_floats(sums[four % 4], products);
        }
    }
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    let lanes = sums.map(|sums| Builtin.float_lanes(sums));
    rest.chain(lanes.into_iter().flatten()).sum()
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

            assert_eq!(sum(&values), power(1));

            let lowest = values.iter().filter(|&&value| value == -largest).count();
            assert_eq!(count_equal(&values, largest, &[0; 99]), lowest);

            // These are whole numbers that floats hold exactly.
            let (mut tilted, places) = (vec![0.0; values.len()], 0..length);
            tilt(&values, [2.0, 5.0, -3.0], &mut tilted);
            let plain = values
                .iter()
                .zip(places)
                .map(|(v, p)| (2 * v + 5 - 3 * p) as f32);
            assert_eq!(tilted, plain.collect::<Vec<_>>());
            let weights: Vec<f32> = (0..99).map(|p| (p % 3 - 1) as f32).collect();
            let products = tilted.iter().zip(&weights).map(|(a, b)| a * b);
            assert_eq!(dot(&tilted, &weights), products.sum::<f32>());
        }
    }
}
