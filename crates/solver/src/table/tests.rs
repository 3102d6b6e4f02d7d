//! Holds every path through the engine equal to the plain solver.

use proptest::{prelude::*, sample::select};

use super::{
    CallList, Method, Table,
    engine::{Phasing, Tuning},
    simd::Path,
};
use crate::{
    Goal, Players, Rules, Size, TieOrder, Ties,
    habits::Habit,
    job::{Budget, Job},
    order::any_order,
    positions::{Outcome, Position, Positions},
};

fn rule_sets(players: usize) -> Vec<Rules> {
    let players = Players::new(players).unwrap();
    let with = |goal| {
        [Ties::HurtNext, Ties::HelpNext].map(|ties| Rules {
            players,
            goal,
            ties,
        })
    };
    [with(Goal::Avoid), with(Goal::Find)].concat()
}

fn paths() -> Vec<Path> {
    match Path::fastest() {
        Path::Builtin => vec![Path::Builtin],
        #[cfg(target_arch = "x86_64")]
        avx2 => vec![Path::Builtin, avx2],
    }
}

/// The plain solver's outcomes for the sizes 0 to `last`.
fn reference(rules: Rules, last: usize) -> Vec<Outcome<u64>> {
    let solved = Positions::solve(rules, &[Habit::Perfect], 1, last);
    (0..=last)
        .map(|n| solved.outcome(Position::new(n, 0)).clone())
        .collect()
}

fn assert_matches(table: &Table, expected: &[Outcome<u64>], context: impl std::fmt::Debug) {
    let mut list = CallList::new(&(1..=expected.len() as u64));
    for (n, row) in expected.iter().enumerate().skip(1) {
        let calls: Vec<_> = row.calls.iter().map(|&call| call as u64).collect();
        let found = table.solution(Size::new(n as u64).unwrap(), n).unwrap();
        let place = (table.rules(), n, &context);
        assert_eq!(found.counts, row.counts, "{place:?}");
        assert_eq!(found.calls, calls, "{place:?}");
        assert_eq!(found.call_count, row.calls.len() as u64, "{place:?}");
        let listed = list.calls(table, n as u64, n).unwrap();
        assert_eq!(listed, (found.calls, found.call_count), "{place:?}");
    }
}

fn assert_same_rows(a: &Table, b: &Table, last: u64, context: impl std::fmt::Debug) {
    let difference = (0..=last).find(|&n| a.offsets(n).unwrap() != b.offsets(n).unwrap());
    assert_eq!(difference, None, "{:?} {context:?}", a.rules());
}

fn extended(rules: Rules, tuning: Tuning, last: u64) -> Table {
    let mut table = Table::tuned(rules, tuning);
    table.extend(last).unwrap();
    table
}

/// The comparisons below run on [`paths`], which must leave out no path that this processor has.
#[test]
fn every_path_of_this_processor_is_tested() {
    #[cfg(target_arch = "x86_64")]
    let has_avx2 = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_avx2 = false;
    assert_eq!(paths().len(), 1 + usize::from(has_avx2), "{:?}", paths());
    if !has_avx2 {
        use std::io::Write;
        // Written past the test harness's capture, so that it shows in a passing run.
        let note = "skipped: the AVX2 path, which this processor lacks";
        writeln!(std::io::stderr(), "{note}").unwrap();
    }
}

#[test]
fn every_rule_set_matches_the_reference() {
    for rules in (2..=64).flat_map(rule_sets) {
        let expected = reference(rules, 270);
        for path in paths() {
            let tuning = Tuning {
                path,
                ..Tuning::default()
            };
            assert_matches(&extended(rules, tuning, 270), &expected, path);
        }
    }
}

