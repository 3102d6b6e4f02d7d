//! One seat's expected count at every size, while one seat is to move.

use super::residue::Residue;
use crate::memory::{self, OutOfMemory};

/// A count as a float, with the residue of the exact fraction that the float is close to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    pub(super) value: f64,
    pub(super) residue: Residue,
}

impl Count {
    /// Whether both the float and the exact fraction are one whole number.
    fn is_whole(self) -> bool {
        let whole = self.value as usize;
        self.value == whole as f64 && self.residue == Residue::of(whole)
    }

    /// This count and one more hit.
    pub(super) fn and_hit(self) -> Count {
        Count {
            value: self.value + 1.0,
            residue: self.residue + Residue::of(1),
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
    /// Holds size 0 alone.
    pub(super) fn new(fractions: bool) -> Counts {
        Counts {
            values: vec![0.0],
            residues: fractions.then(|| vec![Residue::default()]),
            has_fractions: false,
            total: Count::default(),
            excess: 0.0,
        }
    }

    /// The bytes that each size takes.
    pub(super) fn width(fractions: bool) -> usize {
        size_of::<f64>() + usize::from(fractions) * size_of::<Residue>()
    }

    /// Makes room for `more` sizes.
    pub(super) fn reserve(&mut self, more: usize) -> Result<(), OutOfMemory> {
        memory::reserve_exact(&mut self.values, more)?;
        match &mut self.residues {
            Some(residues) => memory::reserve_exact(residues, more),
            None => Ok(()),
        }
    }

    /// Adds the count of the next size. It joins the mean only with [`Counts::add_to_total`].
    pub(super) fn push(&mut self, count: Count) {
        self.values.push(count.value);
        if let Some(residues) = &mut self.residues {
            residues.push(count.residue);
            self.has_fractions |= !count.is_whole();
        }
    }

    pub(super) fn add_to_total(&mut self, size: usize) {
        let term = self.values[size] - self.excess;
        let sum = self.total.value + term;
        self.excess = (sum - self.total.value) - term;
        self.total = Count {
            value: sum,
            residue: self.total.residue + self.residue(size),
        };
    }

    pub(super) fn values(&self) -> &[f64] {
        &self.values
    }

    pub(super) fn has_fractions(&self) -> bool {
        self.has_fractions
    }

    /// The counts of two sizes together.
    pub(super) fn sum(&self, one: usize, other: usize) -> Count {
        Count {
            value: self.values[one] + self.values[other],
            residue: self.residue(one) + self.residue(other),
        }
    }

    /// The mean, over all calls among `size` numbers, of the counts of the two parts left. Each
    /// smaller size is left once on either side. `reciprocal` is the residue of 1 / `size`.
    pub(super) fn mean_sum(&self, size: usize, reciprocal: Residue) -> Count {
        let Count { value, residue } = self.total;
        Count {
            value: 2.0 * value / size as f64,
            residue: (residue + residue) * reciprocal,
        }
    }

    fn residue(&self, size: usize) -> Residue {
        let residues = self.residues.as_ref();
        residues.map_or(Residue::default(), |residues| residues[size])
    }
}
