//! Moving the messengers next to an executable that does all of the process's sending.
//!
//! The libraries lie gigabytes from the executable, and on x86-64 a jump over that distance costs as much as the rest of
//! a send. So the start object carries copies of two messengers (`near_send.h`), and the runtime makes its own symbols
//! lead to the executable's. Each messenger still has one address. A library's sends would pay for the distance instead,
//! so nothing moves if the program starts with a library that sends.

use std::ffi::CStr;
use std::ptr::with_exposed_provenance as at;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::elf::noted_record;
use crate::core::class::Header;
use crate::core::dispatch::cache::{self, table};
use crate::core::dispatch::messenger;
use crate::loader::elf::{self, Loaded, rebind};

const NOTE_KIND: u32 = 3;
const MESSENGERS: [&CStr; 2] = [c"objc_msgSend", c"objc_msgSendSuper2"];

/// Goes up with any change to the fast paths or to [`Copies`] that the offsets in [`LAYOUT`] do not show.
const VERSION: usize = 1;
const LAYOUT: [usize; 7] = [
    VERSION,
    Header::SUPERCLASS_OFFSET,
    Header::CACHE_OFFSET,
    table::MASK_OFFSET,
    table::KEY_OFFSET,
    table::VALUE_OFFSET,
    cache::LAST_MARKER,
];

/// The start object's record. Only `layout` is the same in every version.
#[repr(C)]
struct Copies {
    layout: [u8; 7],
    /// For the address of [`messenger::VECTORS`].
    vectors: AtomicUsize,
    /// In the order of [`MESSENGERS`].
    messengers: [Messenger; 2],
}

#[repr(C)]
struct Messenger {
    copy: usize,
    original: AtomicUsize,
}

fn sends(object: &Loaded) -> bool {
    let is_runtime = |name: &CStr| [&b"librobjc"[..], b"libobjc"].iter().any(|it| name.to_bytes().starts_with(it));
    object.needed().any(is_runtime) && object.mentions(MESSENGERS[0])
}

/// The executable's copies, if it sends and they fit this runtime.
fn usable_copies() -> Option<&'static Copies> {
    let record =
        elf::find_map(|first| Some(noted_record(first, NOTE_KIND).filter(|_| first.is_executable && sends(first))))??;
    // SAFETY: every version of the record starts with the layout, and the rest is read only if that is this one's.
    unsafe { (at::<[u8; 7]>(record).read().map(usize::from) == LAYOUT).then(|| &*at(record)) }
}

/// For the runtime's constructor, when every library that the program starts with is relocated.
pub fn adopt_copies() {
    let Some(copies) = usable_copies() else { return };
    if elf::find_map(|object| (!object.is_executable && sends(object)).then_some(())).is_some() {
        return;
    }
    let mut targets = rebind::Targets::default();
    copies.vectors.store(messenger::VECTORS.as_ptr().expose_provenance(), Relaxed);
    for (name, messenger) in MESSENGERS.into_iter().zip(&copies.messengers) {
        let own =
            elf::with_object(rebind::own_address(), |runtime| Some(runtime.definition(name)?.address())).flatten();
        // Another definition is an interposer's, which must see every send.
        if let Some(original) = own.filter(|_| own == elf::global_symbol(name)) {
            messenger.original.store(original, Relaxed);
            targets.insert(name, messenger.copy);
        }
    }
    // Where the system forbids it, the originals serve.
    // SAFETY: each target is a copy of the messenger of its name.
    unsafe { rebind::redirect(rebind::own_address(), &targets) };
}
