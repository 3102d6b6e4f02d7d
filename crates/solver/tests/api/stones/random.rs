//! Random cases and puzzles.

use std::collections::HashSet;

use number_bomb::{
    MAX_NUMBER,
    page::Puzzle,
    stones::{Batch, Game, Generator, Kind, Layout, Play, Player, Sizes, solve},
};

use super::answers;

fn games() -> [Game; 8] {
    [
        Game::bash(4).unwrap(),
        Game::nim(),
        Game::ordered_nim(),
        Game::staircase(),
        Game::wythoff(),
        Game::fibonacci(None).unwrap(),
        Game::subtraction("1 3 4".parse().unwrap()),
        Game::octal(".77".parse().unwrap()),
    ]
}

/// The text and its number of lost cases, once reading it back has given the same winners.
fn generate(game: &Game, layout: Layout, cases: u64, sizes: Sizes) -> (String, usize) {
    let generator = Generator::new(game.clone(), layout, cases, sizes, 7).unwrap();
    let cases = generator.map(|case| case.map(|case| (case.text, case.winner)).unwrap());
    let (text, winners): (String, Vec<_>) = cases.unzip();
    let read = answers(
        Batch::new(game.clone(), layout).unwrap(),
        [&*text],
        u64::MAX,
    );
    let read = read.unwrap_or_else(|error| panic!("{game:?}, {layout}: {error}"));
    let read: Vec<_> = read.iter().map(|answer| answer.winner).collect();
    assert_eq!(read, winners, "{game:?}, {layout}");
    let lost = winners.iter().filter(|&&winner| winner == Player::Second);
    (text, lost.count())
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.split_whitespace().map(|word| word.parse().unwrap())
}

#[test]
fn about_half_of_the_cases_are_lost_at_any_size() {
    let misere = games().map(|game| game.with_play(Play::Misere));
    let misere = misere.into_iter().filter(|game| game.check().is_ok());
    for game in games().into_iter().chain(misere) {
        let mut sizes = Sizes::usual(&game);
        let is_searched = sizes.largest < 1000;
        for largest in [20, 1000, MAX_NUMBER]
            .into_iter()
            .take(if is_searched { 1 } else { 3 })
        {
            sizes.largest = largest;
            let (text, lost) = generate(&game, Layout::usual(game.kind()), 400, sizes);
            // Four standard deviations of 400 tosses.
            assert!((160..=240).contains(&lost), "{game:?} to {largest}: {lost}");
            assert!(numbers(&text).any(|size| size > largest / 2));
        }
    }
}

#[test]
fn large_piles_are_lost_as_well_as_small_ones() {
    for game in games() {
        let mut sizes = Sizes::usual(&game);
        sizes.largest = MAX_NUMBER;
        let mut seen = HashSet::new();
        for case in Generator::new(game.clone(), Layout::Lines, 400, sizes, 1).unwrap() {
            let case = case.unwrap();
            let piles: Vec<_> = numbers(&case.text).collect();
            assert!(piles.len() <= 6 && piles.iter().all(|size| (1..=MAX_NUMBER).contains(size)));
            seen.insert((case.winner, piles.iter().max().unwrap().ilog10()));
        }
        for winner in [Player::First, Player::Second] {
            assert!(
                seen.contains(&(winner, 0)) && seen.contains(&(winner, 17)),
                "{game:?}"
            );
        }
    }
}

#[test]
fn every_layout_reads_back() {
    let layouts = "lines/contest/pairs/sets/count piles until-0/cases count ground piles/\
        count pile amounts/pile max until-0/max piles/count max piles/cases piles until-0/\
        pile pile until-0/pile count piles count piles/amounts ground piles/\
        cases count amounts count piles/count ground piles until-0";
    let mut tried = 0;
    for layout in layouts.split('/').map(|text| text.parse().unwrap()) {
        for game in games() {
            let mut sizes = Sizes::usual(&game);
            sizes.largest = 999;
            if Generator::new(game.clone(), layout, 1, sizes, 0).is_ok() {
                generate(&game, layout, 60, sizes);
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 73);
    generate(&Game::nim(), Layout::Single, 1, Sizes::usual(&Game::nim()));
}

#[test]
fn rules_with_one_winner_still_give_cases() {
    let game = Game::bash(100).unwrap();
    let mut sizes = Sizes::usual(&game);
    sizes.largest = 50;
    assert_eq!(generate(&game, "pile".parse().unwrap(), 20, sizes).1, 0);
}

#[test]
fn a_puzzle_is_small_and_won_by_few_moves() {
    for game in games() {
        let puzzle = |seed| Puzzle::new(&game, seed).unwrap().unwrap().piles;
        let puzzles: HashSet<_> = (0..100).map(puzzle).collect();
        assert!(puzzles.len() >= 10, "{game:?}");
        for piles in puzzles {
            assert!(piles.len() <= 5 && piles.iter().all(|size| (1..=40).contains(size)));
            let winning = solve(game.clone(), &piles).unwrap().moves;
            let takes = (0..piles.len()).map(|pile| game.takes(&piles, pile, 40).len());
            assert!(!winning.is_empty());
            // In two games an amount can be taken in several ways, which `takes` counts once.
            let has_ways = matches!(game.kind(), Kind::Wythoff | Kind::Octal);
            assert!(has_ways || 4 * winning.len() <= takes.sum(), "{piles:?}");
            assert!(winning.iter().all(|made| made.take < piles.iter().sum()));
        }
    }
    assert_eq!(Puzzle::new(&Game::bash(1).unwrap(), 0), Ok(None));
}
