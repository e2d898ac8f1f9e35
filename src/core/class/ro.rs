//! `ro`, what the compiler wrote about a class, in the default format: objc4's `class_ro_t`.
//!
//! A record is in this format unless a front end has adopted it for another. The runtime's own classes are too.

use std::ffi::c_char;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

use super::list::{self, IvarEntry, ListHeader, ProtocolList};
use super::{Conventions, Header};
use crate::core::class::ivar::{IvarRecord, Ownership, Strength};
use crate::core::class::{Class, Flags, Format, FormatRef, InstanceLayout, MethodList, Property, Protocol};
use crate::sys::hook::Hook;
use crate::sys::memory::c_str;
use std::ffi::CStr;
use std::ptr;
use std::sync::atomic::{AtomicPtr, AtomicU32};

const WORD: usize = size_of::<usize>();

#[repr(C)]
pub struct ClassRecord {
    pub header: Header,
    /// Swift keeps flags in the low three bits.
    ro: AtomicPtr<Ro>,
}

#[repr(C)]
#[doc(alias("class_ro_t"))]
pub struct Ro {
    pub flags: u32,
    /// Where this class's own ivars start.
    pub instance_start: AtomicU32,
    pub instance_size: u32,
    /// Padding, except in the runtime's own classes, which keep their `class::Flags` here.
    pub builtin_flags: u32,
    pub ivar_layout: *const u8,
    pub name: AtomicPtr<c_char>,
    pub methods: *const ListHeader,
    pub protocols: *const ProtocolList<0>,
    pub ivars: *const ListHeader,
    pub weak_ivar_layout: *const u8,
    pub properties: *const ListHeader,
}

// SAFETY: the plain fields never change.
unsafe impl Sync for Ro {}

impl Ro {
    pub const META: u32 = 1 << 0;
    pub const ROOT: u32 = 1 << 1;
    pub const ARC: u32 = 1 << 7;
    pub const WEAK_WITHOUT_ARC: u32 = 1 << 9;
    pub const FORBIDS_ASSOCIATIONS: u32 = 1 << 10;
    /// No compiler sets this one.
    pub const BUILTIN: u32 = 1 << 24;

    /// With no lists. Its ivars start at its end, so that they never slide.
    pub const fn builtin(name: &'static CStr, ro_flags: u32, size: usize, flags: Flags) -> Ro {
        Ro {
            flags: ro_flags | Ro::BUILTIN,
            instance_start: AtomicU32::new(size as u32),
            instance_size: size as u32,
            builtin_flags: flags.bits(),
            ivar_layout: ptr::null(),
            name: AtomicPtr::new(name.as_ptr().cast_mut()),
            methods: ptr::null(),
            protocols: ptr::null(),
            ivars: ptr::null(),
            weak_ivar_layout: ptr::null(),
            properties: ptr::null(),
        }
    }

    /// # Safety
    /// The class is in the default format.
    pub unsafe fn of(class: Class) -> &'static Ro {
        // SAFETY: the caller's promise, and an `ro` lasts as long as its class.
        let ro = unsafe {
            let record = &*class.as_ptr().cast::<ClassRecord>();
            record.ro().map_addr(|address| address & !7).as_ref()
        };
        ro.unwrap_or_else(|| fatal!("Attempt to use unknown class {:p}.", class.as_ptr()))
    }
}

impl ClassRecord {
    /// # Safety
    /// The pointers lead to records that stay for good, as do the `ro`'s own. Only `ro` must not be null.
    pub const unsafe fn new(isa: *const ClassRecord, superclass: *const ClassRecord, ro: *const Ro) -> ClassRecord {
        ClassRecord { header: Header::new(isa.cast(), superclass.cast()), ro: AtomicPtr::new(ro.cast_mut()) }
    }

    /// With Swift's flags.
    pub fn ro(&self) -> *const Ro {
        self.ro.load(Relaxed)
    }

    #[inline]
    pub const fn class(&'static self) -> Class {
        // SAFETY: it is a class record, and stays for good.
        unsafe { Class::from_ptr(self) }.unwrap()
    }
}

