//! Placing the non-fragile ivars of the GNUstep 1.x ABI.
//!
//! clang gives their offsets from the end of the superclass as it knew it, negative where they reuse its padding, and
//! gives no alignments. They all move by one amount, which must keep the strictest of those alignments.

use std::sync::atomic::Ordering::Relaxed;

use super::records::{ClassExtension, IvarRecord};
use crate::core::class::InstanceLayout;
use crate::encoding::{self, Cursor, Layout};

const WORD: usize = size_of::<usize>();
const WIDEST_VECTOR: usize = 64;

/// `size` is how much the class adds. clang rounded the whole instance, so its end has the strictest alignment.
pub fn place(ivars: &[IvarRecord], extension: &ClassExtension, size: usize, superclass_size: usize) -> InstanceLayout {
    let alignment = strictest_alignment(ivars, size);
    let overhang = ivars.first().map_or(0, |first| offset(first).min(0).unsigned_abs());
    let end = (superclass_size + overhang + size).next_multiple_of(alignment);
    for (index, ivar) in ivars.iter().enumerate() {
        let placed = (end - size).wrapping_add_signed(offset(ivar)) as i32;
        ivar.offset.store(placed, Relaxed);
        // SAFETY: there is a variable for each ivar.
        unsafe { *extension.ivar_offsets.add(index) }.store(placed, Relaxed);
    }
    InstanceLayout { size: end, alignment }
}

fn offset(ivar: &IvarRecord) -> isize {
    ivar.offset.load(Relaxed) as isize
}

/// Room that a type does not account for is a vector, which clang does not encode, or an `aligned` attribute's padding.
fn strictest_alignment(ivars: &[IvarRecord], size: usize) -> usize {
    let starts = ivars.iter().map(offset).chain([size as isize]);
    let before_first = ivars.first().map_or(0, offset).max(0) as usize;
    let needs = ivars.iter().zip(starts.skip(1)).map(|(ivar, next)| {
        let layout = encoding::read_type(&mut Cursor::new(ivar.types.or_empty())).unwrap_or(Layout::UNKNOWN);
        let room = (next - offset(ivar)).max(0) as usize;
        (layout.align as usize).max(implied_by(room.saturating_sub(layout.size as usize)))
    });
    needs.fold(implied_by(before_first), usize::max)
}

fn implied_by(unexplained: usize) -> usize {
    if unexplained < WORD { WORD } else { unexplained.next_power_of_two().clamp(2 * WORD, WIDEST_VECTOR) }
}
