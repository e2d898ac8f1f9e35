/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* `[object autorelease]`. */
OBJC_EXPORT id objc_autorelease(id object);

/* Ends a pool and any begun after it, releasing their objects. Ending one twice is fatal. */
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);

/* Begins an autorelease pool on this thread, and returns its token. */
OBJC_EXPORT void *objc_autoreleasePoolPush(void);

/* Autoreleases a function's result, unless its caller takes the reference over. */
OBJC_EXPORT id objc_autoreleaseReturnValue(id object);

/* `objc_retainAutoreleasedReturnValue`, for a caller that has no marker instruction. */
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id object);

/* Gives the weak variable `to` its first value from `from`. */
OBJC_EXPORT void objc_copyWeak(id *to, id *from);

/* Ends a weak variable's life. */
OBJC_EXPORT void objc_destroyWeak(id *location);

/* Gives a weak variable its first value, as `objc_storeWeak` would. */
OBJC_EXPORT id objc_initWeak(id *location, id value);

/* A weak variable's object, retained; nil once that object is deallocating. */
OBJC_EXPORT id objc_loadWeakRetained(id *location) OBJC_RETURNS_RETAINED;

/* Gives the weak variable `to` its first value from `from`, which may become nil. */
OBJC_EXPORT void objc_moveWeak(id *to, id *from);

/* `[object release]`. */
OBJC_EXPORT void objc_release(id object);

/* `[object retain]`. */
OBJC_EXPORT id objc_retain(id object);

/* `[[object retain] autorelease]`. */
OBJC_EXPORT id objc_retainAutorelease(id object);

/* Retains and autoreleases a function's result, unless its caller is about to claim it. */
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id object);

/* Retains the result of the call just made, or takes over the reference that it was returned with. */
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id object);

/* `_Block_copy` under the name that ARC calls. */
OBJC_EXPORT id objc_retainBlock(id block);

/* The older name of `objc_retainAutorelease`. */
OBJC_EXPORT id objc_retain_autorelease(id object);

/* Retains `value`, stores it in a strong variable, and releases what was there. */
OBJC_EXPORT void objc_storeStrong(id *location, id value);

/* Releases the reference that the call just made returned, if it can be taken over. */
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id object);

#if defined(__linux__)
/* How many releases of one object this thread's autorelease pools hold. */
OBJC_EXPORT unsigned long objc_arc_autorelease_count_for_object_np(id object);

/* How many releases this thread's autorelease pools hold. */
OBJC_EXPORT unsigned long objc_arc_autorelease_count_np(void);

/* Clears the weak references to a dying object. Returns NO, and does nothing, if the runtime knows it to be alive. */
OBJC_EXPORT BOOL objc_delete_weak_refs(id object);

/* Takes from an object's retain count. If that was the last reference, clears weak references to it and returns YES. */
OBJC_EXPORT BOOL objc_release_fast_no_destroy_np(id object);

/* Takes from an object's retain count without a message, and sends `-dealloc` if that was the last reference. */
OBJC_EXPORT void objc_release_fast_np(id object);

/* Adds to an object's retain count, without a message. */
OBJC_EXPORT id objc_retain_fast_np(id object);

/* An object's retain count, or 0 once it is deallocating. */
OBJC_EXPORT size_t object_getRetainCount_np(id object);
#endif
