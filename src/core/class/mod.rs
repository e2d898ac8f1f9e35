//! Classes.
//!
//! A class record stays where the compiler put it. Its first four words are the [`Header`], the same in every ABI;
//! the rest is its `ro`, which only its [`Format`] can read. Realizing gives it an `rw`, and adding to it an `rwe`.

pub mod category;
mod conventions;
mod flags;
mod format;
pub mod initialize;
pub mod ivar;
pub mod list;
pub mod memo;
pub mod method;
pub mod missing;
pub mod overrides;
pub mod pair;
pub mod property;
pub mod protocol;
mod realize;
pub mod recent;
pub mod ro;
#[cfg(target_os = "linux")]
pub mod root;
pub mod rw;
mod storage;
pub mod swift_name;
pub mod table;
pub mod tree;

use std::ffi::{CStr, c_char};
use std::mem::offset_of;
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{fmt, iter};

pub use conventions::Conventions;
pub use flags::Flags;
pub use format::{Format, FormatRef, InstanceLayout};
pub use ivar::Ivar;
pub use method::{Method, MethodList};
pub use property::Property;
pub use protocol::Protocol;
pub use rw::{Realized, Shape};

use crate::core::dispatch::cache::{self, table::Cache};
use crate::core::runtime::Runtime;
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use rw::Rw;

/// A longer chain of superclasses is taken for a cycle.
const MAX_DEPTH: usize = 1 << 20;

/// | `state` | meaning |
/// |---|---|
/// | null | not realized, and in the default format ([`ro`]), whose compilers emit this value |
/// | odd | not realized; one past a [`FormatRef`] |
/// | even | the `rw` |
#[repr(C)]
#[doc(alias("objc_class"))]
pub struct Header {
    isa: AtomicPtr<Header>,
    superclass: AtomicPtr<Header>,
    cache: Cache,
    state: AtomicPtr<Rw>,
}

impl Header {
    pub const SUPERCLASS_OFFSET: usize = offset_of!(Header, superclass);
    pub const CACHE_OFFSET: usize = offset_of!(Header, cache);

    pub const fn new(isa: *const Header, superclass: *const Header) -> Header {
        Header {
            isa: AtomicPtr::new(isa.cast_mut()),
            superclass: AtomicPtr::new(superclass.cast_mut()),
            cache: Cache::new(&cache::EMPTY),
            state: AtomicPtr::new(ptr::null_mut()),
        }
    }
}

/// A class or a metaclass, realized or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
#[repr(transparent)]
pub struct Class(NonNull<Header>);

// SAFETY: a header is all atomics, and the rest is constant or guarded by the runtime lock.
unsafe impl Send for Class {}
// SAFETY: as above.
unsafe impl Sync for Class {}

impl Class {
    /// # Safety
    /// `record` is null, or a class record that outlives every use of the result.
    #[inline]
    pub const unsafe fn from_ptr<T>(record: *const T) -> Option<Class> {
        match NonNull::new(record.cast_mut()) {
            Some(record) => Some(Class(record.cast())),
            None => None,
        }
    }

    #[inline]
    pub const fn as_ptr(self) -> *mut Header {
        self.0.as_ptr()
    }

