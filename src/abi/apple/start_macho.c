/* Linked into every Mach-O image that uses robjc, to have its +load methods called once its dependencies are ready.
 * Mach-O runs initializers in link order, so +load precedes the image's constructors if this object precedes theirs. */

extern void _robjc_macho_start(const void *header);
extern const char __dso_handle __attribute__((visibility("hidden")));

__attribute__((constructor)) static void start(void) { _robjc_macho_start(&__dso_handle); }
