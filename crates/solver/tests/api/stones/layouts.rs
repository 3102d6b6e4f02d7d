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
fn stream(
    game: Game,
    layout: impl Into<Option<Layout>>,
    text: &str,
    work: u64,
) -> Result<Vec<Player>, StonesError> {
    let mut batch = Batch::new(game, layout)?;
    batch.skip_moves();
    let answers = super::answers(batch, text.split_inclusive('\n'), work)?;
    Ok(answers.iter().map(|answer| answer.winner).collect())
}

fn paste(game: Game, layout: impl Into<Option<Layout>>, text: &str) -> PasteReport {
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

fn pattern(words: &str) -> Layout {
    words.parse().unwrap()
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
        layout in select([Lines, Contest, Single, Pairs, Sets].into_iter().chain([
            "count piles until-0", "cases count ground piles", "count pile amounts", "cases piles",
            "pile max until-0", "count amounts piles", "ground piles pile",
        ].map(pattern)).collect::<Vec<_>>()),
    ) {
        let pasted = paste(game(layout), layout, &text);
        let winners = pasted.answers.iter().map(|answer| answer.winner).collect();
        prop_assert_eq!(stream(game(layout), layout, &text, 1), pasted.refusal.map_or(Ok(winners), Err));
    }

    #[test]
    fn with_no_layout_a_text_is_read_by_lines_unless_it_fits_another(
        text in "[0-3 \n]{0,12}|([0-3]( [0-3]){0,2}\n){0,7}",
        game in select(vec![Game::nim(), Game::wythoff(), Game::staircase(), game(Pairs), game(Sets)]),
    ) {
        let expected = match paste(game.clone(), Lines, &text).others {
            layouts if layouts.is_empty() => stream(game.clone(), Lines, &text, 1),
            layouts => Err(StonesError::AmbiguousLayout { layouts }),
        };
        prop_assert_eq!(paste(game.clone(), None, &text).refusal, expected.clone().err());
        prop_assert_eq!(stream(game, None, &text, 1), expected);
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
            "line 3: a case is 2 numbers, but this line has 1",
        ),
        (
            Pairs,
            "2/12 5 1/7 7",
            "line 2: a case is 2 numbers, but this line has 3",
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
        (
            pattern("count piles until-0"),
            "3/7 7/3/1 4 6/0",
            "line 1: the count of piles is 3, but 2",
        ),
        (
            pattern("count piles until-0"),
            "1/7/0/1/7",
            "line 4: the text goes on",
        ),
        (
            pattern("cases count ground piles"),
            "1/2/0 1 1/1",
            "line 2: the count of piles is 2, but 3",
        ),
        (
            pattern("cases count ground piles"),
            "1/0/5",
            "line 2: the count of piles is 0",
        ),
        (
            pattern("count pile amounts"),
            "3 5/2 3",
            "line 1: the count of amounts is 3, but 2",
        ),
        (
            pattern("count pile amounts"),
            "3",
            "line 1: the case that begins here",
        ),
        (
            pattern("pile max"),
            "12 5/7/8/9 9",
            "line 2: a case is 2 numbers, but this line has 1",
        ),
        (
            pattern("pile"),
            "12,345",
            "line 1: \"12,345\" reads as one number or",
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
            paste(game, chosen, &text.replace('/', "\n"))
                .others
                .first()
                .copied(),
            other,
            "{text}"
        );
    }
}

#[test]
fn patterns_read_what_judges_write() {
    for (kind, words, text, winners) in [
        (
            Kind::Nim,
            "count piles until-0",
            "2/7 7/3/1 4 6/0",
            "second first",
        ),
        (
            Kind::Staircase,
            "cases count ground piles",
            "1/2/0 1",
            "first",
        ),
        (Kind::Subtraction, "count pile amounts", "2 5/2 3", "second"),
        (
            Kind::Subtraction,
            "count pile amounts",
            "2 4/2 3/1 4/1",
            "first second",
        ),
        (Kind::Nim, "count piles", "2 45 45/3 3 6 9", "second first"),
        (Kind::Nim, "Cases, Piles", "2/3 4 5/2 2", "first second"),
        (Kind::Bash, "max pile", "5/12/7/7", "second first"),
        (
            Kind::Bash,
            "count piles max",
            "2 1 5 3/2 1 5 4",
            "second first",
        ),
        (
            Kind::Wythoff,
            "pile pile until-0",
            "4 7/4 8/0 0",
            "second first",
        ),
        (Kind::Fibonacci, "pile max", "20 1/20 2", "second first"),
    ] {
        let layout = pattern(words);
        let plain = [Game::nim(), Game::staircase(), Game::wythoff()];
        let plain = plain.into_iter().find(|game| game.kind() == kind);
        let game = layout.stand_in(kind).or(plain).unwrap();
        let found = stream(game, layout, &text.replace('/', "\n"), 1).unwrap();
        let names = found.iter().map(|winner| winner.name());
        assert!(names.eq(winners.split(' ')), "{words}: {found:?}");
    }
}

#[test]
fn a_bad_pattern_is_refused_with_its_cause() {
    for (words, start) in [
        ("cases count pils", "\"pils\" is not a word of a layout"),
        ("count cases piles", "\"cases\" can only be the first"),
        ("until-0 pile", "\"until-0\" can only be the last"),
        ("count pile", "each \"count\" needs"),
        ("count count amounts piles", "each \"count\" needs"),
        ("count piles ground", "\"ground\" must come before"),
        ("ground count piles", "\"ground\" must come before"),
        ("pile max max", "\"max\" can only come once"),
        ("cases max", "a pattern needs"),
        ("", "a pattern needs"),
        (&"pile ".repeat(17), "the pattern is too long"),
    ] {
        let message = words.parse::<Layout>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{words}: {message}");
    }
    for words in ["pile max", "pile count amounts"] {
        assert!(pattern(words).check(Kind::Nim).is_err(), "{words}");
    }
}

#[test]
fn with_no_layout_a_counted_text_gets_no_answer() {
    for (game, text, fitting) in [
        (Game::nim(), "3/3/3 4 5/2/2 2/3/1 2 3", &["contest"][..]),
        (Game::nim(), "2/7 7/3/1 4 6/0", &["count piles until-0"]),
        (Game::nim(), "2 45 45/3 3 6 9", &["count piles"]),
        (Game::nim(), "2/3 4 5/2 2", &["cases piles"]),
        (Game::nim(), "2 5 7", &["single"]),
        (
            Game::staircase(),
            "1/2/0 1",
            &["contest", "cases count ground piles"],
        ),
        (game(Sets), "2 5/2 3", &["count pile amounts"]),
        (Game::nim(), "3 4 5/2 2", &[]),
        (Game::nim(), "1 4/1 5", &[]),
        (Game::ordered_nim(), "1 1 3 4 1 2", &[]),
    ] {
        let found = match stream(game, None, &text.replace('/', "\n"), 1) {
            Err(StonesError::AmbiguousLayout { layouts }) => layouts,
            answered => answered.map(|_| Vec::new()).unwrap(),
        };
        let found: Vec<_> = found.iter().map(Layout::to_string).collect();
        assert_eq!(found, fitting, "{text}");
    }
}

#[test]
fn a_paste_quotes_its_first_case() {
    let first = paste(game(Sets), Sets, "2 4 3\n2\n2 7 9\n1 6\n0")
        .first
        .unwrap();
    assert_eq!((first.parameter, first.piles), (vec![3, 4], vec![7, 9]));
}
