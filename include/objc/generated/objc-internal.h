/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Calls `function` before each `+initialize`, and at once for each class whose `+initialize` has begun. */
OBJC_EXPORT void _objc_addWillInitializeClassFunc(void (*function)(void*, Class), void *context);
