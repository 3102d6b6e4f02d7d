//! The stone games, and the ways to drive their solvers that the tests share.

mod classic;
mod games;
mod layouts;
mod octal;
mod paste;
mod periods;
mod random;

use std::task::Poll;

use number_bomb::{
    job::{Budget, Job},
    page::{Board, Reason},
    stones::{Batch, BatchAnswer, Checked, Game, Solver, StonesError},
};

/// Does one step of `work`, and says whether the job is done.
fn step<J: Job>(job: &mut J, work: u64) -> Result<bool, J::Error> {
    let progress = job.advance(&mut Budget::new(work))?;
    assert!((0.0..=1.0).contains(&progress.share()));
    Ok(progress.is_done())
}

/// Finishes a job in steps of `work`.
fn run<J: Job>(job: &mut J, work: u64) -> Result<(), J::Error> {
    while !step(job, work)? {}
    Ok(())
}

fn reason(game: Game, piles: &[u64]) -> Reason {
    let mut solver = Solver::new(game.clone());
    let board = Board::new(game, piles.to_vec()).unwrap();
    board.start(&mut solver).unwrap();
    assert!(board.clone().report(&solver).is_none());
    solver.finish().unwrap();
    board.report(&solver).unwrap().reason
}

/// Every answer to a text that arrives in `pieces`.
fn answers<'a>(
    mut batch: Batch,
    pieces: impl IntoIterator<Item = &'a str>,
    work: u64,
) -> Result<Vec<BatchAnswer>, StonesError> {
    let (mut pieces, mut answers) = (pieces.into_iter(), Vec::new());
    loop {
        match batch.advance(work)? {
            Poll::Ready(Checked::Answer(answer)) => answers.push(answer),
            Poll::Ready(Checked::NeedsText) => match pieces.next() {
                Some(lines) => batch.push(lines)?,
                None => batch.end(),
            },
            Poll::Ready(Checked::End) => return Ok(answers),
            Poll::Pending => assert!((0.0..=1.0).contains(&batch.progress())),
        }
    }
}
