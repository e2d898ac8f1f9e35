/* Linked into every image of robjc-rust. It has the runtime point the image's class symbols at Foundation's classes. */

extern void _robjc_rust_start(const void *inside);

/* The first keeps Foundation among the image's dependencies under --as-needed. Binding the second makes Foundation
 * register before this image goes on. */
extern const char __objc_class_name_NSObject, _OBJC_CLASS_NSObject;
static const char *const foundation[] = {&__objc_class_name_NSObject, &_OBJC_CLASS_NSObject};

static void start(void) { _robjc_rust_start(foundation); }

/* Before every other constructor of the image. */
__attribute__((used, section(".init_array.00000"))) static void (*run_first)(void) = start;
