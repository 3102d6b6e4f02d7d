//! Teams, weights and passes against the plain solver, in every mix and every position.

use super::super::states::PASS as FAST_PASS;
use super::*;
use crate::page::SeatingStrips;
use crate::positions::{Extras, PASS};

/// A table of `n` numbers, with teams, weights and passes as the three bits of `mix` say.
fn tables(mix: u8, habits: &'static [Habit]) -> impl Strategy<Value = (Seating, usize)> {
    // Only weights make the plain solver cubic. Most are 1, so that some ranges are alike.
    let sizes = if mix & 2 == 0 { 1..=26usize } else { 1..=11 };
    let seat = (select(habits), 0..3u8, select(&[0, 0, 1, 1, 2]));
    let weight = select(&[0, 0, 1, 1, 1, 1, 2, 5, Seating::MAX_WEIGHT]);
    let lists = (
        with_rules(prop::collection::vec(
            seat,
            2..=if mix & 4 == 0 { 6 } else { 4 },
        )),
        sizes.prop_flat_map(move |n| prop::collection::vec(weight.clone(), n)),
    );
    lists.prop_filter_map("no weight", move |((seats, rules), weights)| {
        let (habits, teams, passes): (Vec<_>, Vec<u8>, Vec<_>) = seats.into_iter().collect();
        let mut seating = Seating::new(&habits, rules.0, rules.1).unwrap();
        if mix & 1 != 0 {
            seating = seating.with_teams(&teams).unwrap();
        }
        if mix & 2 != 0 {
            seating = seating.with_weights(&weights).ok()?;
        }
        if mix & 4 != 0 {
            seating = seating.with_passes(&passes).unwrap();
        }
        Some((seating, weights.len()))
    })
}

/// Calls `check` with each position that has any weight, as the plain solver and the table see it,
/// and with what a chance of 1 is in the plain solver's counts.
fn each_position(
    seating: &Seating,
    n: usize,
    mut check: impl FnMut(&Positions<BigInt>, Position, super::super::Outlook, &BigInt),
) {
    let extras = Extras {
        teams: seating.teams().to_vec(),
        weights: seating.weights().unwrap_or_default().to_vec(),
        passes: seating.passes().to_vec(),
    };
    let (players, unit) = (seating.players(), unit(seating, n));
    let plain = Positions::solve_with(seating.rules(), seating.habits(), extras, unit.clone(), n);
    let mut table = HabitTable::new(seating.clone());
    let lows = 1..=seating.weights().map_or(1, <[u32]>::len);
    let ranges = lows.flat_map(|low| (1..=n + 1 - low).map(move |size| (low, size)));
    for (low, size) in ranges {
        let weights = seating.weights().map(|all| &all[low - 1..][..size]);
        let total = weights.map_or(size as u32, |weights| weights.iter().sum());
        for index in 0..plain.one_pass(players) * players {
            let (passes, mover) = (index / players, index % players);
            let position = Position {
                low,
                size,
                mover,
                passes,
            };
            let held = Vec::from_iter((0..players).map(|seat| plain.passes(position, seat) as u32));
            let (low, high) = (low as u32, (low + size - 1) as u32);
            match table.midgame(low..=high, mover, &held) {
                Ok(outlook) => check(&plain, position, outlook, &(&unit * total)),
                Err(error) => {
                    assert_eq!((total, error), (0, HabitError::NoWeightLeft { low, high }));
                }
            }
        }
    }
}

fn assert_all_match_plain(seating: &Seating, n: usize) {
    let players = seating.players();
    let tolerance = if seating.has_random_seat() {
        ROUNDING
    } else {
        0.0
    };
    each_position(seating, n, |plain, position, outlook, cases| {
        let (odds, outcome) = (outlook.odds().unwrap(), plain.outcome(position));
        let moves = |pass: bool, calls: &[u32]| {
            let calls = calls.iter().map(|&call| call as usize);
            Vec::from_iter(pass.then_some(PASS).into_iter().chain(calls))
        };
        assert_eq!(
            moves(odds.habit_passes, &odds.calls),
            outcome.calls,
            "{position:?}"
        );
        assert_eq!(
            moves(odds.pass, &odds.best_calls),
            plain.best_calls(position),
            "{position:?}"
        );
        let assert_chances = |chances: &[f64], count: &dyn Fn(usize) -> BigInt| {
            for place in 0..players {
                let chance = chances[(position.mover + place) % players];
                assert_close(chance, &count(place), cases, tolerance);
            }
        };
        assert_chances(&odds.chances, &|place| outcome.counts[place].clone());
        for (call, risk) in (1..).zip(outlook.risks().unwrap()) {
            let chances = outlook.chances_after(call as u32).unwrap();
            assert_eq!(risk, chances[position.mover]);
            assert_chances(&chances, &|place| plain.count_after(position, call, place));
        }
        let passed = outlook.chances_after_pass();
        assert_eq!(passed.is_some(), plain.passes(position, position.mover) > 0);
        if let Some(chances) = passed {
            assert_chances(&chances, &|place| plain.count_after(position, PASS, place));
        }
    });
}

