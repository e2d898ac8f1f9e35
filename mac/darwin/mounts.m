// Darwin's descriptions of file systems, from statvfs and the table of mounts.
#include <mntent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>

static int measure(const char *path, struct statfs *result) {
    struct statvfs sizes;
    if (statvfs(path, &sizes) != 0) return -1;
    *result = (struct statfs){
        .f_bsize = (uint32_t)sizes.f_frsize, .f_iosize = (int32_t)sizes.f_bsize, .f_flags = sizes.f_flag & ST_RDONLY ? MNT_RDONLY : 0,
        .f_blocks = sizes.f_blocks, .f_bfree = sizes.f_bfree, .f_bavail = sizes.f_bavail, .f_files = sizes.f_files, .f_ffree = sizes.f_ffree,
    };
    return 0;
}

static void name(struct statfs *result, const struct mntent *mount) {
    strlcpy(result->f_fstypename, mount->mnt_type, sizeof result->f_fstypename);
    strlcpy(result->f_mntonname, mount->mnt_dir, sizeof result->f_mntonname);
    strlcpy(result->f_mntfromname, mount->mnt_fsname, sizeof result->f_mntfromname);
}

static void forEachMount(void (^visit)(const struct mntent *)) {
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table) return;
    struct mntent mount;
    char text[8192];
    while (getmntent_r(table, &mount, text, sizeof text)) visit(&mount);
    endmntent(table);
}

int statfs(const char *path, struct statfs *result) {
    char *real = measure(path, result) == 0 ? realpath(path, NULL) : NULL;
    if (!real) return -1;
    forEachMount(^(const struct mntent *mount) {
        size_t length = strlen(mount->mnt_dir);
        int holdsPath = strncmp(real, mount->mnt_dir, length) == 0 && (length == 1 || real[length] == '/' || !real[length]);
        if (holdsPath && length >= strlen(result->f_mntonname)) name(result, mount);
    });
    free(real);
    return 0;
}

int getmntinfo(struct statfs **list, int flags) {
    static __thread struct statfs *mounts;
    __block int count = 0;
    forEachMount(^(const struct mntent *mount) {
        struct statfs *longer = realloc(mounts, (count + 1) * sizeof *mounts);
        if (longer) mounts = longer;
        if (longer && measure(mount->mnt_dir, &mounts[count]) == 0) name(&mounts[count++], mount);
    });
    *list = mounts;
    return count;
}