/// By tiles and by pushes, on keys and on wide rows.
#[test]
fn every_order_of_three_to_five_players_matches_the_reference() {
    let wide = Tuning {
        largest_digit: 0,
        ..Tuning::default()
    };
    for players in [3, 4, 5].map(|count| Players::new(count).unwrap()) {
        for ties in TieOrder::all(players) {
            for goal in [Goal::Avoid, Goal::Find] {
                let rules = Rules::new(players).with_goal(goal).with_ties(ties);
                let expected = reference(rules, 400);
                for tuning in [Tuning::default(), pushing(64), wide] {
                    assert_matches(&extended(rules, tuning, 400), &expected, tuning);
                }
            }
        }
    }
}

/// A tuning under which pushes start early, and are kept however slow they are.
fn pushing(segment: usize) -> Tuning {
    Tuning {
        segment,
        always_push: true,
        ..Tuning::default()
    }
}

/// One thread, and several if the crate has them.
fn thread_counts() -> Vec<usize> {
    if cfg!(all(feature = "threads", not(target_family = "wasm"))) {
        vec![1, 2, 5]
    } else {
        vec![1]
    }
}

/// The measured wave, no wave, one that leaves classes empty, and a short and a long wrong one.
fn waves() -> Vec<Option<Phasing>> {
    let given = [(0, 1), (1 << 30, 32), (0x9e37_79b9, 12), (1_500_000, 32)];
    let given = given.map(|(frequency, classes)| Some(Phasing { frequency, classes }));
    [None].into_iter().chain(given).collect()
}

#[test]
fn tables_of_several_groups_match_the_reference() {
    for rules in [4, 5, 6].into_iter().flat_map(rule_sets) {
        let expected = reference(rules, 4400);
        let by_tiles = extended(rules, Tuning::default(), 4400);
        assert_matches(&by_tiles, &expected, "tiles");
        for (path, phasing) in paths()
            .into_iter()
            .flat_map(|path| waves().into_iter().map(move |phasing| (path, phasing)))
        {
            for (threads, segment) in thread_counts()
                .into_iter()
                .flat_map(|threads| [(threads, 64), (threads, 1024)])
            {
                let tuning = Tuning {
                    path,
                    phasing,
                    threads,
                    ..pushing(segment)
                };
                assert_same_rows(&extended(rules, tuning, 4400), &by_tiles, 4400, tuning);
            }
        }
    }
}

#[test]
fn corners_lose_no_best_split() {
    for rules in [9, 12, 20].into_iter().flat_map(rule_sets) {
        let expected = reference(rules, 1800);
        for path in paths() {
            let tuning = Tuning {
                path,
                ..Tuning::default()
            };
            assert_matches(&extended(rules, tuning, 1800), &expected, path);
        }
    }
}

/// These orders lead to staircases, so their tables change the stride of their corners on the way.
#[test]
fn a_change_of_stride_loses_no_best_split() {
    for (players, ties) in [
        (12, "hurt3"),
        (12, "help2"),
        (20, "hurt3"),
        (20, "help2-help3"),
    ] {
        for goal in [Goal::Avoid, Goal::Find] {
            let rules = Rules::new(Players::new(players).unwrap()).with_goal(goal);
            let rules = rules.with_ties(ties.parse().unwrap());
            let table = extended(rules, Tuning::default(), 1300);
            assert_matches(&table, &reference(rules, 1300), "tiles");
        }
    }
}

/// Too long for the reference, but it crosses pages, and the methods share no search.
#[test]
fn the_two_methods_agree_on_long_tables() {
    for rules in [4, 5, 6].into_iter().flat_map(rule_sets) {
        let last = if rules == rule_sets(4)[0] {
            540_000
        } else {
            70_000
        };
        let unpacked = Tuning {
            largest_digit: 0,
            ..Tuning::default()
        };
        let by_tiles = extended(rules, unpacked, last);
        let most_threads = thread_counts().pop().unwrap();
        // Segments this short make pushes lose their first trials, so the methods take turns.
        let taking_turns = Tuning {
            segment: 64,
            ..Tuning::default()
        };
        let threaded = Tuning {
            threads: most_threads,
            ..pushing(2048)
        };
        let usual = paths().into_iter().map(|path| Tuning {
            path,
            ..Tuning::default()
        });
        for tuning in usual.chain([taking_turns, threaded]) {
            assert_same_rows(&extended(rules, tuning, last), &by_tiles, last, tuning);
        }
    }
}

