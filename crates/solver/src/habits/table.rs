//! Expected counts for every position, filled from the smallest ranges up.
//!
//! A seat's *count* is its chance times the range's weight: without weights, on how many of the
//! hidden numbers it can expect to be hit. [`Choice`] says what a move does to the counts, and a
//! habit only decides which move. This is the fast form of the plain solver in `positions`.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::choice::Choice;
use super::counts::{Count, Counts};
use super::precise::Copies;
use super::ranges::{Range, Ranges, triangle};
use super::residue::Residue;
use super::states::{PASS, State, States};
use super::store::Store;
use super::{Habit, HabitError, Outlook, Seating, corners, limits, ranking};
use crate::job::{self, Job, Progress};
use crate::memory::{self, OutOfMemory};
use crate::number::check_range;

/// Every seat's chance in every position up to some size, for one [`Seating`].
///
/// The table grows as it is asked, and keeps what it has. Size `n` takes about `n²/4` steps for
/// each perfect seat, often far fewer, and its counts up to `8 × n × seats²` bytes, or half as much
/// again with a random seat. Weights make that `n³/6` steps and `4 × n² × seats²` bytes, and each
/// seat with `p` passes multiplies both by `p + 1`.
///
/// ```
/// use number_bomb::habits::{Habit, HabitTable, Seating};
/// use number_bomb::job::{Budget, Job};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Habit::Perfect, Habit::Random], Goal::Avoid, Ties::HurtNext)?;
/// let mut table = HabitTable::new(seating);
/// while !table.towards(1000).advance(&mut Budget::new(50_000))?.is_done() {
///     // Show progress, or give up.
/// }
/// assert_eq!(table.position(1000, 0)?.odds()?.best_calls, [2, 999]);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug)]
pub struct HabitTable {
    seating: Seating,
    pub(super) states: States,
    pub(super) ranges: Ranges,
    /// The movers that the table tells apart: seats a cycle apart see the same table.
    cycle: usize,
    /// The lanes of each state: see [`choice`](super::choice).
    width: usize,
    store: Store,
    /// One for each state, once the work has begun.
    searches: Vec<Search>,
    /// The rank of the last range filled.
    filled: usize,
    /// The residue of 1 / `size` for each size from 1 on, if a seat is random.
    reciprocals: Vec<Residue>,
    copies: Copies,
}

/// What a perfect mover has found in one state.
#[derive(Clone, Debug, Default)]
struct Search {
    /// The parts worth trying: see [`corners`].
    parts: Vec<usize>,
    /// A best move for each kind of range from 1 on.
    chosen: Vec<u32>,
}

impl HabitTable {
    /// The largest size of any table.
    pub const MAX_SIZE: u32 = limits::MAX_SIZE;

    /// An empty table.
    pub fn new(seating: Seating) -> HabitTable {
        let has_sides = (0..seating.players()).any(|seat| seating.side(seat).is_some());
        HabitTable {
            states: States::new(&seating),
            ranges: Ranges::default(),
            cycle: seating.cycle(),
            width: seating.players() + usize::from(has_sides),
            store: Store::default(),
            searches: Vec::new(),
            filled: 0,
            reciprocals: Vec::new(),
            copies: Copies::default(),
            seating,
        }
    }

    /// The seats and rules that the table is for.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Checks that the table takes `size`: it is within [`Seating::max_size`], and there are as many
    /// weights, if there are any.
    pub fn check_size(&self, size: u32) -> Result<(), HabitError> {
        limits::check(size, self.seating.max_size())?;
        let weights = self.seating.weights();
        weights.map_or(Ok(()), |all| HabitError::check_length(all, size as usize))
    }

    /// The job of filling the table to `size`. It can be made anew for each step.
    pub fn towards(&mut self, size: u32) -> impl Job<Error = HabitError> {
        let (mut moves, mut counts, mut reserved) = (Vec::new(), Vec::new(), false);
        job::in_pieces(move |budget| {
            if !reserved {
                self.reserve(size)?;
                reserved = true;
            }
            let last = self.ranges_within(size);
            if self.filled < last {
                budget.spend(self.fill_next(&mut moves, &mut counts)?);
            }
            // The work of a range grows in step with its size.
            let weighted = self.ranges.are_weighted();
            let work = |rank: u64| rank * if weighted { (rank << 20).isqrt() } else { rank };
            Ok(Progress::of(work(self.filled as u64), work(last as u64)))
        })
    }

    /// Roughly how many bytes this table takes once it is filled to `size`.
    pub fn memory_at(&self, size: u32) -> u64 {
        let per_range = Counts::width(self.seating.has_random_seat()) * self.lanes();
        per_range as u64 * self.ranges_within(size).max(self.filled) as u64
    }

