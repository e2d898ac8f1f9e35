//! The records of the event log: the one definition that the runtime writes and the `robjc` tool reads.
//!
//! Both crates compile this file. Each brings its own `records!`, which adds writing or reading, and its own types for
//! text, so that the runtime borrows what the tool has to own. A record is a line of JSON, `[stamp, event]`, in
//! which a struct is the array of its fields and an event is `{"Name": fields}`.

use super::{Address, Path, Text};

/// Raised with every change here that a release has, since the tool may meet the runtime of another release.
pub const VERSION: u32 = 2;

records! {
    pub enum Event {
        /// Always a run's first record.
        Start { executable: Path, runtime: Option<File> },
        /// A forked child's first record. It knows what the first `records` records of `parent` said.
        Forked { parent: u32, records: u64 },
        /// It comes before the first record that has an address inside the file.
        File(File),
        ImageMapped { header: Address },
        ImageInitialized { header: Address },
        Class(Class),
        Category(Category),
        /// Here and elsewhere, sizes cover class and metaclass.
        Realized { class: Address, rw_bytes: u64 },
        /// The thread has just realized this class, and any superclass that needed it, for this caller. `entry` is in the
        /// runtime's function that it called.
        Requested { class: Address, entry: Option<Address>, frames: Vec<Frame> },
        /// The class or its metaclass got an rwe.
        Extended { class: Address },
        /// The API gave the class something other than a method.
        Amended { class: Address, addition: Text },
        Disposed { class: Address },
        Attached { class: Address, category: Address },
        /// `stack` is the stack pointer at the time: frames above it are outside the call.
        Load { class: Address, name: Text, category: Option<Text>, imp: Address, stack: Address },
        Initialize(Initialize),
        /// The thread's innermost +load or +initialize is over.
        End {},
        MethodAdded { class: Address, is_meta: bool, method: Method, frames: Vec<Frame> },
        /// Each method comes with its new implementation.
        MethodReplaced { method: Method, frames: Vec<Frame> },
        MethodsExchanged { methods: (Method, Method), frames: Vec<Frame> },
        /// At exit, for each realized class.
        Shape(Shape),
        /// At exit, for each association.
        Association(Association),
        /// The records made at exit are complete.
        Exit {},
    }

    /// When and where an event happened.
    pub struct Stamp {
        /// [`VERSION`]. It stays first in every release.
        pub version: u32,
        /// Tells apart the programs that share a log: fork keeps it, exec starts another.
        pub run: u64,
        pub pid: u32,
        pub tid: u64,
        /// The monotonic clock.
        pub ns: u64,
        /// How long this thread has spent on earlier records.
        pub overhead: u64,
    }

    pub struct File {
        pub start: Address,
        pub end: Address,
        pub path: Path,
    }

    pub struct Class {
        pub address: Address,
        pub name: Text,
        pub superclass: Option<Address>,
        /// It is the runtime's own, and gives up its name to any other class.
        pub is_built_in: bool,
        /// It was built through the API, which gave it an rwe.
        pub has_rwe: bool,
        pub ro_bytes: u64,
        pub instance_methods: Vec<Method>,
        pub class_methods: Vec<Method>,
    }

    pub struct Category {
        /// Somewhere in its image; unique among the categories of its class.
        pub address: Address,
        pub name: Text,
        pub class: Address,
        pub class_name: Text,
        pub instance_methods: Vec<Method>,
        pub class_methods: Vec<Method>,
    }

    pub struct Initialize {
        pub class: Address,
        pub name: Text,
        pub imp: Option<Address>,
        pub cause: Option<Message>,
        pub frames: Vec<Frame>,
        pub stack: Address,
    }

    pub struct Shape {
        pub class: Address,
        pub superclass: Option<Address>,
        pub instance_size: u64,
        /// Name and type encoding.
        pub ivars: Vec<(Text, Text)>,
        pub properties: Vec<Text>,
        pub protocols: Vec<Text>,
        pub rwe_count: u64,
        pub rwe_bytes: u64,
    }

    pub struct Method {
        pub address: Address,
        pub selector: Text,
        pub imp: Address,
    }

    /// Innermost frames come first.
    pub struct Frame {
        /// Inside the call instruction.
        pub position: Address,
        pub function: Address,
        pub stack: Address,
    }

    pub struct Message {
        pub class: Text,
        pub is_meta: bool,
        pub selector: Text,
    }

    pub struct Association {
        pub owner: Object,
        pub key: Address,
        pub key_selector: Option<Text>,
        pub policy: u64,
        pub value: Object,
    }

    /// It may be dead, so the runtime gives what its isa says without following it.
    pub struct Object {
        pub address: Address,
        pub class: Address,
    }
}
