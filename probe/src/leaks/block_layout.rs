//! What clang says of how a block of code holds its captures, and a `__block` variable its value.

use std::ffi::CStr;
use std::ptr::with_exposed_provenance as pointer;

use super::references::Strength;
use super::scan::WORD;

const IS_ON_HEAP: u32 = 1 << 24;
const HAS_HELPERS: u32 = 1 << 25;
const HAS_SIGNATURE: u32 = 1 << 30;
const HAS_LAYOUT: u32 = 1 << 31;

#[repr(C)]
pub struct Literal {
    isa: usize,
    flags: u32,
    reserved: u32,
    pub function: usize,
    /// Reserved, size, two helpers, signature, layout.
    descriptor: *const [usize; 6],
}

impl Literal {
    /// # Safety
    /// A block is there.
    pub unsafe fn at<'a>(address: usize) -> &'a Literal {
        // SAFETY: the caller's promise.
        unsafe { &*pointer(address) }
    }

    /// For each word of the captures in turn. Those past the list have the second strength.
    pub fn strengths(&self) -> (Vec<Strength>, Strength) {
        if self.flags & HAS_HELPERS == 0 {
            return (Vec::new(), Strength::None);
        }
        let has_layout = self.flags & (HAS_SIGNATURE | HAS_LAYOUT) == HAS_SIGNATURE | HAS_LAYOUT;
        // SAFETY: the flags say that the descriptor is that long, and a layout is a small number or a terminated string.
        let instructions = match if has_layout { unsafe { (*self.descriptor)[5] } } else { 0 } {
            0 => return (Vec::new(), Strength::Likely),
            // Three counts: of objects, of `__block` variables and of weak references.
            layout @ ..0x1000 => {
                return (vec![Strength::Declared; (layout >> 8) + (layout >> 4 & 0xf)], Strength::None);
            }
            // SAFETY: as above.
            layout => unsafe { CStr::from_ptr(pointer(layout)) }.to_bytes(),
        };
        let (mut strengths, mut offset) = (Vec::new(), 0);
        for instruction in instructions {
            let (unit, strength) = match instruction >> 4 {
                1 => (1, Strength::Doubtful),
                3 | 4 => (WORD, Strength::Declared),
                5 | 6 => (WORD, Strength::None),
                _ => (WORD, Strength::Doubtful),
            };
            offset += unit * (usize::from(instruction & 0xf) + 1);
            strengths.resize(offset.div_ceil(WORD), strength);
        }
        (strengths, Strength::Doubtful)
    }
}

#[repr(C)]
pub struct Variable {
    isa: usize,
    current: usize,
    flags: u32,
    size: u32,
}

impl Variable {
    /// One on the heap points to itself, and has its own size.
    ///
    /// # Safety
    /// That many bytes can be read there.
    pub unsafe fn in_memory<'a>(address: usize, size: usize) -> Option<&'a Variable> {
        // SAFETY: the caller's promise.
        let variable = (size > size_of::<Variable>()).then(|| unsafe { &*pointer::<Variable>(address) })?;
        (variable.current == address && variable.flags & IS_ON_HEAP != 0 && variable.size as usize == size)
            .then_some(variable)
    }

    pub fn strength(&self) -> Strength {
        match self.flags >> 28 {
            _ if self.flags & HAS_HELPERS == 0 => Strength::None,
            3 => Strength::Declared,
            4 | 5 => Strength::None,
            _ => Strength::Doubtful,
        }
    }
}
