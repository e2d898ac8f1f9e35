//! What a class gets when it is realized (`rw`) and when something is added to it (`rwe`).
//!
//! The fields of [`Rw`] can be read with no lock. Everything that changes shape is in [`Data`], under the runtime lock.

mod shape;

pub use shape::Shape;

use std::ffi::c_char;
use std::ops::Deref;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::Conventions;
use super::ivar::Ivars;
use super::method::Index;
use super::storage::Storage;
use super::{Class, Flags, FormatRef, InstanceLayout, Method, MethodList, Property, Protocol, memo, tree};
use crate::core::dispatch::Imp;
use crate::core::event::{self, Event};
use crate::core::runtime::{Guarded, Runtime};
use std::sync::atomic::AtomicI32;

/// In this order, so that the fast paths read one cache line.
#[repr(C)]
#[doc(alias("class_rw_t"))]
pub struct Rw {
    flags: AtomicU32,
    /// Where instances keep their count: this far behind their start, or if negative in a header. Zero until one has.
    count_offset: AtomicI32,
    instance_size: AtomicU32,
    conventions: AtomicU32,
    alignment: AtomicU32,
    /// The class that this belongs to, which tells a real class from a copy of its bytes.
    class: Class,
    /// The class itself, or for a metaclass its class.
    non_meta: Class,
    name: *const c_char,
    format: FormatRef,
    /// The class's own `.cxx_construct` and `.cxx_destruct`, as `Option<Method>`.
    pub(super) structors: [AtomicUsize; 2],
    data: Guarded<Data>,
}

#[derive(Default)]
pub struct Data {
    pub(super) base_methods: Option<MethodList>,
    pub(super) links: tree::Links,
    /// The `DEFAULT_` flags that the class does not qualify for.
    pub(super) overridden: Flags,
    pub(super) method_count: u32,
    /// Built at the first search of a class with many methods.
    pub(super) index: Option<Box<Index>>,
    pub(super) details: Option<Box<Details>>,
    pub(super) rwe: Option<Box<Rwe>>,
}

/// Made at the first question about ivars or properties, since their handles must stay the same.
#[derive(Default)]
pub(super) struct Details {
    pub ivars: Ivars,
    pub base_properties: Vec<Property>,
    pub storage: Storage,
}

/// Each list of lists is kept oldest first and read backwards, so that prepending takes constant time.
#[derive(Default)]
#[doc(alias("class_rw_ext_t"))]
pub struct Rwe {
    pub(super) methods: Vec<MethodList>,
    pub(super) properties: Vec<Vec<Property>>,
    pub(super) protocols: Vec<Vec<Protocol>>,
    version: Option<i32>,
    pub(super) storage: Storage,
}

impl Rw {
    /// # Safety
    /// `format` can read the class, and `name` is null or a string that lasts as long as it.
    pub(super) unsafe fn new(
        class: Class,
        non_meta: Class,
        format: FormatRef,
        name: *const c_char,
        mut flags: Flags,
    ) -> Rw {
        // SAFETY: the caller's promise.
        flags.set(
            Flags::MARKS_DEATH,
            unsafe { crate::sys::memory::c_str(name) }.is_some_and(crate::upward::marks_death),
        );
        Rw {
            flags: AtomicU32::new(flags.bits()),
            count_offset: AtomicI32::new(0),
            instance_size: AtomicU32::new(0),
            conventions: AtomicU32::new(0),
            class,
            non_meta,
            name,
            format,
            structors: Default::default(),
            alignment: AtomicU32::new(1),
            data: Guarded::default(),
        }
    }

    #[inline]
    pub(super) fn flags(&self) -> Flags {
        Flags::from_bits_retain(self.flags.load(Acquire))
    }

    #[inline]
    pub(super) fn name(&self) -> *const c_char {
        self.name
    }

    pub(super) fn format(&self) -> FormatRef {
        self.format
    }

    #[inline]
    pub(super) fn conventions(&self) -> Conventions {
        Conventions::from_bits_retain(self.conventions.load(Relaxed))
    }

    pub(super) fn add_conventions(&self, conventions: Conventions) {
        self.conventions.fetch_or(conventions.bits(), Relaxed);
    }

    pub(super) fn set_layout(&self, layout: InstanceLayout) {
        let (Ok(size), Ok(alignment)) = (u32::try_from(layout.size), u32::try_from(layout.alignment)) else {
            fatal!("instances of class '{}' would be larger than 4 GiB", self.class)
        };
        self.instance_size.store(size, Relaxed);
        self.alignment.fetch_max(alignment, Relaxed);
    }

    /// Makes this the `rw` of its class.
    pub(super) fn publish(self) -> Realized {
        let class = self.class;
        class.header().state.store(Box::into_raw(Box::new(self)), Release);
        Realized(class)
    }
}

/// A class that has its `rw`. So do its superclasses.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Realized(Class);

impl Deref for Realized {
    type Target = Class;
    #[inline]
    fn deref(&self) -> &Class {
        &self.0
    }
}

impl std::fmt::Display for Realized {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

impl Class {
    #[inline]
    pub fn realized(self) -> Option<Realized> {
        let rw = self.rw_if_any()?;
        if rw.class != self {
            self.unknown();
        }
        Some(Realized(self))
    }

    /// `Rw::count_offset`, or zero unless the class is realized and has these flags.
    #[inline(always)]
    pub fn count_offset(self, flags: Flags) -> i32 {
        self.rw_if_any().filter(|rw| rw.flags().contains(flags)).map_or(0, |rw| rw.count_offset.load(Relaxed))
    }

