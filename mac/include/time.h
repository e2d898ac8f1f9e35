/* glibc's header, with what it declares only on request and Darwin's always. */
#ifndef ROBJC_MAC_TIME_H
#define ROBJC_MAC_TIME_H

#include_next <time.h>

#ifndef __USE_XOPEN
__BEGIN_DECLS
char *strptime(const char *text, const char *format, struct tm *time);
__END_DECLS
#endif

#endif
