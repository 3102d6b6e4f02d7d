//! Pasted positions: every ordinary spelling reads the same, and the rest is refused by line.

use std::task::Poll;

use number_bomb::{
    MAX_NUMBER,
    page::Paste,
    stones::{Amounts, Batch, BatchAnswer, Checked, Game, Layout, StonesError, parse_list, solve},
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

fn check(text: &str, layout: Layout, work: u64) -> Result<Vec<BatchAnswer>, StonesError> {
    super::answers(Batch::new(Game::nim(), layout)?, [text], work)
}

fn pile_counts(text: &str, layout: Layout) -> Vec<usize> {
    let answers = check(text, layout, 1).unwrap();
    answers.iter().map(|answer| answer.pile_count).collect()
}

fn refusal(text: &str, layout: Layout) -> String {
    check(text, layout, 1).unwrap_err().to_string()
}

/// One way to write lines of numbers.
#[derive(Clone, Debug)]
struct Spelling {
    separator: &'static str,
    brackets: (&'static str, &'static str),
    line_end: &'static str,
    mark: &'static str,
    full_width: bool,
}

prop_compose! {
    fn spellings()(
        separator in select(&[" ", "  ", "\t", ",", ", ", "，", "、", ";", "\u{3000}", "\u{a0}"][..]),
        brackets in select(&[("", ""), ("[", "]"), ("( ", " )"), ("{", "}"), ("【", "】"), ("（", "）")][..]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n", " \r\n\t\r\n", "\u{2028}"][..]),
        mark in select(&["", "\u{feff}", "\u{feff}\n"][..]),
        full_width: bool,
    ) -> Spelling {
        Spelling { separator, brackets, line_end, mark, full_width }
    }
}

impl Spelling {
    fn list(&self, piles: &[u64]) -> String {
        let widen = |c| char::from_u32(u32::from(c) + 0xfee0 * u32::from(self.full_width));
        let digits = |size: &u64| size.to_string().chars().filter_map(widen).collect();
        let words: Vec<String> = piles.iter().map(digits).collect();
        [
            self.brackets.0,
            &words.join(self.separator),
            self.brackets.1,
        ]
        .concat()
    }

    fn text(&self, lines: Vec<String>) -> String {
        self.mark.to_owned() + &lines.join(self.line_end)
    }

    fn contest(&self, cases: &[Vec<u64>], counts: &[usize]) -> String {
        let mut lines = vec![cases.len().to_string()];
        for (piles, count) in cases.iter().zip(counts) {
            lines.extend([count.to_string(), self.list(piles)]);
        }
        self.text(lines)
    }
}

/// Piles of any length but three digits, which after a comma can read two ways.
fn piles() -> impl Strategy<Value = Vec<u64>> {
    vec(prop_oneof![0..5u64, 0..100u64, 1000..=MAX_NUMBER], 1..7)
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn every_spelling_of_a_list_reads_the_same(piles in piles(), spelling in spellings()) {
        prop_assert_eq!(parse_list(&spelling.text(vec![spelling.list(&piles)])), Ok(piles));
    }

    #[test]
    fn every_spelling_of_a_batch_gives_the_same_answers(
        cases in vec(piles(), 1..6),
        spelling in spellings(),
        work in 0..300u64,
    ) {
        let counts: Vec<_> = cases.iter().map(Vec::len).collect();
        let lines = spelling.text(cases.iter().map(|piles| spelling.list(piles)).collect());
        let contest = spelling.contest(&cases, &counts);
        for (text, layout) in [(lines, Layout::Lines), (contest, Layout::Contest)] {
            let answers = check(&text, layout, work)?;
            prop_assert_eq!(answers.len(), cases.len());
            for (answer, piles) in answers.iter().zip(&cases) {
                let verdict = solve(Game::nim(), piles)?;
                prop_assert_eq!(answer.pile_count, piles.len());
                prop_assert_eq!(answer.winner, verdict.winner);
                prop_assert_eq!(answer.winning_move, verdict.moves.first().copied());
            }
        }
    }

    #[test]
    fn a_wrong_count_is_blamed_on_its_line(
        cases in vec(vec(0..5u64, 2..6), 1..6),
        which: prop::sample::Index,
        too_high: bool,
        spelling in spellings(),
    ) {
        let spelling = Spelling { line_end: "\r\n", mark: "", ..spelling };
        let which = which.index(cases.len());
        let mut counts: Vec<_> = cases.iter().map(Vec::len).collect();
        let found = counts[which];
        counts[which] = if too_high { found + 1 } else { found - 1 };
        let cause = Box::new(StonesError::WrongPileCount { expected: counts[which] as u64, found });
        prop_assert_eq!(
            check(&spelling.contest(&cases, &counts), Layout::Contest, 100),
            Err(StonesError::OnLine { line: 2 + 2 * which, cause })
        );
    }

    #[test]
    fn a_grouped_number_is_never_read_as_several(
        groups in vec(0..1000u64, 1..5),
        lead in 1..1000u64,
        joint in select(&[",", "，", "\u{202f}"][..]),
    ) {
        let text = groups.iter().fold(lead.to_string(), |text, n| format!("{text}{joint}{n:03}"));
        let line = format!("7 {text} 7");
        prop_assert_eq!(parse_list(&line), Err(StonesError::AmbiguousList { text }));
    }

    #[test]
    fn any_text_is_answered_or_refused_whatever_the_step(
        text in "[0-3０１ \n\r,，\\[\\]e万x.\u{feff}-]{0,24}|[0-3 \n]{0,24}",
        layout in select(&[Layout::Lines, Layout::Contest][..]),
    ) {
        prop_assert_eq!(check(&text, layout, 1), check(&text, layout, u64::MAX));
    }
}

#[test]
fn lists_that_read_one_way_are_accepted() {
    for (text, piles) in [
        ("[100,200,300]", &[100, 200, 300][..]),
        ("100, 200", &[100, 200]),
        ("100 200", &[100, 200]),
        ("5,100,20", &[5, 100, 20]),
        ("001 002", &[1, 2]),
        ("2.0,0.0", &[2, 0]),
        ("\"3\",\"4\",,", &[3, 4]),
        ("1e18 2^10 3万 1_000", &[MAX_NUMBER, 1024, 30_000, 1000]),
        ("[1,\n 2]", &[1, 2]),
        ("[]", &[]),
        ("\t3 4,\t5", &[3, 4, 5]),
    ] {
        assert_eq!(parse_list(text).as_deref(), Ok(piles), "{text}");
    }
}

#[test]
fn a_blank_cell_is_never_dropped_before_a_pile() {
    for text in [
        "3,,3",
        ",3,3",
        "3, ,3",
        "3;;3",
        "3，，3",
        "3、、3",
        "3\t\t3",
        "\t3\t3",
        "\t3",
        "[3,,3]",
        "\"3\",\"\",\"3\"",
    ] {
        assert_eq!(parse_list(text), Err(StonesError::BlankCell), "{text}");
        let message = refusal(&format!("1 2\n{text}"), Layout::Lines);
        assert!(message.starts_with("line 2: a cell is blank"), "{text}");
    }
    assert!(refusal("1\n3\n3,,3\n0", Layout::Contest).starts_with("line 3: a cell is blank"));
    assert_eq!(pile_counts("3,3,,\n,,,\n1\t\t", Layout::Lines), [2, 1]);
    assert_eq!("1,,3".parse(), Amounts::new(vec![1, 3]));
}

#[test]
fn a_blank_text_is_no_position() {
    for text in ["", " ", ",", "\n"] {
        assert_eq!(parse_list(text), Err(StonesError::NoPiles), "{text:?}");
    }
}

#[test]
fn a_text_may_be_cut_anywhere() {
    let long = "12, ３万\t".repeat(300);
    for end in ["7\r\n1 2", "1 000", "12,345", "1,,2"] {
        let text = format!("{long}{end} {long}");
        let mut batch = Batch::new(Game::nim(), Layout::Lines).unwrap();
        let (mut parts, mut answers) = (text.split_inclusive(|_| true), Vec::new());
        let ending = loop {
            match batch.advance(u64::MAX) {
                Poll::Ready(Ok(Checked::Answer(answer))) => answers.push(answer),
                Poll::Ready(Ok(Checked::NeedsText)) => match parts.next() {
                    Some(part) => batch.push_part(part).unwrap(),
                    None => batch.end(),
                },
                Poll::Ready(ending) => break ending,
                Poll::Pending => {}
            }
        };
        assert_eq!(
            ending.map(|_| answers),
            check(&text, Layout::Lines, u64::MAX)
        );
    }
}

#[test]
fn lists_that_read_two_ways_are_refused() {
    for text in [
        "1,000,000",
        "[1,000]",
        "1 000 000",
        "5,1,000",
        "12,345,",
        "[1,500, 2]",
    ] {
        let error = parse_list(text).unwrap_err();
        assert!(matches!(error, StonesError::AmbiguousList { .. }), "{text}");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, start) in [
        ("1 2\r\n\r\n3 four", "line 3: \"four\" is not a number"),
        (
            "1\r1,000,000",
            "line 2: \"1,000,000\" reads as one number or",
        ),
        ("1. 3 4", "line 1: \"1.\" is not a number"),
        ("3 -4", "line 1: \"-4\" is negative"),
        ("2.5", "line 1: \"2.5\" is not a whole number"),
        ("1e19", "line 1: \"1e19\" is too large"),
        ("[1, 2,\n3]", "line 1: brackets"),
        ("[1, 2], [3]", "line 1: brackets"),
        ("2 [1, 2]", "line 1: brackets"),
        (" \n\u{feff}", "there are no positions"),
    ] {
        let message = refusal(text, Layout::Lines);
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn contest_cases_may_be_broken_into_lines_in_any_plain_way() {
    for text in [
        "2\n3\n4 5 6\n1\n7",
        "2\n3 4 5 6\n1 7",
        "2\n3 [4,5,6]\n1 [7]",
        "2\n3\n4\n5\n6\n1\n7",
        "2\n3\n4 5\n6\n1\n7",
        "2\n3\n100,200,300\n1\n7",
        "2 3 4 5 6 1 7",
    ] {
        assert_eq!(pile_counts(text, Layout::Contest), [3, 1], "{text:?}");
    }
}

#[test]
fn positions_may_have_no_piles() {
    assert_eq!(pile_counts("[]\n\n0 0", Layout::Lines), [0, 2]);
    assert_eq!(pile_counts("2\n0\n[]\n1\n5", Layout::Contest), [0, 1]);
    assert!(pile_counts("0", Layout::Contest).is_empty());
}

#[test]
fn markdown_fences_are_skipped() {
    for (text, layout) in [("3 4", Layout::Lines), ("1\n2\n3 4", Layout::Contest)] {
        assert_eq!(pile_counts(&format!("```text\n{text}\n```"), layout), [2]);
    }
}

#[test]
fn wrong_contest_counts_are_refused() {
    for (text, start) in [
        ("3\n1\n5\n1\n6", "line 1: the count of cases is 3, but 2"),
        ("1\n1\n5\n1\n6", "line 4: the count of cases is 1, but the"),
        ("2\n3\n1 2\n1\n7", "line 2: the count of piles is 3, but 2"),
        (
            "1\n1e18\n5",
            "line 2: the count of piles is 1000000000000000000",
        ),
        ("1\n2", "line 2: the count of piles is 2, but 0"),
        ("3 4 5\n1 2", "line 1: the number of cases must stand alone"),
    ] {
        let message = refusal(text, Layout::Contest);
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_long_line_is_read_in_many_steps() {
    let mut paste = Paste::new(Game::nim(), "123,".repeat(500_000), Layout::Lines).unwrap();
    let mut steps = 0;
    while paste.report().answers.is_empty() {
        super::step(&mut paste, 100_000).unwrap();
        steps += 1;
    }
    assert!(steps > 100);
    assert_eq!(paste.report().answers[0].pile_count, 500_000);
}

#[test]
fn errors_serialize_with_their_codes() {
    let error = check("\nx", Layout::Lines, 1).unwrap_err();
    let cause = json!({ "code": "notANumber", "text": "x" });
    assert_eq!(
        json!(error),
        json!({ "code": "onLine", "line": 2, "cause": cause })
    );
}
