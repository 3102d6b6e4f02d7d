//! Chooses the push method's cut, which affects its speed and never a row.
//!
//! Raising the cut by one makes about a third more pushes and leaves about a third as many rows to
//! be searched. The total is least when searching takes somewhat less than pushing.

/// The cut is lowered only on the evidence of this many segments, since searches are few.
const PATIENCE: usize = 8;

pub(super) struct Cut {
    /// Every split whose costs add up to at most this is pushed.
    pub cost: i32,
    /// The work spent on pushing since the last review.
    pub pushing: usize,
    /// The work spent on rows that were left above the cut.
    pub searching: usize,
    segments: usize,
}

impl Cut {
    pub fn new(cost: i32) -> Cut {
        Cut {
            cost,
            pushing: 0,
            searching: 0,
            segments: 0,
        }
    }

    /// Moves the cut, if need be, at the end of a segment. It never passes `highest`.
    pub fn review(&mut self, highest: i32) {
        self.segments += 1;
        // Judging as if the segments to come will need no search lets a bad cut rise at once.
        if self.searching / PATIENCE > self.pushing / self.segments {
            *self = Cut::new(self.cost + 1);
        } else if self.segments == PATIENCE {
            *self = Cut::new(self.cost - i32::from(self.searching < self.pushing / 8));
        }
        self.cost = self.cost.min(highest);
    }
}
