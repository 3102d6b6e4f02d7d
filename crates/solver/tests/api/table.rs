//! The table through its public interface.

use std::collections::BTreeMap;

use number_bomb::{
    Goal::{self, Avoid, Find},
    MAX_NUMBER, Players, Rules, Size,
    Ties::{self, HelpNext, HurtNext},
    job::{Budget, Job, Progress},
    table::{CallTally, Table, TableError, solve},
};
use proptest::{prelude::*, sample::select};

fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
    Rules::new(Players::new(players).unwrap())
        .with_goal(goal)
        .with_ties(ties)
}

fn rule_sets(players: usize) -> Vec<Rules> {
    [Avoid, Find]
        .map(|goal| [HurtNext, HelpNext].map(|ties| rules(players, goal, ties)))
        .concat()
}

fn table(rules: Rules, last: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(last).unwrap();
    table
}

fn size(n: u64) -> Size {
    Size::new(n).unwrap()
}

#[test]
fn the_known_periods_are_found_and_proved() {
    let mut known = vec![
        (rules(2, Avoid, HurtNext), 0, 4),
        (rules(2, Avoid, HelpNext), 0, 4),
        (rules(3, Avoid, HurtNext), 511, 36),
        (rules(3, Avoid, HelpNext), 1, 12),
        (rules(3, Find, HelpNext), 0, 18),
    ];
    known.extend((2..=64).map(|players| (rules(players, Find, HurtNext), 0, players as u64)));
    for (rules, start, length) in known {
        let needed = 2 * (start + length);
        let mut table = table(rules, needed - 1);
        assert_eq!(table.period(), None, "{rules:?}");
        table.extend(needed).unwrap();
        let period = table.period().unwrap();
        assert_eq!((period.start, period.period), (start, length), "{rules:?}");
        assert_eq!(period.last_row_needed(), needed);

        table.extend(MAX_NUMBER).unwrap();
        assert_eq!(table.reach(), needed, "the table stops growing");
    }
}

/// Plays a game for every hidden number, with `choose` picking among the best calls.
fn play_out(table: &Table, n: u64, choose: fn(&[u64]) -> u64) -> Vec<u64> {
    let players = table.rules().players.get();
    let calls = |left| choose(&table.solution(size(left), usize::MAX).unwrap().calls);
    let calls: Vec<u64> = (1..=n).map(calls).collect();
    let mut hits = vec![0; players];
    for hidden in 1..=n {
        let (mut low, mut high) = (1, n);
        for seat in (0..players).cycle() {
            let call = low + calls[(high - low) as usize] - 1;
            if call == hidden {
                hits[seat] += 1;
                break;
            }
            (low, high) = if hidden < call {
                (low, call - 1)
            } else {
                (call + 1, high)
            };
        }
    }
    hits
}

#[test]
fn playing_out_every_hidden_number_gives_the_counts() {
    for rules in [2, 3, 4, 5, 8, 13].into_iter().flat_map(rule_sets) {
        let table = table(rules, 1500);
        for n in [1, 2, 11, 100, 462, 1500] {
            let counts = table.counts(n).unwrap();
            assert_eq!(
                counts,
                play_out(&table, n, |calls| calls[0]),
                "{rules:?} {n}"
            );
            assert_eq!(
                counts,
                play_out(&table, n, |calls| calls[calls.len() / 2]),
                "{rules:?} {n}"
            );
        }
    }
}

#[test]
fn the_tie_rule_changes_the_answer() {
    let counts = |ties| solve(rules(4, Avoid, ties), size(100)).unwrap().counts;
    assert_eq!(counts(HurtNext), [22, 14, 28, 36]);
    assert_eq!(counts(HelpNext), [23, 23, 26, 28]);
}

#[test]
fn the_largest_size_is_answered_through_the_period() {
    // With two players both parts are periodic from size 0, so the best calls are too.
    let table = table(rules(2, Avoid, HurtNext), MAX_NUMBER);
    let (small, large) = (
        table.solution(size(8), 8).unwrap(),
        table.solution(size(MAX_NUMBER), 1000).unwrap(),
    );
    assert_eq!(large.counts, [MAX_NUMBER / 2; 2]);
    assert_eq!(large.call_count, small.call_count * (MAX_NUMBER / 8));
    assert_eq!(large.calls.len(), 1000);
    assert!(large.calls.starts_with(&small.calls));
}

