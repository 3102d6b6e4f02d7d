//! Millions of offsets as one picture.

use std::convert::Infallible;

use super::{CHUNK, Grid};
use crate::job::{self, Budget, Job, Progress};
use crate::table::{Table, bulk};

/// The opacity of a pixel that one row falls in: rare offsets must still show.
const FAINTEST: f32 = 0.3;

/// A job that counts the rows in each pixel, and keeps up with a table that is growing.
#[derive(Debug)]
pub struct Density {
    sizes: Grid,
    offsets: Grid,
    seats: Vec<usize>,
    /// By column, then seat, then from the lowest offset up.
    counts: Vec<u32>,
    /// The least and greatest offset, by column and then seat, for each column begun.
    extremes: Vec<[i32; 2]>,
    column: usize,
    next: u64,
    /// The last painting and its colours. The columns before `painted` are final in it.
    pixels: Vec<[u8; 4]>,
    colours: Vec<[u8; 3]>,
    painted: usize,
}

impl Density {
    /// A picture of `seats`, with `sizes` across and `offsets` up. An offset outside that range is
    /// left out. Here and in the extremes, offsets are multiplied by the table's [scale](Table::scale).
    pub fn new(sizes: Grid, offsets: Grid, seats: Vec<usize>) -> Density {
        Density {
            counts: vec![0; sizes.cells() * seats.len() * offsets.cells()],
            extremes: Vec::new(),
            column: 0,
            next: sizes.first as u64,
            pixels: Vec::new(),
            colours: Vec::new(),
            painted: 0,
            sizes,
            offsets,
            seats,
        }
    }

    /// The job of catching up with `table`.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| Ok(self.count_chunk(table, budget)))
    }

    fn count_chunk(&mut self, table: &Table, budget: &mut Budget) -> Progress {
        if self.column == self.sizes.cells() || !table.covers(self.next) {
            return Progress::Done;
        }
        let column_end = self.sizes.sizes(self.column).end;
        let count = (table.covered_up_to(column_end - 1) + 1 - self.next).min(CHUNK as u64);
        let offsets = &mut [0; CHUNK][..count as usize];
        let (height, first) = (self.offsets.cells(), self.column * self.seats.len());
        // A fixed-point reciprocal, since a division for each row would double the time.
        let scale = (self.offsets.cells << 32).div_ceil(self.offsets.length);
        let lowest = self.offsets.first as i32;
        self.extremes
            .resize(first + self.seats.len(), [i32::MAX, i32::MIN]);

        for (index, &seat) in (first..).zip(&self.seats) {
            table.read_offsets(seat, self.next, offsets);
            self.extremes[index] = bulk::extremes(offsets, self.extremes[index]);
            let pixels = &mut self.counts[index * height..][..height];
            let mut count = |offset: i32, rows: u32| {
                let above = offset.wrapping_sub(lowest) as u32;
                if let Some(pixel) = pixels.get_mut(((u64::from(above) * scale) >> 32) as usize) {
                    *pixel += rows;
                }
            };
            let [least, most] = self.extremes[index];
            if most.abs_diff(least) < 256 && offsets.len() > 256 {
                let rows = count_low_bytes(offsets);
                (least..=most).for_each(|offset| count(offset, rows[usize::from(offset as u8)]));
            } else {
                offsets.iter().for_each(|&offset| count(offset, 1));
            }
        }
        self.next += count;
        if self.next == column_end {
            self.column += 1;
            self.next = self.sizes.start(self.column) as u64;
        }
        budget.spend(2 * count as usize * self.seats.len());
        Progress::of(self.column as u64, self.sizes.cells)
    }

    /// The grid of sizes across the picture.
    pub fn sizes(&self) -> Grid {
        self.sizes
    }

    /// The least and greatest offset, by column and then seat, for each column that has rows.
    pub fn extremes(&self) -> &[[i32; 2]] {
        &self.extremes
    }

    /// RGBA pixels from the top left. A pixel takes the colours of the seats that fall in it, the
    /// commonest above all, and is the more opaque the more rows it holds.
    pub fn paint(&mut self, colours: &[[u8; 3]]) -> &[u8] {
        let (width, height) = (self.sizes.cells(), self.offsets.cells());
        if self.colours != colours {
            (self.colours, self.painted) = (colours.to_vec(), 0);
        }
        let pixels = &mut self.pixels;
        pixels.resize(width * height, [0; 4]);
        let columns = self.counts.chunks(self.seats.len() * height).enumerate();
        for (x, column) in columns.take(self.column + 1).skip(self.painted) {
            // Full opacity goes to the count that the average row of a column shares its pixel with.
            let counts = column.iter().map(|&count| f64::from(count));
            let (rows, squares) = counts.fold((0.0, 0.0), |(r, s), c| (r + c, s + c * c));
            let full = (squares / rows) as f32;
            for y in 0..height {
                let (mut mixed, mut weights) = ([0.0; 3], 0.0);
                let seats = column[y..].iter().step_by(height).zip(colours);
                for (&count, colour) in seats.filter(|&(&count, _)| count > 0) {
                    let weight = (count as f32).powi(2);
                    weights += weight;
                    for (sum, &channel) in mixed.iter_mut().zip(colour) {
                        *sum += weight * f32::from(channel);
                    }
                }
                if weights > 0.0 {
                    let fullness = (weights.sqrt() / full).sqrt().min(1.0);
                    let alpha = 255.0 * (FAINTEST + (1.0 - FAINTEST) * fullness);
                    let [r, g, b] = mixed.map(|sum| (sum / weights).round() as u8);
                    pixels[(height - 1 - y) * width + x] = [r, g, b, alpha.round() as u8];
                }
            }
        }
        self.painted = self.column;
        pixels.as_flattened()
    }
}

/// How many of `values` end in each byte. Where that tells them apart, it is far quicker than
/// finding the pixel of each.
#[inline(never)]
fn count_low_bytes(values: &[i32]) -> [u32; 256] {
    let mut counts = [0; 256];
    let mut count = |&value: &i32| counts[usize::from(value as u8)] += 1;
    // Sixteen at a time, since WebAssembly pays for every turn of a loop.
    let (blocks, rest) = values.as_chunks::<16>();
    for block in blocks {
        block.iter().for_each(&mut count);
    }
    rest.iter().for_each(count);
    counts
}
