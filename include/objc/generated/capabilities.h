/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* Whether the runtime has one of the `OBJC_CAP_` capabilities. */
OBJC_EXPORT int objc_test_capability(int capability);
#endif
