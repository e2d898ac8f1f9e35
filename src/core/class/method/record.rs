//! The shapes of a method record. A [`Method`] is a record's address with its [`Layout`] in the low two bits.
//!
//! Records stay in their images. A list's names are interned in place when its class is realized or its category
//! attaches; a `Method` that the API hands out is always past that point.

use std::ffi::{CStr, c_char};
use std::num::NonZeroUsize;
use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

use crate::core::class::memo::{self, Kind};
use crate::core::dispatch::selector::{self, Interner, Marks};
use crate::core::dispatch::{Imp, Name, Sel};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::memory::c_str;
use crate::sys::{self, Map};

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Layout {
    /// A [`Record`], whose selector is typed.
    Typed = 0,
    /// A [`Record`], whose selector is the name's own.
    Untyped = 1,
    /// `{imp, selector, types}`.
    ImpFirst = 2,
    /// Read-only: three 32-bit offsets, to a selector reference, the types and the function.
    Relative = 3,
}

#[repr(C)]
pub struct Record {
    name: AtomicPtr<c_char>,
    types: *const c_char,
    imp: AtomicPtr<()>,
}

// SAFETY: the types never change.
unsafe impl Sync for Record {}

impl Record {
    pub const fn new(name: *const c_char, types: *const c_char, imp: *const ()) -> Record {
        Record { name: AtomicPtr::new(name.cast_mut()), types, imp: AtomicPtr::new(imp.cast_mut()) }
    }
}

/// Starts with an IMP, and yet can be read as a [`Record`], whose name is then that IMP. It is in no list, so writing to
/// it changes no class.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandIn {
    first: Option<Imp>,
    types: *const c_char,
    imp: Option<Imp>,
    selector: Option<Sel>,
}

impl StandIn {
    pub const fn new(selector: Option<Sel>, types: *const c_char, imp: Option<Imp>) -> StandIn {
        StandIn { first: imp, types, imp, selector }
    }
}

#[repr(C)]
struct ImpFirst {
    imp: AtomicPtr<()>,
    selector: Sel,
    types: *const c_char,
}

