// Stands in for libSystem. A function is glibc's or libgcc's, unless it is translated here or known to differ.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "dyld.h"

// How the names start of functions whose types or constants differ, and that no table translates.
static const char *const DIFFERENT[] = {
    "clock_", "fcntl", "getrlimit", "getrusage", "ioctl", "kill", "pthread_cond", "pthread_kill", "pthread_mutex",
    "pthread_once", "pthread_rwlock", "pthread_sigmask", "qsort_r", "raise", "sem_", "setrlimit", "shm", "sig",
    "strerror_r", "sysc",
};

static void *find(const struct export *table, const char *name) {
    while (table->name && strcmp(table->name, name)) table++;
    return table->address;
}

void *system_symbol(const char *name) {
    void *own = find(dyld_exports, name) ?: find(thread_exports, name) ?: find(system_exports, name);
    if (own) return own;
    for (size_t i = 0; i < sizeof DIFFERENT / sizeof *DIFFERENT; i++)
        if (!strncmp(DIFFERENT[i], name, strlen(DIFFERENT[i]))) return NULL;
    return dlsym(RTLD_DEFAULT, name);
}

static void refuse(const char *name) { halt("the program called %s, which dev/dyld lacks", name); }

void *missing_function(const char *name) {
    // mov rdi, name; mov rax, refuse; jmp rax
    struct __attribute__((packed)) { uint16_t to_rdi; const char *name; uint16_t to_rax; void *target; uint16_t jump; }
        code = {0xbf48, name, 0xb848, refuse, 0xe0ff};
    void *page = mmap(NULL, sizeof code, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) halt("cannot map a page for %s: %m", name);
    return memcpy(page, &code, sizeof code);
}

// `pairs` has each of macOS's flags and then Linux's, and ends with zero.
static int translate(const char *function, int flags, const int *pairs) {
    int result = 0;
    for (; *pairs; pairs += 2)
        if (flags & pairs[0]) flags &= ~pairs[0], result |= pairs[1];
    if (flags) halt("no flag %#x for %s", flags, function);
    return result;
}

// As under the hardened runtime, a program cannot make memory executable.
static void *mac_mmap(void *place, size_t length, int protection, int flags, int file, off_t offset) {
    if (protection & PROT_EXEC) return errno = EPERM, MAP_FAILED;
    flags = translate("mmap", flags, (int[]){0x1, MAP_SHARED, 0x2, MAP_PRIVATE, 0x10, MAP_FIXED, 0x1000, MAP_ANONYMOUS, 0});
    return mmap(place, length, protection, flags, file, offset);
}

static int mac_mprotect(void *start, size_t length, int protection) {
    return protection & PROT_EXEC ? (errno = EACCES, -1) : mprotect(start, length, protection);
}

// On macOS no advice changes what memory holds.
static int mac_madvise(void *start, size_t length, int advice) { return 0; }

// Serves only to map an image's text again, over pages that the caller has.
static int vm_remap(unsigned task, void **place, size_t length, size_t mask, int flags, unsigned source_task, char *source) {
    enum { VM_FLAGS_OVERWRITE = 0x4000, KERN_SUCCESS = 0, KERN_FAILURE = 5 };
    struct image *image = image_containing(source);
    if (!image || flags != VM_FLAGS_OVERWRITE) return KERN_FAILURE;
    int file = open(image->path, O_RDONLY | O_CLOEXEC);
    void *start = mmap(*place, length, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, file, source - image->base);
    close(file);
    return start == MAP_FAILED ? KERN_FAILURE : KERN_SUCCESS;
}

static int mac_open(const char *path, int flags, int mode) {
    static const int pairs[] = {0x1, O_WRONLY, 0x2, O_RDWR, 0x4, O_NONBLOCK, 0x8, O_APPEND, 0x100, O_NOFOLLOW,
                                0x200, O_CREAT, 0x400, O_TRUNC, 0x1000000, O_CLOEXEC, 0};
    return open(path, translate("open", flags, pairs), mode);
}

struct mac_stat { int32_t device; uint16_t mode, links; uint64_t inode; uint32_t user, group; uint64_t times[9], size, rest[5]; };

static int give_status(int result, const struct stat *from, struct mac_stat *to) {
    if (!result)
        *to = (struct mac_stat){from->st_dev, from->st_mode, from->st_nlink, from->st_ino, from->st_uid, from->st_gid,
                                .size = from->st_size};
    return result;
}

static int mac_stat(const char *path, struct mac_stat *result) {
    struct stat status;
    return give_status(stat(path, &status), &status, result);
}

static int mac_fstat(int file, struct mac_stat *result) {
    struct stat status;
    return give_status(fstat(file, &status), &status, result);
}

static sighandler_t mac_signal(int number, sighandler_t handler) {
    if (number != SIGALRM && number != SIGABRT && number != SIGSEGV) halt("signal %d may have another number on Linux", number);
    return signal(number, handler);
}

// macOS's microseconds are 32 bits wide, and padding follows them.
static int mac_setitimer(int which, const struct itimerval *value, struct itimerval *old) {
    struct itimerval own = *value;
    own.it_interval.tv_usec = (int32_t)own.it_interval.tv_usec;
    own.it_value.tv_usec = (int32_t)own.it_value.tv_usec;
    return setitimer(which, &own, old);
}

static int sysctlbyname(const char *name, int *value) {
    if (!strcmp(name, "hw.optional.avx1_0")) *value = !!__builtin_cpu_supports("avx");
    else if (!strcmp(name, "hw.optional.avx512f")) *value = !!__builtin_cpu_supports("avx512f");
    else halt("no sysctl %s", name);
    return 0;
}

struct malloc_statistics { unsigned blocks_in_use; size_t size_in_use, max_size_in_use, size_allocated; };

static void malloc_zone_statistics(void *zone, struct malloc_statistics *statistics) {
    struct mallinfo2 heap = mallinfo2();
    *statistics = (struct malloc_statistics){.size_in_use = heap.uordblks + heap.hblkhd};
}

static void memset_pattern16(char *start, const char *pattern, size_t length) {
    for (size_t i = 0; i < length; i++) start[i] = pattern[i % 16];
}

static int issetugid(void) { return getauxval(AT_SECURE) != 0; }

static const uintptr_t stack_guard = 0x5a17c3e9b2d46f00;
static const unsigned own_task = 1;

const struct export system_exports[] = {
    {"__bzero", bzero},
    {"__error", __errno_location},
    {"__stack_chk_guard", (void *)&stack_guard},
    {"__stderrp", &stderr},
    {"__stdoutp", &stdout},
    {"atexit", atexit},
    {"close$NOCANCEL", close},
    {"fstat$INODE64", mac_fstat},
    {"issetugid", issetugid},
    {"mach_task_self_", (void *)&own_task},
    {"madvise", mac_madvise},
    {"malloc_size", malloc_usable_size},
    {"malloc_zone_statistics", malloc_zone_statistics},
    {"memset_pattern16", memset_pattern16},
    {"mmap", mac_mmap},
    {"mprotect", mac_mprotect},
    {"open", mac_open},
    {"realpath$DARWIN_EXTSN", realpath},
    {"setitimer", mac_setitimer},
    {"signal", mac_signal},
    {"stat$INODE64", mac_stat},
    {"sysctlbyname", sysctlbyname},
    {"vm_remap", vm_remap},
    {NULL},
};
