/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* Returns 0: threads need no setting up. */
OBJC_EXPORT int __objc_init_thread_system(void);

/* Makes a condition. */
OBJC_EXPORT struct objc_condition *objc_condition_allocate(void);

/* Wakes all of a condition's waiters. Returns 0, or -1 for NULL. */
OBJC_EXPORT int objc_condition_broadcast(struct objc_condition *condition);

/* Wakes a condition's waiters and destroys it. Returns 0, or -1 for NULL. */
OBJC_EXPORT int objc_condition_deallocate(struct objc_condition *condition);

/* Wakes one of a condition's waiters. Returns 0, or -1 for NULL. */
OBJC_EXPORT int objc_condition_signal(struct objc_condition *condition);

/* Releases the mutex, waits, and takes it again. Returns 0, or -1 unless this thread holds the mutex exactly once. */
OBJC_EXPORT int objc_condition_wait(struct objc_condition *condition, struct objc_mutex *mutex);

/* Makes a recursive mutex. */
OBJC_EXPORT struct objc_mutex *objc_mutex_allocate(void);

/* Waits for a mutex and destroys it. Returns the depth that taking it reached, or -1 for NULL. */
OBJC_EXPORT int objc_mutex_deallocate(struct objc_mutex *mutex);

/* Takes a mutex. Returns how many times this thread now holds it, or -1 for NULL. */
OBJC_EXPORT int objc_mutex_lock(struct objc_mutex *mutex);

/* Like `objc_mutex_lock`, but returns -1 at once if another thread holds the mutex. */
OBJC_EXPORT int objc_mutex_trylock(struct objc_mutex *mutex);

/* Releases a mutex once. Returns how many times this thread still holds it, or -1 if it did not. */
OBJC_EXPORT int objc_mutex_unlock(struct objc_mutex *mutex);

/* Sets the function to call when the program detaches its first thread, and returns the previous one. */
OBJC_EXPORT objc_thread_callback objc_set_thread_callback(objc_thread_callback function);

/* Counts a thread that `objc_thread_detach` did not start. */
OBJC_EXPORT void objc_thread_add(void);

/* Sends a message with one object argument on a new thread. Returns the thread's identifier, or NULL on failure. */
OBJC_EXPORT void *objc_thread_detach(SEL selector, id receiver, id argument);

/* Ends the calling thread. */
OBJC_EXPORT int objc_thread_exit(void);

/* The pointer that the calling thread stored, or NULL. */
OBJC_EXPORT void *objc_thread_get_data(void);

/* The calling thread's priority, or -1 on failure. */
OBJC_EXPORT int objc_thread_get_priority(void);

/* The calling thread's identifier. */
OBJC_EXPORT void *objc_thread_id(void);

/* Stops counting the calling thread. */
OBJC_EXPORT void objc_thread_remove(void);

/* Stores one pointer for the calling thread. Returns 0. */
OBJC_EXPORT int objc_thread_set_data(void *value);

/* Sets the calling thread's priority to the nearest that its scheduling policy allows. Returns 0, or -1 on failure. */
OBJC_EXPORT int objc_thread_set_priority(int priority);

/* Lets other threads run. */
OBJC_EXPORT void objc_thread_yield(void);
#endif
