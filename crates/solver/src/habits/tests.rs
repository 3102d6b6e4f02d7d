//! Habit tables against the plain solver, the table of perfect seats and published figures.

mod extras;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use proptest::{prelude::*, sample::select};

use super::precise::Precise;
use super::{Friends, Habit, Habit::*, HabitError, HabitTable, Seating, odds, pocket_rule};
use crate::job::{Budget, Job};
use crate::positions::{Position, Positions};
use crate::{Goal, Size, Ties, order::any_order, seeded, table::Table};

const RULE_SETS: [(Goal, Ties); 4] = [
    (Goal::Avoid, Ties::HurtNext),
    (Goal::Avoid, Ties::HelpNext),
    (Goal::Find, Ties::HurtNext),
    (Goal::Find, Ties::HelpNext),
];

/// The share of a chance that rounding may take in a game of some 40 calls, at 2e-16 for each.
const ROUNDING: f64 = 1e-14;

fn party(habits: &[Habit]) -> Seating {
    Seating::new(habits, Goal::Avoid, Ties::HurtNext).unwrap()
}

fn seatings(habits: &'static [Habit]) -> impl Strategy<Value = Seating> {
    with_rules(prop::collection::vec(select(habits), 2..=7))
        .prop_map(|(habits, (goal, ties))| Seating::new(&habits, goal, ties).unwrap())
}

/// Some `seats` and rules for them, of which a third have an order for their tie rule.
fn with_rules<Seat: Clone + std::fmt::Debug>(
    seats: impl Strategy<Value = Vec<Seat>>,
) -> impl Strategy<Value = (Vec<Seat>, (Goal, Ties))> {
    seats.prop_flat_map(|seats| {
        let ordered = (select(&[Goal::Avoid, Goal::Find]), any_order(seats.len()));
        (
            Just(seats),
            prop_oneof![2 => select(&RULE_SETS), 1 => ordered],
        )
    })
}

/// The weight that keeps the plain solver's counts whole: a random seat divides by each size at most once.
fn unit(seating: &Seating, largest: usize) -> BigInt {
    let random = seating.has_random_seat();
    (1..=if random { largest } else { 1 }).product()
}

/// The plain solver up to `largest`, and its [`unit`].
fn plain(seating: &Seating, largest: usize) -> (Positions<BigInt>, BigInt) {
    let weight = unit(seating, largest);
    let (rules, habits) = (seating.rules(), seating.habits());
    (
        Positions::solve(rules, habits, weight.clone(), largest),
        weight,
    )
}

fn assert_close(chance: f64, count: &BigInt, cases: &BigInt, tolerance: f64) {
    let exact = count.to_f64().unwrap() / cases.to_f64().unwrap();
    assert!(
        (chance - exact).abs() <= tolerance * exact,
        "{chance} against {count}/{cases}"
    );
}

