//! `number-bomb stones --generate`

use std::{fs::File, io::Write, path::PathBuf};

use clap::Args;
use number_bomb::{
    MAX_NUMBER, NumberError, parse_number,
    stones::{Game, Generator, Layout, MAX_PILES, Sizes, StonesError},
};

use super::{BadInput, Words, positive};
use crate::{commands::buffered, error::Error};

#[derive(Debug, Args)]
#[command(next_help_heading = "Random cases")]
pub struct GenerateArgs {
    /// Read nothing, and write N random cases, about half of them lost. Without --layout, they are
    /// in the game's usual one
    #[arg(long, value_name = "N", value_parser = positive, allow_hyphen_values = true)]
    #[arg(conflicts_with = "json")]
    pub generate: Option<u64>,
    /// The same seed gives the same cases [default: 1]
    #[arg(long, value_name = "S", requires = "generate")]
    #[arg(value_parser = seed, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// The largest pile [default: 10^18, or 1000 in subtraction and octal games, or 20 in misère
    /// subtraction]
    #[arg(long, value_name = "SIZE", requires = "generate")]
    #[arg(value_parser = positive, allow_hyphen_values = true)]
    largest: Option<u64>,
    /// The most piles in a case [default: 6]
    #[arg(long, value_name = "COUNT", requires = "generate")]
    #[arg(value_parser = pile_count, allow_hyphen_values = true)]
    most_piles: Option<u64>,
    /// Also write the winner of each case to this file
    #[arg(long, value_name = "FILE", requires = "generate")]
    pub answers: Option<PathBuf>,
}

fn seed(text: &str) -> Result<u64, NumberError> {
    parse_number(text, 0..=MAX_NUMBER)
}

fn pile_count(text: &str) -> Result<u64, NumberError> {
    parse_number(text, 1..=MAX_PILES as u64)
}

/// Names the options that make a case too large to answer.
fn blame_sizes(error: StonesError) -> Error {
    match error {
        StonesError::PileOutOfReach { .. } | StonesError::MisereTooLarge { .. } => {
            BadInput::TooLarge(error).into()
        }
        error => error.into(),
    }
}

impl GenerateArgs {
    fn generator(&self, game: Game, layout: Layout, cases: u64) -> Result<Generator, Error> {
        if layout == Layout::Single && cases > 1 {
            return Err(BadInput::NotSingle { cases }.into());
        }
        let (kind, mut sizes) = (game.kind(), Sizes::usual(&game));
        sizes.largest = self.largest.unwrap_or(sizes.largest);
        sizes.piles = self.most_piles.unwrap_or(sizes.piles);
        let generator = Generator::new(game, layout, cases, sizes, self.seed.unwrap_or(1));
        let generator = generator.map_err(blame_sizes)?;
        match self.most_piles {
            Some(most) if most != *generator.pile_counts().end() => Err(BadInput::Unused {
                option: "most-piles",
                game: kind,
                layout,
            })?,
            _ => Ok(generator),
        }
    }

    pub fn write(
        &self,
        game: Game,
        layout: Layout,
        cases: u64,
        words: &Words,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let generator = self.generator(game, layout, cases)?;
        let create =
            |path: PathBuf| File::create(&path).map_err(|error| Error::File { path, error });
        let mut answers = self.answers.clone().map(create).transpose()?.map(buffered);
        for case in generator {
            let case = case.map_err(blame_sizes)?;
            out.write_all(case.text.as_bytes())?;
            if let Some(file) = &mut answers {
                words.write(file, case.winner)?;
            }
        }
        Ok(answers.map_or(Ok(()), |mut file| file.flush())?)
    }
}