    /// The opening of a game on `size` numbers, with `mover` to call and no pass spent. Fills whatever
    /// is missing first. Without weights and passes, any position of a game is such an opening.
    pub fn position(&mut self, size: u32, mover: usize) -> Result<Outlook<'_>, HabitError> {
        crate::Size::new(size.into())?;
        self.check_size(size)?;
        let passes = self.seating.passes().to_vec();
        self.midgame(1..=size, mover, &passes)
    }

    /// The position with the `numbers` left, counted from 1 at the low end of the opening, `mover` to
    /// call, and so many `passes` still held by each seat. Fills whatever is missing first.
    pub fn midgame(
        &mut self,
        numbers: RangeInclusive<u32>,
        mover: usize,
        passes: &[u32],
    ) -> Result<Outlook<'_>, HabitError> {
        let (low, high) = numbers.into_inner();
        let weighed = self.seating.weights().map(|all| all.len() as u32);
        check_range(high.into(), 1..=weighed.unwrap_or(u32::MAX).into())?;
        check_range(low.into(), 1..=high.into())?;
        self.seating.check_seat(mover)?;
        let (state, size) = (self.states.find(mover, passes)?, high - low + 1);
        self.towards(weighed.unwrap_or(size)).finish()?;
        let range = Range {
            start: weighed.map_or(0, |_| low as usize - 1),
            size: size as usize,
        };
        if self.ranges.total(range) == 0 {
            return Err(HabitError::NoWeightLeft { low, high });
        }
        Ok(self.outlook(range, state))
    }

    pub(super) fn outlook(&self, range: Range, state: State) -> Outlook<'_> {
        Outlook {
            table: self,
            range,
            state,
        }
    }

    fn lanes(&self) -> usize {
        self.seating.holdings() * self.cycle * self.width
    }

    fn lanes_of(&self, state: State) -> std::ops::Range<usize> {
        let first = state.index(self.cycle) * self.width;
        first..first + self.width
    }

    /// How many ranges a game on `size` numbers needs.
    fn ranges_within(&self, size: u32) -> usize {
        (self.seating.weights()).map_or(size as usize, |all| triangle(all.len()))
    }

    fn reserve(&mut self, size: u32) -> Result<(), HabitError> {
        self.check_size(size)?;
        if self.filled >= self.ranges_within(size) {
            return Ok(());
        }
        self.allocate(size as usize).map_err(|_| {
            let held = if self.filled > 0 {
                self.memory_at(0)
            } else {
                0
            };
            let megabytes = (self.memory_at(size) - held).div_ceil(1_000_000) as u32;
            HabitError::NoRoomForOdds { megabytes }
        })
    }

    fn allocate(&mut self, size: usize) -> Result<(), OutOfMemory> {
        let fractions = self.seating.has_random_seat();
        if self.searches.is_empty() {
            if let Some(weights) = self.seating.weights() {
                self.ranges = Ranges::weighted(weights)?;
            }
            let store = Store::new(self.lanes(), fractions, self.ranges.weighed())?;
            self.searches = memory::filled(self.lanes() / self.width, Search::default())?;
            self.store = store;
        }
        self.store.reserve(size)
    }

    /// Fills the next range, and returns the steps that it took. The lists are scratch space.
    /// Nothing is stored before all is known, so that a refusal of memory leaves no range half filled.
    fn fill_next(
        &mut self,
        moves: &mut Vec<usize>,
        counts: &mut Vec<Count>,
    ) -> Result<usize, OutOfMemory> {
        /// What storing a count takes in steps, since each one lands in another cache line.
        const STORE: usize = 16;
        let range = self.ranges.nth(self.filled + 1);
        self.store.begin(range);
        if self.seating.has_random_seat() && self.reciprocals.len() < range.size {
            memory::push(&mut self.reciprocals, Residue::of(range.size).inverse())?;
        }
        counts.clear();
        memory::reserve(counts, self.lanes())?;
        let (mut steps, kind) = (STORE * self.lanes(), self.ranges.kind(range));
        for (index, state) in self.states.all(self.cycle).enumerate() {
            let is_perfect = self.seating.habits()[state.mover] == Habit::Perfect;
            if is_perfect && self.searches[index].chosen.len() < kind {
                steps += self.search(range, state, counts, moves)?;
            }
            self.count_up(range, state, counts)?;
        }
        self.store.push(range, counts);
        self.filled += 1;
        Ok(steps)
    }

    /// Adds the lanes of `state` to `counts`, which holds those of the states before it.
    fn count_up(
        &self,
        range: Range,
        state: State,
        counts: &mut Vec<Count>,
    ) -> Result<(), OutOfMemory> {
        let (players, first) = (self.seating.players(), counts.len());
        let passed = self.states.after_pass(state);
        let passed = passed.map(|state| counts[self.lanes_of(state)].to_vec().into());
        let choice = self.choice(range, state, passed)?;
        match self.habit_move(range, state) {
            Some(chosen) => choice.add_after(chosen, counts),
            None => choice.add_means(self.reciprocals[range.size - 1], counts),
        }
        if self.width > players {
            let side = self.seating.side((state.mover + players - 1) % players);
            let seats = (state.mover..players).chain(0..state.mover);
            let allies = (seats.zip(&counts[first..]))
                .filter(|(seat, _)| side.is_some_and(|side| side >> seat & 1 == 1));
            counts.push(allies.fold(Count::default(), |sum, (_, &count)| sum + count));
        }
        Ok(())
    }

    /// Finds a best move in a range that is being filled, and returns the steps that it took.
    fn search(
        &mut self,
        range: Range,
        state: State,
        counts: &[Count],
        moves: &mut Vec<usize>,
    ) -> Result<usize, OutOfMemory> {
        let index = state.index(self.cycle);
        let passed = (self.states.after_pass(state)).map(|state| &counts[self.lanes_of(state)]);
        moves.clear();
        memory::reserve(moves, self.unlike_calls(range) + 1)?;
        self.add_likely_calls(moves, range, state)?;
        let mut copies = std::mem::take(&mut self.copies);
        let steps = self.keep_best(moves, range, state, passed.map(Cow::from), &mut copies);
        self.copies = copies;
        let steps = steps?;
        memory::push(&mut self.searches[index].chosen, moves[0] as u32)?;
        Ok(steps)
    }

    /// Adds to `moves` some calls of a range that is being filled, among which is a best one.
    fn add_likely_calls(
        &mut self,
        moves: &mut Vec<usize>,
        range: Range,
        state: State,
    ) -> Result<(), OutOfMemory> {
        if self.ranges.are_weighted() {
            let choice = self.choice(range, state, None)?;
            let first = choice.concerns().next().expect("there are two seats");
            ranking::add_promising(moves, &first);
            return Ok(());
        }
        let (rules, largest) = (self.seating.rules(), range.size - 1);
        let newest = corners::next(rules, largest, self.choice(range, state, None)?.concerns());
        let (calls, index) = (self.unlike_calls(range), state.index(self.cycle));
        let parts = &mut self.searches[index].parts;
        // It is there already if this size was refused its room before.
        if let Some(part) = newest.filter(|part| parts.last() != Some(part)) {
            memory::push(parts, part)?;
        }
        if parts.len() < calls {
            moves.extend_from_slice(parts);
        } else {
            moves.extend(0..calls);
        }
        Ok(())
    }

    /// Keeps the best among the calls in `moves` and the pass, which leads to the counts `passed`.
    fn keep_best(
        &self,
        moves: &mut Vec<usize>,
        range: Range,
        state: State,
        passed: Option<Cow<[Count]>>,
        copies: &mut Copies,
    ) -> Result<usize, OutOfMemory> {
        if passed.is_some() {
            memory::push(moves, PASS)?;
        }
        let (choice, position) = (
            self.choice(range, state, passed)?,
            self.outlook(range, state),
        );
        ranking::keep_best(moves, choice.concerns(), |concern, moves, again| {
            copies.settle(position, concern, moves, again)
        })
    }

    /// The best moves of a range that is filled, ascending. Without weights, mirror calls are left out.
    pub(super) fn best_moves(&self, range: Range, state: State) -> Result<Vec<usize>, OutOfMemory> {
        let mut moves = memory::collect(0..self.unlike_calls(range))?;
        let read = |state| self.lanes_of(state).map(|lane| self.store.get(range, lane));
        let passed = (self.states.after_pass(state)).map(|state| read(state).collect());
        self.keep_best(&mut moves, range, state, passed, &mut Copies::default())?;
        Ok(moves)
    }

    /// How many calls, from the lowest on, stand for all. Only weights tell a call from its mirror.
    fn unlike_calls(&self, range: Range) -> usize {
        if self.ranges.are_weighted() {
            range.size
        } else {
            range.size.div_ceil(2)
        }
    }

    #[inline]
    pub(super) fn choice<'a>(
        &'a self,
        range: Range,
        state: State,
        passed: Option<Cow<'a, [Count]>>,
    ) -> Result<Choice<'a>, OutOfMemory> {
        let lanes = self.lanes_of(self.states.after_call(state));
        Ok(Choice {
            seating: &self.seating,
            ranges: &self.ranges,
            range,
            mover: state.mover,
            lower: self.store.lower(range, lanes.clone())?,
            upper: &self.store.upper(range)[lanes],
            passed,
        })
    }

    /// The move that the mover's habit makes, unless it calls at random.
    pub(super) fn habit_move(&self, range: Range, state: State) -> Option<usize> {
        match self.seating.habits()[state.mover] {
            _ if self.states.must_pass(&self.seating, state, range.size) => Some(PASS),
            Habit::Perfect => {
                let chosen = &self.searches[state.index(self.cycle)].chosen;
                Some(chosen[self.ranges.kind(range) - 1] as usize)
            }
            Habit::Random => None,
            Habit::Middle => Some(middle_split(range.size)),
            Habit::Edge => Some(0),
        }
    }

    /// The count of the seat `place` places after the mover, if all keep to their habits.
    pub(super) fn count(&self, range: Range, state: State, place: usize) -> f64 {
        (self.store.get(range, self.lanes_of(state).start + place)).value
    }
}

/// How many of `size` numbers lie below the one that [`Habit::Middle`] calls.
pub(super) fn middle_split(size: usize) -> usize {
    (size - 1) / 2
}
