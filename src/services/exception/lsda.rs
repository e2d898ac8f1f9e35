//! Reads a function's exception table, the "language-specific data area". Its format is the same in every ABI; only
//! what the type entries point to differs.

use std::ffi::c_void;
use std::iter::from_fn;

const OMITTED: u8 = 0xff;
const ULEB128: u8 = 0x01;
const INDIRECT: u8 = 0x80;

/// A call that has a landing pad.
pub struct CallSite {
    pub pad: usize,
    /// Null if the pad only cleans up.
    first_action: *const u8,
    /// The end of the type entries, which are numbered backwards from here.
    types: *const u8,
    type_encoding: u8,
}

impl CallSite {
    /// # Safety
    /// `table` is the compiler's table for the function that starts at `function`, and outlives the result.
    #[inline]
    pub unsafe fn find(table: *const u8, function: usize, position: usize) -> Option<CallSite> {
        let mut reader = Reader(table);
        let pad_base = match reader.fixed() {
            OMITTED => function,
            encoding => reader.pointer(encoding),
        };
        let type_encoding = reader.fixed();
        let types = if type_encoding == OMITTED { std::ptr::null() } else { reader.end_of_part() };
        let encoding = reader.fixed();
        let actions = reader.end_of_part();
        let offset = position.wrapping_sub(function);
        while reader.0 < actions {
            let (start, length, pad) = (reader.number(encoding), reader.number(encoding), reader.number(encoding));
            let action = reader.unsigned();
            if offset.wrapping_sub(start) < length {
                let first_action = if action == 0 { std::ptr::null() } else { actions.wrapping_add(action - 1) };
                return (pad != 0).then(|| CallSite { pad: pad_base + pad, first_action, types, type_encoding });
            }
        }
        None
    }

    /// What the pad can do, innermost first: 0 cleans up, a positive selector is a catch clause, and a negative one
    /// is a C++ exception specification.
    pub fn selectors(&self) -> impl Iterator<Item = isize> {
        let mut next = self.first_action;
        from_fn(move || {
            let mut reader = (!next.is_null()).then_some(Reader(next))?;
            let (selector, link) = (reader.signed(), reader.0);
            next = match reader.signed() {
                0 => std::ptr::null(),
                distance => link.wrapping_offset(distance),
            };
            Some(selector)
        })
    }

    pub fn cleans_up(&self) -> bool {
        self.first_action.is_null() || self.selectors().any(|selector| selector == 0)
    }

    /// The type that a catch clause names; null for any.
    pub fn caught_type(&self, selector: isize) -> *const c_void {
        let size = match self.type_encoding & 7 {
            2 => 2,
            3 => 4,
            _ => 8,
        };
        Reader(self.types.wrapping_offset(-selector * size)).pointer(self.type_encoding) as *const c_void
    }

    /// The types that an exception specification lets through.
    pub fn allowed_types(&self, selector: isize) -> impl Iterator<Item = *const c_void> {
        let mut reader = Reader(self.types.wrapping_offset(-selector - 1));
        from_fn(move || Some(reader.unsigned()).filter(|&index| index != 0))
            .map(|index| self.caught_type(index as isize))
    }
}

/// A position in a table, which is trusted like the code that it describes.
struct Reader(*const u8);

impl Reader {
    fn fixed<T: Copy>(&mut self) -> T {
        // SAFETY: readers exist only inside the table given to `CallSite::find`, and follow its format.
        let value = unsafe { self.0.cast::<T>().read_unaligned() };
        self.0 = self.0.wrapping_add(size_of::<T>());
        value
    }

    /// A LEB128 number and how many bits it was written with. Assemblers pad these with zero groups.
    fn groups(&mut self) -> (usize, u32) {
        let (mut value, mut bits) = (0, 0);
        loop {
            let byte: u8 = self.fixed();
            value |= usize::from(byte & 0x7f).unbounded_shl(bits);
            bits += 7;
            if byte & 0x80 == 0 {
                return (value, bits);
            }
        }
    }

    fn unsigned(&mut self) -> usize {
        self.groups().0
    }

    fn signed(&mut self) -> isize {
        let (value, bits) = self.groups();
        let spare = usize::BITS.saturating_sub(bits);
        (value << spare) as isize >> spare
    }

    /// Reads a length, and gives the address that far on.
    fn end_of_part(&mut self) -> *const u8 {
        let length = self.unsigned();
        self.0.wrapping_add(length)
    }

    #[inline(always)]
    fn number(&mut self, encoding: u8) -> usize {
        if encoding == ULEB128 { self.unsigned() } else { self.any_number(encoding) }
    }

    fn any_number(&mut self, encoding: u8) -> usize {
        match encoding & 0x0f {
            0x00 | 0x04 | 0x0c => self.fixed(),
            ULEB128 => self.unsigned(),
            0x02 => self.fixed::<u16>().into(),
            0x03 => self.fixed::<u32>() as usize,
            0x09 => self.signed() as usize,
            0x0a => self.fixed::<i16>() as usize,
            0x0b => self.fixed::<i32>() as usize,
            _ => unknown(encoding),
        }
    }

    fn pointer(&mut self, encoding: u8) -> usize {
        let base = match encoding & 0x70 {
            0x00 => 0,
            0x10 => self.0 as usize,
            _ => unknown(encoding),
        };
        match self.any_number(encoding) {
            0 => 0,
            offset if encoding & INDIRECT == 0 => base.wrapping_add(offset),
            offset => Reader(base.wrapping_add(offset) as *const u8).fixed(),
        }
    }
}

#[cold]
fn unknown(encoding: u8) -> ! {
    fatal!("an exception table uses the unknown pointer encoding {encoding:#04x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_leb128() {
        assert_eq!(Reader([0xe5, 0x8e, 0x26].as_ptr()).unsigned(), 624_485);
        assert_eq!(Reader([0x85, 0x80, 0x80, 0x00].as_ptr()).unsigned(), 5);
        assert_eq!(Reader([0x7d].as_ptr()).signed(), -3);
        assert_eq!(Reader([0xc0, 0x00].as_ptr()).signed(), 64);
        assert_eq!(Reader([0xc0, 0xbb, 0x78].as_ptr()).signed(), -123_456);
    }

    #[test]
    fn finds_pads_clauses_and_types() {
        #[rustfmt::skip]
        let table: &[u8] = &[
            OMITTED, 0x03, 28, ULEB128, 12,
            0, 8, 0, 0,  8, 8, 40, 0,  16, 8, 50, 1,
            2, 1,  0x7f, 1,  0, 0,
            0x22, 0, 0, 0,  0x11, 0, 0, 0,
            1, 2, 0,
        ];
        // SAFETY: the table is well formed.
        let find = |offset: usize| unsafe { CallSite::find(table.as_ptr(), 1000, 1000 + offset) };
        assert!(find(7).is_none() && find(24).is_none());
        let cleanup = find(8).unwrap();
        assert_eq!((cleanup.pad, cleanup.cleans_up(), cleanup.selectors().count()), (1040, true, 0));
        let catch = find(23).unwrap();
        assert_eq!((catch.pad, catch.selectors().collect::<Vec<_>>()), (1050, vec![2, -1, 0]));
        assert_eq!(catch.caught_type(2).addr(), 0x22);
        assert_eq!(catch.allowed_types(-1).map(|entry| entry.addr()).collect::<Vec<_>>(), [0x11, 0x22]);
    }
}
