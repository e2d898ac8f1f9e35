// Darwin's locks, atomics, clocks, logs, digests and additions to the C library.
//@ abis: mac
//@ needs: arc foundation
//@ run:
//@ stderr: \[shop:till\] sold 2 of tea, 100%$
//@ stderr-not: hidden
//@ run: relock
//@ abort: os_unfair_lock .* locked again by the thread that holds it
#import <CommonCrypto/CommonCrypto.h>
#import <Foundation/Foundation.h>
#import <QuartzCore/QuartzCore.h>
#include <dlfcn.h>
#include <libkern/OSAtomic.h>
#include <mach-o/dyld.h>
#include <mach/mach_time.h>
#include <os/lock.h>
#include <os/log.h>
#include <os/signpost.h>
#include <pthread.h>
#include <sys/mount.h>
#include <sys/sysctl.h>
#include <sys/xattr.h>

#include "check.h"

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spinLock = OS_SPINLOCK_INIT;
static int32_t locked, spun, atomic;

static void *count(void *isMain) {
    CHECK_EQ(pthread_main_np(), isMain != NULL);
    uint64_t identifier;
    CHECK(pthread_threadid_np(NULL, &identifier) == 0 && identifier == (uint64_t)gettid());
    for (int i = 0; i < 1000; i++) {
        os_unfair_lock_lock(&lock);
        int32_t seen = locked;
        if (i % 100 == 0) sched_yield();
        locked = seen + 1;
        os_unfair_lock_unlock(&lock);
        OSSpinLockLock(&spinLock);
        spun++;
        OSSpinLockUnlock(&spinLock);
        OSAtomicIncrement32Barrier(&atomic);
    }
    return NULL;
}

int main(int argc, char **argv) {
    for (int i = 0; i < 2 * (argc - 1); i++) os_unfair_lock_lock(&lock);

    pthread_t thread;
    pthread_create(&thread, NULL, count, NULL);
    count(&thread);
    pthread_join(thread, NULL);
    CHECK(locked == 2000 && spun == 2000 && atomic == 2000);
    CHECK(!OSAtomicCompareAndSwap32(1, 2, &atomic) && OSAtomicCompareAndSwap32(2000, 0, &atomic));

    char text[16];
    CHECK(pthread_setname_np("a name that is too long") == 0 && pthread_getname_np(pthread_self(), text, sizeof text) == 0);
    CHECK_STR(text, "a name that is ");
    char *top = pthread_get_stackaddr_np(pthread_self()), *frame = __builtin_frame_address(0);
    CHECK(frame < top && frame > top - pthread_get_stacksize_np(pthread_self()));

    mach_timebase_info_data_t base;
    uint64_t start = mach_absolute_time();
    CHECK(mach_timebase_info(&base) == KERN_SUCCESS && mach_wait_until(start + 1000) == KERN_SUCCESS);
    CHECK((mach_absolute_time() - start) * base.numer / base.denom >= 1000);

    CHECK(strlcpy(text, "abcdef", 4) == 6 && strlcat(text, "xyz", 6) == 6);
    CHECK_STR(text, "abcxy");
    int numbers[] = {3, 1, 2}, processors = 0;
    int (^ascending)(const void *, const void *) = ^(const void *one, const void *other) { return *(int *)one - *(int *)other; };
    qsort_b(numbers, 3, sizeof(int), ascending);
    CHECK(bsearch_b(&(int){3}, numbers, 3, sizeof(int), ascending) == &numbers[2]);
    CHECK(sysctlbyname("hw.ncpu", &processors, &(size_t){sizeof processors}, NULL, 0) == 0 && processors > 0);
    CHECK(sysctlbyname("hw.none", NULL, &(size_t){0}, NULL, 0) == -1 && errno == ENOENT);

    struct statfs system, *mounts;
    CHECK(statfs("/proc/self", &system) == 0 && system.f_iosize > 0 && strcmp(system.f_fstypename, "proc") == 0);
    int mountCount = getmntinfo(&mounts, MNT_NOWAIT);
    while (mountCount && strcmp(mounts[mountCount - 1].f_mntonname, system.f_mntonname) != 0) mountCount--;
    CHECK(mountCount > 0 && statfs("missing", &system) == -1 && errno == ENOENT);

    char program[PATH_MAX];
    uint32_t room = 1, images = _dyld_image_count();
    CHECK(_NSGetExecutablePath(program, &room) == -1 && _NSGetExecutablePath(program, &room) == 0 && access(program, X_OK) == 0);
    CHECK(strcmp(_dyld_get_image_name(0), program) == 0 && !_dyld_get_image_name(images));
    Dl_info library;
    CHECK(dladdr((__bridge void *)NSString.class, &library));
    while (images && strcmp(_dyld_get_image_name(images - 1), library.dli_fname) != 0) images--;
    CHECK(images > 0 && _dyld_get_image_vmaddr_slide(images - 1) == (intptr_t)library.dli_fbase);

    CFTimeInterval before = mach_absolute_time() / 1e9, now = CACurrentMediaTime();
    CHECK(before <= now && now <= mach_absolute_time() / 1e9);

    // Some file systems keep no attributes.
    if (setxattr(".", "com.example.note", "hi", 2, 0, 0) == 0) {
        CHECK(getxattr(".", "com.example.note", text, sizeof text, 0, XATTR_NOFOLLOW) == 2 && memcmp(text, "hi", 2) == 0);
        CHECK_EQ(removexattr(".", "com.example.note", 0), 0);
    } else {
        CHECK_EQ(errno, ENOTSUP);
    }

    // The digests' own specifications give these.
    unsigned char digest[CC_SHA512_DIGEST_LENGTH];
    CHECK(memcmp(CC_MD5("abc", 3, digest), "\x90\x01\x50\x98", 4) == 0);
    CHECK(memcmp(CC_SHA256("abc", 3, digest), "\xba\x78\x16\xbf", 4) == 0);
    CHECK(memcmp(CC_SHA512("abc", 3, digest), "\xdd\xaf\x35\xa1", 4) == 0);
    CCHmac(kCCHmacAlgSHA256, "Jefe", 4, "what do ya want for nothing?", 28, digest);
    CHECK(memcmp(digest, "\x5b\xdc\xc1\x46", 4) == 0);

    os_log(os_log_create("shop", "till"), "sold %d of %{public}@, 100%%", 2, @"tea");
    os_signpost_event_emit(OS_LOG_DEFAULT, os_signpost_id_generate(OS_LOG_DEFAULT), "hidden");
    os_log_debug(OS_LOG_DEFAULT, "hidden");
    os_log_error(OS_LOG_DISABLED, "hidden");
}
