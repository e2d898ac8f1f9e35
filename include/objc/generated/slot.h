/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* The slot of the method that the class has or inherits, or null. It sends no message. */
OBJC_EXPORT struct objc_slot *objc_get_slot(Class cls, SEL selector);

/* `objc_get_slot` with the shorter slot, which stays right while `objc_method_cache_version` equals `*version`. */
OBJC_EXPORT struct objc_slot2 *objc_get_slot2(Class cls, SEL selector, uint64_t *version);

/* The slot whose method handles this message. `objc_proxy_lookup` may replace `*receiver`. The sender is ignored. */
OBJC_EXPORT struct objc_slot *objc_msg_lookup_sender(id *receiver, SEL selector, id sender);

/* The slot for a message to `super`, searching from the class that `target` names. */
OBJC_EXPORT struct objc_slot *objc_slot_lookup_super(struct objc_super *target, SEL selector);

/* `objc_slot_lookup_super` with the shorter slot. */
OBJC_EXPORT struct objc_slot2 *objc_slot_lookup_super2(struct objc_super *target, SEL selector);

/* The slot whose method handles this message. It stays right while `objc_method_cache_version` equals `*version`. */
OBJC_EXPORT struct objc_slot2 *objc_slot_lookup_version(id *receiver, SEL selector, uint64_t *version);
#endif
