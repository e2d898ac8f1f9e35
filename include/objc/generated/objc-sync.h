/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Takes an object's recursive lock, and returns `OBJC_SYNC_SUCCESS`. Nil takes no lock. */
OBJC_EXPORT int objc_sync_enter(id object);

/* Gives up an object's lock once. Returns `OBJC_SYNC_NOT_OWNING_THREAD_ERROR` if this thread does not hold it. */
OBJC_EXPORT int objc_sync_exit(id object);

/* Takes an object's recursive lock, unless another thread holds it. */
OBJC_EXPORT BOOL objc_sync_try_enter(id object);
