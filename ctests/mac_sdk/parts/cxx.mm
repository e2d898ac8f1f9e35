#import <Foundation/Foundation.h>
#include <cstring>
#include <libkern/OSAtomic.h>
#include <os/lock.h>

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;

FOUNDATION_EXPORT int lengthInCxx(NSString *string) {
    return os_unfair_lock_trylock(&lock) ? (int)std::strlen([NSString stringWithString:string].UTF8String) : -1;
}
