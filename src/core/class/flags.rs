//! A class's state, and its *object model*: how its instances are laid out and counted, which it inherits from its root.

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
    pub struct Flags: u32 {
        const META = 1 << 0;
        /// `+initialize` has ended, for this class and its superclasses.
        const INITIALIZED = 1 << 1;
        const LOAD_SCHEDULED = 1 << 2;
        /// Made through the API, so it can be disposed of.
        const DYNAMIC = 1 << 3;
        /// Allocated and not yet registered.
        const CONSTRUCTING = 1 << 4;
        /// One of the runtime's own classes: a later class of the same name takes the name silently.
        const YIELDS_NAME = 1 << 5;
        /// Its `ro` methods are the ones that the `DEFAULT_` flags stand for.
        const TRUSTED_ROOT = 1 << 6;

        // The runtime may do these methods' work directly, without a message. See `overrides`.
        const DEFAULT_COUNTING = 1 << 7;
        const DEFAULT_ALLOC = 1 << 8;
        const DEFAULT_INIT = 1 << 9;
        const DEFAULT_DEALLOC = 1 << 10;
        const DEFAULT_CORE = 1 << 11;

        /// The runtime allocates instances with a count behind them. Only a root class can ask for it.
        const COUNT_TRAILER = 1 << 12;
        /// The runtime allocates instances with a count in front of them.
        const COUNT_HEADER = 1 << 13;
        /// Its root class may lack any of the basic methods, such as `+retain`, `-autorelease` and `-copyWithZone:`.
        const BARE_ROOT = 1 << 14;
        /// Instances are constants.
        const PERMANENT_INSTANCES = 1 << 15;
        const FORBIDS_ASSOCIATIONS = 1 << 16;
        /// It or a superclass has `.cxx_construct`.
        const HAS_CXX_CONSTRUCT = 1 << 17;
        /// It or a superclass has `.cxx_destruct`.
        const HAS_CXX_DESTRUCT = 1 << 18;
        /// Giving an object this class tells of its death.
        const MARKS_DEATH = 1 << 19;
        /// The last release sends `_objc_initiateDealloc`, not `dealloc`.
        const CUSTOM_DEALLOC_INITIATION = 1 << 20;

        /// It shares its metaclass with a duplicate or with its original.
        const SHARED = 1 << 21;
        const INITIALIZE_BEGUN = 1 << 22;
        /// `_ARCCompliantRetainRelease` means nothing: some root classes have it even when built to count for themselves.
        const COUNTS_ITSELF = 1 << 23;
        /// `+retain` and its relatives are the root's, which do nothing. One of the `DEFAULT_` flags.
        const DEFAULT_CLASS_COUNTING = 1 << 24;
        /// One of the runtime's own classes that a library is expected to replace. What waits for the name skips it.
        const STAND_IN = 1 << 25;
    }
}

impl Flags {
    pub const DEFAULTS: Flags = Flags::DEFAULT_COUNTING
        .union(Flags::DEFAULT_CLASS_COUNTING)
        .union(Flags::DEFAULT_ALLOC)
        .union(Flags::DEFAULT_INIT)
        .union(Flags::DEFAULT_DEALLOC)
        .union(Flags::DEFAULT_CORE);

    /// The part of the object model that a metaclass shares with its class.
    pub const SHARED_WITH_METACLASS: Flags = Flags::BARE_ROOT.union(Flags::COUNTS_ITSELF);

    const INHERITED: Flags = Flags::SHARED_WITH_METACLASS
        .union(Flags::COUNT_HEADER)
        .union(Flags::COUNT_TRAILER)
        .union(Flags::PERMANENT_INSTANCES)
        .union(Flags::FORBIDS_ASSOCIATIONS)
        .union(Flags::HAS_CXX_CONSTRUCT)
        .union(Flags::HAS_CXX_DESTRUCT)
        .union(Flags::CUSTOM_DEALLOC_INITIATION);

    /// These flags in a subclass of a class with `superclass`.
    pub fn under(self, superclass: Flags) -> Flags {
        (self - Flags::COUNT_TRAILER) | superclass & Flags::INHERITED
    }
}
