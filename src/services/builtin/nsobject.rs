//! `NSObject`. A class that has no method of some name gets the instance method, as under any root class.

use super::{introspection as ask, lifetime, protocol, sending};
use crate::core::class::Flags;
use crate::core::class::list::{IvarEntry, List};
use crate::core::dispatch::Sel;
use crate::core::object::Object;

#[unsafe(export_name = "OBJC_IVAR_$_NSObject.isa")]
static ISA_OFFSET: usize = 0;

static IVARS: List<IvarEntry, 1> = List::new([IvarEntry {
    offset: (&raw const ISA_OFFSET).cast_mut().cast(),
    name: c"isa".as_ptr(),
    types: c"#".as_ptr(),
    alignment: 3,
    size: 8,
}]);

static_class! {
    #[unsafe(export_name = "OBJC_CLASS_$_NSObject")] pub static NS_OBJECT;
    #[unsafe(export_name = "OBJC_METACLASS_$_NSObject")] pub static NS_OBJECT_META;
    name: c"NSObject", size: 8, flags: Flags::COUNT_TRAILER.union(Flags::TRUSTED_ROOT).union(Flags::STAND_IN),
    instance: {
        ivars: (&raw const IVARS).cast(),
        protocols: (&raw const protocol::ROOT_PROTOCOLS).cast(),
        properties: (&raw const protocol::ROOT_PROPERTIES).cast(),
        methods: method_list![
            (c"init", c"@16@0:8", itself),
            (c"dealloc", c"v16@0:8", lifetime::dealloc),
            (c"finalize", c"v16@0:8", nothing),
            (c"retain", c"@16@0:8", lifetime::retain),
            (c"release", c"Vv16@0:8", lifetime::release),
            (c"autorelease", c"@16@0:8", lifetime::autorelease),
            (c"retainCount", c"Q16@0:8", lifetime::retain_count),
            (c"_tryRetain", c"c16@0:8", lifetime::try_retain),
            (c"_isDeallocating", c"c16@0:8", lifetime::is_deallocating),
            (c"allowsWeakReference", c"c16@0:8", lifetime::allows_weak_reference),
            (c"retainWeakReference", c"c16@0:8", lifetime::retain_weak_reference),
            (c"copy", c"@16@0:8", lifetime::copy),
            (c"mutableCopy", c"@16@0:8", lifetime::mutable_copy),
            (c"zone", c"^{_NSZone=}16@0:8", zero),
            (c"self", c"@16@0:8", itself),
            (c"class", c"#16@0:8", ask::class),
            (c"superclass", c"#16@0:8", ask::superclass),
            (c"isMemberOfClass:", c"c24@0:8#16", ask::is_member),
            (c"isKindOfClass:", c"c24@0:8#16", ask::is_kind),
            (c"respondsToSelector:", c"c24@0:8:16", ask::responds_to),
            (c"conformsToProtocol:", c"c24@0:8@16", ask::conforms),
            (c"hash", c"Q16@0:8", itself),
            (c"isEqual:", c"c24@0:8@16", ask::is_equal),
            (c"isProxy", c"c16@0:8", zero),
            (c"isFault", c"c16@0:8", zero),
            (c"description", c"@16@0:8", zero),
            (c"debugDescription", c"@16@0:8", ask::debug_description),
            (c"performSelector:", c"@24@0:8:16", sending::perform),
            (c"performSelector:withObject:", c"@32@0:8:16@24", sending::perform_with_one),
            (c"performSelector:withObject:withObject:", c"@40@0:8:16@24@32", sending::perform_with_two),
            (c"methodForSelector:", c"^?24@0:8:16", sending::method_for),
            (c"forwardingTargetForSelector:", c"@24@0:8:16", zero),
            (c"methodSignatureForSelector:", c"@24@0:8:16", sending::needs_foundation),
            (c"forwardInvocation:", c"v24@0:8@16", sending::forward_invocation),
            (c"doesNotRecognizeSelector:", c"v24@0:8:16", sending::does_not_recognize),
        ],
    },
    class: {
        methods: method_list![
            (c"load", c"v16@0:8", nothing),
            (c"initialize", c"v16@0:8", nothing),
            (c"new", c"@16@0:8", lifetime::new),
            (c"alloc", c"@16@0:8", lifetime::alloc),
            (c"allocWithZone:", c"@24@0:8^{_NSZone=}16", lifetime::alloc_with_zone),
            (c"init", c"@16@0:8", itself),
            (c"dealloc", c"v16@0:8", nothing),
            (c"retain", c"@16@0:8", itself),
            (c"release", c"Vv16@0:8", nothing),
            (c"autorelease", c"@16@0:8", itself),
            (c"retainCount", c"Q16@0:8", lifetime::retain_count),
            (c"_tryRetain", c"c16@0:8", yes),
            (c"_isDeallocating", c"c16@0:8", zero),
            (c"allowsWeakReference", c"c16@0:8", yes),
            (c"retainWeakReference", c"c16@0:8", yes),
            (c"copy", c"@16@0:8", itself),
            (c"copyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
            (c"mutableCopy", c"@16@0:8", itself),
            (c"mutableCopyWithZone:", c"@24@0:8^{_NSZone=}16", itself),
            (c"zone", c"^{_NSZone=}16@0:8", zero),
            (c"self", c"@16@0:8", itself),
            (c"class", c"#16@0:8", itself),
            (c"superclass", c"#16@0:8", ask::class_superclass),
            (c"isMemberOfClass:", c"c24@0:8#16", ask::class_is_member),
            (c"isKindOfClass:", c"c24@0:8#16", ask::class_is_kind),
            (c"isSubclassOfClass:", c"c24@0:8#16", ask::is_subclass),
            (c"isAncestorOfObject:", c"c24@0:8@16", ask::is_ancestor),
            (c"respondsToSelector:", c"c24@0:8:16", ask::class_responds_to),
            (c"instancesRespondToSelector:", c"c24@0:8:16", ask::instances_respond_to),
            (c"conformsToProtocol:", c"c24@0:8@16", ask::class_conforms),
            (c"hash", c"Q16@0:8", itself),
            (c"isEqual:", c"c24@0:8@16", ask::is_equal),
            (c"isProxy", c"c16@0:8", zero),
            (c"isFault", c"c16@0:8", zero),
            (c"description", c"@16@0:8", zero),
            (c"debugDescription", c"@16@0:8", ask::debug_description),
            (c"performSelector:", c"@24@0:8:16", sending::perform),
            (c"performSelector:withObject:", c"@32@0:8:16@24", sending::perform_with_one),
            (c"performSelector:withObject:withObject:", c"@40@0:8:16@24@32", sending::perform_with_two),
            (c"methodForSelector:", c"^?24@0:8:16", sending::method_for),
            (c"instanceMethodForSelector:", c"^?24@0:8:16", sending::instance_method_for),
            (c"resolveClassMethod:", c"c24@0:8:16", zero),
            (c"resolveInstanceMethod:", c"c24@0:8:16", zero),
            (c"forwardingTargetForSelector:", c"@24@0:8:16", zero),
            (c"methodSignatureForSelector:", c"@24@0:8:16", sending::needs_foundation),
            (c"instanceMethodSignatureForSelector:", c"@24@0:8:16", sending::needs_foundation),
            (c"forwardInvocation:", c"v24@0:8@16", sending::forward_invocation),
            (c"doesNotRecognizeSelector:", c"v24@0:8:16", sending::does_not_recognize),
        ],
    },
}

// These serve every method that ignores its arguments and returns in an integer register.

pub(super) extern "C" fn itself(receiver: Object, _: Sel) -> Object {
    receiver
}

/// Also nil and `NO`.
pub(super) extern "C" fn zero() -> usize {
    0
}

extern "C" fn yes() -> usize {
    1
}

extern "C" fn nothing() {}
