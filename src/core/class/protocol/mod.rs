//! Protocols.
//!
//! Every image, and from some compilers every file, has its own record for a protocol, so a protocol is its name: each
//! question goes to the first real definition of that name, whichever record the caller holds.

mod adoption;
mod building;
mod contents;
pub mod record;

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

pub use adoption::Conformance;
pub use building::{adopt, allocate, edit, register};
pub use contents::{Contents, Declaration, Section};

use super::memo::{self, Kind};
use super::{Class, Flags, Header, swift_name};
use crate::core::runtime::Runtime;
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use crate::sys::{self, Map, Set};

/// How a protocol's record starts in every ABI.
#[repr(C)]
struct Head {
    isa: AtomicPtr<Header>,
    name: *const c_char,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
#[doc(alias("protocol_t"))]
pub struct Protocol(NonNull<Head>);

// SAFETY: a record's isa is atomic, and the rest never changes.
unsafe impl Send for Protocol {}

/// Reads a compiler's record, under the runtime lock, when the protocol is first asked about.
pub trait Format: Sync {
    /// # Safety
    /// The record is in this format.
    unsafe fn read(&self, protocol: Protocol) -> Contents;
}

/// The second word of the remembered question which record stands for a name. No protocol has this address.
const CANONICAL: usize = 0;

pub struct Table {
    by_name: Map<&'static CStr, Definition>,
    under_construction: Map<Protocol, Contents>,
    /// Set by [`share_class`].
    shared_class: Option<Class>,
}

struct Definition {
    protocol: Protocol,
    contents: State,
    /// Only declared so far, so a real definition may still supply the contents.
    is_placeholder: bool,
}

enum State {
    Unread(Protocol, &'static dyn Format),
    Read(Box<Contents>),
}

impl Table {
    pub const fn new() -> Table {
        Table { by_name: sys::map(), under_construction: sys::map(), shared_class: None }
    }
}

/// Makes a compiler's record known, and returns the record that stands for its name.
///
/// # Safety
/// The record is in this format, and stays for good.
pub unsafe fn add(
    protocol: Protocol,
    format: &'static dyn Format,
    is_placeholder: bool,
    runtime: &mut Runtime,
) -> Protocol {
    memo::drop_answers(Kind::Conformance, runtime);
    let new = || Definition { protocol, contents: State::Unread(protocol, format), is_placeholder };
    let definition = runtime.protocols.by_name.entry(protocol.name()).or_insert_with(new);
    if definition.is_placeholder && !is_placeholder {
        *definition = Definition { protocol: definition.protocol, ..new() };
    }
    definition.protocol
}

/// [`add`] for the records of an image that may be unloaded: it keeps copies.
///
/// # Safety
/// The records are in this format.
pub unsafe fn add_copies(protocols: &[Protocol], format: &'static dyn Format, runtime: &mut Runtime) {
    // Another image's records may have had these addresses.
    memo::drop_answers(Kind::Conformance, runtime);
    let mut copies = Vec::new();
    for &original in protocols {
        if find(original.name(), runtime).is_none() {
            let copy = Protocol::permanent(original.name(), runtime);
            // SAFETY: the copy stays, and is never read: it gets its contents below.
            unsafe { add(copy, format, false, runtime) };
            copies.push((copy, original));
        }
    }
    for (copy, original) in copies {
        // SAFETY: the caller's promise.
        let contents = unsafe { format.read(original).detached(runtime) };
        define(copy, contents, runtime);
    }
}

/// Gives a known protocol a copy of what another record for its name declares.
///
/// # Safety
/// `record` is in this format.
pub unsafe fn redefine(known: Protocol, record: Protocol, format: &'static dyn Format, runtime: &mut Runtime) {
    // SAFETY: the caller's promise.
    define(known, unsafe { format.read(record).detached(runtime) }, runtime);
}

fn define(protocol: Protocol, contents: Contents, runtime: &mut Runtime) {
    memo::drop_answers(Kind::Conformance, runtime);
    let definition = Definition { protocol, contents: State::Read(Box::new(contents)), is_placeholder: false };
    runtime.protocols.by_name.insert(protocol.name(), definition);
}

/// Makes every protocol an instance of `class`, whatever its format, and those to come too.
pub fn share_class(class: Class, runtime: &mut Runtime) {
    runtime.protocols.shared_class = Some(class);
    all(runtime).iter().chain(runtime.protocols.under_construction.keys()).for_each(|it| it.set_class(class));
}

/// Takes the name from this record, if it has it.
pub fn withdraw(protocol: Protocol, runtime: &mut Runtime) {
    if find(protocol.name(), runtime) == Some(protocol) {
        memo::drop_answers(Kind::Conformance, runtime);
        runtime.protocols.by_name.remove(protocol.name());
    }
}

pub fn find(name: &CStr, runtime: &Runtime) -> Option<Protocol> {
    let by_name = &runtime.protocols.by_name;
    by_name
        .get(name)
        .or_else(|| by_name.get(&*swift_name::PROTOCOL.mangle(name)?))
        .map(|definition| definition.protocol)
}

pub fn all(runtime: &Runtime) -> Vec<Protocol> {
    runtime.protocols.by_name.values().map(|definition| definition.protocol).collect()
}

impl Protocol {
    /// # Safety
    /// `record` is null, or a writable protocol record that outlives every use of the result.
    pub unsafe fn from_ptr<T>(record: *const T) -> Option<Protocol> {
        NonNull::new(record.cast_mut()).map(|record| Protocol(record.cast()))
    }

    pub fn as_ptr<T>(self) -> *mut T {
        self.0.as_ptr().cast()
    }

