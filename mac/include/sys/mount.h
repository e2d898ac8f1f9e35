/* glibc's header, with Darwin's description of a file system. After it, `statfs` names Darwin's structure and function. */
#ifndef ROBJC_MAC_SYS_MOUNT_H
#define ROBJC_MAC_SYS_MOUNT_H

#pragma GCC system_header
#include_next <sys/mount.h>
#include <stdint.h>
#include <sys/statfs.h>

#define MNT_RDONLY 1
#define MNT_WAIT 1
#define MNT_NOWAIT 2

struct robjc_statfs {
    uint32_t f_bsize;
    int32_t f_iosize;
    uint64_t f_blocks, f_bfree, f_bavail, f_files, f_ffree;
    uint32_t f_flags;
    char f_fstypename[16], f_mntonname[1024], f_mntfromname[1024];
};

__BEGIN_DECLS
int robjc_statfs(const char *path, struct robjc_statfs *result);
/* The list lasts until this thread's next call. */
int getmntinfo(struct robjc_statfs **list, int flags);
__END_DECLS

#define statfs robjc_statfs

#endif