/// The two searches for best calls share no code, and these tables span several groups of tiles.
#[test]
fn calls_listed_while_a_table_grows_are_those_of_each_size() {
    for rules in [4, 5, 8, 24].into_iter().flat_map(rule_sets) {
        let (mut table, last) = (Table::new(rules), 21_000);
        let mut list = CallList::new(&(1..=last));
        for n in (1..last).step_by(211).flat_map(|n| n..n + 3) {
            table.extend(n).unwrap();
            let max_calls = n as usize % 40;
            let found = table.solution(Size::new(n).unwrap(), max_calls).unwrap();
            let listed = list.calls(&table, n, max_calls).unwrap();
            assert_eq!(listed, (found.calls, found.call_count), "{rules:?} {n}");
        }
    }
}

#[test]
fn storage_widens_in_the_middle_of_the_push_method() {
    for (players, digits) in [(4, 20..80), (5, 100..400), (6, 200..1100)] {
        let rules = rule_sets(players)[0];
        let expected = reference(rules, 3000);
        let mut widened_at = Vec::new();
        for largest_digit in digits.clone().step_by(digits.len() / 12) {
            let tuning = Tuning {
                largest_digit,
                ..pushing(64)
            };
            let table = extended(rules, tuning, 3000);
            assert_matches(&table, &expected, tuning);
            let Method::Ranked(rows, _) = &table.method else {
                panic!("{rules:?} are ranked")
            };
            widened_at.push(rows.keys::<i32>().len() + rows.keys::<i64>().len());
        }
        assert!(
            widened_at.iter().any(|n| (500..3000).contains(n)),
            "{widened_at:?}"
        );
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let players = prop_oneof![5 => 4..7usize, 2 => 2..13usize, 1 => 13..=64usize];
    players.prop_flat_map(|players| {
        let named = select(rule_sets(players));
        let ordered = (named.clone(), any_order(players));
        prop_oneof![
            named,
            ordered.prop_map(|(rules, ties)| rules.with_ties(ties))
        ]
    })
}

fn any_tuning() -> impl Strategy<Value = Tuning> {
    let digit = prop_oneof![2 => Just(i32::MAX), 1 => 0..70, 1 => 70..300];
    (
        select(paths()),
        select(vec![1, 3000, 1_000_000]),
        6..9u32,
        digit,
        select(thread_counts()),
        select(waves()),
        any::<bool>(),
    )
        .prop_map(
            |(path, step, bits, largest_digit, threads, phasing, always_push)| Tuning {
                path,
                step,
                segment: 1 << bits,
                largest_digit,
                threads,
                phasing,
                always_push,
            },
        )
}

/// Sizes next to the edges of runs, tiles and segments.
fn near_an_edge() -> impl Strategy<Value = u64> {
    (1..40u64, 0..5u64).prop_map(|(runs, past)| 32 * runs + past - 2)
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn stopping_and_resuming_changes_no_row(
        rules in any_rules(),
        tuning in any_tuning(),
        legs in prop::collection::vec((near_an_edge(), 1..400usize), 0..8),
        last in near_an_edge(),
    ) {
        let mut table = Table::tuned(rules, tuning);
        for (target, steps) in legs {
            let before = table.reach();
            for _ in 0..steps {
                table.towards(target).advance(&mut Budget::new(1)).unwrap();
            }
            prop_assert!((before..=before.max(target)).contains(&table.reach()));
        }
        table.extend(last).unwrap();
        assert_matches(&table, &reference(rules, last as usize), tuning);
    }
}
