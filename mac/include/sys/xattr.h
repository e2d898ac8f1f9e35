/* Extended attributes, also with Darwin's arguments. Those functions keep a name in Linux's namespace `user.`. */
#ifndef ROBJC_MAC_SYS_XATTR_H
#define ROBJC_MAC_SYS_XATTR_H

#pragma GCC system_header
#include_next <sys/xattr.h>
#include <errno.h>
#include <stdint.h>

#define XATTR_NOFOLLOW 0x100
#ifndef ENOATTR
#define ENOATTR ENODATA
#endif

__BEGIN_DECLS
__attribute__((__overloadable__)) ssize_t getxattr(const char *path, const char *name, void *value, size_t size,
                                                   uint32_t position, int options) __asm__("robjc_getxattr");
__attribute__((__overloadable__)) int setxattr(const char *path, const char *name, const void *value, size_t size,
                                               uint32_t position, int options) __asm__("robjc_setxattr");
__attribute__((__overloadable__)) int removexattr(const char *path, const char *name, int options)
    __asm__("robjc_removexattr");
__END_DECLS

#endif
