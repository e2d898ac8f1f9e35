//! Where an object's count and marks are kept: in its header, or through its isa (packed, or in the side table).
//!
//! An object has a header if its class has made instances with one. A misfit, which was built in other memory or has
//! changed class, has the truth in its side entry.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::header::Header;
use crate::core::class::Flags;
use crate::core::object::isa::{Isa, Word};
use crate::core::object::side::{self, Marks};
use crate::core::object::{Object, class_in};

const USUALLY_HAS_HEADER: Flags = Flags::COUNT_HEADER.union(Flags::HAS_COUNTED_INSTANCES);

/// Until there is a misfit, nobody looks for one.
static HAS_SEEN_MISFIT: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Home<'a> {
    /// The isa, and a recent value of it.
    Isa(&'a Isa, Word),
    Header(&'a Header),
}

impl<'a> Home<'a> {
    /// A tagged pointer has none.
    #[inline]
    pub fn of(object: Object) -> Option<Self> {
        let isa = object.isa()?;
        let word = isa.load();
        Some(if word.is_packed() { Self::Isa(isa, word) } else { Self::find(isa, word, class_in(word).flags()) })
    }

    /// `flags` are those of the class in `word`.
    #[inline]
    pub fn find(isa: &'a Isa, word: Word, flags: Flags) -> Self {
        let address = std::ptr::from_ref(isa) as usize;
        if word.is_packed() || !has_header(address, flags) {
            return Self::Isa(isa, word);
        }
        // SAFETY: it has one.
        Self::Header(unsafe { header_before(isa) })
    }

    /// [`Home::find`] for a count that is in the object for certain. It calls nothing, and neither do the two methods
    /// after it, so a function that leaves the other cases to a tail call needs no stack frame.
    #[inline(always)]
    pub fn find_inline(isa: &'a Isa, word: Word, flags: Flags) -> Option<Self> {
        if word.is_packed() {
            return Some(Self::Isa(isa, word));
        }
        let address = std::ptr::from_ref(isa).addr();
        // SAFETY: every instance of such a class but a misfit has a header.
        (flags.contains(USUALLY_HAS_HEADER) && !may_be_misfit(address))
            .then(|| Self::Header(unsafe { header_before(isa) }))
    }

    /// False leaves it to [`Home::retain`].
    #[inline(always)]
    pub fn retain_inline(self) -> bool {
        match self {
            Self::Isa(isa, word) => isa.retain_inline(word),
            Self::Header(header) => header.retain(),
        }
    }

    /// `None` leaves it to [`Home::release`].
    #[inline(always)]
    pub fn release_inline(self) -> Option<bool> {
        match self {
            Self::Isa(isa, word) => isa.release_inline(word),
            Self::Header(header) => Some(header.release()),
        }
    }

    /// Whether the object is a class or a constant, which retain and release leave alone.
    #[inline]
    fn is_permanent(self) -> bool {
        #[inline(never)]
        fn has_permanent_class(word: Word) -> bool {
            class_in(word).declared_flags().intersects(Flags::META | Flags::PERMANENT_INSTANCES)
        }
        matches!(self, Self::Isa(_, word) if !word.is_packed() && has_permanent_class(word))
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn retain(self) -> bool {
        match self {
            Self::Isa(isa, word) => self.is_permanent() || isa.retain(word),
            Self::Header(header) => header.retain(),
        }
    }

    /// Whether this was the last reference. Only one call ever says so.
    #[inline]
    pub fn release(self) -> bool {
        match self {
            Self::Isa(isa, word) => !self.is_permanent() && isa.release(word),
            Self::Header(header) => header.release(),
        }
    }

    /// Zero once the object is deallocating.
    pub fn count(self) -> usize {
        match self {
            _ if self.is_permanent() => usize::MAX,
            Self::Isa(isa, _) => isa.count(),
            Self::Header(header) => header.count(),
        }
    }

    #[inline]
    pub fn is_deallocating(self) -> bool {
        match self {
            Self::Isa(isa, _) => isa.is_deallocating(),
            Self::Header(header) => header.count() == 0,
        }
    }

    /// Whether a later release would be balanced and safe.
    #[inline(always)]
    pub fn needs_release(self) -> bool {
        match self {
            Self::Isa(_, word) if word.is_packed() => word.count() != 0,
            Self::Isa(..) => !self.is_permanent() && !self.is_deallocating(),
            Self::Header(header) => header.count() != 0,
        }
    }

    #[inline]
    pub fn marks(self) -> Marks {
        match self {
            Self::Isa(isa, _) => isa.marks(),
            Self::Header(header) => header.marks(),
        }
    }

    /// Fails if the object is deallocating.
    #[inline]
    pub fn mark_weak(self) -> bool {
        match self {
            Self::Isa(isa, _) => isa.mark_weak(),
            Self::Header(header) => header.mark_weak(),
        }
    }

    #[inline]
    pub fn mark_associations(self) {
        match self {
            Self::Isa(isa, _) => isa.mark_associations(),
            Self::Header(header) => header.mark_associations(),
        }
    }
}

/// # Safety
/// The object was allocated with a header.
#[inline(always)]
unsafe fn header_before(isa: &Isa) -> &Header {
    // SAFETY: the caller's promise.
    unsafe { &*((std::ptr::from_ref(isa) as usize - size_of::<Header>()) as *const Header) }
}

/// Whether new instances of a class get a header.
#[inline]
pub fn wants_header(flags: Flags) -> bool {
    flags & (Flags::COUNT_HEADER | Flags::PERMANENT_INSTANCES) == Flags::COUNT_HEADER
}

/// For an object with a plain isa.
#[inline]
fn has_header(address: usize, flags: Flags) -> bool {
    #[cold]
    fn recorded(address: usize) -> Option<bool> {
        side::get(address).has_header
    }
    let usual = flags.contains(USUALLY_HAS_HEADER);
    if may_be_misfit(address) { recorded(address).unwrap_or(usual) } else { usual }
}

#[inline]
pub fn may_be_misfit(address: usize) -> bool {
    HAS_SEEN_MISFIT.load(Relaxed) && side::may_hold(address)
}

/// Call it before the object gets the class that it does not fit.
pub fn record_misfit(address: usize, has_header: bool) {
    HAS_SEEN_MISFIT.store(true, Relaxed);
    side::update(address, |entry| entry.has_header = Some(has_header));
}
