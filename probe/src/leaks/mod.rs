//! Finding the objects that nothing reaches when the program exits.
//!
//! [`heap`] has every block of `malloc`'s, and knows which hold objects. [`scan`] marks what the roots lead to, taking any
//! word that points into a block for a reference. [`references`] says which references among the rest are strong, and
//! [`cycles`] finds the cycles in them.

mod block_layout;
mod cycles;
pub mod exit;
pub mod heap;
mod images;
mod mappings;
mod references;
mod scan;
mod summary;
mod threads;

use std::ffi::CStr;

use crate::interface::{Birth, Probe, STACK_DEPTH};
use crate::session;
use heap::Retains;

pub static HOOKS: Probe = Probe { born: Some(born), died: Some(died), retained: Some(retained), ..crate::NO_HOOKS };

/// Finding who retains takes unwinding, so it is done for this many of an object's retains.
const RETAINS_EXAMINED: u8 = 8;

extern "C" fn born(birth: &Birth) {
    let mut stack = [0; STACK_DEPTH];
    // SAFETY: these are the parts of an array.
    let depth = unsafe { (session::runtime().stack)(stack.as_mut_ptr(), stack.len()) };
    // SAFETY: the runtime passes a terminated string.
    let name = unsafe { CStr::from_ptr(birth.class_name) };
    heap::with(|heap| heap.note_object(birth.object, birth.class, name, &stack[..depth]));
}

extern "C" fn died(object: usize) {
    heap::with(|heap| heap.note_death(object));
}

extern "C" fn retained(object: usize) {
    let wants_caller = |retains: &mut Retains| {
        retains.count = retains.count.saturating_add(1);
        retains.by_foundation |= retains.count > RETAINS_EXAMINED;
        retains.by_program |= retains.count > RETAINS_EXAMINED;
        !retains.by_program
    };
    let mut caller = 0;
    if heap::with(|heap| heap.retains(object).is_some_and(wants_caller)) {
        // SAFETY: there is room for one position.
        unsafe { (session::runtime().stack)(&mut caller, 1) };
        let by_foundation = images::is_foundation(caller);
        heap::with(|heap| {
            if let Some(retains) = heap.retains(object) {
                *(if by_foundation { &mut retains.by_foundation } else { &mut retains.by_program }) = true;
            }
        });
    }
}
