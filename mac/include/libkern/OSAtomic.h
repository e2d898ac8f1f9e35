/* The older atomic operations and the spin lock. Each is a full barrier, so the two spellings of one are the same. */
#ifndef ROBJC_MAC_LIBKERN_OSATOMIC_H
#define ROBJC_MAC_LIBKERN_OSATOMIC_H
#pragma GCC system_header

#include <sched.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ROBJC_ATOMIC_UPDATE(name, type, builtin) \
    static __inline__ type name(type operand, volatile type *place) { return builtin(place, operand, __ATOMIC_SEQ_CST); } \
    static __inline__ type name##Barrier(type operand, volatile type *place) { return name(operand, place); }
#define ROBJC_ATOMIC_STEP(name, type, step) \
    static __inline__ type name(volatile type *place) { return __atomic_add_fetch(place, step, __ATOMIC_SEQ_CST); } \
    static __inline__ type name##Barrier(volatile type *place) { return name(place); }
#define ROBJC_ATOMIC_SWAP(name, type) \
    static __inline__ bool name(type old, type with, type volatile *place) { return __sync_bool_compare_and_swap(place, old, with); } \
    static __inline__ bool name##Barrier(type old, type with, type volatile *place) { return name(old, with, place); }

ROBJC_ATOMIC_UPDATE(OSAtomicAdd32, int32_t, __atomic_add_fetch)
ROBJC_ATOMIC_UPDATE(OSAtomicAdd64, int64_t, __atomic_add_fetch)
ROBJC_ATOMIC_UPDATE(OSAtomicAnd32, uint32_t, __atomic_and_fetch)
ROBJC_ATOMIC_UPDATE(OSAtomicOr32, uint32_t, __atomic_or_fetch)
ROBJC_ATOMIC_UPDATE(OSAtomicXor32, uint32_t, __atomic_xor_fetch)
ROBJC_ATOMIC_UPDATE(OSAtomicAnd32Orig, uint32_t, __atomic_fetch_and)
ROBJC_ATOMIC_UPDATE(OSAtomicOr32Orig, uint32_t, __atomic_fetch_or)
ROBJC_ATOMIC_UPDATE(OSAtomicXor32Orig, uint32_t, __atomic_fetch_xor)
ROBJC_ATOMIC_STEP(OSAtomicIncrement32, int32_t, 1)
ROBJC_ATOMIC_STEP(OSAtomicIncrement64, int64_t, 1)
ROBJC_ATOMIC_STEP(OSAtomicDecrement32, int32_t, -1)
ROBJC_ATOMIC_STEP(OSAtomicDecrement64, int64_t, -1)
ROBJC_ATOMIC_SWAP(OSAtomicCompareAndSwap32, int32_t)
ROBJC_ATOMIC_SWAP(OSAtomicCompareAndSwap64, int64_t)
ROBJC_ATOMIC_SWAP(OSAtomicCompareAndSwapInt, int)
ROBJC_ATOMIC_SWAP(OSAtomicCompareAndSwapLong, long)
ROBJC_ATOMIC_SWAP(OSAtomicCompareAndSwapPtr, void *)

/* Bit 0 is the highest bit of the first byte. */
static __inline__ bool OSAtomicTestAndSet(uint32_t bit, volatile void *bytes) {
    uint8_t mask = (uint8_t)(0x80 >> bit % 8);
    return __atomic_fetch_or((volatile uint8_t *)bytes + bit / 8, mask, __ATOMIC_SEQ_CST) & mask;
}
static __inline__ bool OSAtomicTestAndClear(uint32_t bit, volatile void *bytes) {
    uint8_t mask = (uint8_t)(0x80 >> bit % 8);
    return __atomic_fetch_and((volatile uint8_t *)bytes + bit / 8, (uint8_t)~mask, __ATOMIC_SEQ_CST) & mask;
}
#define OSAtomicTestAndSetBarrier OSAtomicTestAndSet
#define OSAtomicTestAndClearBarrier OSAtomicTestAndClear

static __inline__ void OSMemoryBarrier(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

static __inline__ bool OSSpinLockTry(volatile OSSpinLock *lock) { return OSAtomicCompareAndSwap32(0, -1, lock); }
static __inline__ void OSSpinLockUnlock(volatile OSSpinLock *lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
static __inline__ void OSSpinLockLock(volatile OSSpinLock *lock) {
    while (!OSSpinLockTry(lock)) sched_yield();
}

#endif
