//! The stone games' solvers, against a plain search of the game tree.

use std::collections::HashMap;

use number_bomb::{
    MAX_NUMBER,
    page::{Plan, Reason},
    stones::{Amounts, Game, MAX_PILES, Move, Play, Player, Solver, StonesError, solve},
};
use proptest::{collection::vec, prelude::*};

use super::{reason, run};

const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

/// Whether the rules allow a move that the pile has enough stones for.
type Allows = Box<dyn Fn(&[u64], Move) -> bool>;

/// Plays out the whole game tree. It shares no code with the solver.
struct Oracle {
    game: Game,
    allows: Allows,
    play: Play,
    known: HashMap<Vec<u64>, bool>,
}

impl Oracle {
    fn new(game: Game, play: Play, allows: Allows) -> Oracle {
        Oracle {
            game: game.with_play(play),
            allows,
            play,
            known: HashMap::new(),
        }
    }

    fn bash(max: u64, play: Play) -> Oracle {
        let game = Game::bash(max).unwrap();
        Oracle::new(game, play, Box::new(move |_, m| m.take <= max))
    }

    fn nim(play: Play) -> Oracle {
        Oracle::new(Game::nim(), play, Box::new(|_, _| true))
    }

    fn ordered(play: Play) -> Oracle {
        let allows = |piles: &[u64], m: Move| piles[..m.pile].iter().all(|&size| size == 0);
        Oracle::new(Game::ordered_nim(), play, Box::new(allows))
    }

    fn subtraction(set: Vec<u64>, play: Play) -> Oracle {
        let game = subtraction(&set);
        Oracle::new(game, play, Box::new(move |_, m| set.contains(&m.take)))
    }

    fn moves(&self, piles: &[u64]) -> Vec<Move> {
        (0..piles.len())
            .flat_map(|pile| (1..=piles[pile]).map(move |take| Move::take(pile, take)))
            .filter(|&m| (self.allows)(piles, m))
            .collect()
    }

    fn winning_moves(&mut self, piles: &[u64]) -> Vec<Move> {
        let mut moves = self.moves(piles);
        moves.retain(|&m| !self.mover_wins(&after(piles, m)));
        moves
    }

    fn mover_wins(&mut self, piles: &[u64]) -> bool {
        if let Some(&wins) = self.known.get(piles) {
            return wins;
        }
        let wins = if self.moves(piles).is_empty() {
            self.play == Play::Misere
        } else {
            !self.winning_moves(piles).is_empty()
        };
        self.known.insert(piles.to_vec(), wins);
        wins
    }

    /// Compares the winner, the winning moves and the opponent's move, using one solver throughout.
    fn check(&mut self, positions: &[Vec<u64>], work: u64) {
        let mut solver = Solver::new(self.game.clone());
        for piles in positions {
            let context = format!("{:?} at {piles:?}", self.game);
            solver.start(piles).unwrap();
            run(&mut solver, work).unwrap();
            let verdict = solver.verdict().unwrap();
            let winning = self.winning_moves(piles);
            let first_wins = verdict.winner == Player::First;
            assert_eq!(first_wins, self.mover_wins(piles), "{context}");
            assert_eq!(verdict.moves, winning, "{context}");
            assert_eq!(verdict.move_count, winning.len() as u64, "{context}");

            let legal = self.moves(piles);
            let good = if winning.is_empty() { legal } else { winning };
            match solver.best_move() {
                Some(best) => assert!(good.contains(&best), "{context}"),
                None => assert_eq!(good, [], "{context}"),
            }
        }
    }
}

fn subtraction(set: &[u64]) -> Game {
    Game::subtraction(Amounts::new(set.to_vec()).unwrap())
}

fn after(piles: &[u64], m: Move) -> Vec<u64> {
    let mut piles = piles.to_vec();
    piles[m.pile] -= m.take;
    piles
}

/// Every position of up to `count` piles of up to `largest` stones, empty ones included.
fn positions(count: usize, largest: u64) -> Vec<Vec<u64>> {
    let mut all = vec![vec![]];
    if count > 0 {
        for rest in positions(count - 1, largest) {
            all.extend((0..=largest).map(|size| [&[size], &rest[..]].concat()));
        }
    }
    all
}

