//! Instance variables. The compilers' records differ too much to share, so a class's are described at the first question.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;

use super::{Class, memo};
use super::{Flags, InstanceLayout, Realized};
use crate::core::runtime::Runtime;
use crate::sys::Map;
use crate::sys::memory::c_str;

/// How an object ivar holds its value.
#[derive(Clone, Copy, PartialEq, Debug)]
#[repr(u8)]
pub enum Ownership {
    /// The class was compiled without ARC.
    Unknown,
    Strong,
    Weak,
    Unretained,
}

/// Which of a class's two ivar layout strings.
#[derive(Clone, Copy)]
pub enum Strength {
    Strong,
    Weak,
}

/// Some programs read the first three fields directly.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct IvarRecord {
    pub name: *const c_char,
    pub types: *const c_char,
    pub offset: isize,
    pub ownership: Ownership,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(transparent)]
pub struct Ivar(NonNull<IvarRecord>);

impl Ivar {
    pub fn record(self) -> &'static IvarRecord {
        // SAFETY: a record never changes, and lives as long as its class.
        unsafe { self.0.as_ref() }
    }

    pub fn name(self) -> Option<&'static CStr> {
        // SAFETY: so do its strings.
        unsafe { c_str(self.record().name) }
    }

    pub fn offset(self) -> isize {
        self.record().offset
    }

    pub fn ownership(self) -> Ownership {
        self.record().ownership
    }
}

/// One class's ivars.
#[derive(Clone, Default)]
pub(super) struct Ivars {
    in_order: Vec<Ivar>,
    by_name: Map<&'static CStr, Ivar>,
    /// Layout strings set through the API, by [`Strength`].
    layouts: [Option<*const u8>; 2],
}

impl Ivars {
    pub fn push(&mut self, record: NonNull<IvarRecord>) {
        let ivar = Ivar(record);
        self.in_order.push(ivar);
        if let Some(name) = ivar.name() {
            self.by_name.entry(name).or_insert(ivar);
        }
    }
}

impl Class {
    /// [`Realized::find_ivar`], which takes the lock only if the answer is not remembered.
    pub fn ivar_named(self, name: &CStr) -> Option<Ivar> {
        // SAFETY: an ivar is a pointer.
        unsafe {
            memo::member(self.as_ptr().addr(), name, memo::Member::Ivar, Ivar::name, |runtime| {
                self.realize_locked(runtime).find_ivar(name, runtime)
            })
        }
    }
}

impl Realized {
    /// This class's own.
    pub fn ivars(self, runtime: &mut Runtime) -> &[Ivar] {
        &self.details(runtime).ivars.in_order
    }

    /// Searches the superclasses too.
    pub fn find_ivar(self, name: &CStr, runtime: &mut Runtime) -> Option<Ivar> {
        self.ancestry().find_map(|class| class.details(runtime).ivars.by_name.get(name).copied())
    }

    /// Fails unless this is a class under construction with room for the ivar and none of that name.
    pub fn add_ivar(self, name: Option<&CStr>, types: &CStr, layout: InstanceLayout, runtime: &mut Runtime) -> bool {
        let offset = self.unaligned_size().next_multiple_of(layout.alignment);
        let size = offset.saturating_add(layout.size);
        let is_open = self.flags() & (Flags::CONSTRUCTING | Flags::META) == Flags::CONSTRUCTING;
        let details = self.details(runtime);
        if !is_open || size > u32::MAX as usize || name.is_some_and(|name| details.ivars.by_name.contains_key(name)) {
            return false;
        }
        let (name, types) = (details.storage.keep_string(name), details.storage.keep_string(Some(types)));
        let record = IvarRecord { name, types, offset: offset as isize, ownership: Ownership::Unknown };
        details.ivars.push(details.storage.keep(record));
        self.rw().set_layout(InstanceLayout { size, ..layout });
        memo::drop_answers(memo::Kind::Member, runtime);
        true
    }

    pub fn ivar_layout(self, strength: Strength, runtime: &Runtime) -> *const u8 {
        let set = self.data(runtime).details.as_ref().and_then(|details| details.ivars.layouts[strength as usize]);
        set.unwrap_or_else(|| self.ro().ivar_layout(strength))
    }

    pub fn set_ivar_layout(self, strength: Strength, layout: Option<&CStr>, runtime: &mut Runtime) {
        let details = self.details(runtime);
        details.ivars.layouts[strength as usize] = Some(details.storage.keep_string(layout).cast());
    }
}
