//! Passing a zombie's story on to the tool. The runtime makes the zombies.

use robjc_protocol::{Record, Zombie};

use crate::interface::{Misuse, Probe};
use crate::session::{self, frames, text};
use crate::thread;

pub static HOOKS: Probe = Probe { misused: Some(misused), ..crate::NO_HOOKS };

extern "C" fn misused(misuse: &Misuse) -> bool {
    let zombie = Zombie {
        summary: text(misuse.summary).unwrap_or_default(),
        address: misuse.object as u64,
        class: text(misuse.class_name).unwrap_or_default(),
        selector: text(misuse.selector),
        thread: thread::current().id(),
        used: frames(misuse.used.get()),
        freed: frames(misuse.freed.get()),
        allocated: frames(misuse.allocated.get()),
    };
    session::send(&Record::Zombie(zombie))
}
