//! Autorelease pools.
//!
//! A thread's pools are one array of objects, with a boundary where each pool begins. A boundary is the pool's token:
//! an odd number made of its position and a serial number, so popping a pool a second time is detected.

use std::cell::Cell;
use std::ffi::c_void;
use std::sync::OnceLock;

use super::{Object, count};
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::sys::log::Text;
use crate::sys::options::{Level, Opt};
use crate::sys::thread;
use crate::upward;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

const SERIAL_SHIFT: u32 = 41;
const SMALLEST_CAPACITY: usize = 512;

/// A library's own pools, which then stand in for the runtime's so that both kinds nest as one stack.
pub struct ForeignPools {
    /// The token must be an even number, as a pointer to an object is.
    pub push: fn() -> *mut c_void,
    /// `None` while the library cannot be called yet.
    pub push_for_load: fn() -> Option<*mut c_void>,
    pub pop: unsafe fn(*mut c_void),
    /// Pops all the library's pools on this thread. It is called on popping a runtime pool from before the library
    /// loaded.
    pub pop_all: unsafe fn(),
    /// False if this thread has none of the library's pools.
    pub add: unsafe fn(Object) -> bool,
}

/// Set once, when a library with its own pools loads. From then on [`push`] pushes one of the library's pools.
pub static FOREIGN: OnceLock<ForeignPools> = OnceLock::new();

static HAS_PUSHED_OWN: AtomicBool = AtomicBool::new(false);

/// Whether any thread may be inside one of the runtime's own pools.
pub fn may_have_own() -> bool {
    HAS_PUSHED_OWN.load(Relaxed) || is_inside_own()
}

pub fn is_inside_own() -> bool {
    stack().get(0).is_some()
}

/// Releasing an entry may add more, so no reference into the array is ever held across a call.
#[doc(alias("AutoreleasePoolPage"))]
struct Stack {
    entries: Cell<*mut usize>,
    length: Cell<usize>,
    capacity: Cell<usize>,
    serial: Cell<usize>,
    /// The object that `add_by_message` is sending `-autorelease`.
    being_sent: Cell<Option<Object>>,
}

// SAFETY: zero is an empty stack, and its cells keep it from being `Sync`.
unsafe impl thread::StartsAsZero for Stack {}

per_thread! {
    fn stack() -> Stack
}

fn is_boundary(entry: usize) -> bool {
    entry & 1 != 0
}

impl Stack {
    #[inline]
    fn get(&self, index: usize) -> Option<usize> {
        // SAFETY: the first `length` entries have been written.
        (index < self.length.get()).then(|| unsafe { self.entries.get().add(index).read() })
    }

    #[inline]
    fn push(&self, entry: usize) {
        let length = self.length.get();
        if length == self.capacity.get() {
            self.set_capacity((2 * length).max(SMALLEST_CAPACITY));
        }
        // SAFETY: `length` is below the capacity.
        unsafe { self.entries.get().add(length).write(entry) };
        self.length.set(length + 1);
    }

    #[cold]
    fn set_capacity(&self, capacity: usize) {
        let mut entries = match self.capacity.get() {
            0 => Vec::new(),
            // SAFETY: these are the parts of the vector that the last call took apart.
            old => unsafe { Vec::from_raw_parts(self.entries.get(), self.length.get(), old) },
        };
        entries.shrink_to(capacity);
        entries.reserve_exact(capacity - entries.len());
        self.capacity.set(entries.capacity());
        self.entries.set(std::mem::ManuallyDrop::new(entries).as_mut_ptr());
        if capacity != 0 {
            thread::clean_up_at_exit();
        }
    }

    /// Removes the newest entry. Its word is wiped, or a leak checker would take it for a reference.
    #[inline]
    fn pop(&self) -> Option<usize> {
        let top = self.length.get().checked_sub(1)?;
        self.length.set(top);
        // SAFETY: that entry has been written.
        Some(unsafe { self.entries.get().add(top).replace(0) })
    }

    /// Releases the objects from `position` up, newest first, and those that their deaths add.
    ///
    /// # Safety
    /// Nothing relies on those references any more.
    unsafe fn drain(&self, position: usize) {
        while self.length.get() > position {
            let entry = self.pop().filter(|&entry| !is_boundary(entry));
            // SAFETY: the pool owned a reference to the object.
            unsafe {
                if let Some(object) = entry.and_then(|entry| Object::from_address(entry)) {
                    count::release(object);
                }
            }
        }
        let enough = (2 * self.length.get()).max(SMALLEST_CAPACITY);
        if self.capacity.get() > 4 * enough {
            self.set_capacity(enough);
        }
    }
}

#[inline]
pub fn push() -> *mut c_void {
    if let Some(foreign) = FOREIGN.get() {
        return (foreign.push)();
    }
    if !HAS_PUSHED_OWN.load(Relaxed) {
        HAS_PUSHED_OWN.store(true, Relaxed);
    }
    push_own()
}

