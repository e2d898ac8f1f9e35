// The newer methods of threads, operations and timers, and of what else runs a block later.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

// A property that is only kept, as an associated object under its getter's name.
#define KEPT(type, getter, setter, unbox, initial) \
    -(type)getter { \
        NSNumber *kept = objc_getAssociatedObject(self, @selector(getter)); \
        return kept ? kept.unbox : initial; \
    } \
    -(void)setter : (type)value { objc_setAssociatedObject(self, @selector(getter), @(value), OBJC_ASSOCIATION_RETAIN); }

#define QUALITY_OF_SERVICE KEPT(NSQualityOfService, qualityOfService, setQualityOfService, integerValue, NSQualityOfServiceDefault)

@implementation NSThread (RobjcMac)
QUALITY_OF_SERVICE

+ (void)robjc_call:(void (^)(void))block {
    @autoreleasepool {
        block();
    }
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block { [[[[NSThread alloc] initWithBlock:block] autorelease] start]; }

- (instancetype)initWithBlock:(void (^)(void))block {
    block = [block copy];
    self = [self initWithTarget:NSThread.class selector:@selector(robjc_call:) object:block];
    [block release];
    return self;
}
@end

@implementation NSOperation (RobjcMac)
QUALITY_OF_SERVICE

- (BOOL)isAsynchronous { return self.isConcurrent; }
- (NSString *)name { return objc_getAssociatedObject(self, @selector(name)); }
- (void)setName:(NSString *)name { objc_setAssociatedObject(self, @selector(name), name, OBJC_ASSOCIATION_COPY); }
@end

@implementation NSOperationQueue (RobjcMac)
QUALITY_OF_SERVICE
@end

@implementation NSTimer (RobjcMac)
KEPT(NSTimeInterval, tolerance, setTolerance, doubleValue, 0)
@end

@implementation NSURLConnection (RobjcMac)
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *, NSData *, NSError *))handler {
    NSURLRequest *fixed = [[request copy] autorelease];
    [NSThread detachNewThreadWithBlock:^{
        NSURLResponse *response = nil;
        NSError *error = nil;
        NSData *data = [self sendSynchronousRequest:fixed returningResponse:&response error:&error];
        [queue addOperationWithBlock:^{ handler(response, error ? nil : data, error); }];
    }];
}
@end
