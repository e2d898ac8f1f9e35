//! One thread's messages: for a class and a selector, the method and the counter. No other thread writes to either.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use robjc_protocol::{Counter, Message, Record, Task};
use rustc_hash::FxHashMap;

use crate::session::{self, text};

/// Mixes an entry's key. The upper half of the product chooses the place.
pub const MULTIPLIER: u32 = 0x61c8_8647;

/// The counters that fill a cache line, which two threads must not share.
const COUNTERS_AT_ONCE: Counter = 8;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Entry {
    /// The selector's first word, which all selectors of one name share. Zero in a free place.
    pub name: usize,
    pub class: usize,
    /// The runtime's version for which the rest holds.
    pub version: u64,
    /// Zero if the runtime must see each such message.
    pub imp: usize,
    pub counter: &'static AtomicU64,
    /// What `objc_slot_lookup_super` gave, or zero.
    pub slot: usize,
    pub serves_lookups: bool,
    /// Otherwise, a selector for which `objc_msg_lookup` has given `imp` all the same, or zero.
    pub serves_selector: usize,
    pub listed_as: Option<Counter>,
    /// It is `methodForSelector:`, whose lookup would pass for a message.
    pub asks_for_method: bool,
}

static UNUSED: AtomicU64 = AtomicU64::new(0);

const FREE: Entry = Entry {
    name: 0,
    class: 0,
    version: 0,
    imp: 0,
    counter: &UNUSED,
    slot: 0,
    serves_lookups: false,
    serves_selector: 0,
    listed_as: None,
    asks_for_method: false,
};

impl Entry {
    #[inline(always)]
    pub fn count(&self) {
        self.counter.store(self.counter.load(Relaxed) + 1, Relaxed);
    }
}

/// Open addressing, at most a quarter full. A search moves up, into as many spare places as there may be entries.
#[repr(C)]
pub struct Table {
    /// Outgrown ones are kept, since a signal handler's message may grow the table under a search.
    pub entries: *mut Entry,
    /// Of a first place's offset in bytes.
    pub mask: usize,
    pub version: &'static AtomicU64,
    length: usize,
    /// `None` for a message that the filter leaves out.
    counters: FxHashMap<Message, Option<Counter>>,
    unused_counters: Range<Counter>,
    /// Counts what is left out.
    sink: &'static AtomicU64,
}

impl Default for Table {
    fn default() -> Self {
        let mut table = Table {
            entries: std::ptr::null_mut(),
            mask: 0,
            version: session::runtime().version,
            length: 0,
            counters: FxHashMap::default(),
            unused_counters: 0..0,
            sink: Box::leak(Box::default()),
        };
        table.allocate(256);
        table
    }
}

impl Table {
    fn allocate(&mut self, places: usize) {
        self.entries = vec![FREE; places + places / 4 + 1].leak().as_mut_ptr();
        self.mask = (places - 1) * size_of::<Entry>();
    }

    /// The entry for this key, or else the free place for it.
    #[inline(always)]
    pub fn place(&self, class: usize, name: usize) -> *mut Entry {
        let hash = ((class ^ name) as u32 as usize).wrapping_mul(MULTIPLIER as usize) >> 20;
        // SAFETY: a run of entries ends before the spare places do.
        unsafe {
            let mut place = self.entries.byte_add(hash & self.mask);
            while ((*place).name != name || (*place).class != class) && (*place).name != 0 {
                place = place.add(1);
            }
            place
        }
    }

    /// The runtime has interned the selector.
    #[inline]
    pub fn entry(&mut self, class: usize, selector: usize) -> Entry {
        // SAFETY: the runtime passes a selector, and a place is always valid.
        let (name, known) = unsafe {
            let name = std::ptr::with_exposed_provenance::<usize>(selector).read();
            (name, *self.place(class, name))
        };
        if known.version == self.version.load(Relaxed) { known } else { self.fill(class, selector, name) }
    }

    #[cold]
    fn fill(&mut self, class: usize, selector: usize, name: usize) -> Entry {
        let session = session::get().expect("there is a session");
        let Task::Messages { filter, lists_each } = &session.task else { unreachable!("only that task has a table") };
        // SAFETY: they are those of a message that is being sent.
        let answer = unsafe { (session::runtime().answer)(class, selector) };
        let message = Message {
            class: text(answer.class_name).unwrap_or_default(),
            owner: text(answer.owner_name),
            is_class_method: answer.is_class_method,
            selector: text(answer.selector).unwrap_or_default(),
        };
        let asks_for_method = message.selector == "methodForSelector:";
        let counter = *self.counters.entry(message).or_insert_with_key(|message| {
            filter.accepts(message).then_some(())?;
            if self.unused_counters.is_empty() {
                let first = session.board.add_counters(COUNTERS_AT_ONCE as usize)?;
                self.unused_counters = first..first + COUNTERS_AT_ONCE;
            }
            self.unused_counters
                .next()
                .inspect(|&counter| _ = session::send(&Record::Message(counter, message.clone())))
        });
        let listed_as = counter.filter(|_| *lists_each);
        let entry = Entry {
            name,
            class,
            version: answer.version,
            imp: if listed_as.is_some() || asks_for_method { 0 } else { answer.imp },
            counter: counter.map_or(self.sink, |counter| session.board.counter(counter)),
            slot: 0,
            serves_lookups: answer.serves_lookups,
            serves_selector: 0,
            listed_as,
            asks_for_method,
        };
        self.insert(entry);
        entry
    }

    fn insert(&mut self, entry: Entry) {
        // SAFETY: a place is always valid.
        self.length += usize::from(unsafe { self.place(entry.class, entry.name).replace(entry) }.name == 0);
        let places = self.mask / size_of::<Entry>() + 1;
        if self.length == places / 4 {
            // SAFETY: that is the length that `allocate` gave it, and it is never freed.
            let old = unsafe { std::slice::from_raw_parts(self.entries, places + places / 4 + 1) };
            self.allocate(2 * places);
            self.length = 0;
            old.iter().filter(|entry| entry.name != 0).for_each(|&entry| self.insert(entry));
        }
    }
}
