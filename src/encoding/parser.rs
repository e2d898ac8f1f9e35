//! The grammar of one type, as compilers write it.
//!
//! Reading a type steps over it and yields its layout, in one pass. Recursion is bounded by `MAX_DEPTH`.

use super::layout::{BitField, Layout, Record};
use super::{Cursor, Fault};

/// Twice the nesting of records that C requires a compiler to accept, and a few kilobytes of stack.
pub const MAX_DEPTH: u32 = 128;

/// Numbers stay below this, so that sums of them cannot overflow.
const MAX_NUMBER: u64 = 1 << 48;

const LONG_DOUBLE: Layout =
    Layout::scalar(if cfg!(all(target_arch = "aarch64", target_os = "macos")) { 8 } else { 16 });

/// What surrounds a type.
#[derive(Clone, Copy, Default)]
struct Context {
    depth: u32,
    /// A quoted string after the type may be the name of the next member.
    among_named_members: bool,
}

impl Context {
    fn nested(self) -> Result<Self, Fault> {
        if self.depth < MAX_DEPTH { Ok(Self { depth: self.depth + 1, ..self }) } else { Err(Fault::TooDeep) }
    }

    fn enclosed(self) -> Self {
        Self { among_named_members: false, ..self }
    }
}

/// `const`, the qualifiers of distributed objects, and the mark for what a collector should not see.
pub fn is_qualifier(code: u8) -> bool {
    matches!(code, b'r' | b'n' | b'N' | b'o' | b'O' | b'R' | b'V' | b'|')
}

/// Reads a type, with the member name before it if it has one.
#[inline(always)]
pub fn read_type(text: &mut Cursor) -> Result<Layout, Fault> {
    Ok(read_member(text)?.1)
}

/// Like [`read_type`], and also gives the position after the member's name.
#[inline(always)]
pub fn read_member<'a>(text: &mut Cursor<'a>) -> Result<(Cursor<'a>, Layout), Fault> {
    let start = *text;
    match single_letter(text) {
        Some(layout) => Ok((start, layout)),
        None => member(text, Context::default()),
    }
}

/// Reads a type of a method's signature and the frame offset after it. Returns the type's text and layout.
#[inline(always)]
pub fn read_argument<'a>(text: &mut Cursor<'a>) -> Result<(&'a [u8], Layout), Fault> {
    let start = *text;
    let layout = single_letter(text).map(Ok).unwrap_or_else(|| {
        // A copy goes to the call, so that the cursor itself can stay in a register.
        let mut after = *text;
        // clang writes nothing for a vector, which leaves only its offset.
        after.take_while(is_qualifier);
        let is_vector = after.peek().is_ascii_digit();
        let layout = if is_vector { Ok(Layout::UNKNOWN) } else { present(&mut after, Context::default()) };
        *text = after;
        layout
    });
    // SAFETY: reading only moves a cursor forward.
    let code = unsafe { text.since(start) };
    skip_offset(text);
    Ok((code, layout?))
}

/// Reads a type if it is one letter, as most are.
#[inline(always)]
fn single_letter(text: &mut Cursor) -> Option<Layout> {
    let mut after = *text;
    let layout = match after.take() {
        b'v' => Layout::scalar(1),
        b'f' => Layout::scalar(4),
        b'd' => Layout::scalar(8),
        b'D' => LONG_DOUBLE,
        b'*' | b'%' | b'#' | b':' => Layout::POINTER,
        b'@' if !matches!(after.peek(), b'?' | b'"') => Layout::POINTER,
        // A function, and clang's code for half- and quad-precision numbers.
        b'?' | b' ' => Layout::UNKNOWN,
        code => Layout::integer(code)?,
    };
    *text = after;
    Some(layout)
}

#[inline(always)]
pub fn skip_offset(text: &mut Cursor) {
    text.eat(b'+');
    text.eat(b'-');
    text.take_while(|byte| byte.is_ascii_digit());
}

/// Steps over a record's tag and the `=` after it, to its first member or its closing bracket.
///
/// The tag of a C++ template holds brackets, character literals and operators of its own.
pub fn skip_tag(text: &mut Cursor) -> Result<(), Fault> {
    let (mut brackets, mut angles, mut previous) = (0_usize, 0_usize, 0);
    loop {
        if brackets == 0 && matches!(text.peek(), b'}' | b')') {
            return Ok(());
        }
        let byte = text.take();
        match byte {
            0 => return Err(Fault::Truncated),
            b'=' if brackets == 0 && (angles == 0 || previous == b'>') => return Ok(()),
            b'(' | b'{' => brackets += 1,
            b')' | b'}' => brackets -= 1,
            b'<' => angles += 1,
            b'>' => angles = angles.saturating_sub(1),
            b'\'' => {
                let mut literal = *text;
                if literal.take() != 0 && literal.eat(b'\'') {
                    *text = literal;
                }
            }
            _ => {}
        }
        previous = byte;
    }
}

