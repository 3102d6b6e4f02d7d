//! Teams, weights and passes: known tables, their text forms and their limits.

use number_bomb::habits::{
    Habit::{self, *},
    HabitError, HabitTable, Seating, odds, parse_habits, parse_passes, parse_teams, parse_weights,
};
use number_bomb::{Goal, Ties};

fn party(habits: &[Habit]) -> Seating {
    Seating::new(habits, Goal::Avoid, Ties::HurtNext).unwrap()
}

fn teams(names: &str) -> Seating {
    let names = names.as_bytes();
    party(&vec![Perfect; names.len()])
        .with_teams(names)
        .unwrap()
}

fn counts(seating: Seating, n: u32) -> Vec<u32> {
    let mut table = HabitTable::new(seating);
    table.position(n, 0).unwrap().counts().unwrap()
}

#[test]
fn the_tables_of_the_manual_come_out_as_printed() {
    assert_eq!(counts(teams("abb"), 100), [45, 33, 22]);
    assert_eq!(counts(teams("bab"), 100), [23, 44, 33]);
    assert_eq!(counts(teams("bba"), 100), [32, 24, 44]);
    assert_eq!(counts(teams("abab"), 100), [25, 26, 25, 24]);
    assert_eq!(
        counts(teams("abc").with_passes(&[1, 0, 0]).unwrap(), 100),
        [15, 46, 39]
    );

    let sevens =
        Vec::from_iter((1..=100).map(|n: u32| if n.to_string().contains('7') { 3 } else { 1 }));
    let lucky = |habits| party(habits).with_weights(&sevens).unwrap();
    assert_eq!(counts(lucky(&[Perfect; 3]), 100), [45, 46, 47]);
    assert_eq!(odds(lucky(&[Perfect; 3]), 100).unwrap().calls, [32, 88]);
    assert_eq!(counts(lucky(&[Perfect, Middle, Middle]), 100), [23, 67, 48]);
}

#[test]
fn the_lone_seat_of_three_has_four_ninths_of_900_wherever_it_sits() {
    for (seat, names) in ["abb", "bab", "bba"].into_iter().enumerate() {
        assert_eq!(counts(teams(names), 900)[seat], 400);
    }
}

#[test]
fn a_pass_for_every_perfect_seat_changes_no_chance_of_a_small_game() {
    for (players, largest) in [(2, 40), (3, 60), (4, 40)] {
        let plain = party(&vec![Perfect; players]);
        let passing = plain.clone().with_passes(&vec![1; players]).unwrap();
        for n in 1..=largest {
            assert_eq!(counts(passing.clone(), n), counts(plain.clone(), n));
        }
    }
}

#[test]
fn the_largest_table_takes_teams_and_a_pass() {
    let names = Vec::from_iter((0..64).map(|seat| seat % 2));
    let seating = party(&[Edge; 64]).with_teams(&names).unwrap();
    assert_eq!(counts(seating.clone(), 64), [1; 64]);
    let passes = Vec::from_iter((0..64).map(|seat| u32::from(seat == 63)));
    let counts = counts(seating.with_passes(&passes).unwrap(), 64);
    assert_eq!((counts[0], counts[63]), (2, 0));
}

#[test]
fn lists_read_the_same_however_they_are_typed() {
    for text in [
        "a,b,b",
        " A, b ,B, ",
        "a b  b",
        "ａ，ｂ、b；",
        "[\"a\", \"b\", \"b\"]\r\n",
    ] {
        assert_eq!(parse_teams(text).unwrap(), ["a", "b", "b"], "{text}");
    }
    assert_eq!(parse_teams("red sox, 蓝队").unwrap(), ["red sox", "蓝队"]);
    assert_eq!(parse_teams("a,,b"), Err(HabitError::EmptyItem));
    assert_eq!(parse_passes("１，0, 2").unwrap(), [1, 0, 2]);
    assert_eq!(parse_habits("Perfect random").unwrap(), [Perfect, Random]);
    for text in [
        "4:3,6-7:0",
        "4 : 3  6 – 7: 0,",
        "６～７：０；４：３",
        "6..7=0\n4=3",
        "3-8:0,3-5:1,8:1,4:3,4:3",
    ] {
        assert_eq!(
            parse_weights(text, 3..=8, &teams("ab")).unwrap(),
            [1, 3, 1, 0, 0, 1],
            "{text}"
        );
    }
}

#[test]
fn bad_weights_are_named() {
    for (text, cause) in [
        ("7", "\"7\" is not a number or a range with its weight"),
        ("7:1,000", "\"000\" is not a number or a range"),
        ("7:-3", "negative"),
        ("7:1.5", "not a whole number"),
        ("7:2e6", "the limit is 1000000"),
        ("0:2", "0 has a weight, but the numbers run from 1 to 10"),
        ("5-11:2", "11 has a weight"),
        ("6-4:2", "runs backwards"),
        ("7:2,7:3", "7 is given two different weights"),
        ("2-5:2,5-9:3", "5 is given two different weights"),
        ("1-10:0", "every weight is 0"),
    ] {
        let weights = parse_weights(text, 1..=10, &teams("ab"));
        let error = weights.and_then(|weights| teams("ab").with_weights(&weights));
        let said = error.unwrap_err().to_string();
        assert!(said.contains(cause), "{text}: {said}");
    }
}

#[test]
fn what_does_not_fit_the_table_is_refused() {
    let wrong = |given, expected| HabitError::WrongLength { given, expected };
    assert_eq!(teams("abc").with_teams(&[1, 2]), Err(wrong(2, 3)));
    assert_eq!(teams("abc").with_passes(&[1; 4]), Err(wrong(4, 3)));
    assert_eq!(
        teams("ab").with_passes(&[10, 0]),
        Err(HabitError::TooManyPasses { max: 9 })
    );
    for players in [13, 64] {
        let passing = party(&vec![Edge; players]).with_passes(&vec![1; players]);
        assert_eq!(passing, Err(HabitError::TooManyPassesInAll));
    }
    let mut table = HabitTable::new(teams("ab").with_weights(&[1, 0, 2]).unwrap());
    assert_eq!(table.position(2, 0).unwrap_err(), wrong(3, 2));
    assert!(table.midgame(2..=4, 0, &[0, 0]).is_err());
    assert_eq!(
        table.midgame(1..=3, 0, &[1, 0]).unwrap_err(),
        HabitError::NoSuchPasses
    );
}

#[test]
fn the_limits_are_those_of_the_manual() {
    let limits = |habits: &[Habit], holders: usize| {
        let passes = Vec::from_iter((0..habits.len()).map(|seat| u32::from(seat < holders)));
        let seating = party(habits).with_passes(&passes).unwrap();
        [
            seating.max_size(),
            seating.with_weights(&[1]).unwrap().max_size(),
        ]
    };
    let seats = |players: usize| [vec![Random], vec![Perfect; players - 1]].concat();
    let tables = [(3, 0), (6, 0), (6, 1), (6, 2), (6, 6), (12, 0), (12, 12)];
    assert_eq!(
        tables.map(|(players, holders)| limits(&seats(players), holders)),
        [
            [100_000, 2000],
            [100_000, 1488],
            [10_000, 1046],
            [10_000, 733],
            [10_000, 168],
            [100_000, 733],
            [69, 2]
        ]
    );
}