#[test]
fn bash_agrees_with_the_game_tree() {
    for play in PLAYS {
        for max in 1..=7 {
            let mut oracle = Oracle::bash(max, play);
            oracle.check(&positions(1, 100), 1);
            oracle.check(&positions(3, 10), 1);
        }
    }
}

#[test]
fn nim_agrees_with_the_game_tree() {
    for play in PLAYS {
        Oracle::nim(play).check(&[positions(4, 8), positions(7, 2)].concat(), 1);
    }
}

#[test]
fn ordered_nim_agrees_with_the_game_tree() {
    for play in PLAYS {
        Oracle::ordered(play).check(&[positions(4, 6), positions(7, 3)].concat(), 1);
    }
}

#[test]
fn every_small_subtraction_game_agrees_with_the_game_tree() {
    for play in PLAYS {
        for bits in 1..32 {
            let set = (1..=5).filter(|take| bits >> (take - 1) & 1 == 1).collect();
            Oracle::subtraction(set, play).check(&positions(3, 8), 50);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn subtraction_sums_agree_with_the_game_tree_in_steps_of_any_size(
        set in vec(1..12u64, 1..5),
        positions in vec(vec(0..13u64, 0..5), 1..4),
        work in 0..200u64,
    ) {
        for play in PLAYS {
            Oracle::subtraction(set.clone(), play).check(&positions, work);
        }
    }

    #[test]
    fn one_pile_agrees_with_the_game_tree_beyond_its_table(set in vec(1..12u64, 1..5)) {
        for play in PLAYS {
            Oracle::subtraction(set.clone(), play).check(&positions(1, 400), 100);
        }
    }

    #[test]
    fn huge_subtraction_piles_agree_with_bash(
        max in 1..80u64,
        piles in vec(0..=MAX_NUMBER, 1..6),
    ) {
        let set: Vec<_> = (1..=max).rev().collect();
        for (play, piles) in [(Play::Normal, &piles[..]), (Play::Misere, &piles[..1])] {
            prop_assert_eq!(
                solve(subtraction(&set).with_play(play), piles),
                solve(Game::bash(max)?.with_play(play), piles)
            );
        }
    }

    #[test]
    fn huge_nim_moves_leave_an_xor_of_zero(piles in vec(0..=MAX_NUMBER, 1..9)) {
        let moves = solve(Game::nim(), &piles)?.moves;
        prop_assert_eq!(moves.len() % 2, 1);
        for m in moves {
            prop_assert_eq!(after(&piles, m).iter().fold(0, |xor, size| xor ^ size), 0);
        }
    }
}

#[test]
fn the_moves_offered_and_accepted_are_the_legal_ones() {
    let play = Play::Normal;
    for oracle in [
        Oracle::bash(2, play),
        Oracle::nim(play),
        Oracle::ordered(play),
        Oracle::subtraction(vec![4, 2], play),
    ] {
        for piles in positions(3, 4) {
            let (mut offered, mut accepted) = (vec![], vec![]);
            for pile in 0..4 {
                let takes = oracle.game.takes(&piles, pile, usize::MAX);
                offered.extend(takes.into_iter().map(|take| Move::take(pile, take)));
                for m in (0..6).map(|take| Move::take(pile, take)) {
                    let mut changed = piles.clone();
                    if oracle.game.clone().apply(&mut changed, m).is_ok() {
                        assert_eq!(changed, after(&piles, m));
                        accepted.push(m);
                    } else {
                        assert_eq!(changed, piles);
                    }
                }
            }
            assert_eq!(offered, oracle.moves(&piles));
            assert_eq!(accepted, offered);
        }
    }
}

#[test]
fn the_rounds_of_bash_add_up_and_list_the_losing_sizes() {
    for play in PLAYS {
        let mut oracle = Oracle::bash(3, play);
        for size in 0..60 {
            let Reason::Rounds(rounds) = reason(oracle.game.clone(), &[size]) else {
                panic!("one Bash pile has rounds");
            };
            let losing: Vec<_> = (0..=size).filter(|&n| !oracle.mover_wins(&[n])).collect();
            assert_eq!(rounds.losing, losing);
            let sum = rounds.spare + rounds.count * rounds.length + rounds.remainder;
            assert_eq!(sum, size);
        }
    }
}

#[test]
fn columns_show_the_values_in_binary() {
    for (game, piles) in [
        (Game::nim(), [1, 3, 0]),
        (Game::bash(3).unwrap(), [5, 7, 8]),
        (subtraction(&[1, 3, 4]), [8, 12, 2]),
    ] {
        let Reason::Xor(columns) = reason(game, &piles) else {
            panic!("sums have columns");
        };
        assert_eq!(columns.digits, ["01", "11", "00"]);
        assert_eq!((columns.xor, &*columns.xor_digits), (2, "10"));
    }
}

#[test]
fn the_lead_at_each_pile_is_what_perfect_play_gives() {
    for play in PLAYS {
        let mut oracle = Oracle::ordered(play);
        for mut piles in positions(5, 3) {
            let Reason::Lead { ones, leads, .. } = reason(oracle.game.clone(), &piles) else {
                panic!("ordered Nim has a lead");
            };
            let first_wins = oracle.mover_wins(&piles);
            assert!(leads.is_empty() || first_wins == (ones % 2 == 0));
            for lead in leads {
                let opener_wins = first_wins == (lead.opener == Player::First);
                assert_eq!(oracle.mover_wins(&piles), opener_wins);
                let (pile, size) = (lead.pile, piles[lead.pile]);
                let take = size - u64::from(lead.plan == Plan::LeaveOne);
                assert_eq!(lead.plan == Plan::Forced, size == 1);
                assert!(size == 1 || oracle.winning_moves(&piles) == [Move::take(pile, take)]);
                piles[pile] = 0;
            }
            assert!(piles.iter().all(|&size| size == 0));
        }
    }
}

#[test]
fn a_million_piles_are_solved_and_one_more_is_refused() {
    let mut piles = vec![MAX_NUMBER; MAX_PILES];
    piles[0] = 0;
    assert_eq!(solve(Game::nim(), &piles).unwrap().moves.len(), 999_999);
    let ones = solve(Game::ordered_nim(), &vec![1; MAX_PILES]).unwrap();
    assert_eq!(ones.winner, Player::Second);
    piles.push(1);
    let too_many = StonesError::TooManyPiles { max: MAX_PILES };
    assert_eq!(solve(Game::nim(), &piles), Err(too_many));
}

#[test]
fn a_list_of_moves_that_is_cut_keeps_its_true_count() {
    let verdict = solve(subtraction(&[1, 3, 5]), &vec![5; 400_001]).unwrap();
    assert_eq!(
        (verdict.moves.len(), verdict.move_count),
        (MAX_PILES, 1_200_003)
    );
}

#[test]
fn piles_within_reach_are_answered_when_the_period_is_not() {
    let game = subtraction(&[1, MAX_NUMBER]);
    let verdict = solve(game.clone(), &[100_001, 4]).unwrap();
    assert_eq!(verdict.winner, Player::First);
    let (pile, max) = (MAX_NUMBER, 29_999_999);
    let refusal = StonesError::PileOutOfReach { pile, max };
    assert_eq!(solve(game, &[pile]), Err(refusal));
}

#[test]
fn misere_sums_are_searched_up_to_the_limit_and_refused_beyond() {
    let game = subtraction(&[1, 2, 3]).with_play(Play::Misere);
    let bash = Game::bash(3).unwrap().with_play(Play::Misere);
    // Two piles of 3,160 have 3,161 * 3,162 / 2 = 4,997,541 positions.
    for piles in [&[3160, 3160][..], &[2; 100], &[0, MAX_NUMBER, 0]] {
        assert_eq!(solve(game.clone(), piles), solve(bash.clone(), piles));
    }
    for piles in [&[3161, 3161][..], &[1; 101], &[MAX_NUMBER, 1]] {
        let refusal = solve(game.clone(), piles).unwrap_err();
        assert!(matches!(refusal, StonesError::MisereTooLarge { .. }));
    }
}

#[test]
fn impossible_rules_and_piles_are_refused() {
    assert_eq!(Game::bash(0), Err(StonesError::ZeroMax));
    assert_eq!("{}".parse::<Amounts>(), Err(StonesError::EmptySet));
    assert_eq!("2 0 1".parse::<Amounts>(), Err(StonesError::ZeroInSet));
    assert!(Game::bash(u64::MAX).is_err());
    assert!(Amounts::new(vec![u64::MAX]).is_err());
    assert!(solve(Game::nim(), &[MAX_NUMBER + 1]).is_err());
}
