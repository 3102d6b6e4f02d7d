//! Prints `www/generated/wire.ts`: the TypeScript type of every value that the bindings return or
//! throw.

use std::{any::TypeId, collections::BTreeMap};

use number_bomb::{NumberError, UnknownChoice, habits, page, stones, table, waves};
use ts_rs::{Config, TS, TypeVisitor};

/// The `code` and details of any error that a binding throws.
#[derive(TS)]
#[ts(untagged)]
#[expect(dead_code, reason = "only its declaration is used")]
enum SolverError {
    Choice(#[ts(inline)] UnknownChoice),
    Habit(habits::HabitError),
    Input(page::InputError),
    Number(NumberError),
    Stones(stones::StonesError),
    Table(table::TableError),
}

fn main() {
    let mut types = Declarations {
        config: Config::new().with_large_int("Exact"),
        by_name: BTreeMap::new(),
    };
    // A type that is part of one of these needs no line of its own.
    types.visit::<page::party::Advice>();
    types.visit::<habits::Habit>();
    types.visit::<page::party::Night>();
    types.visit::<habits::PocketRule>();
    types.visit::<page::party::Review>();
    types.visit::<page::party::Score>();
    types.visit::<page::Opening>();
    types.visit::<page::BoardReport>();
    types.visit::<page::Puzzle>();
    types.visit::<page::PasteReport>();
    types.visit::<page::Band>();
    types.visit::<page::SeatSpread>();
    types.visit::<page::SeatingOutlook>();
    types.visit::<page::SeatingStrips>();
    types.visit::<page::Strips>();
    types.visit::<page::Survey>();
    types.visit::<table::CallUses>();
    types.visit::<table::Solution>();
    types.visit::<waves::Spectrum>();
    types.visit::<page::Course>();
    types.visit::<page::FoundPeriods>();
    types.visit::<page::ListedOdds>();
    types.visit::<page::Status>();
    types.visit::<SolverError>();

    println!("// Written by crates/wire from the solver's Rust types. Do not edit.\n");
    println!("/** A whole number: a number up to 2^53 − 1, and a bigint beyond. */");
    println!("export type Exact = number | bigint;");
    for (_, declaration) in types.by_name.values() {
        println!("\n{declaration}");
    }
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like have no declaration.
        if T::output_path().is_none() {
            return;
        }
        let (name, id) = (T::ident(&self.config), TypeId::of::<T>());
        if let Some(&(known, _)) = self.by_name.get(&name) {
            assert_eq!(known, id, "two types are called {name}: use `ts(rename)`");
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("{docs}export {}", T::decl(&self.config));
        self.by_name.insert(name, (id, declaration));
        T::visit_dependencies(self);
    }
}
