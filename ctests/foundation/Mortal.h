/* A subclass of Foundation's NSObject that counts its dead, and can run a function as it dies. */
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "check.h"

static volatile int deaths;
static void (*onDealloc)(__unsafe_unretained id object);

@interface Mortal : NSObject
@property(nonatomic) int age;
@end

@implementation Mortal
- (void)dealloc {
    __atomic_fetch_add(&deaths, 1, __ATOMIC_RELAXED);
    if (onDealloc) onDealloc(self);
}
@end
