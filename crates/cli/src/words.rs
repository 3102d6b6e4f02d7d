//! Numbers and rules as people read them.

use std::fmt::{self, Display, Formatter};

use number_bomb::{Goal, Players, Rules, TieOrder, Ties, table::Fraction};

/// An exact integer with its digits in threes.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.to_string();
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(place, ',');
        }
        f.pad(&digits)
    }
}

/// An amount of memory.
pub struct Bytes(pub u64);

impl Display for Bytes {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1_000_000_000 => write!(f, "{} MB", self.0.div_ceil(1_000_000)),
            bytes => write!(f, "{:.1} GB", bytes as f64 / 1e9),
        }
    }
}

/// Two lines that say what "best" means.
pub fn describe(rules: Rules) -> String {
    let Rules {
        players,
        goal,
        ties,
        ..
    } = rules;
    let aim = match goal {
        Goal::Avoid => "Whoever calls the hidden number loses",
        Goal::Find => "Whoever calls the hidden number wins",
    };
    let choice = match ties {
        Ties::Order(order) => &in_words(order, players),
        Ties::HurtNext => "the worst for the next seat, and so on round",
        Ties::HelpNext => "the best for the next seat, and so on round",
        Ties::Lowest => "the lowest",
        Ties::Random => "each with equal chance",
        // The type is open to new rules, and the rule's name follows.
        _ => "the one that the tie rule names",
    };
    format!("{players} players. {aim} ({goal}).\nOf equal calls, a player takes {choice} ({ties}).")
}

/// What an order takes. The seats that it leaves out are mentioned if they can decide a tie.
fn in_words(order: TieOrder, players: Players) -> String {
    let step = |(seat, helps)| {
        format!(
            "the {} for seat {seat}",
            if helps { "best" } else { "worst" }
        )
    };
    let mut steps: Vec<String> = order.steps().map(step).collect();
    if steps.len() + 2 < players.get() {
        steps.push("the worst for each other seat in turn".into());
    }
    steps.join(", then ")
}

/// A count with its digits in threes, or a fraction in brackets.
pub fn write_count(count: Fraction) -> String {
    match count.to_integer() {
        Some(whole) => Grouped(whole as u64).to_string(),
        None => format!("({count})"),
    }
}

/// The listed calls with spaces between, and how many more there are.
pub fn list_calls(calls: &[u64], count: u64) -> String {
    let mut words: Vec<String> = calls.iter().map(u64::to_string).collect();
    match count - calls.len() as u64 {
        0 => {}
        all if words.is_empty() => words.push(format!("{} in all", Grouped(all))),
        more => words.push(format!("and {} more", Grouped(more))),
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_from_the_right() {
        let grouped = [0, 999, 1000, 99_906, 123_456, 39_999_999].map(|n| Grouped(n).to_string());
        assert_eq!(
            grouped,
            ["0", "999", "1,000", "99,906", "123,456", "39,999,999"]
        );
    }
}
