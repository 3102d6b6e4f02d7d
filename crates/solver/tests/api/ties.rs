//! The tie rules `lowest` and `random` against a plain solver, and against known values.

use num_rational::Ratio;
use number_bomb::{
    Goal, MAX_NUMBER, Players, Rules, Size, Ties,
    job::Job,
    table::{CallTally, Fraction, Table, TableError},
};
use proptest::{prelude::*, sample::select};

type Exact = Ratio<i128>;

/// Each size's counts and calls, found by trying every call.
fn plain(rules: Rules, last: usize) -> Vec<(Vec<Exact>, Vec<u64>)> {
    let players = rules.players.get();
    let mut rows = vec![(vec![Exact::from(0); players], vec![])];
    for n in 1..=last {
        // The mover is hit by the number it calls. Otherwise everyone moves up one seat.
        let count = |call: usize, seat: usize| {
            let next = (seat + players - 1) % players;
            rows[call - 1].0[next] + rows[n - call].0[next] + i128::from(seat == 0)
        };
        let own: Vec<Exact> = (1..=n).map(|call| count(call, 0)).collect();
        let best = match rules.goal {
            Goal::Avoid => own.iter().min(),
            Goal::Find => own.iter().max(),
        };
        let mut calls: Vec<usize> = (1..=n).filter(|call| own.get(call - 1) == best).collect();
        if rules.ties == Ties::Lowest {
            calls.truncate(1);
        }
        let sum = |seat| calls.iter().map(|&call| count(call, seat)).sum::<Exact>();
        let means = (0..players).map(|seat| sum(seat) / calls.len() as i128);
        rows.push((means.collect(), calls.iter().map(|&c| c as u64).collect()));
    }
    rows
}

fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
    Rules::new(Players::new(players).unwrap())
        .with_goal(goal)
        .with_ties(ties)
}

fn table(rules: Rules, n: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(n).unwrap();
    table
}

fn size(n: u64) -> Size {
    Size::new(n).unwrap()
}

fn exact(fractions: &[Fraction]) -> Vec<Exact> {
    let ratio = |f: &Fraction| Exact::new_raw(f.numerator(), f.denominator());
    fractions.iter().map(ratio).collect()
}

fn check_against_plain(rules: Rules, last: u64) {
    let (table, rows) = (table(rules, last), plain(rules, last as usize));
    let mut uses = vec![0; last as usize + 1];
    for (n, (counts, calls)) in (1..).zip(&rows[1..]) {
        let solution = table.solution(size(n), usize::MAX).unwrap();
        let offset = |count| count * rules.players.get() as i128 - i128::from(n);
        let offsets: Vec<Exact> = counts.iter().map(offset).collect();
        assert_eq!(&exact(&solution.counts), counts, "{rules:?} at {n}");
        assert_eq!(exact(&solution.offsets), offsets);
        assert_eq!(&solution.calls, calls, "{rules:?} at {n}");
        assert_eq!(solution.call_count, calls.len() as u64);
        let best: Vec<u64> = (0..=n + 1).filter(|&c| table.is_best(n, c)).collect();
        assert_eq!(&best, calls);
        let after = table.counts_after(size(n), calls[0]).unwrap();
        assert_eq!(after[0], solution.counts[0]);
        for &call in calls.iter().filter(|&&call| 2 * call <= n + 1) {
            uses[call as usize] += 1;
        }
    }
    let mut tally = CallTally::new(&table, last, 8);
    tally.over(&table).finish().unwrap();
    assert_eq!(Some(&tally.top()[0].uses), uses.iter().max());
    for used in tally.top() {
        assert_eq!(used.uses, uses[used.call as usize], "{rules:?}");
    }
}

const GOALS: [Goal; 2] = [Goal::Avoid, Goal::Find];
const SELFISH: [Ties; 2] = [Ties::Lowest, Ties::Random];

/// The sizes go well past the last row of these periods' proofs.
#[test]
fn small_tables_equal_the_plain_solver() {
    for players in 2..=6 {
        for (goal, ties) in GOALS.into_iter().flat_map(|g| SELFISH.map(|t| (g, t))) {
            check_against_plain(rules(players, goal, ties), 150);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(16))]

    #[test]
    fn any_table_equals_the_plain_solver(
        players in 2..=14usize,
        goal in select(&GOALS[..]),
        ties in select(&SELFISH[..]),
        last in 1..500u64,
    ) {
        check_against_plain(rules(players, goal, ties), last);
    }
}

#[test]
fn whole_counts_are_serialised_as_integers_with_no_fractions_beside_them() {
    for (ties, counts) in [
        (Ties::HurtNext, [22, 14, 28, 36]),
        (Ties::HelpNext, [23, 23, 26, 28]),
    ] {
        let solution = table(rules(4, Goal::Avoid, ties), 100)
            .solution(size(100), 9)
            .unwrap();
        assert_eq!(
            serde_json::json!(solution),
            serde_json::json!({
                "n": 100,
                "counts": counts,
                "offsets": counts.map(|count| 4 * count - 100),
                "calls": solution.calls,
                "callCount": solution.call_count,
            })
        );
    }
}

