/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Replaces the functions that retain and release captured objects, and adds one that is told of each dying block. */
OBJC_EXPORT void _Block_use_RR2(const Block_callbacks_RR *callbacks);
