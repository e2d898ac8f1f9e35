// Darwin's extended attributes, on Linux's. A position has a meaning only for resource forks.
#include <linux/limits.h>
#include <stdio.h>
#include <sys/xattr.h>

// One byte longer than the kernel allows, so that it refuses a name that was cut short.
typedef char LinuxName[XATTR_NAME_MAX + 2];

static const char *inUserNamespace(const char *name, LinuxName buffer) {
    snprintf(buffer, sizeof(LinuxName), "user.%s", name);
    return buffer;
}

__attribute__((overloadable)) ssize_t getxattr(const char *path, const char *name, void *value, size_t size,
                                               uint32_t position, int options) {
    name = inUserNamespace(name, (LinuxName){});
    return options & XATTR_NOFOLLOW ? lgetxattr(path, name, value, size) : getxattr(path, name, value, size);
}

__attribute__((overloadable)) int setxattr(const char *path, const char *name, const void *value, size_t size,
                                           uint32_t position, int options) {
    name = inUserNamespace(name, (LinuxName){});
    int flags = options & (XATTR_CREATE | XATTR_REPLACE);
    return options & XATTR_NOFOLLOW ? lsetxattr(path, name, value, size, flags) : setxattr(path, name, value, size, flags);
}

__attribute__((overloadable)) int removexattr(const char *path, const char *name, int options) {
    name = inUserNamespace(name, (LinuxName){});
    return options & XATTR_NOFOLLOW ? lremovexattr(path, name) : removexattr(path, name);
}