pub static FORMAT: FormatRef = &(&Reader(Conventions::empty()) as &dyn Format);

pub type LazyNamer = unsafe extern "C-unwind" fn(Option<Class>) -> *const c_char;

/// `objc_setHook_lazyClassNamer`.
pub static LAZY_NAMER: Hook<LazyNamer> = Hook::new(names_nothing);

unsafe extern "C-unwind" fn names_nothing(_: Option<Class>) -> *const c_char {
    std::ptr::null()
}

impl Class {
    /// Swift marks its classes in the low bits of the `ro` pointer: 1 before its ABI was stable, 2 since.
    pub fn is_swift(self) -> bool {
        // SAFETY: the format says what kind of record it is.
        let ro = || unsafe { &*self.as_ptr().cast::<ClassRecord>() }.ro();
        std::ptr::addr_eq(self.format(), FORMAT) && ro().addr() & 3 != 0
    }
}

/// Reads the default format, for classes with these conventions.
pub struct Reader(pub Conventions);

// SAFETY: what it gives is in the class's image, or kept for good.
unsafe impl Format for Reader {
    fn conventions(&self, inherited: Conventions) -> Conventions {
        // That one goes with the root's way of counting.
        self.0 | inherited & Conventions::DYING_WEAK_IS_NIL
    }

    unsafe fn name(&self, class: Class) -> *const c_char {
        // SAFETY: the caller's promise.
        unsafe { Ro::of(class) }.name.load(Acquire)
    }

    unsafe fn name_lazily(&self, class: Class) -> *const c_char {
        let owner = if class.is_meta() { *class.realize().non_meta() } else { class };
        let name = if owner == class {
            // SAFETY: the hook has this type.
            LAZY_NAMER.get().map_or(std::ptr::null(), |namer| unsafe { namer(Some(class)) })
        } else {
            owner.name_ptr()
        };
        if name.is_null() {
            fatal!("Lazily named class {:p} wasn't named by lazy name handler", class.as_ptr());
        }
        // If two threads ask at once, both give the first answer.
        // SAFETY: the caller's promise.
        unsafe { Ro::of(class) }
            .name
            .compare_exchange(std::ptr::null_mut(), name.cast_mut(), AcqRel, Acquire)
            .map_or_else(|first| first.cast_const(), |_| name)
    }

    unsafe fn flags(&self, class: Class) -> Flags {
        // SAFETY: the caller's promise.
        let ro = unsafe { Ro::of(class) };
        let mut flags = Flags::COUNT_TRAILER;
        if ro.flags & Ro::BUILTIN != 0 {
            flags = Flags::from_bits_retain(ro.builtin_flags) | Flags::YIELDS_NAME;
        }
        flags.set(Flags::META, ro.flags & Ro::META != 0);
        flags.set(Flags::FORBIDS_ASSOCIATIONS, ro.flags & Ro::FORBIDS_ASSOCIATIONS != 0);
        flags
    }

    unsafe fn record_bytes(&self, _: Class) -> usize {
        size_of::<ClassRecord>() + size_of::<Ro>()
    }

    unsafe fn methods(&self, class: Class) -> Option<MethodList> {
        // SAFETY: the caller's promise, and an `ro` points to its lists.
        unsafe { list::methods(Ro::of(class).methods, &class) }
    }

    /// If the superclass has grown, all ivars move by one amount, which keeps bit-fields together.
    /// In objc4 this is `reconcileInstanceVariables` and `moveIvars`.
    unsafe fn lay_out(&self, class: Class, superclass_size: usize) -> InstanceLayout {
        // SAFETY: the caller's promise.
        let ro = unsafe { Ro::of(class) };
        // SAFETY: as in `methods`.
        let ivars = unsafe { list::ivars(ro.ivars, &class) };
        let alignment = ivars.clone().map(alignment_of).max().unwrap_or(1);
        let start = ro.instance_start.load(Relaxed) as usize;
        let slide = superclass_size.saturating_sub(start).next_multiple_of(alignment);
        // An offset that cannot change may be in read-only memory.
        if slide > 0 {
            if ivars.clone().next().is_some_and(|ivar| is_read_only(ivar.offset)) {
                fatal!("the ivars of class '{class}' cannot move: its compiler took the superclass's size for fixed");
            }
            // SAFETY: the compiler expects the runtime to write offsets that it cannot know.
            ivars.for_each(|ivar| unsafe { *ivar.offset += slide as u32 });
            ro.instance_start.store((start + slide) as u32, Relaxed);
        }
        InstanceLayout { size: ro.instance_size as usize + slide, alignment }
    }

