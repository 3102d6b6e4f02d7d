//! Finding the usual layouts with counts that a whole text fits.
//!
//! Any lines of numbers can be read one a line, so a contest's input would be misread in silence if
//! nobody looked. Each layout is tried in turn, from the start of the text until it fails.

use std::task::{Poll, ready};

use super::cases::{Cases, Next, Source};
use crate::{
    job::Budget,
    stones::{Game, Kind, Layout, StonesError, layout::Plan, pattern::Word},
};

/// The layouts to try, the likeliest first. Those that cannot hold the game are passed over.
fn usual(game: Kind) -> impl DoubleEndedIterator<Item = Layout> {
    let layouts = [
        Some("sets"),
        Some("pairs"),
        Some("contest"),
        (game == Kind::Staircase).then_some("cases count ground piles"),
        Some("single"),
        Some("count piles until-0"),
        Some("count piles"),
        Some("count pile amounts"),
        // In Wythoff's game it is `pairs`.
        (game != Kind::Wythoff).then_some("cases piles"),
    ];
    let parse = |layout: &str| layout.parse().expect("these layouts are well formed");
    layouts.into_iter().flatten().map(parse)
}

#[derive(Debug)]
struct Trial {
    layout: Layout,
    plan: Plan,
    cases: Cases,
    /// How many cases it has read, and the fewest and the most piles in one.
    found: usize,
    fewest: usize,
    most: usize,
    /// Whether it has been read as if the text had ended, since it can fit in no other way.
    ended_early: bool,
}

impl Trial {
    /// Whether the whole text fits. `None` if it takes more text to tell.
    fn run(
        &mut self,
        source: &Source,
        budget: &mut Budget,
    ) -> Poll<Result<Option<bool>, StonesError>> {
        loop {
            if budget.is_spent() {
                return Poll::Pending;
            }
            match ready!(self.cases.next(source, budget))? {
                Next::Case(_) => {
                    let piles = self.cases.piles.len();
                    self.cases.game.theory().check_pile_count(piles)?;
                    // Any lines fit `lines`, but not in earnest if they begin with a lone count.
                    if self.layout == Layout::Lines && self.found == 0 && piles < 2 {
                        return Poll::Ready(Ok(Some(false)));
                    }
                    self.found += 1;
                    (self.fewest, self.most) = (self.fewest.min(piles), self.most.max(piles));
                    budget.spend(32);
                }
                Next::NeedsText => return Poll::Ready(Ok(None)),
                // Most texts fail here at once, so whoever waits for an answer is not kept waiting.
                Next::NeedsEnd => (self.cases.reader.read.ended, self.ended_early) = (true, true),
                Next::End if self.ended_early && self.is_telling() => {
                    let reader = &mut self.cases.reader;
                    let lines = reader.read.count;
                    let knows = ready!(reader.read_line(&source.text, source.is_last, budget))?;
                    return Poll::Ready(Ok(knows.then_some(reader.read.count == lines)));
                }
                Next::End => return Poll::Ready(Ok(Some(self.is_telling()))),
            }
        }
    }

    /// Whether a fit is more than what lines of small numbers come to by chance. A pattern without
    /// `cases` fits very easily, so it has to look as a contest would write it.
    fn is_telling(&self) -> bool {
        let (pattern, divider) = (self.plan.pattern, &self.cases.divider);
        let has_lines = self.cases.reader.read.count > 1;
        match self.layout {
            Layout::Pattern(_) if !has_lines => return false,
            Layout::Pattern(_) if !pattern.counts_cases() => {}
            _ => return self.most > 0,
        }
        let has_own_mark = match pattern.ends_at_zero() {
            true => divider.met_zero && self.found > 0,
            false => pattern.words().contains(&Word::Amounts) || (self.found > 1 && self.most > 1),
        };
        has_own_mark && divider.suspect.is_none() && self.fewest > 0
    }
}

/// The search for layouts that a text fits. It needs the text to be kept from its start.
#[derive(Debug)]
pub(super) struct Rivals {
    game: Game,
    in_use: Plan,
    /// The layouts that are yet to be tried, the next one last.
    untried: Vec<(Layout, Plan)>,
    trial: Option<Trial>,
    pub(super) fitting: Vec<Layout>,
}

impl Rivals {
    /// Tries every usual layout but the one that is in use.
    pub(super) fn new(game: Game, in_use: Plan) -> Rivals {
        let kind = game.kind();
        let planned = |layout: Layout| Some((layout, layout.plan(kind).ok()?));
        let untried = usual(kind).rev().filter_map(planned);
        Rivals {
            untried: untried.filter(|(_, plan)| *plan != in_use).collect(),
            game,
            in_use,
            trial: None,
            fitting: Vec::new(),
        }
    }

    /// Tries `lines` too, after the others. That is of use only for a text that was refused.
    pub(super) fn add_lines(&mut self) {
        let lines = Layout::Lines.plan(self.game.kind()).ok();
        let other = lines.filter(|plan| *plan != self.in_use);
        self.untried
            .splice(..0, other.map(|plan| (Layout::Lines, plan)));
    }

    /// Returns `false` if it needs more text, and `true` once `fitting` is complete.
    pub(super) fn search(
        &mut self,
        source: &Source,
        budget: &mut Budget,
    ) -> Poll<Result<bool, StonesError>> {
        loop {
            let trial = match &mut self.trial {
                Some(trial) => trial,
                None => match self.untried.pop() {
                    None => return Poll::Ready(Ok(true)),
                    Some((layout, plan)) => self.trial.insert(Trial {
                        layout,
                        plan,
                        cases: Cases::new(self.game.clone(), plan, source),
                        found: 0,
                        fewest: usize::MAX,
                        most: 0,
                        ended_early: false,
                    }),
                },
            };
            match ready!(trial.run(source, budget)) {
                Ok(None) => return Poll::Ready(Ok(false)),
                Ok(Some(true)) => self.fitting.push(trial.layout),
                Err(error @ StonesError::OutOfMemory { .. }) => return Poll::Ready(Err(error)),
                Ok(Some(false)) | Err(_) => {}
            }
            self.trial = None;
        }
    }
}
