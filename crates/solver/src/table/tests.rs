//! Holds every path through the engine equal to the reference.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{Table, engine::Tuning, reference, simd::Path, store::key::LARGEST_DIGIT};
use crate::{Goal, Players, Rules, Size, Ties};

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

fn assert_matches(table: &Table, expected: &[reference::Row], context: impl std::fmt::Debug) {
    for (n, row) in expected.iter().enumerate().skip(1) {
        let found = table.solution(Size::new(n as u64).unwrap(), n).unwrap();
        let place = (table.rules(), n, &context);
        assert_eq!(found.counts, row.counts, "{place:?}");
        assert_eq!(found.calls, row.calls, "{place:?}");
        assert_eq!(found.call_count, row.calls.len() as u64, "{place:?}");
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
        let expected = reference::solve(rules, 270);
        for path in paths() {
            let tuning = Tuning {
                path,
                ..Tuning::default()
            };
            assert_matches(&extended(rules, tuning, 270), &expected, path);
        }
    }
}

#[test]
fn tables_of_several_groups_match_the_reference() {
    for rules in [4, 5].into_iter().flat_map(rule_sets) {
        let expected = reference::solve(rules, 4400);
        for (path, segment) in paths()
            .into_iter()
            .flat_map(|path| [(path, 64), (path, 1024)])
        {
            let tuning = Tuning {
                path,
                segment,
                ..Tuning::default()
            };
            assert_matches(&extended(rules, tuning, 4400), &expected, tuning);
        }
    }
}

#[test]
fn corners_lose_no_best_split() {
    for rules in [9, 12, 20].into_iter().flat_map(rule_sets) {
        let expected = reference::solve(rules, 1800);
        for path in paths() {
            let tuning = Tuning {
                path,
                ..Tuning::default()
            };
            assert_matches(&extended(rules, tuning, 1800), &expected, path);
        }
    }
}

/// Too long for the reference, but it crosses pages, and the methods share no search.
#[test]
fn the_two_methods_agree_on_long_tables() {
    for (rules, last) in rule_sets(4)
        .into_iter()
        .zip([540_000, 70_000, 70_000, 70_000])
    {
        let by_tiles = extended(
            rules,
            Tuning {
                largest_digit: 0,
                ..Tuning::default()
            },
            last,
        );
        for path in paths() {
            for segment in [512, Tuning::default().segment] {
                let tuning = Tuning {
                    path,
                    segment,
                    ..Tuning::default()
                };
                assert_same_rows(&extended(rules, tuning, last), &by_tiles, last, tuning);
            }
        }
    }
}

#[test]
fn storage_widens_in_the_middle_of_the_push_method() {
    let rules = rule_sets(4)[0];
    let expected = reference::solve(rules, 3000);
    let mut widened_at = Vec::new();
    for largest_digit in (20..80).step_by(4) {
        let tuning = Tuning {
            largest_digit,
            segment: 64,
            ..Tuning::default()
        };
        let table = extended(rules, tuning, 3000);
        assert_matches(&table, &expected, tuning);
        widened_at.push(table.rows.keys().len());
    }
    assert!(
        widened_at.iter().any(|n| (500..3000).contains(n)),
        "{widened_at:?}"
    );
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let players = prop_oneof![3 => Just(4usize), 2 => 2..13usize, 1 => 13..=64usize];
    players.prop_flat_map(|players| select(rule_sets(players)))
}

fn any_tuning() -> impl Strategy<Value = Tuning> {
    let digit = prop_oneof![Just(LARGEST_DIGIT), 0..70];
    (
        select(paths()),
        select(vec![1, 3000, 1_000_000]),
        6..9u32,
        digit,
    )
        .prop_map(|(path, step, bits, largest_digit)| Tuning {
            path,
            step,
            segment: 1 << bits,
            largest_digit,
        })
}

/// Sizes next to the edges of runs, tiles and segments.
fn near_an_edge() -> impl Strategy<Value = u64> {
    (1..40u64, 0..5u64).prop_map(|(runs, past)| 32 * runs + past - 2)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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
                table.advance(target).unwrap();
            }
            prop_assert!((before..=before.max(target)).contains(&table.reach()));
        }
        table.extend(last).unwrap();
        assert_matches(&table, &reference::solve(rules, last as usize), tuning);
    }
}