fn assert_matches_plain(seating: Seating, largest: usize, tolerance: f64) {
    let ((plain, weight), players) = (plain(&seating, largest), seating.players());
    let mut table = HabitTable::new(seating);
    for (n, mover) in (1..=largest).flat_map(|n| (0..players).map(move |mover| (n, mover))) {
        let (position, outlook) = (
            Position::new(n, mover),
            table.position(n as u32, mover).unwrap(),
        );
        let (outcome, odds, cases) = (
            plain.outcome(position),
            outlook.odds().unwrap(),
            &weight * n,
        );
        let calls = [odds.calls, odds.best_calls]
            .map(|calls| calls.iter().map(|&call| call as usize).collect::<Vec<_>>());
        assert_eq!(
            calls,
            [outcome.calls.clone(), plain.best_calls(position)],
            "{position:?}"
        );
        assert!(!odds.near_tie, "{position:?}");
        let seats = (mover..players).chain(0..mover);
        for (seat, count) in seats.clone().zip(&outcome.counts) {
            assert_close(odds.chances[seat], count, &cases, tolerance);
        }
        for (call, risk) in (1..).zip(outlook.risks().unwrap()) {
            let chances = outlook.chances_after(call as u32).unwrap();
            assert_eq!(risk, chances[mover]);
            for (place, seat) in seats.clone().enumerate() {
                let count = plain.count_after(position, call, place);
                assert_close(chances[seat], &count, &cases, tolerance);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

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
            let best = position.chances_after(position.odds().unwrap().best_calls[0]).unwrap();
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
        table.towards(300).advance(&mut Budget::new(work)).unwrap();
        table.position(40, 1).unwrap();
        let mut last = 0.0;
        while last < 1.0 {
            let share = table.towards(200).advance(&mut Budget::new(work)).unwrap().share();
            prop_assert!(share > last);
            last = share;
        }
        prop_assert_eq!(table.position(200, 0).unwrap().odds().unwrap(), odds(seating, 200).unwrap());
    }
}

#[test]
fn the_pocket_rule_has_the_plain_chances_of_the_middle_and_of_best_play() {
    for (friends, habit) in [(Friends::Random, Random), (Friends::Middle, Middle)] {
        for (players, n) in [(2, 1), (2, 40), (3, 25), (7, 40), (12, 30)] {
            let rule = pocket_rule(players, n as u32, friends).unwrap();
            for (own, chance) in [(Middle, rule.middle_chance), (Perfect, rule.best_chance)] {
                let mut habits = vec![habit; players];
                habits[0] = own;
                let (plain, weight) = plain(&party(&habits), n);
                let count = |mover| {
                    &plain.outcome(Position::new(n, mover)).counts[(players - mover) % players]
                };
                assert_close(
                    chance,
                    &(0..players).map(count).sum(),
                    &(weight * n * players),
                    ROUNDING,
                );
            }
        }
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

/// The two best splits differ by less than rounding.
#[test]
fn a_near_tie_is_decided() {
    let habits = [Perfect, Random, Random, Random, Random, Middle];
    let seating = Seating::new(&habits, Goal::Find, Ties::HelpNext).unwrap();
    let (mut table, largest) = (HabitTable::new(seating), 2767);
    let odds = table.position(largest as u32, 0).unwrap().odds().unwrap();
    assert_eq!((odds.calls, odds.near_tie), (vec![1365, 1403], false));

    // The plain solver is too slow for this size, so seat 0's exact counts follow the table's calls.
    let hit: BigInt = (1..=largest).product();
    let mut counts = vec![vec![BigInt::ZERO]; habits.len()];
    let mut totals = vec![BigInt::ZERO; habits.len()];
    for n in 1..largest {
        for (mover, habit) in habits.into_iter().enumerate() {
            let next = (mover + 1) % habits.len();
            let left = if habit == Random {
                &totals[next] * 2 / n
            } else {
                let odds = table.position(n as u32, mover).unwrap().odds().unwrap();
                let call = odds.calls[0] as usize;
                &counts[next][call - 1] + &counts[next][n - call]
            };
            counts[mover].push(if mover == 0 { left + &hit } else { left });
        }
        (totals.iter_mut().zip(&counts)).for_each(|(total, counts)| *total += &counts[n]);
    }
    let after = |call: usize| &counts[1][call - 1] + &counts[1][largest - call];
    let most = (1..=largest).map(after).max().unwrap();
    let best: Vec<_> = (1..=largest).filter(|&call| after(call) == most).collect();
    assert_eq!(best, [1365, 1403]);
}

#[test]
fn precise_counts_rank_calls_as_exact_fractions_do_at_every_width() {
    let (habits, largest) = ([Perfect, Random, Middle, Random, Edge], 30);
    let (plain, _) = plain(&party(&habits), largest);
    let mut table = HabitTable::new(party(&habits));
    for (seat, width) in (0..habits.len()).flat_map(|seat| [2, 4, 8].map(|width| (seat, width))) {
        let mut precise = Precise::new(1 << seat, width);
        for (n, largest) in (1..=largest).flat_map(|n| [(n, false), (n, true)]) {
            let count = |below| plain.count_after(Position::new(n, 0), below + 1, seat);
            let key = |below| if largest { -count(below) } else { count(below) };
            let least = (0..n).map(key).min().unwrap();
            let (mut splits, position) = ((0..n).collect(), table.position(n as u32, 0).unwrap());
            precise.extend(position).unwrap();
            precise.keep_best(&mut splits, position, largest).unwrap();
            let best: Vec<_> = (0..n).filter(|&below| key(below) == least).collect();
            assert_eq!(splits, best, "seat {seat}, n = {n}");
        }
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
                let odds = table.position(n as u32, 0).unwrap().odds().unwrap();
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
        assert_eq!(
            table.position(n, 0).unwrap().odds().unwrap().best_calls,
            [2, n - 1]
        );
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
    assert_eq!(table.towards(10_001).finish(), Err(too_many));
    assert!(table.position(0, 0).is_err());
    assert_eq!(
        table.position(5, 64).unwrap_err(),
        HabitError::NoSuchSeat { players: 64 }
    );
    let position = table.position(5, 0).unwrap();
    assert!(position.chances_after(0).is_err() && position.chances_after(6).is_err());
    assert_eq!(position.chances()[..4], [0.2, 0.4, 0.4, 0.0]);
}
