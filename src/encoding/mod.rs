//! Type encodings: the one parser for all that compilers emit, and what follows from it.
//!
//! Any byte string is safe to hand in. Reading is linear, stops at the terminator, and recurses to a fixed depth.

mod attributes;
mod cursor;
mod layout;
mod parser;
mod signature;
#[cfg(test)]
mod tests;

use std::fmt;

pub use attributes::attributes;
pub use cursor::Cursor;
pub use layout::{Layout, Record};
pub use parser::{is_qualifier, read_argument, read_member, read_type, skip_offset, skip_tag};
pub use signature::{parts, parts_at, returns_in_memory, same_signature, same_spelling};

/// Why an encoding cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Truncated,
    Unexpected(u8),
    TooDeep,
    TooLarge,
    Alignment,
}

impl Fault {
    /// The fault of finding the current byte where another was required.
    pub fn at(text: Cursor) -> Self {
        match text.peek() {
            0 => Self::Truncated,
            byte => Self::Unexpected(byte),
        }
    }

    /// Ends the process, quoting the start of the encoding.
    #[cold]
    pub fn report(self, mut encoding: Cursor) -> ! {
        let text = encoding.take_while(|_| true);
        let (shown, more) = text.split_at_checked(100).map_or((text, ""), |(start, _)| (start, "..."));
        fatal!("cannot read the type encoding '{}{more}': {self}", String::from_utf8_lossy(shown))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truncated => write!(out, "it ends in the middle of a type"),
            Self::Unexpected(byte) => write!(out, "unexpected '{}'", byte.escape_ascii()),
            Self::TooDeep => write!(out, "it is nested more than {} deep", parser::MAX_DEPTH),
            Self::TooLarge => write!(out, "the type is too large"),
            Self::Alignment => write!(out, "an alignment is not a power of two"),
        }
    }
}
