//! Habit tables against the exact solver, a plain rational solver and published figures.

use num_bigint::BigInt;
use number_bomb::habits::{Habit, Habit::*, HabitError, HabitTable, Seating, odds};
use number_bomb::table::Table;
use number_bomb::{Goal, Size, Ties};
use proptest::prelude::*;
use proptest::sample::select;

const RULE_SETS: [(Goal, Ties); 4] = [
    (Goal::Avoid, Ties::HurtNext),
    (Goal::Avoid, Ties::HelpNext),
    (Goal::Find, Ties::HurtNext),
    (Goal::Find, Ties::HelpNext),
];

/// The share of a chance that rounding may take in a game of some 40 calls, at 2e-16 for each.
const ROUNDING: f64 = 1e-14;

fn float(whole: &BigInt) -> f64 {
    let digits = whole.iter_u64_digits().rev();
    digits.fold(0.0, |high, digit| high * 2f64.powi(64) + digit as f64)
}

fn party(habits: &[Habit]) -> Seating {
    Seating::new(habits, Goal::Avoid, Ties::HurtNext).unwrap()
}

fn seatings(habits: &'static [Habit]) -> impl Strategy<Value = Seating> {
    (
        prop::collection::vec(select(habits), 2..=7),
        select(&RULE_SETS),
    )
        .prop_map(|(habits, (goal, ties))| Seating::new(&habits, goal, ties).unwrap())
}

/// One position of the plain solver.
struct Plain {
    /// Each seat's count, in `unit`ths.
    counts: Vec<BigInt>,
    /// The same after each call.
    after: Vec<Vec<BigInt>>,
    best_calls: Vec<u32>,
}

/// Every position up to `largest`, by size and mover, in exact arithmetic. A random seat divides by
/// the size, so with one `unit` must be a multiple of `largest!`.
fn plain(seating: &Seating, largest: usize, unit: &BigInt) -> Vec<Vec<Plain>> {
    let (habits, rules) = (seating.habits(), seating.rules());
    let k = habits.len();
    let empty = || Plain {
        counts: vec![BigInt::ZERO; k],
        after: vec![],
        best_calls: vec![],
    };
    let mut rows: Vec<Vec<Plain>> = vec![(0..k).map(|_| empty()).collect()];
    for n in 1..=largest {
        let position = |mover: usize| {
            let rest = |size: usize, seat: usize| &rows[size][(mover + 1) % k].counts[seat];
            let hit = |seat: usize| unit * u8::from(seat == mover);
            let after: Vec<Vec<BigInt>> = (1..=n)
                .map(|h| {
                    (0..k)
                        .map(|s| hit(s) + rest(h - 1, s) + rest(n - h, s))
                        .collect()
                })
                .collect();
            let dislike = |counts: &[BigInt]| -> Vec<BigInt> {
                let wants_small = |place| {
                    (rules.goal == Goal::Avoid) == (place == 0 || rules.ties == Ties::HelpNext)
                };
                (0..k)
                    .map(|place| {
                        &counts[(mover + place) % k] * if wants_small(place) { 1 } else { -1 }
                    })
                    .collect()
            };
            let best = after.iter().min_by_key(|counts| dislike(counts)).unwrap();
            let counts = match habits[mover] {
                Perfect => best.clone(),
                Random => (0..k)
                    .map(|s| after.iter().map(|counts| &counts[s]).sum::<BigInt>() / n)
                    .collect(),
                Middle => after[n.div_ceil(2) - 1].clone(),
                Edge => after[0].clone(),
            };
            let best_calls = (1..=n as u32)
                .filter(|&h| after[h as usize - 1] == *best)
                .collect();
            Plain {
                counts,
                after,
                best_calls,
            }
        };
        rows.push((0..k).map(position).collect());
    }
    rows
}

