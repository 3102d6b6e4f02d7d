//! Recomputes the figures that mathe published, which are in `data/published.json`.

use std::collections::BTreeSet;

use number_bomb::{
    Players, Rules, Size,
    table::{Solution, Table},
};
use serde_json::{Value, json};

/// Three times the rows that the proof needs, so that most answers come through the period.
const LAST: u64 = 3300;

fn published(section: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../../data/published.json")).unwrap()[section]
        .take()
}

fn table(players: usize, last: u64) -> Table {
    let mut table = Table::new(Rules::new(Players::new(players).unwrap()));
    table.extend(last).unwrap();
    table
}

fn solution(table: &Table, n: u64) -> Solution {
    table.solution(Size::new(n).unwrap(), 1000).unwrap()
}

/// The published three-player figures beside the table that they are checked against.
struct Three {
    figures: Value,
    table: Table,
}

impl Three {
    fn new() -> Three {
        Three {
            figures: published("threePlayers"),
            table: table(3, LAST),
        }
    }

    fn number(&self, name: &str) -> u64 {
        self.figures[name].as_u64().unwrap()
    }

    fn counts(&self, n: u64) -> Vec<i64> {
        let counts = self.table.counts(n).unwrap().into_iter();
        counts.map(|count| count.to_integer().unwrap()).collect()
    }

    /// The published name for the pattern at size `n`.
    fn pattern(&self, n: u64) -> &str {
        let counts = self.counts(n);
        let excess: Vec<i64> = counts.iter().map(|&count| count - (n / 3) as i64).collect();
        let mut patterns = self.figures["patterns"].as_object().unwrap().iter();
        patterns
            .find(|(_, shape)| **shape == json!(excess))
            .unwrap()
            .0
    }

    fn periodic_sizes(&self) -> impl Iterator<Item = u64> {
        (self.table.period().unwrap().start..=LAST).chain(10u64.pow(18) - 100..10u64.pow(18) - 12)
    }
}

#[test]
fn three_players_repeat_from_the_published_size() {
    let three = Three::new();
    let period = three.table.period().unwrap();
    assert_eq!(period.period, three.number("period"));
    // mathe counts from the first size that equals the one a period before it.
    assert_eq!(period.start + period.period, three.number("repeatsFrom"));
}

#[test]
fn three_players_cycle_through_the_seven_patterns() {
    let three = Three::new();
    let mut seen = BTreeSet::new();
    for n in three.periodic_sizes() {
        let place = (n % three.number("period")) as usize;
        assert_eq!(three.pattern(n), three.figures["cycle"][place], "n = {n}");
        seen.insert(three.pattern(n));
    }
    assert_eq!(
        seen.len(),
        three.figures["patterns"].as_object().unwrap().len()
    );
}

#[test]
fn in_the_patterns_the_mover_is_never_worse_off_and_gaps_are_small() {
    let three = Three::new();
    let gaps = three.periodic_sizes().map(|n| {
        let counts = three.counts(n);
        assert_eq!(counts.iter().min(), counts.first(), "n = {n}");
        counts.iter().max().unwrap() - counts[0]
    });
    assert_eq!(gaps.max(), Some(three.number("largestGap") as i64));
}

#[test]
fn the_usual_call_is_best_but_for_the_listed_sizes() {
    let three = Three::new();
    let call = three.number("usualCall");
    let sizes = (call + 1..=LAST).chain(three.periodic_sizes());
    let exceptions: BTreeSet<u64> = sizes
        .filter(|&n| !solution(&three.table, n).calls.contains(&call))
        .collect();
    assert_eq!(json!(exceptions), three.figures["exceptions"]);
    assert_eq!(
        json!(three.table.counts(call - 1)),
        three.figures["countsLeftByUsualCall"]
    );
}

#[test]
fn the_usual_call_turns_one_pattern_into_the_next() {
    let three = Three::new();
    for n in three.periodic_sizes() {
        let next = &three.figures["afterUsualCall"][three.pattern(n)];
        assert_eq!(
            three.pattern(n + three.number("usualCall")),
            next,
            "n = {n}"
        );
    }
}

#[test]
fn all_109_four_player_rows_come_out() {
    let rows = published("fourPlayers")["rows"].take();
    let rows = rows.as_array().unwrap();
    assert_eq!(rows.len(), 109);
    let table = table(4, 39_999_999);
    for row in rows {
        let n = row["n"].as_u64().unwrap();
        let printed = row["calls"]
            .as_array()
            .unwrap()
            .iter()
            .map(|call| call.as_u64().unwrap());
        let calls: BTreeSet<u64> = printed.flat_map(|call| [call, n + 1 - call]).collect();
        let found = solution(&table, n);
        assert_eq!(json!(found.offsets), row["offsets"], "n = {n}");
        assert_eq!(json!(found.calls), json!(calls), "n = {n}");
    }
    assert_eq!(table.period(), None);
}
