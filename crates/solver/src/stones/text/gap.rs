//! Telling a blank cell from the space between two numbers.

/// The separators since the latest number on a line, or since its start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    /// Commas, semicolons and the like.
    marks: u8,
    tabs: u8,
}

impl Gap {
    /// Notes a separator, in its plain form.
    pub(super) fn add(&mut self, separator: char) {
        match separator {
            ',' | '、' | '､' | ';' => self.marks = self.marks.saturating_add(1),
            '\t' => self.tabs = self.tabs.saturating_add(1),
            _ => {}
        }
    }

    /// Whether it hides a cell between two numbers. After a comma, tabs only line things up.
    pub(super) fn is_blank_between(self) -> bool {
        self.marks > 1 || (self.marks == 0 && self.tabs > 1)
    }

    /// Whether it hides a cell before a line's first number, which `next` follows. A tab is an
    /// indent if the line goes on with spaces or commas, or if a count will check a lone number.
    pub(super) fn is_blank_before(self, next: Option<char>, is_counted: bool) -> bool {
        let has_cells = match next {
            Some('\t') => true,
            Some('\n' | '\r') | None => !is_counted,
            Some(_) => false,
        };
        self.marks > 0 || (self.tabs > 0 && has_cells)
    }
}
