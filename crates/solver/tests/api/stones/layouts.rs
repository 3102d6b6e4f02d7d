//! The contest layouts, streamed and pasted.

use number_bomb::{
    MAX_NUMBER,
    job::Job,
    page::{Paste, PasteReport},
    stones::{
        Amounts, Batch, Game, Kind,
        Layout::{self, *},
        Play, Player, StonesError, solve,
    },
};
use proptest::{collection::vec, prelude::*, sample::select};

/// The winners, from a text that arrives a line at a time.
fn stream(game: Game, layout: Layout, text: &str, work: u64) -> Result<Vec<Player>, StonesError> {
    let mut batch = Batch::new(game, layout)?;
    batch.skip_moves();
    let answers = super::answers(batch, text.split_inclusive('\n'), work)?;
    Ok(answers.iter().map(|answer| answer.winner).collect())
}

fn paste(game: Game, layout: Layout, text: &str) -> PasteReport {
    let mut paste = Paste::new(game, text.into(), layout).unwrap();
    paste.finish().unwrap();
    paste.report().clone()
}

/// A game that suits the layout.
fn game(layout: Layout) -> Game {
    let stand_in = layout
        .stand_in(Kind::Bash)
        .or(layout.stand_in(Kind::Subtraction));
    stand_in.unwrap_or(Game::nim())
}

fn counted(numbers: &[u64]) -> Vec<u64> {
    [&[numbers.len() as u64], numbers].concat()
}

