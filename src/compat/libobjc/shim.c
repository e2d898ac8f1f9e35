/* The variadic half of _objc_abort. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void robjc_gcc_abort(const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format ? format : "aborted", arguments);
    va_end(arguments);
    size_t length = strlen(message);
    dprintf(STDERR_FILENO, "objc[%d]: %s%s", (int)getpid(), message, length && message[length - 1] == '\n' ? "" : "\n");
    abort();
}
