//! Tie rules as orders: how they are written, which mean the same, and known values.

use std::collections::HashSet;

use number_bomb::{
    Goal::{self, Avoid, Find},
    Players, Rules, TieOrder, Ties, TiesError,
    habits::{Habit, HabitError, Seating},
    table::{CallList, Table, TableError},
};

fn rules(players: usize, goal: Goal, ties: &str) -> Rules {
    let rules = Rules::new(Players::new(players).unwrap());
    rules.with_goal(goal).with_ties(ties.parse().unwrap())
}

fn table(rules: Rules, n: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(n).unwrap();
    table
}

fn all(players: usize) -> Vec<Ties> {
    TieOrder::all(Players::new(players).unwrap()).collect()
}

/// Each order that has a period within `last` rows, with the period and its start.
fn periods(players: usize, goal: Goal, last: u64) -> Vec<String> {
    let found = |ties: Ties| {
        let period = table(rules(players, goal, &ties.to_string()), last).period()?;
        Some(format!("{ties} {} {}", period.period, period.start))
    };
    all(players).into_iter().filter_map(found).collect()
}

#[test]
fn an_order_is_read_as_people_type_it() {
    for text in [
        " Hurt2-HELP3 ",
        "hurt2_help3",
        "hurt 2, help 3",
        "hurt-2-help-3",
        "hurt2help3-",
        "ｈｕｒｔ２，ｈｅｌｐ３",
    ] {
        assert_eq!(text.parse::<Ties>().unwrap().to_string(), "hurt2-help3");
    }
}

#[test]
fn a_bad_order_names_its_fault() {
    let fault = |text: &str| text.parse::<Ties>().unwrap_err();
    for text in [
        "hurt2-3",
        "hurt2-help",
        "harm2",
        "2",
        "hurt2.5",
        "伤害2",
        "hurt99999999999",
    ] {
        assert_eq!(fault(text), TiesError::BadOrder { text: text.into() });
    }
    assert_eq!(fault("hurt2-help1"), TiesError::OrderNamesMover);
    assert_eq!(fault("help0"), TiesError::OrderNamesMover);
    assert_eq!(fault("hurt3-help3"), TiesError::SeatNamedTwice { seat: 3 });
    let (seat, players) = (65, 64);
    assert_eq!(fault("hurt65"), TiesError::SeatOutOfRange { seat, players });
    assert!(matches!(fault("hurt"), TiesError::Unknown(_)));
    assert!("".parse::<TieOrder>().is_err());
}

#[test]
fn a_seat_that_is_not_at_the_table_is_refused_everywhere() {
    for players in [2, 3, 4, 5, 6, 7] {
        let (rules, seat) = (rules(players, Avoid, "help8-hurt2"), 8);
        let error = TiesError::SeatOutOfRange {
            seat,
            players: players as u32,
        };
        assert_eq!(rules.canonical(), Err(error.clone()));
        assert_eq!(
            Table::new(rules).extend(9),
            Err(TableError::Ties(error.clone()))
        );
        let seating = Seating::new(&vec![Habit::Perfect; players], Avoid, rules.ties);
        assert_eq!(seating, Err(HabitError::Ties(error)));
    }
}

#[test]
fn orders_that_mean_the_same_have_one_form() {
    let everyone: Vec<String> = (2..=64).map(|seat| format!("help{seat}")).collect();
    for (players, typed, meant) in [
        (2, "help2", "hurt-next"),
        (2, "help-next", "help-next"),
        (3, "help3", "hurt-next"),
        (3, "hurt3", "help-next"),
        (4, "hurt2-help4", "hurt-next"),
        (4, "help2-help3", "help-next"),
        (4, "hurt2-hurt4", "hurt2-help3"),
        (4, "help3-hurt2-help4", "help3"),
        (5, "help2-help3", "help2-help3"),
        (64, "hurt64-hurt2-hurt3", "hurt64"),
        (64, &everyone.join("-"), "help-next"),
    ] {
        let table = Table::new(rules(players, Avoid, typed));
        assert_eq!(table.rules().ties.to_string(), meant, "{typed}");
    }
}

#[test]
fn the_orders_are_counted_once_each() {
    for (players, count) in [(2, 1), (3, 2), (4, 12), (5, 96), (6, 960)] {
        let orders = all(players);
        assert_eq!(orders.len(), count);
        assert_eq!(HashSet::<&Ties>::from_iter(&orders).len(), count);
        for ties in orders {
            let read = rules(players, Avoid, &ties.to_string()).canonical();
            assert_eq!(read.unwrap().ties, ties);
        }
    }
}

#[test]
fn four_players_have_their_known_counts_on_100() {
    for (goal, ties, counts) in [
        (Avoid, "hurt2-help3", [25, 26, 25, 24]),
        (Avoid, "help3-hurt2", [25, 26, 25, 24]),
        (Avoid, "help2-hurt3", [25, 24, 25, 26]),
        (Avoid, "hurt3-hurt2", [23, 25, 27, 25]),
        (Avoid, "hurt4-hurt2", [21, 20, 28, 31]),
        (Find, "help3-help2", [25, 26, 25, 24]),
        (Find, "hurt4-hurt2", [25, 26, 25, 24]),
        (Find, "help4-hurt2", [25, 25, 25, 25]),
    ] {
        let found = table(rules(4, goal, ties), 100).counts(100).unwrap();
        assert_eq!(found, counts, "{goal} {ties}");
    }
}

/// A search of every split of these rows finds the same start.
#[test]
fn a_period_can_begin_after_nearly_a_million_rows() {
    let table = table(rules(4, Find, "hurt3"), 10u64.pow(18));
    let found = table.period().unwrap();
    assert_eq!((found.period, found.start), (14_732, 940_426));

    let sizes = 2_000_000..=2_000_100;
    let mut list = CallList::new(&sizes);
    let listed: Vec<_> = (sizes.clone().map(|n| list.calls(&table, n, usize::MAX))).collect();
    for (n, listed) in sizes.zip(listed).step_by(50) {
        let best: Vec<u64> = (1..=n).filter(|&call| table.is_best(n, call)).collect();
        assert_eq!(listed.unwrap().0, best);
    }
}

#[test]
fn every_spelling_of_an_order_has_one_limit() {
    let limit = |ties| Table::limit(rules(4, Avoid, ties));
    assert_eq!(limit("hurt2"), limit("hurt-next"));
}

/// The table in `docs/mathematics.md`. The last of these is proved by row 258.
#[test]
fn five_players_have_the_periods_that_the_docs_give() {
    assert_eq!(periods(5, Avoid, 300), [""; 0]);
    let (fair, others): (Vec<_>, Vec<_>) =
        (periods(5, Find, 300).into_iter()).partition(|line| line.ends_with(" 5 0"));
    assert_eq!(fair.len(), 20);
    assert_eq!(
        others,
        [
            "help3 95 34",
            "help3-help5 95 34",
            "help4-help2 35 42",
            "help4-help2-help3 35 12",
            "help4-hurt5-help2 35 12",
        ]
    );
}

#[test]
fn four_players_have_their_known_periods() {
    assert_eq!(
        periods(4, Avoid, 150_000),
        ["hurt2-help3 16 1", "help3 16 1"]
    );
    assert_eq!(
        periods(4, Find, 60_000),
        [
            "hurt-next 4 0",
            "hurt2-help3 4 0",
            "help3 4 0",
            "help3-help2 40 6",
            "hurt4 40 6",
            "help4 4 0",
        ]
    );
}