#[inline]
fn push_own() -> *mut c_void {
    let stack = stack();
    let serial = stack.serial.replace(stack.serial.get().wrapping_add(1));
    let token = serial << SERIAL_SHIFT | stack.length.get() << 1 | 1;
    stack.push(token);
    std::ptr::without_provenance_mut(token)
}

/// The pool around a `+load`.
pub fn push_for_load(_: dispatch::Imp) -> *mut c_void {
    FOREIGN.get().and_then(|foreign| (foreign.push_for_load)()).unwrap_or_else(push_own)
}

/// Pops a pool, and any pushed after it.
///
/// # Safety
/// The token is one that this thread was given, and nothing relies on the pools' references any more.
pub unsafe fn pop(token: *mut c_void) {
    super::handshake::forget_offer();
    let (stack, bits) = (stack(), token.addr());
    let position = (bits & ((1 << SERIAL_SHIFT) - 1)) >> 1;
    match FOREIGN.get() {
        _ if token.is_null() => {}
        // SAFETY: the caller's promise.
        _ if is_boundary(bits) && (stack.get(position) == Some(bits) || upward::has_client_pools()) => unsafe {
            FOREIGN.get().inspect(|foreign| (foreign.pop_all)());
            stack.drain(position)
        },
        // SAFETY: the caller's promise.
        Some(foreign) if !is_boundary(bits) => unsafe { (foreign.pop)(token) },
        _ => {
            inform!("Invalid or prematurely-freed autorelease pool {token:p}. Set a breakpoint on abort to debug.");
            fatal!("Invalid autorelease pools are a fatal error");
        }
    }
}

/// Has the innermost pool release the object, which is not tagged. With no pool, the thread's exit does.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline]
pub unsafe fn add(object: Object) {
    match FOREIGN.get() {
        // SAFETY: the caller's promise.
        Some(foreign) if unsafe { (foreign.add)(object) } => {}
        // SAFETY: the caller's promise.
        _ if stack().length.get() == 0 => unsafe { add_without_pool(object) },
        _ => stack().push(object.address()),
    }
}

/// [`add`], if that takes only a store.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline(always)]
pub(super) unsafe fn add_inline(object: Object) -> bool {
    let stack = stack();
    let has_room = (1..stack.capacity.get()).contains(&stack.length.get()) && FOREIGN.get().is_none();
    if has_room {
        stack.push(object.address());
    }
    has_room
}

/// # Safety
/// The caller gives up a reference that it owns.
#[cold]
unsafe fn add_without_pool(object: Object) {
    if !Opt::DebugMissingPools.is_on() {
        return stack().push(object.address());
    }
    let class = Text(object.class().name());
    inform!("MISSING POOLS: Object {object:p} of class {class} autoreleased with no pool in place - just leaking");
    if Opt::DebugMissingPools.level() == Level::Fatal {
        std::process::abort();
    }
}

/// Autoreleases an object whose class overrides retain and release, by sending it `-autorelease`.
///
/// # Safety
/// The caller gives up a reference that it owns.
#[inline(never)]
pub(super) unsafe fn add_by_message(object: Object) -> Object {
    struct Restore(Option<Object>);
    impl Drop for Restore {
        fn drop(&mut self) {
            stack().being_sent.set(self.0);
        }
    }
    let (stack, class) = (stack(), object.class());
    // A class with `BARE_ROOT` may have no -autorelease, or one that calls `objc_autorelease` and so comes back here.
    if class.realize().flags().contains(Flags::BARE_ROOT)
        && (stack.being_sent.get() == Some(object)
            || stack.length.get() != 0 && upward::has_client_pools()
            || !dispatch::responds(class, sel!(c"autorelease")))
    {
        // SAFETY: the caller's promise.
        return unsafe { count::root::autorelease(object) };
    }
    let _restore = Restore(stack.being_sent.replace(Some(object)));
    // SAFETY: -autorelease takes nothing and returns an object.
    unsafe { send!(object, c"autorelease" => Option<Object>) }.unwrap_or(object)
}

/// Takes the newest entry back, if it is this object.
#[inline]
pub(super) fn take_back(object: Object) -> bool {
    let (stack, top) = (stack(), stack().length.get().wrapping_sub(1));
    let is_newest = stack.get(top) == Some(object.address());
    if is_newest {
        stack.pop();
    }
    is_newest
}

/// This thread's entries, oldest first: an object, or `None` where a pool begins.
pub fn entries() -> impl Iterator<Item = Option<Object>> {
    // SAFETY: the pool owns a reference to each of its objects.
    let object = |entry| if is_boundary(entry) { None } else { unsafe { Object::from_address(entry) } };
    (0..).map_while(|index| stack().get(index)).map(object)
}

/// # Safety
/// This thread is ending.
pub(super) unsafe fn drain_at_exit() {
    // SAFETY: the caller's promise.
    unsafe { stack().drain(0) };
    stack().set_capacity(0);
}
