/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* The types of a method that the protocol declares or inherits, with class names and block signatures. GCC's ABI and
 GNUstep's 1.x have only the plain types. Null if there is no such method, or it was added at run time. */
OBJC_EXPORT const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL selector, BOOL required, BOOL instance);

#if defined(__linux__)
/* The class of this name. If there is none, it ends the program. */
OBJC_EXPORT Class objc_get_class(const char *name);

/* The metaclass of the class of this name. If there is none, it ends the program. */
OBJC_EXPORT Class objc_get_meta_class(const char *name);

/* The same as `objc_getClass`. */
OBJC_EXPORT Class objc_lookup_class(const char *name);
#endif
