// os_unfair_lock on a futex. The word is 0, or its owner's thread id with a bit that says that others may be waiting.
#include <linux/futex.h>
#include <os/lock.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static const uint32_t contended = 1u << 31;

// A forked child keeps its parent's number, and with it the locks that the forking thread held.
static uint32_t currentThread(void) {
    static __thread uint32_t identifier;
    if (!identifier) identifier = (uint32_t)syscall(SYS_gettid);
    return identifier;
}

static bool isOwner(const os_unfair_lock *lock) {
    return (__atomic_load_n(&lock->_os_unfair_lock_opaque, __ATOMIC_RELAXED) & ~contended) == currentThread();
}

static void require(bool condition, const os_unfair_lock *lock, const char *complaint) {
    if (condition) return;
    fprintf(stderr, "robjc: the os_unfair_lock at %p %s\n", lock, complaint);
    abort();
}

static bool replace(os_unfair_lock_t lock, uint32_t old, uint32_t new) {
    return __atomic_compare_exchange_n(&lock->_os_unfair_lock_opaque, &old, new, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) { return replace(lock, 0, currentThread()); }

void os_unfair_lock_lock(os_unfair_lock_t lock) {
    if (os_unfair_lock_trylock(lock)) return;
    require(!isOwner(lock), lock, "was locked again by the thread that holds it");
    while (!replace(lock, 0, currentThread() | contended)) {
        uint32_t seen = __atomic_load_n(&lock->_os_unfair_lock_opaque, __ATOMIC_RELAXED);
        if (seen && replace(lock, seen, seen | contended)) {
            syscall(SYS_futex, lock, FUTEX_WAIT_PRIVATE, seen | contended, NULL);
        }
    }
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
    require(isOwner(lock), lock, "was unlocked by a thread that does not hold it");
    if (__atomic_exchange_n(&lock->_os_unfair_lock_opaque, 0, __ATOMIC_RELEASE) & contended) {
        syscall(SYS_futex, lock, FUTEX_WAKE_PRIVATE, 1);
    }
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) { require(isOwner(lock), lock, "is not held by this thread"); }
void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) { require(!isOwner(lock), lock, "is held by this thread"); }