prop_compose! {
    /// A separator, a line end and a byte-order mark. The line end may be a space.
    fn spellings()(
        separator in select(&[" ", "  ", "\t", ",", ", ", "，", "、", ";"][..]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n", " \r\n", " "][..]),
        mark in select(&["", "\u{feff}"][..]),
    ) -> [&'static str; 3] {
        [separator, line_end, mark]
    }
}

fn write(lines: &[Vec<u64>], [separator, line_end, mark]: [&str; 3]) -> String {
    let line = |numbers: &Vec<u64>| {
        numbers
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(separator)
    };
    mark.to_owned() + &lines.iter().map(line).collect::<Vec<_>>().join(line_end)
}

fn pile() -> impl Strategy<Value = u64> {
    prop_oneof![0..6u64, 0..2000u64, 0..=MAX_NUMBER]
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn single_reads_one_position(piles in vec(pile(), 0..9), width in 1..9usize, spelling in spellings(), work in 0..99u64) {
        let mut lines = vec![vec![piles.len() as u64]];
        lines.extend(piles.chunks(width).map(<[u64]>::to_vec));
        let winners = stream(Game::nim(), Single, &write(&lines, spelling), work)?;
        prop_assert_eq!(winners, [solve(Game::nim(), &piles)?.winner]);
    }

    #[test]
    fn pairs_give_each_pile_its_own_limit(
        cases in vec((pile(), pile()), 0..9),
        misere: bool,
        spelling in spellings(),
        work in 0..99u64,
    ) {
        let mut lines = vec![vec![cases.len() as u64]];
        lines.extend(cases.iter().map(|&(n, m)| vec![n, m.max(1)]));
        let play = if misere { Play::Misere } else { Play::Normal };
        let winners = stream(game(Pairs).with_play(play), Pairs, &write(&lines, spelling), work)?;
        let loses = lines[1..].iter().map(|case| case[0] % (case[1] + 1) == u64::from(misere));
        prop_assert!(winners.iter().map(|&winner| winner == Player::Second).eq(loses));
    }

    #[test]
    fn sets_give_each_block_its_own_amounts(
        blocks in vec((vec(1..9u64, 1..4), vec(vec(pile(), 0..4), 0..4)), 1..4),
        ends_with_zero: bool,
        spelling in spellings(),
        work in 0..999u64,
    ) {
        let (mut lines, mut expected) = (Vec::new(), Vec::new());
        for (set, positions) in blocks {
            lines.extend([counted(&set), vec![positions.len() as u64]]);
            for piles in positions {
                lines.push(counted(&piles));
                expected.push(solve(Game::subtraction(Amounts::new(set.clone())?), &piles)?.winner);
            }
        }
        lines.extend(ends_with_zero.then(|| vec![0]));
        prop_assert_eq!(stream(game(Sets), Sets, &write(&lines, spelling), work)?, expected);
    }

    #[test]
    fn any_text_comes_to_the_same_streamed_or_pasted(
        text in "[0-3 \n]{0,24}|([0-3]( [0-3]){0,2}\n){0,7}|[0-3０ \n\r,\\[\\]x]{0,16}",
        layout in select(&[Lines, Contest, Single, Pairs, Sets][..]),
    ) {
        let pasted = paste(game(layout), layout, &text);
        let winners = pasted.answers.iter().map(|answer| answer.winner).collect();
        prop_assert_eq!(stream(game(layout), layout, &text, 1), pasted.refusal.map_or(Ok(winners), Err));
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (layout, text, start) in [
        (Single, "3/2 5", "line 1: the count of piles is 3, but 2"),
        (
            Single,
            "3/2 5 7 9",
            "line 1: the count of piles is 3, but 4",
        ),
        (Single, "3/2 5 7/1", "line 3: the text goes on"),
        (
            Pairs,
            "2/12 5/7",
            "line 3: a case is two numbers on one line, not 1",
        ),
        (
            Pairs,
            "2/12 5 1/7 7",
            "line 2: a case is two numbers on one line, not 3",
        ),
        (Pairs, "1//12 0", "line 3: the most stones a move may take"),
        (
            Pairs,
            "3/12 5/7 7",
            "line 1: the count of cases is 3, but 2",
        ),
        (
            Pairs,
            "12 5/7 7",
            "line 1: the number of cases must stand alone",
        ),
        (
            Sets,
            "1 3 4/1/1 7/0",
            "line 1: the count of amounts is 1, but 2",
        ),
        (Sets, "2 0 4/1/1 7/0", "line 1: the set holds 0"),
        (
            Sets,
            "2 3 4/1 7/0",
            "line 2: the amounts must be followed by",
        ),
        (Sets, "2 3 4", "line 1: the amounts must be followed by"),
        (
            Sets,
            "2 3 4/2/1 7",
            "line 2: the count of cases is 2, but 1 follows",
        ),
        (Sets, "2 3 4/1/1 7/0/1 7", "line 5: the text goes on"),
    ] {
        let refusal = stream(game(layout), layout, &text.replace('/', "\n"), 1).unwrap_err();
        assert!(refusal.to_string().starts_with(start), "{text}: {refusal}");
    }
    let refusal = Batch::new(Game::nim(), Sets).unwrap_err().to_string();
    assert_eq!(refusal, "the layout sets cannot hold positions of nim");
}

#[test]
fn a_paste_names_another_layout_that_the_text_fits() {
    let (bash, subtraction) = (game(Pairs), game(Sets));
    for (game, chosen, text, other) in [
        (Game::nim(), Lines, "2/2/4 4/3/1 2 4", Some(Contest)),
        (Game::nim(), Lines, "3/2 5 7", Some(Single)),
        (Game::nim(), Contest, "3/2 5 7", Some(Single)),
        (Game::nim(), Contest, "3 4 5/2 2", Some(Lines)),
        (Game::wythoff(), Lines, "2/12 5/7 7", Some(Pairs)),
        (bash, Contest, "2/12 5/7 7", Some(Pairs)),
        (subtraction, Lines, "2 3 4/2/1 7/2 3 6/0", Some(Sets)),
        (Game::nim(), Lines, "3 4 5/2 2", None),
        (Game::nim(), Contest, "2/2/4 4/3/1 2 4", None),
        (Game::nim(), Contest, "2/3/4 4/3/1 2 4", None),
    ] {
        assert_eq!(
            paste(game, chosen, &text.replace('/', "\n")).other,
            other,
            "{text}"
        );
    }
}

#[test]
fn a_paste_quotes_its_first_case() {
    let first = paste(game(Sets), Sets, "2 4 3\n2\n2 7 9\n1 6\n0")
        .first
        .unwrap();
    assert_eq!((first.parameter, first.piles), (vec![3, 4], vec![7, 9]));
}
