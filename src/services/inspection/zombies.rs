//! Zombies: a dead object keeps its memory and gets a class with no methods, so that its next use ends the program.
//!
//! The oldest are freed when all of them together take more than [`BUDGET`].

use std::cell::Cell;
use std::collections::VecDeque;
use std::ffi::{CStr, CString, c_void};
use std::sync::Arc;

#[cfg(target_os = "macos")]
use libc::malloc_size as usable_size;
#[cfg(target_os = "linux")]
use libc::malloc_usable_size as usable_size;

use super::interface::{Misuse, STACK_DEPTH, Slice};
use super::stack;
use crate::core::class::{Class, Flags};
use crate::core::dispatch::Sel;
use crate::core::object::Object;
use crate::services::block::Block;
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::log::Text;
use crate::sys::memory::c_str;
use crate::sys::{self, Map, Set};

/// Bytes, with their records and stacks.
const BUDGET: usize = 64 << 20;

/// An entry in a table that is half full, and one in the queue.
const RECORD_BYTES: usize = 2 * (size_of::<(usize, Life)>() + size_of::<Grave>());

static_class! {
    static ZOMBIE;
    static ZOMBIE_META;
    name: c"_NSZombie_", size: 8, flags: Flags::empty(),
    instance: { methods: method_list![(c"forwardingTargetForSelector:", c"@24@0:8:16", message)] },
    class: {},
}

type Stack = Arc<[usize]>;

#[derive(Clone)]
struct Life {
    /// `None` for a block.
    class_name: Option<&'static CStr>,
    allocated: Stack,
    freed: Option<Stack>,
}

struct Grave {
    object: usize,
    memory: usize,
    bytes: usize,
}

struct Records {
    /// By the object's inverted address, which a leak checker takes for no pointer.
    lives: Map<usize, Life>,
    /// Oldest first.
    graves: VecDeque<Grave>,
    bytes: usize,
    stacks: Set<Stack>,
    /// Copies, since a zombie may outlast its class.
    names: Set<&'static CStr>,
}

static RECORDS: Mutex<Records> = lock::mutex(
    Rank::Leaf,
    Records { lives: sys::map(), graves: VecDeque::new(), bytes: 0, stacks: sys::set(), names: sys::set() },
);

thread_local! {
    /// The object whose memory a library is about to free.
    static DYING: Cell<Option<Object>> = const { Cell::new(None) };
}

impl Records {
    fn share(&mut self, positions: &[usize]) -> Stack {
        self.stacks.get_or_insert_with(positions, |positions| positions.into()).clone()
    }

    fn forget(&mut self, object: usize) {
        let Some(life) = self.lives.remove(&!object) else { return };
        for stack in life.freed.into_iter().chain([life.allocated]) {
            if Arc::strong_count(&stack) == 2 {
                self.stacks.remove(&stack);
            }
        }
    }
}

pub fn note_birth(object: Object, class: Option<Class>, is_new: bool) {
    let (name, mut buffer) = (class.map(Class::name), [0; STACK_DEPTH]);
    let positions = stack::capture(&mut buffer);
    let records = &mut *RECORDS.lock();
    let class_name = name.map(|name| *records.names.get_or_insert_with(name, |name| Box::leak(name.into())));
    match records.lives.get_mut(&!object.address()) {
        Some(life) if !is_new => life.class_name = class_name,
        _ => {
            records.forget(object.address());
            let life = Life { class_name, allocated: records.share(positions), freed: None };
            records.lives.insert(!object.address(), life);
        }
    }
}

pub fn expect_free(object: Object) {
    DYING.set(Some(object));
}

pub unsafe extern "C" fn keeps(memory: *mut c_void) -> bool {
    DYING.take().is_some_and(|object| {
        // SAFETY: the probe passes what `free` was given.
        unsafe { object.address().wrapping_sub(memory.addr()) < usable_size(memory) && bury(object, memory) }
    })
}

