//! The tie rules `lowest` and `random` against known values.

use number_bomb::{
    Goal, MAX_NUMBER, Players, Rules, Size, Ties,
    job::Job,
    table::{CallTally, Table, TableError},
};

fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
    Rules::new(Players::new(players).unwrap())
        .with_goal(goal)
        .with_ties(ties)
}

fn table(rules: Rules, n: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(n).unwrap();
    table
}

fn size(n: u64) -> Size {
    Size::new(n).unwrap()
}

const GOALS: [Goal; 2] = [Goal::Avoid, Goal::Find];
const SELFISH: [Ties; 2] = [Ties::Lowest, Ties::Random];

#[test]
fn whole_counts_are_serialised_as_integers_with_no_fractions_beside_them() {
    for (ties, counts) in [
        (Ties::HurtNext, [22, 14, 28, 36]),
        (Ties::HelpNext, [23, 23, 26, 28]),
    ] {
        let solution = table(rules(4, Goal::Avoid, ties), 100)
            .solution(size(100), 9)
            .unwrap();
        assert_eq!(
            serde_json::json!(solution),
            serde_json::json!({
                "n": 100,
                "counts": counts,
                "offsets": counts.map(|count| 4 * count - 100),
                "calls": solution.calls,
                "callCount": solution.call_count,
            })
        );
    }
}

#[test]
fn a_seating_refuses_the_tie_rules_that_it_lacks() {
    use number_bomb::habits::{Habit, HabitError, Seating};

    for ties in SELFISH {
        let seating = Seating::new(&[Habit::Perfect; 3], Goal::Avoid, ties);
        assert_eq!(seating, Err(HabitError::UnsupportedTies { ties }));
    }
}

#[test]
fn random_ties_on_a_hundred_numbers() {
    let solve = |players| {
        let table = table(rules(players, Goal::Avoid, Ties::Random), 100);
        table.solution(size(100), 9).unwrap()
    };
    assert_eq!(solve(3).fractions.unwrap(), ["898/27", "905/27", "299/9"]);
    assert_eq!(solve(3).calls, [13, 40, 61, 88]);
    assert_eq!(
        solve(4).fractions.unwrap(),
        ["67/3", "39/2", "82/3", "185/6"]
    );
}

#[test]
fn three_players_at_random_show_no_period_and_mostly_call_13() {
    let table = table(rules(3, Goal::Avoid, Ties::Random), 100_000);
    let mut tally = CallTally::new(&table, 100_000, 8);
    tally.over(&table).finish().unwrap();
    assert_eq!((table.period(), tally.top()[0].call), (None, 13));
}

#[test]
fn the_lowest_call_gives_every_table_a_period() {
    for (players, goal) in (2..=12)
        .chain([16, 24, 64])
        .flat_map(|k| GOALS.map(|g| (k, g)))
    {
        let table = table(rules(players, goal, Ties::Lowest), MAX_NUMBER);
        let (period, k) = (table.period().unwrap(), players as u64);
        let expected = match (goal, k) {
            (Goal::Avoid, 2) => (0, 4),
            (Goal::Avoid, _) => (2, k * (k - 1)),
            (Goal::Find, _) => (0, k),
        };
        assert_eq!((period.start, period.period), expected);
        let offsets = (0..=table.reach()).flat_map(|n| table.offsets(n).unwrap());
        let largest = offsets
            .map(|offset| offset.to_integer().unwrap().abs())
            .max();
        assert!(
            largest.unwrap() <= (players as i64 - 1).max(2),
            "{players} {goal}"
        );

        let far = table.solution(size(MAX_NUMBER), 9).unwrap();
        let whole = far.counts.iter().map(|count| count.to_integer().unwrap());
        assert_eq!(whole.sum::<i64>(), MAX_NUMBER as i64);
        assert_eq!(
            table.counts_after(size(MAX_NUMBER), far.calls[0]),
            Some(far.counts)
        );
    }
}

#[test]
fn two_players_at_random_play_as_under_any_other_rule() {
    for goal in GOALS {
        let [random, ranked] = [Ties::Random, Ties::HurtNext].map(|ties| {
            let far = table(rules(2, goal, ties), MAX_NUMBER).solution(size(MAX_NUMBER), 9);
            far.map(|far| (far.counts, far.calls, far.call_count))
        });
        assert_eq!(random.unwrap(), ranked.unwrap());
    }
}

#[test]
fn up_to_twelve_players_at_random_reach_ten_thousand_with_no_period() {
    for (players, goal) in (3..=12).flat_map(|k| GOALS.map(|goal| (k, goal))) {
        assert_eq!(
            table(rules(players, goal, Ties::Random), 10_000).period(),
            None
        );
    }
}

#[test]
fn larger_tables_at_random_show_no_period_either() {
    for (players, goal) in (13..=64).flat_map(|k| GOALS.map(|goal| (k, goal))) {
        let mut table = Table::new(rules(players, goal, Ties::Random));
        let reached = table.extend(1000);
        assert!(matches!(
            reached,
            Ok(()) | Err(TableError::FractionOverflow { .. })
        ));
        assert!(table.period().is_none() && (reached.is_ok() || players > 22));
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    let rules = rules(3, Goal::Avoid, Ties::Random);
    let (limit, n) = (Table::limit(rules), Table::limit(rules) + 1);
    assert_eq!(
        Table::new(rules).extend(n),
        Err(TableError::BeyondReach { n, limit })
    );
}
