//! One expected count for ranges of every size that share an end.

use std::ops::Add;

use super::residue::Residue;
use crate::memory::{self, OutOfMemory};

/// A count as a float, with the residue of the exact fraction that the float is close to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    pub(super) value: f64,
    pub(super) residue: Residue,
}

impl Count {
    pub(super) fn whole(count: u32) -> Count {
        Count {
            value: count.into(),
            residue: Residue::of(count as usize),
        }
    }

    /// Whether both the float and the exact fraction are one whole number.
    pub(super) fn is_whole(self) -> bool {
        let whole = Count::whole(self.value as u32);
        self.value == whole.value && self.residue == whole.residue
    }

    /// This count divided by `size`. `reciprocal` is the residue of 1 / `size`.
    pub(super) fn over(self, size: usize, reciprocal: Residue) -> Count {
        Count {
            value: self.value / size as f64,
            residue: self.residue * reciprocal,
        }
    }
}

impl Add for Count {
    type Output = Count;

    fn add(self, other: Count) -> Count {
        Count {
            value: self.value + other.value,
            residue: self.residue + other.residue,
        }
    }
}

/// The counts from size 0 up.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    values: Vec<f64>,
    /// Kept only at a table with a random seat. At any other, the values are whole and exact.
    residues: Option<Vec<Residue>>,
    /// Whether any count so far is other than a whole number. Seats that call before the random
    /// one often have none, and their ties then need no check.
    has_fractions: bool,
    /// The sum of all counts, from which a random seat takes its mean.
    total: Count,
    /// What rounding has added to the total. Taking it off the next term (Kahan's summation) keeps
    /// the error from growing with the number of terms.
    excess: f64,
}

impl Counts {
    /// Holds size 0 alone, with room for the sizes up to `largest`.
    pub(super) fn new(fractions: bool, largest: usize) -> Result<Counts, OutOfMemory> {
        let mut counts = Counts {
            values: Vec::new(),
            residues: fractions.then(Vec::new),
            has_fractions: false,
            total: Count::default(),
            excess: 0.0,
        };
        counts.reserve(largest)?;
        counts.push(Count::default());
        Ok(counts)
    }

    /// The bytes that each size takes.
    pub(super) fn width(fractions: bool) -> usize {
        size_of::<f64>() + usize::from(fractions) * size_of::<Residue>()
    }

    /// Makes room for the sizes up to `largest`.
    pub(super) fn reserve(&mut self, largest: usize) -> Result<(), OutOfMemory> {
        let more = (largest + 1).saturating_sub(self.values.len());
        memory::reserve_exact(&mut self.values, more)?;
        match &mut self.residues {
            Some(residues) => memory::reserve_exact(residues, more),
            None => Ok(()),
        }
    }

    /// Goes back to size 0 alone, and keeps its room.
    pub(super) fn clear(&mut self) {
        self.values.truncate(1);
        self.residues.iter_mut().for_each(|all| all.truncate(1));
        (self.has_fractions, self.total, self.excess) = (false, Count::default(), 0.0);
    }

    /// Adds the count of the next size.
    #[inline]
    pub(super) fn push(&mut self, count: Count) {
        self.values.push(count.value);
        if let Some(residues) = &mut self.residues {
            residues.push(count.residue);
            self.has_fractions = self.has_fractions || !count.is_whole();
            let term = count.value - self.excess;
            let sum = self.total.value + term;
            self.excess = (sum - self.total.value) - term;
            self.total = Count {
                value: sum,
                residue: self.total.residue + count.residue,
            };
        }
    }

    pub(super) fn get(&self, size: usize) -> Count {
        let residues = self.residues.as_ref();
        Count {
            value: self.values[size],
            residue: residues.map_or(Residue::default(), |residues| residues[size]),
        }
    }

    pub(super) fn values(&self) -> &[f64] {
        &self.values
    }

    /// If not, the residues that [`Counts::get`] gives mean nothing.
    pub(super) fn has_residues(&self) -> bool {
        self.residues.is_some()
    }

    pub(super) fn has_fractions(&self) -> bool {
        self.has_fractions
    }

    pub(super) fn total(&self) -> Count {
        self.total
    }
}