enum View {
    NameFirst(&'static Record),
    ImpFirst(&'static ImpFirst),
    Relative(&'static [i32; 3]),
}

/// The IMPs that relative methods were given, since their records cannot be written.
static RELATIVE_IMPS: Mutex<Map<Method, Option<Imp>>> = lock::mutex(Rank::Leaf, sys::map());
static RELATIVE_IMP_COUNT: AtomicUsize = AtomicUsize::new(0);

fn relative<T>(offset: &i32) -> *const T {
    ptr::with_exposed_provenance(ptr::from_ref(offset).addr().wrapping_add_signed(*offset as isize))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
#[doc(alias("method_t"))]
pub struct Method(NonNull<u8>);

// SAFETY: a record's changing fields are atomic.
unsafe impl Send for Method {}
// SAFETY: as above.
unsafe impl Sync for Method {}

impl Method {
    pub fn bits(self) -> usize {
        self.0.as_ptr().expose_provenance()
    }

    /// # Safety
    /// `bits` is zero, or came from a method that still exists.
    pub unsafe fn from_bits(bits: usize) -> Option<Method> {
        NonZeroUsize::new(bits).map(|bits| Method(NonNull::with_exposed_provenance(bits)))
    }

    #[inline]
    pub fn layout(self) -> Layout {
        match self.0.addr().get() & 3 {
            0 => Layout::Typed,
            1 => Layout::Untyped,
            2 => Layout::ImpFirst,
            _ => Layout::Relative,
        }
    }

    #[inline]
    fn view(self) -> View {
        let record = self.0.as_ptr().map_addr(|address| address & !3);
        // SAFETY: the promise made to `MethodList::new`.
        unsafe {
            match self.layout() {
                Layout::Typed | Layout::Untyped => View::NameFirst(&*record.cast()),
                Layout::ImpFirst => View::ImpFirst(&*record.cast()),
                Layout::Relative => View::Relative(&*record.cast()),
            }
        }
    }

    #[inline]
    pub(super) fn key(self) -> *const c_char {
        match self.view() {
            View::NameFirst(record) => record.name.load(Acquire),
            View::ImpFirst(record) => record.selector.key(),
            // SAFETY: an image's selector references are fixed before its classes become known.
            View::Relative([name, ..]) => unsafe { relative::<Sel>(name).read() }.key(),
        }
    }

    /// The name's text. Unlike [`Method::name`], it never interns.
    pub fn text(self) -> &'static CStr {
        // SAFETY: a key is a terminated string.
        unsafe { c_str(self.key()) }.unwrap_or_default()
    }

    /// It takes no lock once the list is interned, as a realized class's are.
    #[inline]
    pub fn name(self) -> Name {
        #[cold]
        fn intern(method: Method) -> Name {
            let is_stand_in =
                method.layout() == Layout::Typed && method.imp().map(Imp::address) == Some(method.key().addr());
            // SAFETY: no other record has a function for its name.
            let selector = is_stand_in.then(|| unsafe { method.0.cast::<StandIn>().as_ref() }.selector).flatten();
            selector.map_or_else(|| Name::intern(method.text()), Sel::name)
        }

        Name::if_interned(self.key()).unwrap_or_else(|| intern(self))
    }

    /// What `method_getName` gives.
    pub fn selector(self) -> Sel {
        match self.layout() {
            Layout::Untyped | Layout::Relative => self.name().selector(),
            Layout::Typed | Layout::ImpFirst => selector::register_typed(self.name(), self.types()),
        }
    }

    /// [`Method::selector`], which compares no types if the answer is remembered. No lock may be held.
    #[inline]
    pub fn remembered_selector(self) -> Sel {
        if self.layout() == Layout::Untyped {
            return self.name().selector();
        }
        let record = memo::get_or(Kind::Method, self.bits(), 0, move |_| self.selector().as_ptr().expose_provenance());
        // SAFETY: only a selector is stored as the answer to this question.
        unsafe { Sel::from_record(NonNull::new_unchecked(ptr::with_exposed_provenance_mut(record))) }
    }

    pub fn types_ptr(self) -> *const c_char {
        match self.view() {
            View::NameFirst(record) => record.types,
            // The record's own types are the extended encoding, with class names.
            View::ImpFirst(record) => record.selector.types().map_or(record.types, CStr::as_ptr),
            View::Relative([_, types, _]) => relative(types),
        }
    }

    pub fn types(self) -> Option<&'static CStr> {
        // SAFETY: the types live as long as the method.
        unsafe { c_str(self.types_ptr()) }
    }

    #[inline(always)]
    pub fn imp(self) -> Option<Imp> {
        let imp = match self.view() {
            View::NameFirst(record) => &record.imp,
            View::ImpFirst(record) => &record.imp,
            View::Relative([.., offset]) => return self.relative_imp(offset),
        };
        // SAFETY: a record holds null or a function.
        unsafe { Imp::from_address(imp.load(Acquire).expose_provenance()) }
    }

    #[cold]
    #[inline(never)]
    fn relative_imp(self, offset: &i32) -> Option<Imp> {
        let changed = (RELATIVE_IMP_COUNT.load(Acquire) > 0).then(|| RELATIVE_IMPS.lock().get(&self).copied());
        // SAFETY: an offset other than zero leads to the method's function.
        changed.flatten().unwrap_or_else(|| (*offset != 0).then(|| unsafe { Imp::new(relative(offset)) }))
    }

    /// Writes the record alone; [`super::set_imp`] also sees to the caches.
    pub fn store_imp(self, new: Option<Imp>) {
        new.inspect(|imp| sys::tsan::release(imp.address()));
        match self.view() {
            View::NameFirst(Record { imp, .. }) | View::ImpFirst(ImpFirst { imp, .. }) => {
                imp.store(ptr::with_exposed_provenance_mut(new.map_or(0, Imp::address)), Release);
            }
            View::Relative(_) => {
                let mut imps = RELATIVE_IMPS.lock();
                imps.insert(self, new);
                RELATIVE_IMP_COUNT.store(imps.len(), Release);
            }
        }
    }
}

/// An array of method records; never empty.
#[derive(Clone, Copy)]
pub struct MethodList {
    first: Method,
    count: u32,
    stride: u32,
}

impl MethodList {
    /// # Safety
    /// `first` starts `count` records of this layout, `stride` bytes apart, that outlive their class. Unless they are
    /// relative they are writable.
    pub unsafe fn new<T>(first: *const T, count: usize, stride: usize, layout: Layout) -> Option<MethodList> {
        let first = Method(NonNull::new(first.cast::<u8>().cast_mut())?.map_addr(|address| address | layout as usize));
        (count > 0).then_some(MethodList { first, count: count as u32, stride: stride as u32 })
    }

    pub fn len(self) -> usize {
        self.count as usize
    }

    /// The size of the records.
    pub fn bytes(self) -> usize {
        self.len() * self.stride as usize
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Method> {
        // SAFETY: the records are one array.
        (0..self.len()).map(move |index| Method(unsafe { self.first.0.add(index * self.stride as usize) }))
    }

    /// Compares text, so the list need not be interned.
    pub fn find_text(self, text: &CStr) -> Option<Method> {
        let first = text.to_bytes_with_nul()[0] as c_char;
        // SAFETY: a key is null or a terminated string.
        self.iter().find(|method| unsafe { method.key().as_ref() } == Some(&first) && method.text() == text)
    }

    /// Interns every name, and returns all their marks.
    #[doc(alias("fixupMethodList"))]
    pub fn intern(self) -> Marks {
        let interner = &mut Interner::lock();
        let intern = |method: Method| match method.view() {
            View::NameFirst(record) => interner.intern_in_place(&record.name),
            View::ImpFirst(record) => record.selector.intern(interner),
            View::Relative(_) => Name::if_interned(method.key()).unwrap_or_else(|| interner.intern(method.text())),
        };
        self.iter().map(intern).map(Name::marks).collect()
    }
}
