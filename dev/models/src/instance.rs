//! A stand-in for an instance, whose count is kept by the real code in any of its three homes.

use loom::cell::UnsafeCell;

use crate::object::header::Header;
use crate::object::isa::{Isa, Word};
use crate::object::{side, weak_table};

pub const CLASS: usize = 0x1000;

#[derive(Clone, Copy)]
pub enum Home {
    Packed,
    Header,
    SideTable,
}

pub const HOMES: [Home; 3] = [Home::Packed, Home::Header, Home::SideTable];

#[repr(C)]
pub struct Instance {
    pub isa: Isa,
    header: Option<Header>,
    /// Loom reports any access that is not ordered before the write that frees the instance.
    is_freed: UnsafeCell<bool>,
}

// SAFETY: loom checks each access to the cell.
unsafe impl Sync for Instance {}

impl Instance {
    pub fn new(home: Home) -> Self {
        let word = if matches!(home, Home::Packed) { Word::packed(CLASS, 1) } else { Word(CLASS) };
        Self { header: matches!(home, Home::Header).then(|| Header::new(16)), ..Self::with_isa(word) }
    }

    pub fn with_isa(word: Word) -> Self {
        crate::sys::lock::create();
        Self { isa: Isa::new(word), header: None, is_freed: UnsafeCell::new(false) }
    }

    pub fn address(&self) -> usize {
        std::ptr::from_ref(self) as usize
    }

    pub fn is_freed(&self) -> bool {
        // SAFETY: loom checks the access.
        self.is_freed.with(|is_freed| unsafe { *is_freed })
    }

    pub fn retain(&self) -> bool {
        assert!(!self.is_freed(), "a freed instance was retained");
        self.header.as_ref().map_or_else(|| self.isa.retain(self.isa.load()), Header::retain)
    }

    pub fn mark_weak(&self) -> bool {
        self.header.as_ref().map_or_else(|| self.isa.mark_weak(), Header::mark_weak)
    }

    pub fn release(&self) {
        assert!(!self.is_freed(), "a freed instance was released");
        if !self.header.as_ref().map_or_else(|| self.isa.release(self.isa.load()), Header::release) {
            return;
        }
        if self.header.as_ref().map_or_else(|| self.isa.marks(), Header::marks).weak {
            weak_table::clear_if(self.address(), || true);
        }
        // SAFETY: loom checks the access.
        assert!(!self.is_freed.with_mut(|is_freed| unsafe { is_freed.replace(true) }), "an instance was freed twice");
        side::remove(self.address());
    }
}
