//! Sizes, alignments and the placement of members, by the C rules of 64-bit Linux and macOS.
//!
//! Arithmetic is checked: an encoding can describe a type that fits in no address space.

use super::Fault;

/// Sizes stay below this, so that they can be counted in bits and rounded up without overflow.
const MAX_SIZE: u64 = 1 << 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u64,
    /// A power of two.
    pub align: u64,
    pub bit_field: Option<BitField>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    /// Bits from the start of the record. The short form, `b<width>`, does not say.
    pub position: Option<u64>,
    pub width: u64,
}

impl Layout {
    pub const POINTER: Self = Self::scalar(size_of::<usize>() as u64);
    /// For a type whose encoding says nothing of its size.
    pub const UNKNOWN: Self = Self { size: 0, align: 1, bit_field: None };

    pub const fn scalar(size: u64) -> Self {
        Self { size, align: size, bit_field: None }
    }

    pub fn new(size: u64, align: u64) -> Result<Self, Fault> {
        match (size < MAX_SIZE, align.is_power_of_two()) {
            (false, _) => Err(Fault::TooLarge),
            (_, false) => Err(Fault::Alignment),
            _ => Ok(Self { size, align, bit_field: None }),
        }
    }

    /// The layout of the integer type with this code.
    #[inline(always)]
    pub fn integer(code: u8) -> Option<Self> {
        Some(Self::scalar(match code {
            b'c' | b'C' | b'B' => 1,
            b's' | b'S' => 2,
            b'i' | b'I' => 4,
            b'l' | b'L' | b'q' | b'Q' => 8,
            b't' | b'T' => 16,
            _ => return None,
        }))
    }

    /// A bit-field declared with a type of `unit` bytes. Its size is the number of byte boundaries that it
    /// reaches, which is what callers of `objc_sizeof_type` add up.
    pub fn bits(field: BitField, unit: u64) -> Self {
        let first = field.position.unwrap_or(0);
        Self { size: (first + field.width) / 8 - first / 8, align: unit, bit_field: Some(field) }
    }

    pub fn repeated(self, count: u64) -> Result<Self, Fault> {
        Self::new(self.size.checked_mul(count).ok_or(Fault::TooLarge)?, self.align)
    }

    /// `_Atomic` pads and aligns a small type so that one instruction can reach it.
    pub fn atomic(self) -> Self {
        if self.size <= 16 { Self::scalar(self.size.next_power_of_two()) } else { self }
    }

    pub fn width(self) -> u64 {
        self.bit_field.map_or(self.size * 8, |field| field.width)
    }
}

/// A struct or union whose members are being placed.
pub struct Record {
    pub is_union: bool,
    /// The first bit after the members placed so far.
    pub end: u64,
    pub align: u64,
}

impl Record {
    pub fn new(is_union: bool) -> Self {
        Self { is_union, end: 0, align: 1 }
    }

    /// Adds a member and returns its offset in bits.
    #[inline(always)]
    pub fn place(&mut self, member: Layout) -> Result<u64, Fault> {
        let unit = member.align * 8;
        let offset = match member.bit_field {
            _ if self.is_union => 0,
            Some(BitField { position: Some(position), .. }) => position,
            Some(BitField { width, .. }) if width != 0 && self.end % unit + width <= unit => self.end,
            _ => self.end.next_multiple_of(unit),
        };
        // Only the ARM procedure call standard lets a zero-width bit-field align its record.
        let is_separator = member.bit_field.is_some_and(|field| field.width == 0);
        if !is_separator || cfg!(all(target_arch = "aarch64", target_os = "linux")) {
            self.align = self.align.max(member.align);
        }
        self.end = self.end.max(offset + member.width());
        if self.end / 8 < MAX_SIZE { Ok(offset) } else { Err(Fault::TooLarge) }
    }

    pub fn finish(&self) -> Result<Layout, Fault> {
        Layout::new(self.end.div_ceil(8).next_multiple_of(self.align), self.align)
    }
}