#[test]
fn a_seating_refuses_the_tie_rules_that_it_lacks() {
    use number_bomb::habits::{Habit, HabitError, Seating};

    for ties in SELFISH {
        let seating = Seating::new(&[Habit::Perfect; 3], Goal::Avoid, ties);
        assert_eq!(seating, Err(HabitError::UnsupportedTies { ties }));
    }
}

#[test]
fn random_ties_on_a_hundred_numbers() {
    let solve = |players| {
        let table = table(rules(players, Goal::Avoid, Ties::Random), 100);
        table.solution(size(100), 9).unwrap()
    };
    assert_eq!(solve(3).fractions.unwrap(), ["898/27", "905/27", "299/9"]);
    assert_eq!(solve(3).calls, [13, 40, 61, 88]);
    assert_eq!(
        solve(4).fractions.unwrap(),
        ["67/3", "39/2", "82/3", "185/6"]
    );
}

#[test]
fn three_players_at_random_show_no_period_and_mostly_call_13() {
    let table = table(rules(3, Goal::Avoid, Ties::Random), 100_000);
    let mut tally = CallTally::new(&table, 100_000, 8);
    tally.over(&table).finish().unwrap();
    assert_eq!((table.period(), tally.top()[0].call), (None, 13));
}

#[test]
fn the_lowest_call_gives_every_table_a_period() {
    for (players, goal) in (2..=12)
        .chain([16, 24, 64])
        .flat_map(|k| GOALS.map(|g| (k, g)))
    {
        let table = table(rules(players, goal, Ties::Lowest), MAX_NUMBER);
        let (period, k) = (table.period().unwrap(), players as u64);
        let expected = match (goal, k) {
            (Goal::Avoid, 2) => (0, 4),
            (Goal::Avoid, _) => (2, k * (k - 1)),
            (Goal::Find, _) => (0, k),
        };
        assert_eq!((period.start, period.period), expected);
        let offsets = (0..=table.reach()).flat_map(|n| table.offsets(n).unwrap());
        let largest = offsets
            .map(|offset| offset.to_integer().unwrap().abs())
            .max();
        assert!(
            largest.unwrap() <= (players as i64 - 1).max(2),
            "{players} {goal}"
        );

        let far = table.solution(size(MAX_NUMBER), 9).unwrap();
        assert_eq!(
            exact(&far.counts).iter().sum::<Exact>(),
            Exact::from(MAX_NUMBER as i128)
        );
        assert_eq!(
            table.counts_after(size(MAX_NUMBER), far.calls[0]),
            Some(far.counts)
        );
    }
}

#[test]
fn two_players_at_random_play_as_under_any_other_rule() {
    for goal in GOALS {
        let [random, ranked] = [Ties::Random, Ties::HurtNext].map(|ties| {
            let far = table(rules(2, goal, ties), MAX_NUMBER).solution(size(MAX_NUMBER), 9);
            far.map(|far| (far.counts, far.calls, far.call_count))
        });
        assert_eq!(random.unwrap(), ranked.unwrap());
    }
}

#[test]
fn up_to_twelve_players_at_random_reach_ten_thousand_with_no_period() {
    for (players, goal) in (3..=12).flat_map(|k| GOALS.map(|goal| (k, goal))) {
        assert_eq!(
            table(rules(players, goal, Ties::Random), 10_000).period(),
            None
        );
    }
}

#[test]
fn larger_tables_at_random_show_no_period_either() {
    for (players, goal) in (13..=64).flat_map(|k| GOALS.map(|goal| (k, goal))) {
        let mut table = Table::new(rules(players, goal, Ties::Random));
        let reached = table.extend(1000);
        assert!(matches!(
            reached,
            Ok(()) | Err(TableError::FractionOverflow { .. })
        ));
        assert!(table.period().is_none() && (reached.is_ok() || players > 22));
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    let rules = rules(3, Goal::Avoid, Ties::Random);
    let (limit, n) = (Table::limit(rules), Table::limit(rules) + 1);
    assert_eq!(
        Table::new(rules).extend(n),
        Err(TableError::BeyondReach { n, limit })
    );
}

#[test]
fn long_fractions_are_refused_and_the_rows_kept() {
    let rules = rules(24, Goal::Avoid, Ties::Random);
    let mut table = Table::new(rules);
    for _ in 0..2 {
        let error = table.extend(10_000).unwrap_err();
        assert_eq!(
            error,
            TableError::FractionOverflow {
                limit: table.reach()
            }
        );
    }
    let last = table.reach();
    let (counts, _) = &plain(rules, last as usize)[last as usize];
    assert_eq!(&exact(&table.counts(last).unwrap()), counts);
}
