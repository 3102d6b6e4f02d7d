//! Storage that grows without moving.

use crate::memory::reserve;
use crate::table::error::TableError;

/// A list of rows of equal width, kept in pages of `PAGE` rows.
///
/// One large `Vec` would be copied whenever it grew. That takes too long for one step of work,
/// and WebAssembly never gives back the memory that the old copy held.
pub(in crate::table) struct Pages<T, const PAGE: usize> {
    pages: Vec<Vec<T>>,
    width: usize,
    len: usize,
    /// The number of rows that the heap was last grown for.
    foreseen: usize,
}

impl<T: Copy, const PAGE: usize> Pages<T, PAGE> {
    pub fn new(width: usize) -> Self {
        Pages {
            pages: Vec::new(),
            width,
            len: 0,
            foreseen: PAGE,
        }
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn row(&self, n: usize) -> &[T] {
        &self.pages[n / PAGE][n % PAGE * self.width..][..self.width]
    }

    /// The value in row `n`, where the width is 1.
    #[inline(always)]
    pub fn value(&self, n: usize) -> T {
        self.pages[n / PAGE][n % PAGE]
    }

    /// The values from row `n` to the end of its page, where the width is 1.
    #[inline(always)]
    pub fn run(&self, n: usize) -> &[T] {
        &self.pages[n / PAGE][n % PAGE..]
    }

    /// `N` values from row `n` on, where the width is 1. Those across two pages go in `spare`.
    #[inline(always)]
    pub fn window<'a, const N: usize>(&'a self, n: usize, spare: &'a mut [T; N]) -> &'a [T; N] {
        let run = self.run(n);
        if let Some(window) = run.first_chunk() {
            return window;
        }
        let (head, tail) = spare.split_at_mut(run.len());
        head.copy_from_slice(run);
        tail.copy_from_slice(&self.run(n + run.len())[..tail.len()]);
        spare
    }

    /// Makes room for `count` more rows, which must fall within one page.
    #[inline]
    pub fn reserve(&mut self, count: usize) -> Result<(), TableError> {
        let index = self.len / PAGE;
        if index == self.pages.len() {
            if cfg!(target_arch = "wasm32") && self.len >= self.foreseen {
                self.grow_heap();
            }
            reserve(&mut self.pages, 1)?;
            self.pages.push(Vec::new());
        }
        // Most tables are small, so the first page grows by doubling.
        let rows = if index == 0 {
            count
        } else {
            PAGE - self.len % PAGE
        };
        Ok(reserve(&mut self.pages[index], rows * self.width)?)
    }

    /// Asks for the memory of many pages at once, and frees it for them to use. Each growth of
    /// WebAssembly's memory can set off the host's garbage collector, which took a sixth of the time.
    #[cold]
    fn grow_heap(&mut self) {
        const MOST_BYTES: usize = 1 << 25;
        let rows = self.len.min(MOST_BYTES / size_of::<T>() / self.width);
        self.foreseen = self.len + rows;
        // A quarter more covers the engine's lists. A refusal is left for a real page to report.
        let mut room = Vec::<T>::new();
        if room.try_reserve(rows * self.width / 4 * 5).is_ok() {
            std::hint::black_box(&room);
        }
    }

    /// Appends `count` rows, given end to end, for which there is room.
    #[inline(always)]
    pub fn append(&mut self, count: usize, values: &[T]) {
        self.pages[self.len / PAGE].extend_from_slice(values);
        self.len += count;
    }
}
