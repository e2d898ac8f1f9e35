//! Where the runtime keeps an object's retain count and [`Marks`]: in a [`Header`] before the object, in a [`Trailer`]
//! after its ivars, or in the side table. The first two are *sealed*: they hold a constant that tells them from other
//! memory.
//!
//! The object's class says which. An object that was built in other memory, has extra bytes, or has changed class may
//! differ from its class, and then its side entry records the [`Place`].

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::header::Header;
use super::trailer::Trailer;
use crate::core::class::Class;
use crate::core::class::{Flags, Realized};
use crate::core::object::side::{self, Marks, Place};
use crate::core::object::{Object, dying};
use crate::sys::tsan;

/// Until a place is recorded or ThreadSanitizer needs telling, the fast paths look no further than the class.
static NEEDS_CARE: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Counter<'a> {
    Header(&'a Header),
    Trailer(&'a Trailer),
    Side(Object),
}

impl Place {
    /// Where a new instance of the class gets its count.
    #[inline(always)]
    pub fn for_new(class: Realized) -> Place {
        let size = class.instance_size().max(size_of::<usize>());
        match (
            Place::usual(*class, Flags::empty()),
            class.flags() & (Flags::COUNT_HEADER | Flags::COUNT_TRAILER | Flags::PERMANENT_INSTANCES),
        ) {
            (Place::Side, Flags::COUNT_HEADER) => Place::Header,
            (Place::Side, Flags::COUNT_TRAILER) if size <= i32::MAX as usize => Place::Trailer(size as u32),
            (usual, _) => usual,
        }
    }

    /// Where an instance of the class has its count, unless its side entry records another place. It is `Side` if the
    /// class lacks any of `flags`, and until the runtime allocates an instance: those that a compiler made have no room
    /// for a count.
    #[inline(always)]
    pub fn usual(class: Class, flags: Flags) -> Place {
        Place::at_offset(class.count_offset(flags))
    }

    /// The place that a class's count offset stands for.
    #[inline(always)]
    pub fn at_offset(offset: i32) -> Place {
        match offset {
            offset @ 1.. => Place::Trailer(offset as u32),
            0 => Place::Side,
            _ => Place::Header,
        }
    }

    /// Makes this the usual place of the class's instances.
    pub fn make_usual(self, class: Realized) {
        class.set_count_offset(match self {
            Place::Header => -1,
            Place::Trailer(offset) => offset as i32,
            Place::Side => 0,
        });
    }

    /// Notes this place in the object's side entry. Call it before the object gets a class whose usual place differs.
    pub fn record(self, address: usize) {
        take_care();
        side::update(address, |entry| entry.place = Some(self));
    }

    #[inline]
    pub fn recorded(address: usize) -> Option<Place> {
        if NEEDS_CARE.load(Relaxed) { side::get(address).place } else { None }
    }
}

/// Runs `step` on the object's side entry if that records that the count is there. It takes the entry's lock once, where
/// [`Counter::of`] and then the counter would each take it.
#[inline]
pub(super) fn in_side_entry(object: Object, step: fn(&mut side::Entry) -> bool) -> Option<bool> {
    let may_be_recorded = NEEDS_CARE.load(Relaxed) && !object.is_tagged() && side::may_hold(object.address());
    (may_be_recorded && !is_permanent(object))
        .then(|| side::update(object.address(), |entry| (entry.place == Some(Place::Side)).then(|| step(entry))))?
}

/// From now on the fast paths check for a side entry, and for ThreadSanitizer, before they use the class's usual place.
pub fn take_care() {
    NEEDS_CARE.store(true, Relaxed);
}

impl<'a> Counter<'a> {
    /// `None` for a tagged pointer, which has no count.
    #[inline]
    pub fn of(object: Object) -> Option<Self> {
        // The class is read first, since a change of class records the old place before it stores the new isa.
        let class = (!object.is_tagged()).then(|| object.class())?;
        let place = match (Place::usual(class, Flags::empty()), Place::recorded(object.address())) {
            (_, Some(recorded)) => recorded,
            // Some code may store an isa itself, so a class can have such an instance although it never allocated one.
            (Place::Side, None)
                if class.flags() & (Flags::COUNT_HEADER | Flags::PERMANENT_INSTANCES) == Flags::COUNT_HEADER =>
            {
                // SAFETY: other runtimes read the words before every instance of such a class too.
                let counter = unsafe { Self::at(object, Place::Header) };
                return Some(if matches!(counter, Self::Header(header) if header.is_sealed()) {
                    counter
                } else {
                    Self::Side(object)
                });
            }
            (usual, None) => usual,
        };
        // SAFETY: that is the object's place.
        Some(unsafe { Self::at(object, place) })
    }

    /// The fast path of [`Counter::of`]: `None` unless the class has `flags` and the count is sure to be in a header or
    /// a trailer. This and the `_inline` methods make no calls, so a caller whose slow path is a tail call needs no
    /// stack frame.
    #[inline(always)]
    pub fn inline(object: Object, flags: Flags) -> Option<Self> {
        let class = (!object.is_tagged()).then(|| object.class())?;
        if NEEDS_CARE.load(Relaxed) && (side::may_hold(object.address()) || tsan::is_present()) {
            return None;
        }
        // SAFETY: no other place is recorded.
        Some(unsafe { Self::at(object, Place::usual(class, flags)) })
            .filter(|counter| !matches!(counter, Self::Side(_)))
    }

    /// # Safety
    /// The memory at `place` can be read. For `Place::Header`, the object really has a header: its seal is not checked.
    #[inline(always)]
    pub unsafe fn at(object: Object, place: Place) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            match place {
                Place::Header => Self::Header(&*((object.address() - size_of::<Header>()) as *const Header)),
                Place::Trailer(offset) => {
                    let trailer = &*((object.address() + offset as usize) as *const Trailer);
                    if trailer.is_sealed() { Self::Trailer(trailer) } else { Self::Side(object) }
                }
                Place::Side => Self::Side(object),
            }
        }
    }

    /// Adds a reference for a caller that has one already, so that the object cannot be dying on another thread. False
    /// leaves it to [`Counter::retain`].
    #[inline(always)]
    pub fn share_inline(self) -> bool {
        match self {
            Self::Header(header) => header.share(),
            Self::Trailer(trailer) => trailer.share(),
            Self::Side(_) => false,
        }
    }

    /// Fails if the object is deallocating, or its count is in the side table.
    #[inline(always)]
    pub fn retain_inline(self) -> bool {
        match self {
            Self::Header(header) => header.retain(),
            Self::Trailer(trailer) => trailer.retain(),
            Self::Side(_) => false,
        }
    }

    /// Whether this was the last reference. `None` leaves it to [`Counter::release`].
    ///
    /// # Safety
    /// The caller gives up a reference that it owns.
    #[inline(always)]
    pub unsafe fn release_inline(self) -> Option<bool> {
        match self {
            Self::Header(header) => Some(header.release()),
            Self::Trailer(trailer) => Some(trailer.release()),
            Self::Side(_) => None,
        }
    }

    /// Whether the retain count is one, and the object has never had associated objects or weak references.
    #[inline(always)]
    pub fn is_sole_reference(self) -> bool {
        match self {
            Self::Header(header) => header.is_sole_reference(),
            Self::Trailer(trailer) => trailer.is_sole_reference(),
            Self::Side(_) => false,
        }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn retain(self) -> bool {
        match self {
            Self::Side(object) if dying::contains(object.address()) => false,
            Self::Side(object) => is_permanent(object) || side::update(object.address(), side::Entry::retain),
            _ => self.retain_inline(),
        }
    }

    /// Whether this was the last reference. Only one call ever says so.
    ///
    /// # Safety
    /// The caller gives up a reference that it owns.
    #[inline]
    pub unsafe fn release(self) -> bool {
        match self {
            Self::Side(object) if dying::contains(object.address()) => false,
            Self::Side(object) => !is_permanent(object) && side::update(object.address(), side::Entry::release),
            // SAFETY: the caller's promise.
            _ => unsafe { self.release_inline() == Some(true) },
        }
    }

    /// Zero once the object is deallocating.
    #[inline]
    pub fn count(self) -> usize {
        match self {
            Self::Header(header) => header.count(),
            Self::Trailer(trailer) => trailer.count(),
            Self::Side(object) if is_permanent(object) => usize::MAX,
            Self::Side(object) if dying::contains(object.address()) => 0,
            Self::Side(object) => side::get(object.address()).count(),
        }
    }

    /// False for an object that is deallocating or is never freed, which an autorelease pool must not release later.
    #[inline(always)]
    pub fn needs_release(self) -> bool {
        (1..usize::MAX).contains(&self.count())
    }

    #[inline]
    pub fn marks(self) -> Marks {
        match self {
            Self::Header(header) => header.marks(),
            Self::Trailer(trailer) => trailer.marks(),
            Self::Side(object) => side::get(object.address()).marks,
        }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn mark_weak(self) -> bool {
        match self {
            Self::Header(header) => header.mark_weak(),
            Self::Trailer(trailer) => trailer.mark_weak(),
            Self::Side(object) => dying::mark_weak(object.address()),
        }
    }

    #[inline]
    pub fn mark_associations(self) {
        match self {
            Self::Header(header) => header.mark_associations(),
            Self::Trailer(trailer) => trailer.mark_associations(),
            Self::Side(object) => side::update(object.address(), |entry| entry.marks.associations = true),
        }
    }
}

/// Whether the object is a class or a constant, which retain and release leave alone.
#[inline(never)]
fn is_permanent(object: Object) -> bool {
    object.class().declared_flags().intersects(Flags::META | Flags::PERMANENT_INSTANCES)
}
