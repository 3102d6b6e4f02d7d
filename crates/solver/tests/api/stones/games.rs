//! Wythoff's game, Fibonacci Nim, staircase Nim and octal games, against a plain search of the
//! game tree.

use std::collections::HashMap;

use number_bomb::{
    MAX_NUMBER,
    job::Job,
    page::{Board, Reason},
    stones::{Game, Kind, MAX_PILES, Move, Play, Player, Solver, StonesError, solve},
};
use proptest::{collection::vec, prelude::*};

use super::{reason, run};

/// The piles and, in Fibonacci Nim, the most that may be taken.
type State = (Vec<u64>, Option<u64>);

/// The rules as the books give them. They share no code with the solver.
#[derive(Clone, Debug)]
enum Book {
    Wythoff,
    Fibonacci,
    Staircase,
    Octal(Vec<u8>),
}

impl Book {
    fn game(&self, max: Option<u64>) -> Game {
        match self {
            Book::Wythoff => Game::wythoff(),
            Book::Fibonacci => Game::fibonacci(max).unwrap(),
            Book::Staircase => Game::staircase(),
            Book::Octal(digits) => octal(
                &digits
                    .iter()
                    .fold(".".into(), |code, digit| format!("{code}{digit}")),
            ),
        }
    }

    /// Every move, in the order that the solver promises, with the state that it leads to.
    fn moves(&self, (piles, max): &State) -> Vec<(Move, State)> {
        let mut moves = Vec::new();
        for (pile, &size) in piles.iter().enumerate() {
            for take in 1..=size {
                let (plain, rest, mut next) = (Move::take(pile, take), size - take, piles.clone());
                next[pile] = rest;
                match self {
                    Book::Wythoff => {
                        moves.push((plain, (next, None)));
                        if pile == 0 && take <= piles[1] {
                            moves
                                .push((Move::take_both(take), (vec![rest, piles[1] - take], None)));
                        }
                    }
                    Book::Fibonacci if take > max.unwrap_or(size - 1) => {}
                    Book::Fibonacci => moves.push((plain, (next, Some(2 * take)))),
                    Book::Staircase => {
                        if pile > 0 {
                            next[pile - 1] += take;
                        }
                        moves.push((plain, (next, None)));
                    }
                    Book::Octal(digits) => {
                        let digit = digits.get(take as usize - 1).unwrap_or(&0);
                        for parts in (0..=rest / 2).map(|part| [part, rest - part]) {
                            let count = parts.iter().filter(|&&part| part > 0).count();
                            if digit & [1, 2, 4][count] != 0 {
                                let mut next = next.clone();
                                next.splice(
                                    pile..=pile,
                                    parts.into_iter().skip(usize::from(count < 2)),
                                );
                                moves.push((plain.leaving(parts), (next, None)));
                            }
                        }
                    }
                }
            }
        }
        moves
    }

    fn mover_wins(&self, state: &State, known: &mut HashMap<State, bool>) -> bool {
        let mut state = state.clone();
        if let Book::Octal(_) = self {
            state.0.retain(|&size| size > 0);
            state.0.sort();
        }
        if let Some(&wins) = known.get(&state) {
            return wins;
        }
        let wins = self
            .moves(&state)
            .iter()
            .any(|(_, next)| !self.mover_wins(next, known));
        known.insert(state, wins);
        wins
    }

    /// Compares the winner, all winning moves, the computer's move, and what each move leads to.
    fn check(&self, positions: &[Vec<u64>], max: Option<u64>, work: u64) {
        let (mut solver, known) = (Solver::new(self.game(max)), &mut HashMap::new());
        for piles in positions {
            let (context, legal) = (
                format!("{self:?} at {piles:?}, {max:?}"),
                self.moves(&(piles.clone(), max)),
            );
            let winning = legal
                .iter()
                .filter(|(_, next)| !self.mover_wins(next, known));
            let winning: Vec<_> = winning.map(|&(made, _)| made).collect();

            solver.start(piles).unwrap();
            run(&mut solver, work).unwrap();
            let verdict = solver.verdict().unwrap();
            assert_eq!(verdict.moves, winning, "{context}");
            assert_eq!(verdict.move_count, winning.len() as u64, "{context}");
            assert_eq!(
                verdict.winner == Player::Second,
                winning.is_empty(),
                "{context}"
            );
            match solver.best_move() {
                Some(best) if winning.is_empty() => {
                    assert!(legal.iter().any(|made| made.0 == best));
                }
                best => assert_eq!(
                    (best, best.is_none()),
                    (winning.first().copied(), legal.is_empty())
                ),
            }

            let board = Board::new(self.game(max), piles.clone()).unwrap();
            let offered = board.report(&solver).unwrap().legal.concat();
            assert!(
                offered.iter().eq(legal.iter().map(|made| &made.0)),
                "{context}"
            );
            for (made, (next, next_max)) in legal {
                let (mut game, mut piles) = (self.game(max), piles.clone());
                game.apply(&mut piles, made).unwrap();
                assert_eq!((game, piles), (self.game(next_max), next), "{context}");
            }
        }
    }
}

