// Under robjc-rust, method_getTypeEncoding gives Foundation's methods the types that clang gives their declarations.
//@ abis: gnustep1
//@ needs: foundation blocks
//@ only: native
//@ link-flags: -lrobjc-rust
#import <Foundation/Foundation.h>

#include "check.h"

@interface Twin : NSObject
@end

@implementation Twin
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(GSEnumeratorBlock)block {}
- (GSOperationCompletionBlock)completionBlock { return 0; }
- (id)initWithBytes:(const void *)bytes length:(NSUInteger)length encoding:(NSStringEncoding)encoding { return nil; }
- (id)initWithContentsOfFile:(NSString *)path usedEncoding:(NSStringEncoding *)used error:(NSError **)error { return nil; }
- (id)initWithObjects:(const id[])objects count:(NSUInteger)count { return nil; }
- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding { return 0; }
- (NSStringEncoding)fastestEncoding { return 0; }
- (const char *)UTF8String { return 0; }
- (unsigned)unsignedIntValue { return 0; }
- (id)initWithUnsignedInt:(unsigned)value { return nil; }
- (void)useEncoding:(unsigned)number {}
@end

static const char *types(const char *class, SEL selector) {
    return method_getTypeEncoding(class_getInstanceMethod(objc_getClass(class), selector));
}

#define CHECK_AS_CLANG(class, name) CHECK_STR(types(class, @selector(name)), types("Twin", @selector(name)))

int main(void) {
    CHECK_AS_CLANG("NSArray", enumerateObjectsWithOptions:usingBlock:);
    CHECK_AS_CLANG("NSOperation", completionBlock);
    CHECK_AS_CLANG("NSString", initWithBytes:length:encoding:);
    CHECK_AS_CLANG("NSString", initWithContentsOfFile:usedEncoding:error:);
    CHECK_AS_CLANG("NSArray", initWithObjects:count:);
    CHECK_AS_CLANG("NSString", lengthOfBytesUsingEncoding:);
    CHECK_AS_CLANG("NSString", fastestEncoding);
    CHECK_AS_CLANG("NSString", UTF8String);
    CHECK_AS_CLANG("NSNumber", unsignedIntValue);
    CHECK_AS_CLANG("NSNumber", initWithUnsignedInt:);

    // Only in Foundation does a selector's word tell an enumeration.
    CHECK_STR(types("Twin", @selector(useEncoding:)), "v20@0:8I16");
    CHECK(types("NSString", @selector(fastestEncoding)) == types("NSString", @selector(fastestEncoding)));
    CHECK(!method_getTypeEncoding(NULL));

    // Types that cannot be read are passed on.
    class_addMethod([Twin class], sel_registerName("broken"), (IMP)abort, "^rv16@0:8{cut");
    CHECK_STR(types("Twin", sel_registerName("broken")), "^rv16@0:8{cut");

    // Foundation still sees what gcc wrote.
    @autoreleasepool {
        CHECK_STR([[NSString instanceMethodSignatureForSelector:@selector(fastestEncoding)] methodReturnType], "I");
    }
    return 0;
}