    unsafe fn ivars(&self, class: Class) -> Vec<IvarRecord> {
        // SAFETY: the caller's promise.
        let ro = unsafe { Ro::of(class) };
        let start = (ro.instance_start.load(Relaxed) as usize).next_multiple_of(WORD);
        let describe = |ivar: &IvarEntry| {
            // SAFETY: an entry points to its offset.
            let offset = unsafe { *ivar.offset } as usize;
            let ownership = ownership(ro, offset.checked_sub(start).map(|offset| offset / WORD));
            IvarRecord { name: ivar.name, types: ivar.types, offset: offset as isize, ownership }
        };
        // SAFETY: as in `methods`.
        unsafe { list::ivars(ro.ivars, &class) }.map(describe).collect()
    }

    unsafe fn properties(&self, class: Class) -> Vec<Property> {
        // SAFETY: as in `methods`.
        unsafe { list::properties(Ro::of(class).properties, &class) }
    }

    unsafe fn protocols(&self, class: Class) -> Vec<Protocol> {
        // SAFETY: as in `methods`.
        unsafe { list::protocols(Ro::of(class).protocols) }
    }

    unsafe fn ivar_layout(&self, class: Class, strength: Strength) -> *const u8 {
        // SAFETY: the caller's promise.
        let ro = unsafe { Ro::of(class) };
        match strength {
            Strength::Strong => ro.ivar_layout,
            Strength::Weak => ro.weak_ivar_layout,
        }
    }
}

/// On ELF, clang makes an offset a constant if it sees every superclass. The kernel is asked to add zero to it.
#[cfg(target_os = "linux")]
fn is_read_only(offset: *mut u32) -> bool {
    let (operation, add_zero) = (libc::FUTEX_WAKE_OP | libc::FUTEX_PRIVATE_FLAG, libc::FUTEX_OP_ADD << 28);
    // SAFETY: the word keeps its value, and nothing waits on it.
    let result = unsafe { libc::syscall(libc::SYS_futex, offset, operation, 0, 0usize, offset, add_zero) };
    result < 0 && std::io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT)
}

#[cfg(target_os = "macos")]
fn is_read_only(_: *mut u32) -> bool {
    false
}

fn alignment_of(ivar: &IvarEntry) -> usize {
    1u32.checked_shl(ivar.alignment).map_or(WORD, |alignment| alignment as usize)
}

/// Of the ivar that is `word` words into the class's own.
fn ownership(ro: &Ro, word: Option<usize>) -> Ownership {
    // SAFETY: both are the `ro`'s layouts.
    let is_in = |layout| word.is_some_and(|word| unsafe { is_scanned(layout, word) });
    match ro.flags & (Ro::ARC | Ro::WEAK_WITHOUT_ARC) {
        0 => Ownership::Unknown,
        _ if is_in(ro.ivar_layout) => Ownership::Strong,
        _ if is_in(ro.weak_ivar_layout) => Ownership::Weak,
        Ro::WEAK_WITHOUT_ARC => Ownership::Unknown,
        _ => Ownership::Unretained,
    }
}

/// Each byte of a layout is a number of words to skip, then in its low half a number that it covers.
///
/// # Safety
/// `layout` is null or a terminated string.
unsafe fn is_scanned(layout: *const u8, word: usize) -> bool {
    let mut end = 0;
    // SAFETY: the caller's promise.
    unsafe { c_str(layout.cast()) }.unwrap_or_default().to_bytes().iter().any(|byte| {
        let start = end + usize::from(byte >> 4);
        end = start + usize::from(byte & 15);
        (start..end).contains(&word)
    })
}
