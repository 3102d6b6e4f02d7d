//! Who is hit by each hidden number of a small game.

use serde::Serialize;

use crate::{Size, table::Table};

/// A strip lists, for each hidden number in turn, the seat that ends up calling it. The mover is
/// seat 0, and of several best calls everyone makes the lowest.
#[derive(Clone, Debug, Serialize)]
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

    /// `None` unless the table covers `n`, and under a tie rule that leaves the calls to chance,
    /// where no one seat is hit by a hidden number.
    pub fn new(table: &Table, n: Size) -> Option<Strips> {
        let rules = table.rules();
        if rules.ties.has_fractions() {
            return None;
        }
        let (players, n) = (rules.players.get(), n.get() as usize);
        let moved_on = |strip: &[usize], seats: usize| -> Vec<usize> {
            strip.iter().map(|seat| (seat + seats) % players).collect()
        };
        // The caller is hit by the call itself, and the next seat starts on either side of it.
        let after = |smaller: &[Vec<usize>], size: usize, call: usize| {
            let (below, above) = (&smaller[call - 1], &smaller[size - call]);
            [moved_on(below, 1), vec![0], moved_on(above, 1)].concat()
        };

        let mut smaller = vec![Vec::new()];
        for size in 1..n {
            let best = table.solution(Size::new(size as u64).ok()?, 1)?.calls[0];
            smaller.push(after(&smaller, size, best as usize));
        }
        let after: Vec<_> = (1..=n).map(|call| after(&smaller, n, call)).collect();
        let lap = (0..players).map(|seat| moved_on(&after[n - 1], seat));
        Some(Strips {
            lap: lap.collect(),
            smaller,
            after,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Goal, Players, Rules, Ties, table::Fraction};

    fn table(players: usize, goal: Goal, ties: Ties) -> Table {
        let players = Players::new(players).unwrap();
        let mut table = Table::new(Rules::new(players).with_goal(goal).with_ties(ties));
        table.extend(40).unwrap();
        table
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
                    let table = table(players, goal, ties);
                    let strips = Strips::new(&table, n).unwrap();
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
        let table = table(3, Goal::Avoid, Ties::HurtNext);
        let strips = Strips::new(&table, Size::new(3).unwrap()).unwrap();
        assert_eq!(strips.smaller, [vec![], vec![0], vec![0, 1]]);
        assert_eq!(strips.after, [[0, 1, 2], [1, 0, 1], [1, 2, 0]]);
        assert_eq!(strips.lap, [[1, 2, 0], [2, 0, 1], [0, 1, 2]]);
    }

    #[test]
    fn random_ties_have_no_strips() {
        let table = table(3, Goal::Avoid, Ties::Random);
        assert!(Strips::new(&table, Size::new(7).unwrap()).is_none());
    }
}
