/* glibc's header, with what it declares only on request and Darwin's always. */
#ifndef ROBJC_MAC_STDIO_H
#define ROBJC_MAC_STDIO_H

#include_next <stdio.h>

#if !defined(__USE_GNU) && !__GLIBC_PREREQ(2, 38)
__BEGIN_DECLS
int asprintf(char **text, const char *format, ...) __printflike(2, 3);
int vasprintf(char **text, const char *format, __gnuc_va_list arguments) __printflike(2, 0);
__END_DECLS
#endif

#endif
