/* Asks the runtime one question, as a scripting language's bridge would. */
void *objc_getClass(const char *name);

__attribute__((constructor)) static void ask(void) { objc_getClass("NSObject"); }