fn any_mix(habits: &'static [Habit]) -> impl Strategy<Value = (Seating, usize)> {
    (1..8u8).prop_flat_map(move |mix| tables(mix, habits))
}

#[test]
fn every_mix_has_the_plain_chances_and_moves_in_every_position() {
    const EXACT: &[Habit] = &[Perfect, Perfect, Perfect, Middle, Edge];
    const ANY: &[Habit] = &[Perfect, Perfect, Perfect, Random, Random, Middle, Edge];
    for (mix, habits) in (1..8).flat_map(|mix| [&[Perfect], EXACT, ANY].map(|habits| (mix, habits)))
    {
        let mut runner = proptest::test_runner::TestRunner::new(seeded(10));
        let outcome = runner.run(&tables(mix, habits), |(seating, n)| {
            assert_all_match_plain(&seating, n);
            Ok(())
        });
        outcome.unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Small games seldom have near ties, so here the precise counts rank all moves, unasked.
    #[test]
    fn precise_counts_rank_moves_as_exact_fractions_do(
        (seating, n) in any_mix(&[Perfect, Random, Random, Middle]),
        seats in 1..4u64,
    ) {
        let (players, mut precise) = (seating.players(), Precise::new(seats, 3));
        each_position(&seating, n, |plain, position, outlook, _| {
            let count = |&chosen: &usize| -> BigInt {
                let call = if chosen == FAST_PASS { PASS } else { chosen + 1 };
                let counted = |place: &usize| seats >> ((position.mover + place) % players) & 1 == 1;
                (0..players).filter(counted).map(|place| plain.count_after(position, call, place)).sum()
            };
            let pass = outlook.chances_after_pass().map(|_| FAST_PASS);
            let mut moves = Vec::from_iter((0..position.size).chain(pass));
            let least = moves.iter().map(count).min().unwrap();
            let best = Vec::from_iter(moves.iter().copied().filter(|it| count(it) == least));
            precise.extend(outlook).unwrap();
            precise.keep_best(&mut moves, outlook, false).unwrap();
            assert_eq!(moves, best, "{position:?}");
        });
    }

    #[test]
    fn the_cells_of_a_strip_add_up_to_the_chances((seating, n) in any_mix(&[Perfect, Perfect, Middle, Edge])) {
        let mut table = HabitTable::new(seating.clone());
        let opening = table.position(n as u32, 0).unwrap();
        let chances = |strip: &Vec<usize>| {
            let mut counts = vec![0; seating.players()];
            for (number, &seat) in strip.iter().enumerate() {
                counts[seat] += seating.weights().map_or(1, |weights| weights[number]);
            }
            Vec::from_iter(counts.into_iter().map(|count| f64::from(count) / f64::from(opening.total())))
        };
        let strips = SeatingStrips::new(opening).unwrap().unwrap();
        prop_assert_eq!(chances(&strips.played), opening.chances());
        prop_assert_eq!(strips.after_pass.as_ref().map(chances), opening.chances_after_pass());
        for (call, strip) in (1..).zip(&strips.after) {
            prop_assert_eq!(chances(strip), opening.chances_after(call).unwrap());
        }
    }

    #[test]
    fn stopping_and_resuming_changes_nothing(
        (seating, n) in any_mix(&[Perfect, Random, Middle]),
        work in 0..500u64,
    ) {
        let (mut table, mut last) = (HabitTable::new(seating.clone()), 0.0);
        while last < 1.0 {
            let share = table.towards(n as u32).advance(&mut Budget::new(work)).unwrap().share();
            prop_assert!(share > last);
            last = share;
        }
        prop_assert_eq!(table.position(n as u32, 0).unwrap().odds(), odds(seating, n as u32));
    }
}

/// The games above are shorter than a run of calls, and hardly longer than a band of starts.
#[test]
fn longer_weighted_games_are_those_of_the_plain_solver_too() {
    let weights = Vec::from_iter((0..36).map(|number| number * number % 37 % 4));
    for ((goal, ties), second) in RULE_SETS.into_iter().zip([Perfect, Random, Random, Middle]) {
        let seating = Seating::new(&[Perfect, second, Perfect], goal, ties).unwrap();
        let seating = seating.with_teams(&[0, 1, 1]).unwrap();
        assert_all_match_plain(&seating.with_weights(&weights).unwrap(), weights.len());
    }
}

/// Sizes without weights are filled from the corners alone, which only larger games put to the test.
#[test]
fn corners_lose_no_best_move_of_a_team_or_with_a_pass() {
    for (goal, ties) in RULE_SETS {
        let seating = Seating::new(&[Perfect; 4], goal, ties).unwrap();
        for teams in [[0, 1, 1, 2], [0, 1, 0, 1], [0, 0, 1, 1]] {
            let seating = seating.clone().with_teams(&teams).unwrap();
            let even = seating.with_passes(&[0, 1, 0, 0]).unwrap();
            let weighted = even.clone().with_weights(&[3; 120]).unwrap();
            assert_eq!(odds(even, 120).unwrap(), odds(weighted, 120).unwrap());
        }
    }
}