/// False if the object's birth was not seen.
///
/// # Safety
/// The object is dead, and the caller gives up `memory`, its block from `malloc`.
pub unsafe fn bury(object: Object, memory: *mut c_void) -> bool {
    DYING.set(None);
    let mut buffer = [0; STACK_DEPTH];
    let positions = stack::capture(&mut buffer);
    let mut records = RECORDS.lock();
    let Some(life) = records.lives.get(&!object.address()) else { return false };
    if life.freed.is_some() {
        drop(records);
        stop(object, Use::Disposal);
    }
    // SAFETY: the caller's promise, and only a block has no class name.
    let bytes = unsafe {
        if life.class_name.is_none() {
            Block::of(object).set_function(called as *const ());
        }
        object.as_ptr().cast::<*const c_void>().write((&raw const ZOMBIE).cast());
        usable_size(memory) + RECORD_BYTES
    };
    let freed = records.share(positions);
    let bytes = bytes + if Arc::strong_count(&freed) == 2 { 2 * size_of_val(positions) } else { 0 };
    records.lives.entry(!object.address()).and_modify(|life| life.freed = Some(freed));
    records.graves.push_back(Grave { object: object.address(), memory: memory.expose_provenance(), bytes });
    records.bytes += bytes;
    while records.bytes > BUDGET
        && let Some(oldest) = records.graves.pop_front()
    {
        records.bytes -= oldest.bytes;
        records.forget(oldest.object);
        // SAFETY: the grave owned that memory.
        unsafe { libc::free(std::ptr::with_exposed_provenance_mut(oldest.memory)) };
    }
    true
}

enum Use {
    Message(Sel),
    Call,
    Disposal,
}

/// Forwarding asks this first, in every ABI.
extern "C-unwind" fn message(zombie: Object, _: Sel, selector: Sel) -> ! {
    stop(zombie, Use::Message(selector))
}

/// The block comes second if its result goes through memory.
extern "C-unwind" fn called(first: Object, second: Option<Object>) -> ! {
    let is_first = RECORDS.lock().lives.get(&!first.address()).is_some_and(|life| life.freed.is_some());
    stop(second.filter(|_| !is_first).unwrap_or(first), Use::Call)
}

fn stop(zombie: Object, how: Use) -> ! {
    let Some(Life { class_name, allocated, freed }) = RECORDS.lock().lives.get(&!zombie.address()).cloned() else {
        fatal!("a deallocated instance ({zombie:p}) was used")
    };
    let class_name = class_name.unwrap_or(c"block");
    let (class, selector) = (Text(class_name), if let Use::Message(sent) = how { Some(sent.text()) } else { None });
    let summary = match how {
        Use::Message(selector) => format!("-[{class} {selector}]: message sent to deallocated instance {zombie:p}"),
        Use::Call => format!("deallocated block {zombie:p} was called"),
        Use::Disposal => format!("deallocated instance {zombie:p} of {class} was freed again"),
    };
    let mut buffer = [0; STACK_DEPTH];
    let (used, freed) = (stack::capture(&mut buffer), freed.unwrap_or_default());
    let text = CString::new(&*summary).unwrap_or_default();
    let misuse = Misuse {
        object: zombie.address(),
        class_name: class_name.as_ptr(),
        selector: selector.map_or(std::ptr::null(), CStr::as_ptr),
        summary: text.as_ptr(),
        used: Slice::new(used),
        freed: Slice::new(&freed),
        allocated: Slice::new(&allocated),
    };
    if !super::hook(|probe| probe.misused).is_some_and(|misused| misused(&misuse)) {
        inform!("{summary}");
        print_stack(if selector.is_some() { "Sent" } else { "Used" }, used);
        print_stack("Last released", &freed);
        print_stack("Allocated", &allocated);
    }
    std::process::abort()
}

fn print_stack(title: &str, positions: &[usize]) {
    inform!("{title} at:");
    for (code, &position) in stack::describe(positions).iter().zip(positions) {
        let name = code.method.as_deref().or_else(|| exported_name(position)).unwrap_or(c"?");
        let image = code.image.as_ref().map_or(c"", |image| image.path());
        inform!("  {} ({}+{:#x})", Text(name), Text(image), code.offset);
    }
}

fn exported_name(position: usize) -> Option<&'static CStr> {
    // SAFETY: all zeroes is a valid answer, and the name lives as long as its image.
    unsafe {
        let mut answer: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(std::ptr::without_provenance(position), &mut answer);
        c_str(answer.dli_sname)
    }
}
