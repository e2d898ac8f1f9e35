/* NSObject, the root class and protocol that the runtime has under Apple's ABI. */
#ifndef ROBJC_NSOBJECT_H
#define ROBJC_NSOBJECT_H

#include "objc.h"

#if defined(__OBJC__) && defined(ROBJC_MAC)
#import <Foundation/NSObject.h>

#elif defined(__OBJC__) && ROBJC_DIALECT_APPLE
#include "NSObjCRuntime.h"

/* A Foundation would define these. The methods that need them work only with one. */
@class NSInvocation, NSMethodSignature, NSString;
struct _NSZone;

@protocol NSObject

/* Identity */
- (instancetype)self;
- (BOOL)isEqual:(id)other;
@property(readonly) NSUInteger hash;
- (BOOL)isProxy;

/* Introspection */
- (Class)class;
@property(readonly) Class superclass;
- (BOOL)isMemberOfClass:(Class)cls;
- (BOOL)isKindOfClass:(Class)cls;
- (BOOL)respondsToSelector:(SEL)selector;
- (BOOL)conformsToProtocol:(Protocol *)protocol;

/* Sending */
- (id)performSelector:(SEL)selector;
- (id)performSelector:(SEL)selector withObject:(id)argument;
- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second;

/* Lifetime */
- (instancetype)retain OBJC_ARC_UNAVAILABLE;
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
- (oneway void)release OBJC_ARC_UNAVAILABLE;
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

@property(readonly, copy) NSString *description;
@optional
@property(readonly, copy) NSString *debugDescription;

@end

OBJC_ROOT_CLASS OBJC_VISIBLE
@interface NSObject <NSObject> {
    Class isa;
}

/* Set-up of a class */
+ (void)load;
+ (void)initialize;

/* Lifetime */
+ (instancetype)new;
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
- (instancetype)init NS_DESIGNATED_INITIALIZER;
- (void)dealloc;
- (void)finalize;

/* An instance is copied by its own -copyWithZone: or -mutableCopyWithZone:. A class is its own copy. */
- (id)copy;
- (id)mutableCopy;
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/* A class that counts its own references overrides these. Only the runtime calls them. */
- (BOOL)allowsWeakReference OBJC_ARC_UNAVAILABLE;
- (BOOL)retainWeakReference OBJC_ARC_UNAVAILABLE;

/* Introspection */
+ (Class)class;
+ (Class)superclass;
+ (NSUInteger)hash;
+ (BOOL)isSubclassOfClass:(Class)cls;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
+ (BOOL)instancesRespondToSelector:(SEL)selector;
+ (IMP)instanceMethodForSelector:(SEL)selector;
- (IMP)methodForSelector:(SEL)selector;
+ (NSString *)description;
+ (NSString *)debugDescription;

/* A message with no method goes through these, in this order. */
+ (BOOL)resolveInstanceMethod:(SEL)selector;
+ (BOOL)resolveClassMethod:(SEL)selector;
- (id)forwardingTargetForSelector:(SEL)selector;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector;
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (void)doesNotRecognizeSelector:(SEL)selector;

@end

#elif defined(__OBJC__)
#if __has_include(<Foundation/NSObject.h>)
#import <Foundation/NSObject.h>
#else
#error "Under a GNU ABI, NSObject comes from Foundation. The runtime's own needs the flags of robjc-apple."
#endif
#endif

#endif
