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
__END_DECLS

#endif
