//! Holds the engine equal to the reference.

use super::{Table, reference};
use crate::{Goal, Players, Rules, Size, Ties};

#[test]
fn small_tables_equal_the_reference() {
    for players in [2, 3, 4, 5, 9] {
        for goal in [Goal::Avoid, Goal::Find] {
            for ties in [Ties::HurtNext, Ties::HelpNext] {
                let players = Players::new(players).unwrap();
                let rules = Rules {
                    players,
                    goal,
                    ties,
                };
                let mut table = Table::new(rules);
                table.extend(1300).unwrap();
                for (n, row) in reference::solve(rules, 1300).iter().enumerate().skip(1) {
                    let solution = table.solution(Size::new(n as u64).unwrap(), n).unwrap();
                    assert_eq!(solution.counts, row.counts, "{rules:?} {n}");
                    assert_eq!(solution.calls, row.calls, "{rules:?} {n}");
                    assert_eq!(solution.call_count, row.calls.len() as u64);
                }
            }
        }
    }
}
