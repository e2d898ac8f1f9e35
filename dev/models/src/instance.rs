//! A stand-in for an instance, whose count is kept by the real code in any of its three places.

use loom::cell::UnsafeCell;

use crate::object::header::Header;
use crate::object::trailer::Trailer;
use crate::object::{side, weak_table};

#[derive(Clone, Copy)]
pub enum Place {
    Trailer,
    Header,
    SideTable,
}

pub const PLACES: [Place; 3] = [Place::Trailer, Place::Header, Place::SideTable];

#[repr(C)]
pub struct Instance {
    trailer: Option<Trailer>,
    header: Option<Header>,
    /// Loom reports any access that is not ordered before the write that frees the instance.
    is_freed: UnsafeCell<bool>,
}

// SAFETY: loom checks each access to the cell.
unsafe impl Sync for Instance {}

impl Instance {
    pub fn new(place: Place) -> Self {
        Self {
            trailer: matches!(place, Place::Trailer).then(Trailer::new),
            header: matches!(place, Place::Header).then(|| Header::new(16)),
            is_freed: UnsafeCell::new(false),
        }
    }

    /// Does the one of three like steps that is for this instance's place.
    fn at_count<R>(&self, header: fn(&Header) -> R, trailer: fn(&Trailer) -> R, entry: fn(&mut side::Entry) -> R) -> R {
        match (&self.header, &self.trailer) {
            (Some(own), _) => header(own),
            (_, Some(own)) => trailer(own),
            _ => side::update(self.address(), entry),
        }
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
        self.at_count(Header::retain, Trailer::retain, side::Entry::retain)
    }

    pub fn mark_weak(&self) -> bool {
        self.at_count(Header::mark_weak, Trailer::mark_weak, side::Entry::mark_weak)
    }

    pub fn release(&self) {
        assert!(!self.is_freed(), "a freed instance was released");
        if !self.at_count(Header::release, Trailer::release, side::Entry::release) {
            return;
        }
        if self.at_count(Header::marks, Trailer::marks, |entry| entry.marks).weak {
            weak_table::clear_if(self.address(), || true);
        }
        // SAFETY: loom checks the access.
        assert!(!self.is_freed.with_mut(|is_freed| unsafe { is_freed.replace(true) }), "an instance was freed twice");
        side::remove(self.address());
    }
}
