//! The published method, by mathe: sizes in buckets by the last seat's offset `x`, tried from the
//! lowest until `2x` passes the best sum. Under `find`, `x` is that offset negated.
//!
//! To be a fair rival it keeps `x` in a column of its own, of the narrowest type that holds it. The
//! buckets are plain arrays, found by a short sorted list of the values in use. A bucket is scanned
//! without a branch, and again for the tie rule only if it can matter.

use number_bomb::{Goal, Rules, Ties};

/// Every row's offsets, end to end, from size 0 to `last`. `X` must hold every `x`.
pub fn solve<X>(rules: Rules, last: usize) -> Vec<i32>
where
    X: Copy + Into<i32> + TryFrom<i32>,
{
    let players = rules.players.get();
    let sign = if rules.goal == Goal::Avoid { 1 } else { -1 };
    // The later seats as the tie rule goes through them, by their places in a part's row, each with
    // the sign under which the mover wants its offset small.
    let mut steps: Vec<(usize, bool)> = match rules.ties {
        Ties::Order(order) => order.steps().collect(),
        _ => Vec::new(),
    };
    steps.extend((2..=players).map(|seat| (seat, rules.ties == Ties::HelpNext)));
    let signed = |&(seat, helps): &(usize, bool)| (seat - 2, if helps { sign } else { -sign });
    let later: Vec<(usize, i32)> = steps.iter().map(signed).collect();
    let narrow = |x: i32| X::try_from(x).ok().expect("the column is too narrow");
    let mut rows = vec![0; players];
    rows.reserve(players * last);
    let mut column = vec![narrow(0)];
    let mut buckets: Vec<(i32, Vec<u32>)> = vec![(0, vec![0])];

    for m in 0..last {
        let x = |i: usize| -> i32 { column[i].into() };
        let sums = |i: usize| {
            let row = |n: usize| &rows[n * players..][..players];
            let (lower, upper) = (row(i), row(m - i));
            (later.iter()).map(move |&(seat, sign)| sign * (lower[seat] + upper[seat]))
        };
        let (mut best, mut least) = (0, x(m));
        for (low, sizes) in &buckets {
            if 2 * low > least {
                break;
            }
            let partner = |&i: &u32| x(m - i as usize);
            let sum = low + sizes.iter().map(partner).fold(i32::MAX, i32::min);
            if sum > least {
                continue;
            }
            for &i in sizes.iter().filter(|i| low + partner(i) == sum) {
                if sum < least || sums(i as usize).lt(sums(best)) {
                    (best, least) = (i as usize, sum);
                }
            }
        }

        rows.push(sign * least + players as i32 - 1);
        for seat in 0..players - 1 {
            rows.push(rows[best * players + seat] + rows[(m - best) * players + seat] - 1);
        }
        let (new, size) = (sign * rows[rows.len() - 1], m as u32 + 1);
        column.push(narrow(new));
        match buckets.binary_search_by_key(&new, |bucket| bucket.0) {
            Ok(index) => buckets[index].1.push(size),
            Err(index) => buckets.insert(index, (new, vec![size])),
        }
    }
    rows
}
