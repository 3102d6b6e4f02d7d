//! Tests through the public interface. They are one program, since each would compile the
//! crate's generic code and proptest's anew. `memory.rs` stands apart for its own allocator.

mod first_examples;
mod habits {
    mod extras;
    mod game;
    mod pocket;
}
mod number;
mod orders;
mod published;
mod stones;
mod summary;
mod table;
mod ties;
mod waves;

use proptest::test_runner::{Config, RngSeed};

/// A property test that tries the same `cases` on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..Config::default()
    }
}
