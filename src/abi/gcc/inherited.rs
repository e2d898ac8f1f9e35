//! The offset variables that no class record lists.
//!
//! Under ARC, clang reads each ivar's offset from a variable named after it, and gives every file that does so a weak
//! definition of zero. The class's own definition is meant to win. But gcc emits none, and the linker or the loader may
//! keep an image from seeing clang's. So the weak ones are found by name, and filled once their class is laid out.

use std::ffi::{CStr, CString};
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use super::records::IvarRecord;
use crate::core::class::{Class, table};
use crate::core::runtime::Runtime;
use crate::loader::elf::{self, Loaded, SymbolTable};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

const PREFIX: &[u8] = b"__objc_ivar_offset_value_";

struct Variable {
    ivar: CString,
    offset: &'static AtomicI32,
}

/// By the name of a class that has not been laid out. It has no instances, so nothing reads its variables yet.
static UNFILLED: Mutex<Map<CString, Vec<Variable>>> = lock::mutex(Rank::Leaf, sys::map());

/// For the pinned image at `address`. No lock may be held.
pub fn add_image(address: usize) {
    let found = elf::with_object(address, |object| {
        let mut found = unfilled(object.dynamic_symbols(), object);
        // An executable exports them only if asked, and a version script can hide a library's.
        object.with_file_symbols(|symbols| found.extend(unfilled(symbols, object)));
        found
    });
    let runtime = &mut Runtime::lock();
    for (name, variable) in found.into_iter().flatten() {
        let Some(class) = table::find(&name, runtime).and_then(Class::realized) else {
            UNFILLED.lock().entry(name).or_default().push(variable);
            continue;
        };
        if let Some(ivar) = class.find_ivar(&variable.ivar, runtime) {
            variable.offset.store(ivar.offset() as i32, Relaxed);
        }
    }
}

/// Each variable with the name of its class.
fn unfilled(symbols: SymbolTable, object: &Loaded) -> Vec<(CString, Variable)> {
    let candidates = symbols.iter().filter(|it| it.size() == size_of::<i32>() && it.is_defined() && !it.is_strong());
    let variables = candidates.filter_map(|symbol| {
        let mut names = symbol.name().to_bytes().strip_prefix(PREFIX)?.split(|&byte| byte == b'.').map(CString::new);
        let (class, ivar) = (names.next()?.ok()?, names.next()?.ok()?);
        object.segment_at(symbol.address()).filter(|segment| segment.is_writable)?;
        // SAFETY: the symbol is such a variable, in an image that stays.
        let offset = unsafe { AtomicI32::from_ptr(std::ptr::with_exposed_provenance_mut(symbol.address())) };
        (offset.load(Relaxed) == 0).then_some((class, Variable { ivar, offset }))
    });
    variables.collect()
}

/// For a class whose ivars have just got their places.
pub fn fill(class: &CStr, ivars: &[IvarRecord]) {
    let Some(variables) = UNFILLED.lock().remove(class) else { return };
    let offsets: Map<_, _> = ivars.iter().map(|ivar| (ivar.name.or_empty(), ivar.offset.load(Relaxed))).collect();
    for variable in variables {
        if let Some(&offset) = offsets.get(&*variable.ivar) {
            variable.offset.store(offset, Relaxed);
        }
    }
}