fn octal(code: &str) -> Game {
    Game::octal(code.parse().unwrap())
}

/// Every position of `count` piles of up to `largest` stones.
fn positions(count: usize, largest: u64) -> Vec<Vec<u64>> {
    let longer = |rest: Vec<u64>| (0..=largest).map(move |size| [&[size], &rest[..]].concat());
    (0..count).fold(vec![vec![]], |all, _| {
        all.into_iter().flat_map(longer).collect()
    })
}

#[test]
fn wythoffs_game_agrees_with_the_game_tree() {
    Book::Wythoff.check(&positions(2, 30), None, 1);
}

#[test]
fn fibonacci_nim_agrees_with_the_game_tree() {
    for max in (1..=14).chain([60]).map(Some).chain([None]) {
        Book::Fibonacci.check(&positions(1, 60), max, 1);
    }
}

#[test]
fn staircase_nim_agrees_with_the_game_tree() {
    let all = [
        positions(0, 0),
        positions(1, 5),
        positions(4, 3),
        positions(5, 2),
    ];
    Book::Staircase.check(&all.concat(), None, 1);
}

#[test]
fn every_octal_game_of_three_digits_agrees_with_the_game_tree() {
    let all = [
        positions(1, 11),
        vec![vec![2, 5], vec![6, 0, 3], vec![4, 4]],
    ]
    .concat();
    for code in 1..512u16 {
        let digits = [code >> 6, code >> 3, code].map(|digit| digit as u8 & 7);
        Book::Octal(digits.into()).check(&all, None, 40);
    }
}

