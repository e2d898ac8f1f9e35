//! Where runtimes answer differently, the answer that code from a class's compiler expects. With none of these, a class
//! behaves as in objc4.

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
    pub struct Conventions: u32 {
        /// Asking about a method sends `+initialize`.
        const QUERIES_INITIALIZE = 1 << 0;
        /// The resolver is asked at every unhandled message, and never by `class_respondsToSelector`.
        const RESOLVES_EVERY_SEND = 1 << 1;
        /// A missing class method is put to `+resolveClassMethod:` alone, not to the root's instance resolver too.
        const ONE_CLASS_RESOLVER = 1 << 2;
        /// An unhandled message may go to `-forward::` or `-doesNotRecognize:`.
        const FORWARDS_WITH_FRAME = 1 << 3;
        /// Methods added through the API have typed selectors.
        const TYPED_SELECTORS = 1 << 4;
        /// `class_getInstanceSize` does not round up to a word.
        const EXACT_SIZE = 1 << 5;
        /// A metaclass's version is 0, not 7.
        const UNMARKED_METACLASS = 1 << 6;
        /// `class_conformsToProtocol` asks the superclasses too.
        const INHERITS_CONFORMANCE = 1 << 7;
        /// `class_setSuperclass` sends `+initialize` to the new superclass of a class that has had its own.
        const INITIALIZES_NEW_SUPERCLASS = 1 << 8;
        /// `object_getInstanceVariable` and its setter pass a structure, union or array by address.
        const AGGREGATES_BY_ADDRESS = 1 << 9;
        /// With a trusted `+alloc`, even the first `objc_alloc` sends no message but `+initialize`.
        const ALLOCATES_WITHOUT_MESSAGE = 1 << 10;
        /// Storing a deallocating instance in a weak variable stores nil, and is not fatal.
        const DYING_WEAK_IS_NIL = 1 << 11;
        /// An exception does not retain the instance that it carries.
        const THROWN_UNRETAINED = 1 << 12;
        /// When `class_replaceMethod` overrides an inherited method, it returns that one's function instead of null.
        const REPLACING_GIVES_INHERITED = 1 << 13;
        /// Its compiler may have turned `[object retain]` into `objc_retain(object)`.
        const RETAINS_BY_FUNCTION = 1 << 14;
        /// An exception lets go of its instance as a handler gets it, since the handler may free it outright.
        const THROWN_UNTIL_CAUGHT = 1 << 20;
        /// `object_setClass` does not send `+initialize` to the new class.
        const ADOPTS_WITHOUT_INITIALIZE = 1 << 21;
        /// The functions that create, copy and dispose of instances do nothing for a class object.
        const IGNORES_CLASS_OBJECTS = 1 << 22;
        /// The runtime never calls the class's own `.cxx_construct` and `.cxx_destruct`: its program does.
        const CALLS_OWN_STRUCTORS = 1 << 23;
    }
}

impl Conventions {
    /// Those that a subclass can take over. The rest say how one class's own code was built.
    pub fn passed_on(self) -> Conventions {
        self - Conventions::REPLACING_GIVES_INHERITED
            - Conventions::RETAINS_BY_FUNCTION
            - Conventions::CALLS_OWN_STRUCTORS
    }
}
