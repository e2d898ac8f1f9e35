/* A root class that works under every ABI. The harness links Root.m into any test that includes this file. */
#ifndef ROOT_H
#define ROOT_H

#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

#if TEST_ABI_APPLE
#include <objc/NSObject.h>

@interface Root : NSObject
@end

#else

#ifdef __clang__
#define ROOT_SELF instancetype
#else
#define ROOT_SELF id
#endif

__attribute__((objc_root_class))
@interface Root {
    Class isa;
#if TEST_ABI_GCC || TEST_ABI_GCC_CLANG
    long extraReferences;
#endif
}
+ (void)initialize;
+ (ROOT_SELF)alloc;
+ (ROOT_SELF)new;
+ (Class)class;
+ (Class)superclass;
- (ROOT_SELF)init;
- (void)dealloc;
- (ROOT_SELF)self;
- (Class)class;
- (Class)superclass;
- (BOOL)respondsToSelector:(SEL)selector;
- (BOOL)isKindOfClass:(Class)ancestor;
- (ROOT_SELF)retain;
- (oneway void)release;
- (ROOT_SELF)autorelease;
- (unsigned long)retainCount;
@end

#endif
#endif