    #[inline]
    fn header(self) -> &'static Header {
        // SAFETY: see `from_ptr`.
        unsafe { self.0.as_ref() }
    }

    #[inline]
    pub fn cache(self) -> &'static Cache {
        &self.header().cache
    }

    /// Takes over words 2 and 3 of a record that is not in the default format.
    ///
    /// # Safety
    /// `format` can read the record, which has no more use for those words, and nothing else uses the class yet.
    pub unsafe fn adopt(self, format: FormatRef) {
        // SAFETY: the caller has the record to itself.
        unsafe { (&raw mut (*self.as_ptr()).cache).write(Cache::new(&cache::EMPTY)) };
        self.header().state.store(ptr::from_ref(format).wrapping_byte_add(1).cast_mut().cast(), Release);
    }

    /// Sets word 1 of a class and its metaclass, and the metaclass's word 0. The superclass is linked already.
    pub fn link(self, superclass: Option<Class>, runtime: &mut Runtime) {
        let metaclass = self.metaclass();
        let root_metaclass = superclass.map_or(metaclass, |superclass| superclass.metaclass().metaclass());
        metaclass.header().isa.store(root_metaclass.as_ptr(), Release);
        self.set_superclass_words(superclass, runtime);
    }

    /// Sets word 1 of a class and its metaclass, and nothing else: the tree and the caches are the caller's to mend.
    pub fn set_superclass_words(self, superclass: Option<Class>, _: &mut Runtime) {
        self.store_superclass(superclass);
        self.metaclass().store_superclass(Some(superclass.map_or(self, Class::metaclass)));
    }

    fn store_superclass(self, superclass: Option<Class>) {
        self.header().superclass.store(superclass.map_or(ptr::null_mut(), Class::as_ptr), Release);
    }

    #[inline]
    pub fn metaclass(self) -> Class {
        NonNull::new(self.header().isa.load(Relaxed)).map_or_else(|| self.has_no_metaclass(), Class)
    }

    #[cold]
    fn has_no_metaclass(self) -> ! {
        fatal!("class '{self}' is used before the image that defines it is loaded")
    }

    #[inline]
    pub fn superclass(self) -> Option<Class> {
        NonNull::new(self.header().superclass.load(Acquire)).map(Class)
    }

    /// The name of the superclass that this class still waits for. Until it comes, the class only looks like a root.
    pub fn missing_superclass(self) -> Option<&'static CStr> {
        if self.superclass().is_some() { None } else { self.ro().superclass_name() }
    }

    /// This class, then each superclass.
    #[inline]
    pub fn lineage(self) -> impl Iterator<Item = Class> {
        let mut depth = 0;
        iter::successors(Some(self), move |class| {
            depth += 1;
            if depth > MAX_DEPTH {
                tree::corrupt();
            }
            class.superclass()
        })
    }

    #[inline]
    pub fn inherits_from(self, ancestor: Class) -> bool {
        self.lineage().any(|class| class == ancestor)
    }

    /// [`Class::state`] in one test: rotating makes an odd word negative.
    #[inline]
    fn rw_if_any(self) -> Option<&'static Rw> {
        let state = self.header().state.load(Acquire);
        // SAFETY: see the table above `Header`. An `rw` lives as long as its class.
        (state.addr().rotate_right(1).cast_signed() > 0).then(|| unsafe { &*state })
    }

    #[inline]
    fn state(self) -> Result<&'static Rw, FormatRef> {
        let state = self.header().state.load(Acquire);
        // SAFETY: see the table above `Header`. An `rw` lives as long as its class.
        unsafe {
            match state.addr() {
                0 => Err(ro::FORMAT),
                address if address & 1 == 1 => Err(&*state.byte_sub(1).cast()),
                _ => Ok(&*state),
            }
        }
    }

    /// What can read this class's `ro`.
    pub fn format(self) -> FormatRef {
        self.state().map_or_else(|format| format, Rw::format)
    }

    /// Empty until the class is realized.
    #[inline]
    pub fn flags(self) -> Flags {
        self.rw_if_any().map_or(Flags::empty(), Rw::flags)
    }

    /// The flags, or before the class is realized those that its `ro` asks for.
    #[inline]
    pub fn declared_flags(self) -> Flags {
        // SAFETY: it is the class's own format.
        self.state().map_or_else(|format| unsafe { format.flags(self) }, Rw::flags)
    }

    #[inline]
    pub fn is_meta(self) -> bool {
        #[cold]
        #[inline(never)]
        fn unrealized(class: Class) -> bool {
            class.declared_flags().contains(Flags::META)
        }

        self.rw_if_any().map_or_else(|| unrealized(self), |rw| rw.flags().contains(Flags::META))
    }

    /// What goes before a method of this class: `+` or `-`.
    pub fn sign(self) -> char {
        if self.is_meta() { '+' } else { '-' }
    }

    /// Null for a class that is named lazily and has not been yet.
    #[inline]
    fn known_name(self) -> *const c_char {
        match self.rw_if_any() {
            Some(rw) if !rw.name().is_null() => rw.name(),
            _ => self.ro().name(),
        }
    }

    /// It may call the lazy namer hook, so under a lock use `Display`.
    #[inline]
    pub fn name_ptr(self) -> *const c_char {
        let name = self.known_name();
        if name.is_null() { self.ro().name_lazily() } else { name }
    }

    pub fn name(self) -> &'static CStr {
        // SAFETY: a name is a terminated string that lives as long as its class.
        unsafe { CStr::from_ptr(self.name_ptr()) }
    }

    /// The name, unless it would have to be asked for.
    pub fn name_if_known(self) -> Option<&'static CStr> {
        // SAFETY: as in `name`.
        unsafe { c_str(self.known_name()) }
    }

    /// Realizes the class and runs its `+initialize`, as its first message would.
    #[inline]
    pub fn ensure_initialized(self) -> Realized {
        let class = self.realize();
        initialize::ensure(class, None);
        class
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Text(self.name_if_known().unwrap_or(c"<unnamed>")).fmt(out)
    }
}
