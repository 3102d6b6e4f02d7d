//! The plain solver that every fast path is tested against: it tries every call at every size.

use crate::Rules;

/// Best play at one size.
pub(super) struct Row {
    pub counts: Vec<u64>,
    pub calls: Vec<u64>,
}

/// The rows for the sizes 0 to `last`.
pub(super) fn solve(rules: Rules, last: usize) -> Vec<Row> {
    let players = rules.players.get();
    let mut rows = vec![Row {
        counts: vec![0; players],
        calls: vec![],
    }];
    for n in 1..=last {
        // The mover is hit by the number it calls. Otherwise everyone moves up one seat.
        let count = |call: usize, seat: usize| {
            let next = if seat == 0 { players - 1 } else { seat - 1 };
            u64::from(seat == 0) + rows[call - 1].counts[next] + rows[n - call].counts[next]
        };
        let rank = |call| (0..players).map(move |seat| rules.sign(seat) * count(call, seat) as i64);
        let best = (1..=n).min_by(|&a, &b| rank(a).cmp(rank(b))).unwrap();
        let ties = (1..=n).filter(|&call| rank(call).eq(rank(best)));
        rows.push(Row {
            counts: (0..players).map(|seat| count(best, seat)).collect(),
            calls: ties.map(|call| call as u64).collect(),
        });
    }
    rows
}
