//! Every tie order of four and five players, and some of more, against the default rules. It prints
//! each period that it proves.

use number_bomb::{Goal, Players, Rules, TieOrder, Ties, table::Table};

use super::{
    ONE_THREAD, baseline, check_last_rows, extended, rules,
    timing::{Target, best_times, report, rounded},
    usual,
};

const LAST: &str = "1e6";
/// How many rows of each table are compared with the published method's.
const COMPARED: usize = 5000;
/// Orders for more players, of whom there are too many to try all.
const SAMPLES: [&str; 6] = [
    "help2",
    "hurt3",
    "help3",
    "hurt2-help3",
    "help2-help3",
    "help6-hurt4-help2",
];

pub fn every_order() {
    for players in [4, 5] {
        survey(players, TieOrder::all(Players::new(players).unwrap()));
    }
    for players in [6, 8, 12] {
        survey(players, SAMPLES.map(|order| order.parse().unwrap()));
    }
}

fn survey(players: usize, orders: impl IntoIterator<Item = Ties>) {
    let time = |rules| best_times(|| [extended(rules, LAST, ONE_THREAD).1])[0];
    let (usual, mut times) = (time(usual(players)), Vec::new());
    for ties in orders {
        for goal in [Goal::Avoid, Goal::Find] {
            let rules = rules(players, goal, ties);
            let (table, seconds) = extended(rules, LAST, ONE_THREAD);
            check(&table);
            if let Some(found) = table.period() {
                let (period, start) = (found.period, found.start);
                println!("    {players} players, {goal}, {ties}: period {period} from {start}");
            }
            times.push((seconds, rules));
        }
    }
    // One run tells which are slow, and only those are timed with care.
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let careful = times[..3].iter().map(|&(_, rules)| (time(rules), rules));
    let (slowest, Rules { goal, ties, .. }) = careful.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let name = format!(
        "{players} players, to {LAST}, slowest of {} tables",
        times.len()
    );
    let details = format!(
        "{goal}, {ties}: {} s against {} s",
        rounded(slowest),
        rounded(usual)
    );
    report(&name, (slowest / usual, "x"), Target::AtMost(3.0), &details);
}

fn check(table: &Table) {
    let rows = baseline::solve::<i32>(table.rules(), COMPARED);
    for (n, row) in (0..).zip(rows.chunks(table.rules().players.get())) {
        let expected: Vec<i64> = row.iter().copied().map(i64::from).collect();
        assert_eq!(table.offsets(n).unwrap(), expected, "n = {n} in {table:?}");
    }
    if table.period().is_none() {
        check_last_rows(table);
    }
}
