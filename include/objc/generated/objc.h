/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* The selector's name. A `SEL` is not itself a string. */
OBJC_EXPORT const char *sel_getName(SEL selector);

/* The one untyped selector of this name. The name is copied. */
OBJC_EXPORT SEL sel_registerName(const char *name);

/* The same as `sel_registerName`. */
OBJC_EXPORT SEL sel_getUid(const char *name);

/* Whether this is a selector that the runtime knows. Any pointer may be passed. */
OBJC_EXPORT BOOL sel_isMapped(SEL selector);
