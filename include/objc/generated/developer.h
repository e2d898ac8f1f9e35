/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* Warns if developer mode is asked for: a class that is loaded again never replaces the first. */
OBJC_EXPORT void objc_setDeveloperMode_np(enum objc_developer_mode_np mode);
#endif
