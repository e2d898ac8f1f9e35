/* A lock of one word that is not recursive, and that only its owner may unlock. Misuse ends the program. */
#ifndef ROBJC_MAC_OS_LOCK_H
#define ROBJC_MAC_OS_LOCK_H
#pragma GCC system_header

#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct os_unfair_lock_s {
    uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#define OS_UNFAIR_LOCK_INIT (os_unfair_lock())
#else
#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif
#define OS_UNFAIR_LOCK_AVAILABILITY
#define OS_LOCK_API_VERSION 20160309

__BEGIN_DECLS
void os_unfair_lock_lock(os_unfair_lock_t lock);
bool os_unfair_lock_trylock(os_unfair_lock_t lock);
void os_unfair_lock_unlock(os_unfair_lock_t lock);
void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);
__END_DECLS

#endif
