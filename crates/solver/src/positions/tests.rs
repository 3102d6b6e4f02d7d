//! The plain solver against games that can be worked by hand.

use num_rational::Ratio;

use super::*;
use crate::Players;
use Habit::*;

fn party(players: usize, ties: Ties) -> Rules {
    Rules::new(Players::new(players).unwrap()).with_ties(ties)
}

/// Calling an end of three numbers hits each of three seats once. Calling the middle hits seat 2
/// twice. Either way the mover is hit once, so the tie rule decides.
#[test]
fn each_tie_rule_decides_three_numbers_as_by_hand() {
    for (ties, calls, thirds) in [
        (Ties::HurtNext, vec![2], [3, 6, 0]),
        (Ties::HelpNext, vec![1, 3], [3, 3, 3]),
        ("hurt3".parse().unwrap(), vec![1, 3], [3, 3, 3]),
        ("help3-help2".parse().unwrap(), vec![2], [3, 6, 0]),
        (Ties::Lowest, vec![1], [3, 3, 3]),
        (Ties::Random, vec![1, 2, 3], [3, 4, 2]),
    ] {
        let solved = Positions::solve(party(3, ties), &[Perfect], 3u32, 3);
        let outcome = solved.outcome(Position::new(3, 0));
        assert_eq!((&outcome.calls, &*outcome.counts), (&calls, &thirds[..]));
    }
}

/// A random caller at an end of three numbers is hit again by the last, but not from the middle.
#[test]
fn a_random_seat_takes_the_mean_of_its_calls() {
    let solved = Positions::solve(party(2, Ties::HurtNext), &[Edge, Random], Ratio::from(1), 3);
    let counts = |mover| &solved.outcome(Position::new(3, mover)).counts;
    assert_eq!(*counts(0), [2, 1].map(Ratio::from));
    assert_eq!(*counts(1), [5, 4].map(|top| Ratio::new(top, 3)));
}
