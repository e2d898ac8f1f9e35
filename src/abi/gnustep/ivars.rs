//! Placing a class's ivars after its superclass's.
//!
//! The compiler counts offsets from the end of the superclass as it saw it, so an ivar in that class's tail padding
//! has a negative one. All move by one amount, which keeps bit-fields together. A bit-field's entry does not show that
//! it is one, so no offset says what is aligned; but the class's end always is.

use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering::Relaxed;

use super::layout::IvarEntry;
use crate::core::class::InstanceLayout;
use crate::core::class::ivar::{IvarRecord, Ownership};

impl IvarEntry {
    fn offset(&self) -> isize {
        self.offset.map_or(0, |offset| offset.load(Relaxed) as isize)
    }

    fn alignment(&self) -> usize {
        1 << (self.flags >> 3 & 0x3f)
    }

    /// A bit-field has its declared type, which may reach past its `room` in bytes. Code that sets ivars by name would
    /// then write over the next one, so it is given the widest integer type that fits.
    fn types_within(&self, room: isize) -> *const c_char {
        const SIGNED: [&CStr; 4] = [c"c", c"s", c"i", c"q"];
        const UNSIGNED: [&CStr; 4] = [c"C", c"S", c"I", c"Q"];
        let narrower = match self.code() {
            Some(b's' | b'i' | b'l' | b'q' | b't') => SIGNED,
            Some(b'S' | b'I' | b'L' | b'Q' | b'T') => UNSIGNED,
            _ => return self.types,
        };
        if room >= self.size as isize { self.types } else { narrower[room.clamp(1, 8).ilog2() as usize].as_ptr() }
    }

    fn code(&self) -> Option<u8> {
        // SAFETY: the types are null or a string.
        unsafe { self.types.cast::<u8>().as_ref().copied() }
    }

    fn describe(&self, room: isize) -> IvarRecord {
        let ownerships = [Ownership::Unknown, Ownership::Strong, Ownership::Weak, Ownership::Unretained];
        // The compiler also gives an ownership to ivars that hold no object, or several.
        let is_object = matches!(self.code(), Some(b'@' | b'#'));
        let ownership = if is_object { ownerships[self.flags as usize & 3] } else { Ownership::Unknown };
        IvarRecord { name: self.name, types: self.types_within(room), offset: self.offset(), ownership }
    }
}

/// The ivars of a class that has been laid out.
pub fn describe<'a>(ivars: impl Iterator<Item = &'a IvarEntry> + Clone, instance_size: usize) -> Vec<IvarRecord> {
    let mut offsets: Vec<isize> = ivars.clone().map(IvarEntry::offset).collect();
    offsets.sort_unstable();
    let next = |offset| offsets.get(offsets.partition_point(|&other| other <= offset)).copied();
    ivars.map(|ivar| ivar.describe(next(ivar.offset()).unwrap_or(instance_size as isize) - ivar.offset())).collect()
}

/// Rewrites the offsets. `own_size` is the class's size beyond its superclass's, at compile time.
///
/// `None` if the instances would be too large for an offset.
pub fn place<'a>(
    ivars: impl Iterator<Item = &'a IvarEntry> + Clone,
    own_size: usize,
    superclass_size: usize,
) -> Option<InstanceLayout> {
    let alignment = ivars.clone().map(IvarEntry::alignment).max().unwrap_or(1);
    let Some(lowest) = ivars.clone().map(IvarEntry::offset).min() else {
        return Some(InstanceLayout { size: superclass_size.max(size_of::<usize>()), alignment });
    };
    let earliest_end = superclass_size.checked_add(own_size)?.saturating_add_signed(-lowest);
    let end = i32::try_from(earliest_end.checked_next_multiple_of(alignment)?).ok()? as isize;
    let slide = end - own_size as isize;
    // Unnamed bit-fields share one variable, so all are read before any is written.
    let offsets: Vec<isize> = ivars.clone().map(|ivar| ivar.offset() + slide).collect();
    let mut size = superclass_size as isize;
    for (ivar, offset) in ivars.zip(offsets) {
        ivar.offset.inspect(|variable| variable.store(offset as i32, Relaxed));
        size = size.max(end.min(offset + ivar.size as isize));
    }
    Some(InstanceLayout { size: (size as usize).max(size_of::<usize>()), alignment })
}
