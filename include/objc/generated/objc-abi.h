/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* `[class alloc]`. */
OBJC_EXPORT id objc_alloc(Class cls) OBJC_RETURNS_RETAINED;

/* `[class allocWithZone:nil]`. */
OBJC_EXPORT id objc_allocWithZone(Class cls) OBJC_RETURNS_RETAINED;

/* `[[class alloc] init]`. */
OBJC_EXPORT id objc_alloc_init(Class cls) OBJC_RETURNS_RETAINED;

/* Calls `copy` to copy a C++ value to or from an atomic property. */
OBJC_EXPORT void objc_copyCppObjectAtomic(void *destination, const void *source, void (*copy)(void*, const void*));

/* The GNU runtimes' name for `objc_copyStruct`. */
OBJC_EXPORT void objc_copyPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL has_strong);

/* Copies a struct to or from a property. */
OBJC_EXPORT void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL has_strong);

/* Calls `copy` to copy a C++ value out of an atomic property. */
OBJC_EXPORT void objc_getCppObjectAtomic(void *destination, const void *source, void (*copy)(void*, const void*));

/* The object at `offset` in `owner`. An atomic get retains and autoreleases it. */
OBJC_EXPORT id objc_getProperty(id owner, SEL selector, ptrdiff_t offset, BOOL atomic);

/* Copies a struct out of a property. */
OBJC_EXPORT void objc_getPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL has_strong);

/* Reads a class reference that may point to a stub, whose initializer then gives the class. */
OBJC_EXPORT Class objc_loadClassref(Class *reference);

/* `[object class]`. */
OBJC_EXPORT Class objc_opt_class(id object);

/* `[object isKindOfClass:class]`. */
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id object, Class cls);

/* `[class new]`. */
OBJC_EXPORT id objc_opt_new(Class cls) OBJC_RETURNS_RETAINED;

/* `[object respondsToSelector:selector]`. */
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id object, SEL selector);

/* `[object self]`. */
OBJC_EXPORT id objc_opt_self(id object);

/* Calls `copy` to copy a C++ value into an atomic property. */
OBJC_EXPORT void objc_setCppObjectAtomic(void *destination, const void *source, void (*copy)(void*, const void*));

/* Stores `value` at `offset` in `owner`: retained if `copy` is 0, a mutable copy if it is 2, and otherwise a copy. */
OBJC_EXPORT void objc_setProperty(id owner, SEL selector, ptrdiff_t offset, id value, BOOL atomic, signed char copy);

/* Copies a struct into a property. */
OBJC_EXPORT void objc_setPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL has_strong);

/* The setter of an atomic, retaining property. */
OBJC_EXPORT void objc_setProperty_atomic(id owner, SEL selector, id value, ptrdiff_t offset);

/* The setter of an atomic, copying property. */
OBJC_EXPORT void objc_setProperty_atomic_copy(id owner, SEL selector, id value, ptrdiff_t offset);

/* The setter of a nonatomic, retaining property. */
OBJC_EXPORT void objc_setProperty_nonatomic(id owner, SEL selector, id value, ptrdiff_t offset);

/* The setter of a nonatomic, copying property. */
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id owner, SEL selector, id value, ptrdiff_t offset);