#[test]
fn a_size_beyond_reach_is_refused_and_the_table_lives_on() {
    let rules = rules(4, Avoid, HurtNext);
    let (mut table, limit) = (Table::new(rules), Table::limit(rules));
    assert_eq!(
        table.extend(limit + 1),
        Err(TableError::BeyondReach {
            n: limit + 1,
            limit
        })
    );
    assert!(table.extend(u64::MAX).is_err());
    table.extend(99_906).unwrap();
    assert_eq!(table.offsets(99_906).unwrap(), [-22, -22, 10, 34]);
}

#[test]
fn sizes_that_are_not_covered_have_no_answer() {
    let table = table(rules(4, Avoid, HurtNext), 50);
    assert!(table.covers(50) && !table.covers(51));
    assert_eq!(table.solution(size(51), 1), None);
    assert_eq!(table.offsets(51), None);
    assert_eq!(table.counts_after(size(51), 1), None);
    assert_eq!(table.counts_after(size(50), 0), None);
    assert_eq!(table.counts_after(size(50), 51), None);
    assert_eq!(table.counts(0).unwrap(), [0; 4]);
}

#[test]
fn progress_rises_to_the_end() {
    let (mut table, target) = (Table::new(rules(5, Avoid, HurtNext)), 100_000);
    let mut steps: Vec<(u64, Progress)> = Vec::new();
    while !steps.last().is_some_and(|step| step.1.is_done()) {
        let progress = table
            .towards(target)
            .advance(&mut Budget::new(Budget::MILLISECOND));
        steps.push((table.reach(), progress.unwrap()));
    }
    assert!(steps.is_sorted_by_key(|step| step.0) && steps.is_sorted_by_key(|step| step.1.share()));
    assert_eq!(steps.pop(), Some((target, Progress::Done)));
    assert!(
        steps
            .windows(2)
            .all(|pair| pair[1].0 - pair[0].0 < target / 5)
    );
}

#[test]
fn bulk_reads_cross_pages_and_periods() {
    for (players, first, length) in [
        (3, 1000, 500),
        (3, MAX_NUMBER - 99, 100),
        (4, 524_000, 600),
        (5, 4000, 200),
    ] {
        let table = table(rules(players, Avoid, HurtNext), first + length - 1);
        for seat in 0..players {
            let mut read = vec![0; length as usize];
            table.read_offsets(seat, first, &mut read);
            let single = (first..first + length).map(|n| table.offsets(n).unwrap()[seat]);
            assert_eq!(single.collect::<Vec<_>>(), read);
        }
    }
}

#[test]
fn the_tally_counts_every_use() {
    for (players, last) in [
        (2, 1),
        (2, 900),
        (3, 40),
        (3, 5000),
        (4, 40_000),
        (5, 20_000),
        (12, 700),
    ] {
        let table = table(rules(players, Avoid, HurtNext), last);
        let mut uses = BTreeMap::new();
        for n in 1..=last {
            let calls = table.solution(size(n), usize::MAX).unwrap().calls;
            for call in calls.into_iter().filter(|call| 2 * call <= n + 1) {
                *uses.entry(call).or_insert(0) += 1;
            }
        }
        let mut tally = CallTally::new(&table, last, 10);
        assert_eq!(tally.top(), []);
        tally.over(&table).finish().unwrap();

        let top = tally.top();
        assert!(
            top.iter().all(|call| call.uses == uses[&call.call]),
            "{players} {last}"
        );
        assert!(top.is_sorted_by(|a, b| a.uses >= b.uses));
        assert_eq!(Some(&top[0].uses), uses.values().max(), "{players} {last}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn the_best_calls_are_those_that_give_the_counts(
        rules in (2..10usize).prop_flat_map(|players| select(rule_sets(players))),
        n in 1..3000u64,
        max_calls in 0..40usize,
    ) {
        let table = table(rules, n);
        let solution = table.solution(size(n), max_calls).unwrap();
        let gives_counts = |&call: &u64| table.counts_after(size(n), call).unwrap() == solution.counts;
        let best: Vec<u64> = (1..=n).filter(gives_counts).collect();
        prop_assert_eq!(solution.call_count, best.len() as u64);
        prop_assert_eq!(&solution.calls, &best[..best.len().min(max_calls)]);
    }
}
