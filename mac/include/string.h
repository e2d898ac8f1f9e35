/* glibc's header, with the BSD functions that it lacks. */
#ifndef ROBJC_MAC_STRING_H
#define ROBJC_MAC_STRING_H

#pragma GCC system_header
#include_next <string.h>

/* The symbols have other names, so as not to take the place of a program's own or of libbsd's. */
__BEGIN_DECLS
#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *to, const char *from, size_t size) __asm__("robjc_strlcpy");
size_t strlcat(char *to, const char *from, size_t size) __asm__("robjc_strlcat");
#endif
char *strnstr(const char *text, const char *wanted, size_t length) __asm__("robjc_strnstr");

/* glibc has these, but declares them only on request. */
#ifndef __USE_GNU
char *strcasestr(const char *text, const char *wanted);
void *memmem(const void *bytes, size_t length, const void *wanted, size_t wantedLength);
#endif
__END_DECLS

#endif