    /// Whether the class has these conventions. It has none until it is realized.
    #[inline]
    pub fn follows(self, conventions: Conventions) -> bool {
        self.rw_if_any().is_some_and(|rw| rw.conventions().contains(conventions))
    }

    #[cold]
    pub(super) fn unknown(self) -> ! {
        fatal!("Attempt to use unknown class {:p}.", self.as_ptr())
    }
}

impl Realized {
    #[inline]
    pub(super) fn rw(self) -> &'static Rw {
        // SAFETY: a `Realized` is made only for a class whose state word holds its `rw`.
        unsafe { &*self.header().state.load(Acquire) }
    }

    pub(super) fn data(self, runtime: &Runtime) -> &Data {
        self.rw().data.get(runtime)
    }

    pub(super) fn data_mut(self, runtime: &mut Runtime) -> &mut Data {
        self.rw().data.get_mut(runtime)
    }

    pub(super) fn rwe(self, runtime: &Runtime) -> Option<&Rwe> {
        self.data(runtime).rwe.as_deref()
    }

    #[doc(alias("extAllocIfNeeded"))]
    pub(super) fn rwe_or_create(self, runtime: &mut Runtime) -> &mut Rwe {
        self.data_mut(runtime).rwe.get_or_insert_with(|| {
            event::emit(Event::Extended(self));
            Box::default()
        })
    }

    pub fn has_rwe(self, runtime: &Runtime) -> bool {
        self.rwe(runtime).is_some()
    }

    /// The size of the `rwe` with its lists of lists, if there is one.
    pub fn rwe_bytes(self, runtime: &Runtime) -> Option<usize> {
        fn nested<T>(lists: &Vec<Vec<T>>) -> usize {
            lists.capacity() * size_of::<Vec<T>>() + lists.iter().map(Vec::capacity).sum::<usize>() * size_of::<T>()
        }
        let Rwe { methods, properties, protocols, .. } = self.rwe(runtime)?;
        Some(size_of::<Rwe>() + methods.capacity() * size_of::<MethodList>() + nested(properties) + nested(protocols))
    }

    pub(super) fn details(self, runtime: &mut Runtime) -> &mut Details {
        self.data_mut(runtime).details.get_or_insert_with(|| {
            let ro = self.ro();
            let mut details = Details { base_properties: ro.properties(), ..Details::default() };
            if !self.is_meta() {
                ro.ivars().into_iter().for_each(|ivar| details.ivars.push(details.storage.keep(ivar)));
            }
            Box::new(details)
        })
    }

    #[inline]
    pub fn flags(self) -> Flags {
        self.rw().flags()
    }

    pub fn set_count_offset(self, offset: i32) {
        self.rw().count_offset.store(offset, Release);
    }

    pub fn set_flags(self, flags: Flags) {
        self.rw().flags.fetch_or(flags.bits(), Release);
    }

    pub fn clear_flags(self, flags: Flags) {
        self.rw().flags.fetch_and(!flags.bits(), Release);
    }

    /// This class, or the one that this is the metaclass of.
    #[inline]
    pub fn non_meta(self) -> Realized {
        Realized(self.rw().non_meta)
    }

    /// The metaclass, which is published just after its class: only under the lock is it sure to be realized.
    pub fn meta(self, _: &Runtime) -> Realized {
        Realized(self.metaclass())
    }

    #[inline]
    pub fn parent(self) -> Option<Realized> {
        self.superclass().map(Realized)
    }

    /// This class, then each superclass.
    #[inline]
    pub fn ancestry(self) -> impl Iterator<Item = Realized> {
        self.lineage().map(Realized)
    }

    /// Where the last ivar ends.
    #[inline]
    pub fn unaligned_size(self) -> usize {
        self.shape().unaligned_size()
    }

    /// A whole number of words.
    #[inline]
    pub fn instance_size(self) -> usize {
        self.shape().instance_size()
    }

    /// The strictest alignment of any ivar, inherited ones included.
    #[inline]
    pub fn instance_alignment(self) -> usize {
        self.shape().alignment()
    }

    /// This class's own `.cxx_construct`.
    pub fn cxx_construct(self) -> Option<Imp> {
        // SAFETY: the word is zero or one of the class's methods.
        unsafe { Method::from_bits(self.rw().structors[0].load(Acquire)) }?.imp()
    }

    /// This class's own `.cxx_destruct`.
    pub fn cxx_destruct(self) -> Option<Imp> {
        // SAFETY: the word is zero or one of the class's methods.
        unsafe { Method::from_bits(self.rw().structors[1].load(Acquire)) }?.imp()
    }

    pub fn version(self, runtime: &Runtime) -> i32 {
        self.rwe(runtime).and_then(|rwe| rwe.version).unwrap_or_else(|| self.ro().version())
    }

    /// [`Realized::version`], which takes the runtime lock only if the answer is not remembered.
    #[inline]
    pub fn remembered_version(self) -> i32 {
        let work = |runtime: &mut Runtime| self.version(runtime) as usize;
        memo::get_or(memo::Kind::Member, self.as_ptr().addr(), memo::Member::Version as usize, work) as i32
    }

    pub fn set_version(self, version: i32, runtime: &mut Runtime) {
        event::emit(Event::Amended(self, c"version"));
        memo::drop_answers(memo::Kind::Member, runtime);
        self.rwe_or_create(runtime).version = Some(version);
    }

    /// # Safety
    /// Nothing uses the class again.
    pub(super) unsafe fn free_rw(self) {
        // SAFETY: `publish` boxed it.
        drop(unsafe { Box::from_raw(self.header().state.load(Acquire)) });
    }
}