fn member<'a>(text: &mut Cursor<'a>, context: Context) -> Result<(Cursor<'a>, Layout), Fault> {
    let among_named_members = quoted(text)?;
    let (start, context) = (*text, Context { among_named_members, ..context });
    let layout = if among_named_members { optional(text, context) } else { present(text, context) };
    Ok((start, layout?))
}

/// Reads a type in a place where clang leaves out those it has no code for: vectors and pointers to members.
fn optional(text: &mut Cursor, context: Context) -> Result<Layout, Fault> {
    text.take_while(is_qualifier);
    match text.peek() {
        0 | b'"' | b']' | b'}' | b')' | b'>' | b'0'..=b'9' => Ok(Layout::UNKNOWN),
        _ => present(text, context),
    }
}

fn present(text: &mut Cursor, context: Context) -> Result<Layout, Fault> {
    let context = context.nested()?;
    text.take_while(is_qualifier);
    if let Some(layout) = single_letter(text) {
        return Ok(layout);
    }
    match text.take() {
        0 => Err(Fault::Truncated),
        b'@' => object_details(text, context).map(|()| Layout::POINTER),
        b'^' => optional(text, context).map(|_| Layout::POINTER),
        b'A' => optional(text, context).map(Layout::atomic),
        b'j' => present(text, context)?.repeated(2),
        b'b' => bit_field(text),
        b'[' => array(text, context),
        b'!' => vector(text, context),
        b'{' => record(text, b'}', context),
        b'(' => record(text, b')', context),
        code => Err(Fault::Unexpected(code)),
    }
}

/// Steps over what can follow `@`: a class name, or `?` and a block's signature.
fn object_details(text: &mut Cursor, context: Context) -> Result<(), Fault> {
    if text.eat(b'?') {
        if text.eat(b'<') {
            while !text.eat(b'>') {
                present(text, context.enclosed())?;
                skip_offset(text);
            }
        }
        return Ok(());
    }
    // A member's name is followed by its type; a class name by the next member's name or the record's end.
    let mut after = *text;
    if quoted(&mut after)? && (!context.among_named_members || matches!(after.peek(), 0 | b'"' | b'}' | b')')) {
        *text = after;
    }
    Ok(())
}

/// Reads a bit-field: `b<width>` or `b<position><type><width>`.
fn bit_field(text: &mut Cursor) -> Result<Layout, Fault> {
    let first = number(text)?;
    let mut after = *text;
    match Layout::integer(after.take()) {
        Some(unit) if after.peek().is_ascii_digit() => {
            *text = after;
            Ok(Layout::bits(BitField { position: Some(first), width: number(text)? }, unit.size))
        }
        // The declared type is not recorded: take `unsigned`, or the narrowest type that is wide enough.
        _ => Ok(Layout::bits(
            BitField { position: None, width: first },
            first.div_ceil(8).next_power_of_two().clamp(4, 16),
        )),
    }
}

fn array(text: &mut Cursor, context: Context) -> Result<Layout, Fault> {
    let count = number(text)?;
    let element = optional(text, context.enclosed())?;
    expect(text, b']')?;
    element.repeated(count)
}

/// Reads a vector: `![<size>,<alignment><element>]`.
fn vector(text: &mut Cursor, context: Context) -> Result<Layout, Fault> {
    expect(text, b'[')?;
    let size = number(text)?;
    expect(text, b',')?;
    let align = number(text)?;
    present(text, context.enclosed())?;
    expect(text, b']')?;
    Layout::new(size, align)
}

fn record(text: &mut Cursor, close: u8, context: Context) -> Result<Layout, Fault> {
    skip_tag(text)?;
    let mut record = Record::new(close == b')');
    while !text.eat(close) {
        match single_letter(text) {
            Some(layout) => record.place(layout)?,
            None => record.place(member(text, context)?.1)?,
        };
    }
    record.finish()
}

/// Steps over a quoted name, and says whether there was one.
fn quoted(text: &mut Cursor) -> Result<bool, Fault> {
    if !text.eat(b'"') {
        return Ok(false);
    }
    text.take_while(|byte| byte != b'"');
    expect(text, b'"').map(|()| true)
}

fn number(text: &mut Cursor) -> Result<u64, Fault> {
    match text.take_while(|byte| byte.is_ascii_digit()) {
        [] => Err(Fault::at(*text)),
        digits => digits.iter().try_fold(0, |value, digit| {
            Some(value * 10 + u64::from(digit - b'0')).filter(|&value| value < MAX_NUMBER).ok_or(Fault::TooLarge)
        }),
    }
}

fn expect(text: &mut Cursor, byte: u8) -> Result<(), Fault> {
    if text.eat(byte) { Ok(()) } else { Err(Fault::at(*text)) }
}