    fn head(self) -> &'static Head {
        // SAFETY: see `from_ptr`.
        unsafe { self.0.as_ref() }
    }

    pub fn name(self) -> &'static CStr {
        // SAFETY: the name lives as long as the record.
        unsafe { c_str(self.head().name) }.unwrap_or_default()
    }

    /// False for an object of another kind that a caller passed for a protocol. A record that no front end has seen has
    /// a small number for its isa.
    #[inline]
    pub fn is_genuine(self) -> bool {
        /// The isa of the last record that was found to be an instance of a compiled class of protocols.
        static USUAL_ISA: AtomicUsize = AtomicUsize::new(0);

        #[inline(never)]
        fn is_protocol_isa(isa: *mut Header) -> bool {
            const LOWEST_CLASS: usize = 4096;
            // SAFETY: an object starts with its class.
            let Some(class) = unsafe { Class::from_ptr(isa) }.filter(|_| isa.addr() >= LOWEST_CLASS) else {
                return true;
            };
            let is_protocol = class.lineage().any(|class| class.name_if_known() == Some(c"Protocol"));
            if is_protocol && !class.flags().contains(Flags::DYNAMIC) {
                USUAL_ISA.store(isa.addr(), Relaxed);
            }
            is_protocol
        }

        self.0.is_aligned() && {
            let isa = self.head().isa.load(Acquire);
            isa.addr() == USUAL_ISA.load(Relaxed) || is_protocol_isa(isa)
        }
    }

    pub fn name_ptr(self) -> *const c_char {
        Some(self.head().name).filter(|name| !name.is_null()).unwrap_or(c"".as_ptr())
    }

    #[inline]
    pub fn has_name_of(self, other: Protocol) -> bool {
        // SAFETY: both names are terminated strings.
        self == other || unsafe { libc::strcmp(self.name_ptr(), other.name_ptr()) == 0 }
    }

    /// Makes the record an object.
    pub fn set_class(self, class: Class) {
        self.head().isa.store(class.as_ptr(), Release);
    }

    /// The record that stands for this name.
    #[inline]
    pub fn canonical(self, runtime: &mut Runtime) -> Protocol {
        let work = |runtime: &mut Runtime| find(self.name(), runtime).map(|found| found.0.expose_provenance().get());
        memo::get_locked(Kind::Conformance, self.0.addr().get(), CANONICAL, runtime, work)
            // SAFETY: only a record is stored as the answer to this question.
            .and_then(|bits| unsafe { Protocol::from_ptr(std::ptr::with_exposed_provenance::<Head>(bits)) })
            .unwrap_or(self)
    }

    /// `None` for a record that no front end has added.
    pub fn contents(self, runtime: &mut Runtime) -> Option<&Contents> {
        let Table { by_name, under_construction, .. } = &mut runtime.protocols;
        if let Some(contents) = under_construction.get(&self) {
            return Some(contents);
        }
        let state = &mut by_name.get_mut(self.name())?.contents;
        if let State::Unread(record, format) = *state {
            // SAFETY: the promise made to `add`.
            *state = State::Read(Box::new(unsafe { format.read(record) }));
        }
        match state {
            State::Read(contents) => Some(contents),
            State::Unread(..) => None,
        }
    }

    /// The protocols that this one adopts directly.
    pub fn adopted(self, runtime: &mut Runtime) -> Vec<Protocol> {
        canonical(self.contents(runtime).map(|contents| contents.adopted.clone()).unwrap_or_default(), runtime)
    }

    /// It takes the runtime lock if the answer is not remembered.
    #[inline]
    pub fn conforms_to(self, other: Protocol) -> bool {
        let work = |runtime: &mut Runtime| any_conforms(vec![self], other, runtime).into();
        memo::get_or(Kind::Conformance, self.0.addr().get(), other.0.addr().get(), work) != 0
    }

    /// The first answer from this protocol or one that it adopts, depth first.
    pub fn search<T>(self, runtime: &mut Runtime, ask: impl Fn(&Contents) -> Option<T>) -> Option<T> {
        let contents = self.contents(runtime)?;
        if let Some(answer) = ask(contents) {
            return Some(answer);
        }
        let adopted = contents.adopted.iter().rev().copied().collect();
        search(adopted, runtime, |protocol, runtime| ask(protocol.contents(runtime)?))
    }
}

impl std::fmt::Display for Protocol {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        Text(self.name()).fmt(out)
    }
}

fn canonical(mut protocols: Vec<Protocol>, runtime: &mut Runtime) -> Vec<Protocol> {
    protocols.iter_mut().for_each(|protocol| *protocol = protocol.canonical(runtime));
    protocols
}

/// Asks each protocol once, so that diamonds and cycles cost nothing extra.
fn search<T>(
    mut pending: Vec<Protocol>,
    runtime: &mut Runtime,
    ask: impl Fn(Protocol, &mut Runtime) -> Option<T>,
) -> Option<T> {
    let mut expanded = Set::default();
    while let Some(protocol) = pending.pop() {
        if let Some(answer) = ask(protocol, runtime) {
            return Some(answer);
        }
        let adopted = protocol.contents(runtime).map_or(&[][..], |contents| &contents.adopted);
        if !adopted.is_empty() && expanded.insert(protocol.name()) {
            pending.extend(adopted.iter().rev());
        }
    }
    None
}

fn any_conforms(protocols: Vec<Protocol>, other: Protocol, runtime: &mut Runtime) -> bool {
    search(protocols, runtime, |protocol, _| protocol.has_name_of(other).then_some(())).is_some()
}