#[test]
fn only_the_legal_moves_are_accepted() {
    let kayles = [
        (Book::Octal(vec![1, 3, 7]), vec![5, 2]),
        (Book::Octal(vec![0, 4]), vec![6]),
    ];
    let others = [
        (Book::Wythoff, vec![4, 2]),
        (Book::Fibonacci, vec![4]),
        (Book::Staircase, vec![2, 3]),
    ];
    for (book, piles) in kayles.into_iter().chain(others) {
        let legal = book.moves(&(piles.clone(), None));
        for numbers in positions(4, 6) {
            let plain = Move::take(numbers[0] as usize, numbers[1]);
            let (cut, mirrored) = (
                plain.leaving([numbers[2], numbers[3]]),
                plain.leaving([numbers[3], numbers[2]]),
            );
            let whole = plain.leaving([
                0,
                piles
                    .get(plain.pile)
                    .unwrap_or(&0)
                    .saturating_sub(plain.take),
            ]);
            let both = Move::take_both(numbers[1]);
            for same in [[plain, whole], [cut, mirrored], [both, both]] {
                let is_legal = legal.iter().any(|made| same.contains(&made.0));
                let mut after = piles.clone();
                assert_eq!(
                    book.game(None).apply(&mut after, same[0]).is_ok(),
                    is_legal,
                    "{book:?} {same:?}"
                );
                assert!(is_legal || after == piles);
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn longer_codes_agree_with_the_game_tree_in_steps_of_any_size(
        mut digits in vec(0..8u8, 0..7),
        last in 1..8u8,
        positions in vec(vec(0..9u64, 0..3), 1..4),
        work in 0..200u64,
    ) {
        digits.push(last);
        Book::Octal(digits).check(&positions, None, work);
    }

    #[test]
    fn a_huge_position_is_lost_after_each_winning_move(piles in vec(0..=MAX_NUMBER / 2, 5)) {
        for (game, count) in [(Game::wythoff(), 2), (Game::fibonacci(None)?, 1), (Game::staircase(), 5)] {
            let verdict = solve(game.clone(), &piles[..count])?;
            prop_assert_eq!(verdict.winner == Player::Second, verdict.moves.is_empty());
            for made in verdict.moves {
                let (mut game, mut piles) = (game.clone(), piles[..count].to_vec());
                game.apply(&mut piles, made)?;
                prop_assert_eq!(solve(game, &piles)?.winner, Player::Second);
            }
        }
    }

    /// The smaller piles of Wythoff's lost positions are those whose Zeckendorf sum ends at an even
    /// place, and each partner is the same sum moved up one place. This needs no square root.
    #[test]
    fn huge_lost_positions_of_wythoffs_game_are_exact(gaps in vec(2..5usize, 1..60), first in 0..3usize) {
        let fibonacci: Vec<u64> = (0..86).scan((1, 2), |pair: &mut (u64, u64), _| {
            Some(std::mem::replace(pair, (pair.1, pair.0 + pair.1)).0)
        }).collect();
        let places = gaps.iter().scan(2 * first, |place, gap| Some(std::mem::replace(place, *place + gap)));
        let places: Vec<_> = places.filter(|&place| place < 84).collect();
        let [a, b] = [0, 1].map(|up| places.iter().map(|place| fibonacci[place + up]).sum::<u64>());
        prop_assert_eq!(solve(Game::wythoff(), &[b, a])?.winner, Player::Second);
        let near = solve(Game::wythoff(), &[a + 1, b + 1])?;
        prop_assert!(near.moves.contains(&Move::take_both(1)));
    }
}

#[test]
fn the_cuts_of_a_huge_octal_pile_are_counted_without_being_tried() {
    // Whatever is left of a pile under .5 has the value n mod 2, so from an odd pile every cut wins.
    let verdict = solve(octal(".5"), &[MAX_NUMBER - 1]).unwrap();
    assert_eq!(
        (verdict.move_count, verdict.moves.len()),
        (MAX_NUMBER / 2 - 1, MAX_PILES)
    );
    let last = Move::take(0, 1).leaving([1_000_000, MAX_NUMBER - 1_000_002]);
    assert_eq!(verdict.moves.last(), Some(&last));
}

#[test]
fn the_reasons_state_the_theorems() {
    let Reason::LostPairs(pairs) = reason(Game::wythoff(), &[7, 4]) else {
        panic!("Wythoff's game has lost pairs");
    };
    assert_eq!((pairs.gap, pairs.lower, pairs.stride), (3, 4, 1));
    assert_eq!(pairs.lost, [[0, 0], [1, 2], [3, 5], [4, 7], [6, 10]]);
    let Reason::Zeckendorf(sum) = reason(Game::fibonacci(None).unwrap(), &[100]) else {
        panic!("Fibonacci Nim has a sum");
    };
    assert_eq!((sum.terms, sum.max), (vec![89, 8, 3], 99));
    let Reason::Steps(columns) = reason(Game::staircase(), &[3, 1, 5, 2]) else {
        panic!("staircase Nim has steps");
    };
    assert_eq!((columns.values, columns.xor), (vec![3, 5], 6));
}

#[test]
fn a_board_reads_back_the_moves_that_it_writes() {
    for (game, piles) in [
        (Game::wythoff(), vec![9, 9]),
        (Game::fibonacci(None).unwrap(), vec![20]),
        (Game::staircase(), vec![MAX_NUMBER, MAX_NUMBER, 0, 0]),
        (octal(".77"), vec![9, 4]),
    ] {
        let (mut solver, mut moves, mut written) =
            (Solver::new(game.clone()), String::new(), vec![]);
        loop {
            let mut board = Board::new(game.clone(), piles.clone()).unwrap();
            board.replay(&moves).unwrap();
            board.start(&mut solver).unwrap();
            solver.finish().unwrap();
            let report = board.report(&solver).unwrap();
            assert_eq!(report.played, written);
            assert_eq!(report.winner == Player::First, written.len() % 2 == 0);
            let Some(best) = report.best.filter(|_| written.len() < 30) else {
                break;
            };
            moves = format!("{moves} {}", best.written);
            written.push(best.made);
        }
    }
}

#[test]
fn a_board_counts_the_winning_moves_that_it_does_not_list() {
    let (game, piles) = (octal(".77"), vec![100_000]);
    let verdict = solve(game.clone(), &piles).unwrap();
    let (mut solver, board) = (Solver::new(game.clone()), Board::new(game, piles).unwrap());
    board.start(&mut solver).unwrap();
    solver.finish().unwrap();
    let report = board.report(&solver).unwrap();
    assert_eq!(report.move_count, verdict.moves.len() as u64);
    assert!(report.hints.len() < verdict.moves.len());
    let listed = report.hints.iter().map(|hint| hint.made);
    assert!(listed.eq(verdict.moves.into_iter().take(1000)));
}

#[test]
fn misere_play_and_wrong_numbers_of_piles_are_refused() {
    for game in [
        Game::wythoff(),
        Game::fibonacci(None).unwrap(),
        Game::staircase(),
        octal(".77"),
    ] {
        let name = game.kind().name();
        let refusal = solve(game.with_play(Play::Misere), &[1, 2]).unwrap_err();
        assert!(
            refusal
                .to_string()
                .starts_with(&format!("misère play is not solved here for {name}"))
        );
    }
    let refusal = StonesError::FixedPiles {
        expected: 2,
        found: 3,
    };
    assert_eq!(solve(Game::wythoff(), &[1, 2, 3]), Err(refusal));
    assert!(solve(Game::fibonacci(None).unwrap(), &[]).is_err());
    assert_eq!(Game::fibonacci(Some(0)), Err(StonesError::ZeroMax));
    assert_eq!("Ordered Nim".parse(), Ok(Kind::OrderedNim));
}
