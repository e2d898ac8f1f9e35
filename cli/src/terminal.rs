//! Text for a terminal. Everything that came from the program is printed through here, which escapes the characters
//! that could move the cursor, start an escape sequence or reorder a line.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();

static COLOUR: AtomicBool = AtomicBool::new(false);

pub fn set_colour(on: bool) {
    COLOUR.store(on, Ordering::Relaxed);
}

/// A piece of one line, safe to print.
pub struct Cell {
    text: String,
    style: Style,
    flush_right: bool,
}

pub fn cell(style: Style, text: impl Display) -> Cell {
    Cell { text: escape(&text.to_string()), style, flush_right: false }
}

pub fn number(style: Style, text: impl Display) -> Cell {
    Cell { flush_right: true, ..cell(style, text) }
}

impl Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let style = if COLOUR.load(Ordering::Relaxed) { self.style } else { PLAIN };
        write!(f, "{style}{}{style:#}", self.text)
    }
}

fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders =
            matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// One line on standard error.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "robjc: {}", cell(PLAIN, message));
}

/// The system's words for an error, without Rust's "(os error 2)".
pub fn cause(error: io::Error) -> anyhow::Error {
    let text = error.to_string();
    anyhow::anyhow!("{}", text.split(" (os error").next().unwrap_or(&text))
}

pub fn heading(out: &mut dyn Write, title: impl Display, summary: impl Display) -> io::Result<()> {
    writeln!(out, "\n{}: {}", cell(BOLD, title), cell(PLAIN, summary))
}

/// Prints indented rows with their columns lined up. One very long cell does not widen its column.
pub fn table(out: &mut dyn Write, rows: &[Vec<Cell>]) -> io::Result<()> {
    const WIDEST: usize = 60;
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.text.chars().count().clamp(*width, WIDEST);
        }
    }
    for row in rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            let gap = " ".repeat(width.saturating_sub(cell.text.chars().count()));
            line += &if cell.flush_right { format!("  {gap}{cell}") } else { format!("  {cell}{gap}") };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Prints words in indented lines of a readable length.
pub fn paragraph(out: &mut dyn Write, words: impl IntoIterator<Item = Cell>) -> io::Result<()> {
    const WIDTH: usize = 100;
    let mut column = 0;
    for word in words {
        let length = word.text.chars().count() + 2;
        if column > 0 && column + length > WIDTH {
            writeln!(out)?;
            column = 0;
        }
        write!(out, "{}{word}", if column == 0 { "    " } else { "  " })?;
        column += length;
    }
    if column > 0 { writeln!(out) } else { Ok(()) }
}

pub fn milliseconds(ns: u64) -> String {
    format!("{:.3} ms", ns as f64 / 1e6)
}

/// "1 class", "2 classes".
pub fn count(n: usize, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if n == 1 => format!("1 {noun}"),
        Some(stem) => format!("{n} {stem}ies"),
        None if noun.ends_with('s') => format!("{n} {noun}es"),
        None => format!("{n} {noun}s"),
    }
}

/// The last part of an image's path. Code and classes made at run time are in no image.
pub fn image_name(path: Option<&str>) -> &str {
    path.map_or("(no image)", |path| path.rsplit('/').next().unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_a_terminal_would_obey_and_keeps_other_text() {
        assert_eq!(escape("a\x1b[2J\n\u{9b}\u{202e}é日\\\""), "a\\u{1b}[2J\\n\\u{9b}\\u{202e}é日\\\"");
    }
}
