//! Octal games' codes, values and periods. The sparse-space method is held to the plain one.

use number_bomb::{
    page::Opening,
    stones::{Code, Game, Move, Periods, Repetition, Solver, StonesError, solve},
};
use proptest::prelude::*;

use super::{run, step};

/// The first `length` Grundy values, by trying every move.
fn plain(code: &str, length: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for size in 0..length {
        let mut seen = vec![false; 4096];
        for (digit, take) in code[1..].bytes().map(|digit| digit - b'0').zip(1..=size) {
            let rest = size - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest]] = true;
            }
            for part in (1..=rest / 2).filter(|_| digit & 4 != 0) {
                seen[values[part] ^ values[rest - part]] = true;
            }
        }
        values.push(seen.iter().position(|&seen| !seen).unwrap());
    }
    values
}

/// Works until a period is proved or `length` values are known.
fn periods(code: &str, length: usize, work: u64) -> Periods {
    let mut periods = Periods::octal(code.parse().unwrap(), 0);
    while periods.computed() < length && !step(&mut periods, work).unwrap() {}
    periods
}

/// Compares the values, and checks that any period is the least, from its least start.
fn compare(code: &str, length: usize, work: u64) {
    let (found, expected) = (periods(code, length, work), plain(code, length));
    let values = (0..length as u64).map(|size| usize::from(found.value(size).unwrap()));
    assert!(values.eq(expected.iter().copied()), "{code}");

    let zeros: Vec<_> = expected.iter().map(|&value| value.min(1)).collect();
    for (period, values) in [(found.of_values(), expected), (found.of_outcomes(), zeros)] {
        let Some(Repetition { start, period, .. }) = period else {
            continue;
        };
        let holds = |start, step| (start..length - step).all(|n| values[n] == values[n + step]);
        assert!(holds(start, period), "{code}");
        assert!(start == 0 || !holds(start - 1, period), "{code}");
        assert!(!(1..period).any(|step| holds(start, step)), "{code}");
    }
}

#[test]
fn the_sparse_space_method_agrees_with_the_plain_one() {
    for code in 1..512 {
        compare(&format!(".{code:03o}"), 600, 10_000);
    }
    // Far enough for the mask to have settled, and for most splits to be skipped.
    for code in [".16", ".56", ".127", ".376", ".354", ".6", ".007"] {
        compare(code, 4000, 100_000);
    }
    // The amounts that split follow one another, leave a gap, or are all even.
    for code in [".454", ".0746", ".644", ".4164", ".524", ".1606", ".106"] {
        compare(code, 3000, 100_000);
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn longer_codes_agree_in_steps_of_any_size(code in r"\.[0-7]{2,9}[1-7]", work in 0..5000u64) {
        compare(&code, 700, work);
    }

    #[test]
    fn cuts_past_the_period_are_those_that_the_plain_values_give(
        code in prop::sample::select(&[".77", ".137", ".17", ".115", ".4", ".75"][..]),
        size in 400..900usize,
        other in 0..30usize,
    ) {
        let values = plain(code, size + 1);
        let mut expected = Vec::new();
        for (digit, take) in code[1..].bytes().zip(1..) {
            let rest = size - take;
            let allows = |&part: &usize| digit & if part == 0 { 2 } else { 4 } != 0;
            for part in (0..=rest / 2).filter(allows) {
                if values[part] ^ values[rest - part] == values[other] {
                    expected.push(Move::take(0, take as u64).leaving([part, rest - part].map(|n| n as u64)));
                }
            }
        }
        // A huge pile first, so that the period is known.
        let mut solver = Solver::new(Game::octal(code.parse()?));
        for piles in [&[1 << 40, 1 << 40], &[size as u64, other as u64]] {
            solver.start(piles)?;
            run(&mut solver, 500)?;
        }
        let verdict = solver.verdict().unwrap();
        prop_assert!(verdict.moves.iter().filter(|made| made.pile == 0).eq(&expected));
        prop_assert_eq!(verdict, &solve(solver.game().clone(), &[size as u64, other as u64])?);
    }
}

/// Kayles and Dawson's chess are from Guy and Smith (OEIS A002186, A002187), and .16 and .56 from
/// Gangolli and Plambeck (OEIS A071430, A071436). That of .127 is in OEIS A071464.
#[test]
fn published_periods_are_found() {
    for (code, start, period) in [
        (".77", 71, 12),
        (".137", 52, 34),
        (".16", 105_351, 149_459),
        (".56", 326_640, 144),
        (".127", 46_578, 4),
    ] {
        let found = periods(code, usize::MAX, u64::MAX).of_values().unwrap();
        assert_eq!((found.start, found.period), (start, period), "{code}");
    }
}

#[test]
fn each_value_is_the_mex_of_its_successors() {
    let subtraction = Game::subtraction("2 5 7".parse().unwrap());
    for game in [subtraction, Game::octal(".137".parse().unwrap())] {
        let opening = Opening::new(&game).unwrap().unwrap();
        assert!(opening.successors.len() > 20);
        for (size, successors) in opening.successors.iter().enumerate() {
            let mex = (0..).find(|&value| successors.iter().all(|next| next.value != value));
            assert_eq!(mex, Some(opening.values[size]));
            assert!(
                successors
                    .iter()
                    .all(|next| next.take as usize + next.parts[0] + next.parts[1] == size)
            );
        }
    }
}

#[test]
fn codes_are_read_in_their_usual_spellings_and_refused_with_a_cause() {
    for text in [".137", "0.137", " 0.13700 ", "·137", "０．１３７", "。137"] {
        assert_eq!(text.parse::<Code>().unwrap().digits(), [1, 3, 7], "{text}");
    }
    let long = format!(".{}", "7".repeat(33));
    for (text, error) in [
        ("77", StonesError::NotACode { text: "77".into() }),
        ("", StonesError::NotACode { text: "".into() }),
        (".78", StonesError::NotOctal { text: "8".into() }),
        (".7.7", StonesError::NotOctal { text: ".".into() }),
        ("4.7", StonesError::DigitBeforePoint),
        (".00", StonesError::EmptyCode),
        (&long, StonesError::CodeTooLong { max: 32 }),
    ] {
        assert_eq!(text.parse::<Code>(), Err(error));
    }
}
