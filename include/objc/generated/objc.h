/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* The name of an object's class, or "nil". */
OBJC_EXPORT const char *object_getClassName(id object);

/* The extra bytes that an object was allocated with. */
OBJC_EXPORT void *object_getIndexedIvars(id object);

/* The selector's name: one lasting pointer for each name. A `SEL` is not itself a string. */
OBJC_EXPORT const char *sel_getName(SEL selector);

/* The same as `sel_registerName`. */
OBJC_EXPORT SEL sel_getUid(const char *name);

/* Whether this is a selector that the runtime knows. Any pointer may be passed. */
OBJC_EXPORT BOOL sel_isMapped(SEL selector);

/* The one untyped selector of this name. The name is copied. */
OBJC_EXPORT SEL sel_registerName(const char *name);
