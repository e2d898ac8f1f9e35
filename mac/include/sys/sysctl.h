/* Facts about the machine, by name: hw.ncpu and its kin, hw.memsize, hw.pagesize, hw.machine and kern.os*. */
#ifndef ROBJC_MAC_SYS_SYSCTL_H
#define ROBJC_MAC_SYS_SYSCTL_H
#pragma GCC system_header

#include <stddef.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
int sysctlbyname(const char *name, void *value, size_t *size, void *newValue, size_t newSize);
__END_DECLS

#endif