fn assert_matches_plain(seating: Seating, largest: usize, tolerance: f64) {
    let random = seating.habits().contains(&Random);
    let unit: BigInt = (1..=if random { largest } else { 1 }).product();
    let rows = plain(&seating, largest, &unit);
    let mut table = HabitTable::new(seating);
    for (n, row) in rows.iter().enumerate().skip(1) {
        let assert_close = |chances: Vec<f64>, counts: &[BigInt]| {
            for (chance, count) in chances.iter().zip(counts) {
                let exact = float(count) / float(&(&unit * n));
                assert!(
                    (chance - exact).abs() <= tolerance * exact,
                    "n = {n}: {chance} against {exact}"
                );
            }
        };
        for (mover, plain) in row.iter().enumerate() {
            let position = table.position(n as u32, mover).unwrap();
            assert_eq!(
                position.best_calls(),
                plain.best_calls,
                "n = {n}, mover {mover}"
            );
            assert!(!position.odds().near_tie, "n = {n}, mover {mover}");
            assert_close(position.chances(), &plain.counts);
            for (call, counts) in (1..).zip(&plain.after) {
                assert_close(position.chances_after(call).unwrap(), counts);
            }
            let own: Vec<_> = plain
                .after
                .iter()
                .map(|counts| counts[mover].clone())
                .collect();
            assert_close(position.risks(), &own);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn without_a_random_seat_the_table_is_exact(seating in seatings(&[Perfect, Perfect, Middle, Edge])) {
        assert_matches_plain(seating, 70, 0.0);
    }

    #[test]
    fn one_odd_seat_in_a_crowd_loses_no_best_call(
        players in 8..=12usize,
        odd in select(&[Middle, Edge, Random]),
        (goal, ties) in select(&RULE_SETS),
    ) {
        let mut habits = vec![Perfect; players];
        habits[0] = odd;
        let mut table = HabitTable::new(Seating::new(&habits, goal, ties).unwrap());
        // Rows are filled from the corners alone, and best calls are found among all calls.
        for (n, mover) in (1..=400).flat_map(|n| (1..players).map(move |mover| (n, mover))) {
            let position = table.position(n, mover).unwrap();
            let best = position.chances_after(position.best_calls()[0]).unwrap();
            let tolerance = if odd == Random { ROUNDING } else { 0.0 };
            let same = |(chance, best): (&f64, f64)| (chance - best).abs() <= tolerance * best;
            prop_assert!(position.chances().iter().zip(best).all(same), "n = {}, mover {}", n, mover);
        }
    }

    #[test]
    fn with_random_seats_the_ties_are_those_of_exact_fractions(
        seating in seatings(&[Perfect, Perfect, Random, Random, Middle, Edge]),
    ) {
        assert_matches_plain(seating, 30, ROUNDING);
    }

    #[test]
    fn stopping_and_resuming_changes_nothing(
        seating in seatings(&[Perfect, Random, Middle, Edge]),
        work in 0..5000u64,
    ) {
        let mut table = HabitTable::new(seating.clone());
        table.advance(300, work).unwrap();
        table.position(40, 1).unwrap();
        let mut last = 0.0;
        while last < 1.0 {
            let share = table.advance(200, work).unwrap();
            prop_assert!(share > last);
            last = share;
        }
        prop_assert_eq!(table.position(200, 0).unwrap().odds(), odds(seating, 200).unwrap());
    }
}

/// A long row of random seats brings the turn back so seldom that chances fall to 1e-14 and below.
#[test]
fn tiny_chances_still_decide_the_call() {
    let mut habits = [Random; 20];
    habits[0] = Perfect;
    let seating = Seating::new(&habits, Goal::Find, Ties::HelpNext).unwrap();
    let odds = odds(seating.clone(), 21).unwrap();
    assert_eq!(odds.calls, [1, 21]);
    assert_eq!(format!("{:.3}", odds.chances[2]), "0.090");
    assert_matches_plain(seating, 26, ROUNDING);

    for (index, (goal, ties)) in RULE_SETS.into_iter().enumerate() {
        let mut habits = [Random; 23];
        (habits[0], habits[1 + index], habits[9]) = (Perfect, Perfect, Edge);
        assert_matches_plain(Seating::new(&habits, goal, ties).unwrap(), 28, ROUNDING);
    }
}

#[test]
fn a_perfect_crowd_with_a_random_seat_calls_as_exact_fractions_do() {
    let mut habits = [Perfect; 20];
    habits[19] = Random;
    assert_matches_plain(party(&habits), 40, ROUNDING);
}

#[test]
fn all_perfect_tables_equal_the_exact_solver() {
    for (goal, ties) in RULE_SETS {
        for (players, largest) in [
            (2, 300),
            (3, 1200),
            (4, 1000),
            (5, 600),
            (7, 300),
            (12, 300),
            (64, 200),
        ] {
            let seating = Seating::new(&vec![Perfect; players], goal, ties).unwrap();
            let mut exact = Table::new(seating.rules());
            exact.extend(largest).unwrap();
            let mut table = HabitTable::new(seating);
            for n in 1..=largest {
                let solution = exact.solution(Size::new(n).unwrap(), 2000).unwrap();
                let odds = table.position(n as u32, 0).unwrap().odds();
                let chances: Vec<_> = solution
                    .counts
                    .iter()
                    .map(|count| count.to_f64() / n as f64)
                    .collect();
                let calls: Vec<_> = odds.calls.iter().map(|&call| u64::from(call)).collect();
                let context = format!("{players} players, {goal}, {ties}, n = {n}");
                assert_eq!(odds.chances, chances, "{context}");
                assert_eq!(calls, solution.calls, "{context}");
            }
        }
    }
}

/// The calls and the limit are from arXiv 2411.10502.
#[test]
fn against_a_random_caller_two_is_best_and_wins_0_598889() {
    let mut table = HabitTable::new(party(&[Perfect, Random]));
    for n in [20, 100, 1000, 10_000] {
        assert_eq!(table.position(n, 0).unwrap().best_calls(), [2, n - 1]);
    }
    let mut wins = |n: u32| table.position(n, 0).unwrap().chances()[1];
    let gaps = [100, 1000, 10_000].map(|n| (wins(n) - 0.598889).abs());
    assert!(
        gaps[0] > gaps[1] && gaps[1] > gaps[2] && gaps[2] < 1e-4,
        "{gaps:?}"
    );
    // The gap falls as 1/n, so the slope of the count reaches the limit's six places much sooner.
    let slope = 10_000.0 * wins(10_000) - 9999.0 * wins(9999);
    assert!((slope - 0.598889).abs() < 5e-7, "{slope}");
}

#[test]
fn rounding_stays_within_the_tolerance_at_a_large_size() {
    let mut habits = [Edge; 12];
    (habits[0], habits[5]) = (Perfect, Random);
    let total: f64 = odds(party(&habits), 10_000).unwrap().chances.iter().sum();
    assert!((total - 1.0).abs() < 1e-13, "{total}");
}

#[test]
fn each_habit_has_its_calls() {
    let calls = |habit, n| odds(party(&[habit, Random]), n).unwrap().calls;
    assert_eq!(calls(Middle, 9), [5]);
    assert_eq!(calls(Middle, 10), [5]);
    assert_eq!(calls(Edge, 10), [1]);
    assert_eq!(calls(Random, 4), [1, 2, 3, 4]);
    assert_eq!(calls(Perfect, 1), [1]);
}

#[test]
fn impossible_requests_are_refused_and_the_table_stays_usable() {
    for players in [0, 1, 65] {
        assert!(Seating::new(&vec![Edge; players], Goal::Avoid, Ties::HurtNext).is_err());
    }
    let mut habits = [Edge; 64];
    habits[0] = Middle;
    let mut table = HabitTable::new(party(&habits));
    let too_many = HabitError::TooManyNumbers {
        size: 10_001,
        max: 10_000,
    };
    assert_eq!(table.advance(10_001, 1), Err(too_many));
    assert!(table.position(0, 0).is_err());
    assert_eq!(
        table.position(5, 64).unwrap_err(),
        HabitError::NoSuchSeat { players: 64 }
    );
    let position = table.position(5, 0).unwrap();
    assert!(position.chances_after(0).is_err() && position.chances_after(6).is_err());
    assert_eq!(position.chances()[..4], [0.2, 0.4, 0.4, 0.0]);
}
