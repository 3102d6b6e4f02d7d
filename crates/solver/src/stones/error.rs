//! What can go wrong.

use serde::Serialize;

use super::{Kind, Layout};
use crate::{NumberError, memory::OutOfMemory};

/// Why a game, a position, a move or a paste is refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum StonesError {
    #[error("the most stones a move may take must be at least 1, not 0")]
    ZeroMax,
    #[error("the set is empty; give at least one amount that a move may take")]
    EmptySet,
    #[error("the set holds 0, but a move must take at least one stone")]
    ZeroInSet,
    #[error("\"{text}\" is not an octal code; write a point and then digits from 0 to 7, like .77")]
    NotACode { text: String },
    #[error("\"{text}\" is not an octal digit; a code has only 0 to 7 after its point")]
    NotOctal { text: String },
    #[error("only 0 may stand before the point, since a move must take at least one stone")]
    DigitBeforePoint,
    #[error("the code has no digit but 0, so it allows no move")]
    EmptyCode,
    #[error("the code is too long; the limit is {max} digits")]
    CodeTooLong { max: usize },
    #[error(
        "misère play is not solved here for {game}; only for bash, nim, ordered-nim and subtraction"
    )]
    NoMisere { game: Kind },
    #[error("the number of piles must be {expected} in this game, not {found}")]
    FixedPiles { expected: usize, found: usize },
    #[error("there are too many piles; the limit is {max}")]
    TooManyPiles { max: usize },
    #[error(
        "a pile of {pile} is out of reach: no period was found for this game, so the limit is {max}"
    )]
    PileOutOfReach { pile: u64, max: u64 },
    #[error(
        "misère sums do not follow xor, and this one is too large to search; \
         the limit is {piles} piles and {positions} positions"
    )]
    MisereTooLarge { piles: usize, positions: u32 },

    #[error("there is no such pile")]
    NoSuchPile,
    #[error("stones must come from the first pile that is not empty")]
    PileOutOfTurn,
    #[error("a move here takes 1 to {max} stones, not {take}")]
    TakeOutOfRange { take: u64, max: u64 },
    #[error("the pile holds {size}, so {take} cannot be taken")]
    PileTooSmall { take: u64, size: u64 },
    #[error("{take} is not in the set")]
    TakeNotInSet { take: u64 },
    #[error("the code allows no move that takes {take}")]
    TakeNotInCode { take: u64 },
    #[error("the code allows no move that takes {take} and leaves {}", ["nothing", "one pile", "two piles"][*parts as usize % 3])]
    PartsNotInCode { take: u64, parts: u32 },
    #[error("the parts must add up to the {rest} stones that are left")]
    WrongParts { rest: u64 },
    #[error("this game has no such move")]
    ForeignMove,

    #[error("there are no piles; give at least one number")]
    NoPiles,
    #[error("a cell is blank; write 0 for an empty pile, or take the extra separator out")]
    BlankCell,
    #[error("there are no positions to check")]
    EmptyPaste,
    #[error("there are too many numbers; the limit is {max}")]
    TooManyNumbers { max: usize },
    #[error(
        "\"{text}\" reads as one number or as several; \
         write one number in plain digits, or put a comma and a space between several"
    )]
    AmbiguousList { text: String },
    #[error("brackets must be one pair, on one line, around all the piles of one position")]
    BadBrackets,
    #[error("the count of piles is {expected}, but {}", follow(*found))]
    WrongPileCount { expected: u64, found: usize },
    #[error("the count of cases is {expected}, but {}", follow(*found))]
    MissingCases { expected: u64, found: usize },
    #[error("the count of cases is {expected}, but the text goes on after the last of them")]
    ExtraCases { expected: u64 },
    #[error("the number of cases must stand alone on the first line")]
    NoCaseCount,
    #[error("the amounts must be followed by the number of positions, on a line of its own")]
    NoPositionCount,
    #[error("the count of amounts is {expected}, but {}", follow(*found))]
    WrongAmountCount { expected: u64, found: usize },
    #[error("a case is {expected} number{}, but this line has {found}", if *expected == 1 { "" } else { "s" })]
    WrongCaseLength { expected: usize, found: usize },
    #[error("the case that begins here does not have the numbers that the layout asks for")]
    CaseMisfit,
    #[error("the text goes on after its last position")]
    ExtraText,
    #[error("the layout {layout} cannot hold positions of {game}")]
    LayoutNotForGame { layout: Layout, game: Kind },
    #[error(
        "the text can be read by the layout \"lines\", and also fits {}",
        quoted(layouts)
    )]
    AmbiguousLayout { layouts: Vec<Layout> },
    #[error(
        "\"{text}\" is not a word of a layout; give one name (lines, contest, single, pairs, sets), \
         or a pattern of these words: cases, count, piles, amounts, pile, max, ground, until-0"
    )]
    UnknownWord { text: String },
    #[error("\"cases\" can only be the first word of a pattern")]
    CasesNotFirst,
    #[error("\"until-0\" can only be the last word of a pattern")]
    UntilNotLast,
    #[error("each \"count\" needs its own \"piles\" or \"amounts\" after it")]
    CountWithoutList,
    #[error("\"ground\" must come before \"piles\", and after their \"count\"")]
    GroundWithoutPiles,
    #[error("\"{text}\" can only come once in a pattern")]
    RepeatedWord { text: String },
    #[error("a pattern needs \"pile\" or \"piles\", as in \"cases count piles\"")]
    PatternWithoutPiles,
    #[error("the pattern is too long; the limit is {max} words")]
    PatternTooLong { max: usize },
    #[error("line {line}: {cause}")]
    OnLine {
        line: usize,
        cause: Box<StonesError>,
    },

    #[error("{}", OutOfMemory { bytes: *bytes })]
    OutOfMemory { bytes: u64 },
    #[error(transparent)]
    #[serde(untagged)]
    Number(#[from] NumberError),
}

fn follow(count: usize) -> String {
    format!("{count} follow{}", if count == 1 { "s" } else { "" })
}

fn quoted(layouts: &[Layout]) -> String {
    let quoted: Vec<_> = layouts.iter().map(|it| format!("\"{it}\"")).collect();
    quoted.join(" and ")
}

impl StonesError {
    /// Blames a line, unless the fault is a want of memory.
    pub(super) fn on_line(self, line: usize) -> StonesError {
        match self {
            StonesError::OutOfMemory { .. } => self,
            cause => StonesError::OnLine {
                line,
                cause: Box::new(cause),
            },
        }
    }
}

impl From<OutOfMemory> for StonesError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> StonesError {
        StonesError::OutOfMemory { bytes }
    }
}
