/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* The same as `class_createInstance`. */
OBJC_EXPORT id objc_allocate_object(Class cls, int extra_bytes);

/* Does nothing. */
OBJC_EXPORT void objc_assertRegisteredThreadWithCollector(void);

/* Stores the value, without retaining it, and returns it. */
OBJC_EXPORT id objc_assign_global(id value, id *place);

/* Stores the value this far into the owner, without retaining it, and returns it. */
OBJC_EXPORT id objc_assign_ivar(id value, id owner, ptrdiff_t offset);

/* Stores the value, without retaining it, and returns it. */
OBJC_EXPORT id objc_assign_strongCast(id value, id *place);

/* Stores the value, without retaining it, and returns it. */
OBJC_EXPORT id objc_assign_weak(id value, id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapGlobal(id expected, id replacement, volatile id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapGlobalBarrier(id expected, id replacement, volatile id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapInstanceVariable(id expected, id replacement, volatile id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapInstanceVariableBarrier(id expected, id replacement, volatile id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapPtr(id expected, id replacement, volatile id *place);

/* Atomically stores `replacement` if the variable holds `expected`, and says whether it did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapPtrBarrier(id expected, id replacement, volatile id *place);

/* Does nothing. */
OBJC_EXPORT void objc_clear_stack(unsigned long options);

/* Does nothing. */
OBJC_EXPORT void objc_collect(unsigned long options);

/* Always NO. */
OBJC_EXPORT BOOL objc_collectingEnabled(void);

/* Always NO. */
OBJC_EXPORT BOOL objc_collecting_enabled(void);

/* Does nothing. */
OBJC_EXPORT void objc_finalizeOnMainThread(Class cls);

/* Always NO. */
OBJC_EXPORT BOOL objc_is_finalized(void *object);

/* The same as `memmove`. */
OBJC_EXPORT void *objc_memmove_collectable(void *to, const void *from, size_t size);

/* Reads the variable. */
OBJC_EXPORT id objc_read_weak(id *place);

/* Does nothing. */
OBJC_EXPORT void objc_registerThreadWithCollector(void);

/* Does nothing. */
OBJC_EXPORT void objc_set_collection_ratio(size_t ratio);

/* Does nothing. */
OBJC_EXPORT void objc_set_collection_threshold(size_t bytes);

/* Does nothing. */
OBJC_EXPORT void objc_startCollectorThread(void);

/* Does nothing. */
OBJC_EXPORT void objc_unregisterThreadWithCollector(void);
#endif
