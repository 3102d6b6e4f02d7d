//! Holds the tables of the tie rules `lowest` and `random` equal to the plain solver.

use num_rational::Ratio;
use proptest::{prelude::*, sample::select};

use crate::positions::{Position, Positions};
use crate::table::{CallTally, Fraction, Table, TableError};
use crate::{Goal, Players, Rules, Size, Ties, habits::Habit, job::Job};

type Exact = Ratio<i128>;

const GOALS: [Goal; 2] = [Goal::Avoid, Goal::Find];
const SELFISH: [Ties; 2] = [Ties::Lowest, Ties::Random];

fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
    Rules::new(Players::new(players).unwrap())
        .with_goal(goal)
        .with_ties(ties)
}

fn exact(fractions: &[Fraction]) -> Vec<Exact> {
    let ratio = |f: &Fraction| Exact::new_raw(f.numerator(), f.denominator());
    fractions.iter().map(ratio).collect()
}

fn check_against_plain(rules: Rules, last: u64) {
    let mut table = Table::new(rules);
    table.extend(last).unwrap();
    let plain = Positions::solve(rules, &[Habit::Perfect], Exact::from(1), last as usize);
    let mut uses = vec![0; last as usize + 1];
    for n in 1..=last {
        let (size, outcome) = (
            Size::new(n).unwrap(),
            plain.outcome(Position::new(n as usize, 0)),
        );
        let counts = &outcome.counts;
        let calls = &outcome
            .calls
            .iter()
            .map(|&call| call as u64)
            .collect::<Vec<_>>();
        let solution = table.solution(size, usize::MAX).unwrap();
        let offset = |count| count * rules.players.get() as i128 - i128::from(n);
        let offsets: Vec<Exact> = counts.iter().map(offset).collect();
        assert_eq!(&exact(&solution.counts), counts, "{rules:?} at {n}");
        assert_eq!(exact(&solution.offsets), offsets);
        assert_eq!(&solution.calls, calls, "{rules:?} at {n}");
        assert_eq!(solution.call_count, calls.len() as u64);
        let best: Vec<u64> = (0..=n + 1).filter(|&c| table.is_best(n, c)).collect();
        assert_eq!(&best, calls);
        let after = table.counts_after(size, calls[0]).unwrap();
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
    let plain = Positions::solve(rules, &[Habit::Perfect], Exact::from(1), last as usize);
    let outcome = plain.outcome(Position::new(last as usize, 0));
    assert_eq!(exact(&table.counts(last).unwrap()), outcome.counts);
}
