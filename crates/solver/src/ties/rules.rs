//! The four tie rules, and rule sets that can name any of them.

use serde::Serialize;

use crate::{Goal, Players, Rules, Ties, rules::choices};

/// How the mover chooses among calls that are equally good for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum TieRule {
    /// As [`Ties::HurtNext`].
    #[default]
    HurtNext,
    /// As [`Ties::HelpNext`].
    HelpNext,
    /// The lowest call.
    Lowest,
    /// Each call with equal chance. A call and its mirror image count as two.
    Random,
}

choices!(TieRule {
    HurtNext => "hurt-next",
    HelpNext => "help-next",
    Lowest => "lowest",
    Random => "random",
});

impl TieRule {
    /// Whether counts and offsets can be other than whole numbers.
    pub fn has_fractions(self) -> bool {
        match self {
            TieRule::HurtNext | TieRule::HelpNext | TieRule::Lowest => false,
            TieRule::Random => true,
        }
    }
}

impl From<Ties> for TieRule {
    fn from(ties: Ties) -> TieRule {
        match ties {
            Ties::HurtNext => TieRule::HurtNext,
            Ties::HelpNext => TieRule::HelpNext,
        }
    }
}

/// [`Rules`] with any [`TieRule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RuleSet {
    /// How many players take turns.
    pub players: Players,
    /// Whether the hidden number is feared or wanted.
    pub goal: Goal,
    /// How equal calls are told apart.
    pub ties: TieRule,
}

impl RuleSet {
    /// Every combination is a valid game.
    pub fn new(players: Players, goal: Goal, ties: TieRule) -> RuleSet {
        RuleSet {
            players,
            goal,
            ties,
        }
    }

    /// Which kind of table solves these rules.
    pub(super) fn method(self) -> Method {
        let RuleSet { players, goal, .. } = self;
        let ranked = |ties| {
            Method::Ranked(Rules {
                players,
                goal,
                ties,
            })
        };
        match self.ties {
            TieRule::HurtNext => ranked(Ties::HurtNext),
            TieRule::HelpNext => ranked(Ties::HelpNext),
            TieRule::Lowest => Method::Selfish(Pick::Lowest),
            TieRule::Random => Method::Selfish(Pick::Random),
        }
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> RuleSet {
        RuleSet::new(rules.players, rules.goal, rules.ties.into())
    }
}

pub(super) enum Method {
    /// Equal calls are ranked by the other seats' counts.
    Ranked(Rules),
    /// The mover looks at its own count alone.
    Selfish(Pick),
}

/// What a mover who ignores the other seats does with equal calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    Lowest,
    Random,
}
