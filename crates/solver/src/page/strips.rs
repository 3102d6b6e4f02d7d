//! Who is hit by each hidden number of a small game.

use serde::Serialize;

use crate::{
    Rules, Size,
    habits::Habit,
    positions::{Position, Positions},
};

/// A strip lists, for each hidden number in turn, the seat that ends up calling it. The mover is
/// seat 0, and of several best calls everyone makes the lowest.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Strips {
    /// The strip of each size below `n`, under best play.
    pub smaller: Vec<Vec<usize>>,
    /// The strip of size `n` after each call, from 1 on.
    pub after: Vec<Vec<usize>>,
    /// In a larger range, each seat in turn may call the `n`-th number and so take `n` numbers out
    /// of play. These are the strips of what each of them takes out.
    pub lap: Vec<Vec<usize>>,
}

impl Strips {
    /// The largest size that is worth drawing cell by cell.
    pub const LONGEST: u64 = 100;

    /// `None` past [`Strips::LONGEST`], and under a tie rule that leaves the calls to chance,
    /// where no one seat is hit by a hidden number.
    pub fn new(rules: Rules, n: Size) -> Option<Strips> {
        if rules.ties.has_fractions() || n.get() > Strips::LONGEST {
            return None;
        }
        let n = n.get() as usize;
        let solved = Positions::solve(rules, &[Habit::Perfect], 1, n);
        let strip = |size, mover, call| strip(&solved, Position::new(size, mover), call);
        let seats = 0..rules.players.get();
        Some(Strips {
            smaller: (0..n).map(|size| strip(size, 0, None)).collect(),
            after: (1..=n).map(|call| strip(n, 0, Some(call))).collect(),
            lap: seats.map(|seat| strip(n, seat, Some(n))).collect(),
        })
    }
}

/// Plays `position` out, starting with `call` if one is given.
fn strip(solved: &Positions<u32>, position: Position, call: Option<usize>) -> Vec<usize> {
    let Some(call) = call.or(solved.outcome(position).calls.first().copied()) else {
        return Vec::new();
    };
    let [lower, higher] = (solved.parts(position, call)).map(|part| strip(solved, part, None));
    [lower, vec![position.mover], higher].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Goal, Players, Ties,
        table::{Fraction, Table},
    };

    fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
        Rules::new(Players::new(players).unwrap())
            .with_goal(goal)
            .with_ties(ties)
    }

    fn tally(strip: &[usize], players: usize) -> Vec<Fraction> {
        let cells = |seat| strip.iter().filter(|&&hit| hit == seat).count() as i64;
        (0..players).map(|seat| cells(seat).into()).collect()
    }

    #[test]
    fn cells_add_up_to_the_counts() {
        let n = Size::new(30).unwrap();
        for players in 2..=5 {
            for goal in [Goal::Avoid, Goal::Find] {
                for ties in [Ties::HurtNext, Ties::HelpNext, Ties::Lowest] {
                    let mut table = Table::new(rules(players, goal, ties));
                    table.extend(30).unwrap();
                    let strips = Strips::new(table.rules(), n).unwrap();
                    let tally = |strip| Some(tally(strip, players));
                    for (size, strip) in (0..).zip(&strips.smaller) {
                        assert_eq!(tally(strip), table.counts(size));
                    }
                    for (call, strip) in (1..).zip(&strips.after) {
                        assert_eq!(tally(strip), table.counts_after(n, call));
                    }
                    let lap = strips.lap.concat();
                    assert_eq!(tally(&lap), Some(vec![30.into(); players]));
                }
            }
        }
    }

    #[test]
    fn three_numbers_by_hand() {
        let rules = rules(3, Goal::Avoid, Ties::HurtNext);
        let strips = Strips::new(rules, Size::new(3).unwrap()).unwrap();
        assert_eq!(strips.smaller, [vec![], vec![0], vec![0, 1]]);
        assert_eq!(strips.after, [[0, 1, 2], [1, 0, 1], [1, 2, 0]]);
        assert_eq!(strips.lap, [[1, 2, 0], [2, 0, 1], [0, 1, 2]]);
    }

    #[test]
    fn random_ties_have_no_strips() {
        let rules = rules(3, Goal::Avoid, Ties::Random);
        assert!(Strips::new(rules, Size::new(7).unwrap()).is_none());
    }
}
