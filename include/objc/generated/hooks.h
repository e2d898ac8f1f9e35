/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* Fails with `ENOTSUP`, as in every runtime without `OBJC_CAP_TRACING`. */
OBJC_EXPORT int objc_registerTracingHook(SEL selector, objc_tracing_hook hook);
#endif
