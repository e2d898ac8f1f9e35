// Code that compiles on a Mac compiles here: result types, generics, properties and annotations.
//@ abis: mac
//@ needs: arc foundation
//@ compilers: clang clang-19
//@ sources: parts/plain.c:-U_GNU_SOURCE parts/cxx.mm
#import <Cocoa/Cocoa.h>
#include <linux/icmp.h>

#include "check.h"

#if !TARGET_OS_OSX || TARGET_OS_IPHONE || OBJC_API_VERSION < 2 || MAC_OS_X_VERSION_MIN_REQUIRED < MAC_OS_X_VERSION_10_12
#error "Mac code would take the wrong branch"
#endif

FOUNDATION_EXTERN int lengthInC(CFStringRef string);
FOUNDATION_EXPORT int lengthInCxx(NSString *string);

NS_ASSUME_NONNULL_BEGIN
typedef NSString *Flavour NS_TYPED_ENUM NS_SWIFT_NAME(Flavor);
typedef NS_CLOSED_ENUM(NSInteger, Size) { Small, Large API_AVAILABLE(macos(10.12), ios(10.0)) };
typedef NS_ERROR_ENUM(NSCocoaErrorDomain, Failure) { Spilled = 7 };

// Foundation's NSThread has an ivar `_name` too.
API_AVAILABLE(macos(10.10))
@interface Barista : NSThread
@property(copy, nullable) NSString *name;
@property(copy) id __nonnull (^brew)(NSString *__nullable order);
@property NSDictionary<Class, NSArray<NSString *> *> *menus;
- (instancetype)initWithBeans:(int)beans NS_UNAVAILABLE;
- (void)serve:(NS_NOESCAPE dispatch_block_t)block NS_REQUIRES_SUPER NS_AVAILABLE(10_9, 7_0);
@end
NS_ASSUME_NONNULL_END

@implementation Barista
@synthesize name = _name;
- (void)serve:(__unused NS_NOESCAPE dispatch_block_t)block {}
@end

#define HAS_TYPE(expression, Type) _Static_assert(__builtin_types_compatible_p(__typeof__(expression), Type), #expression)

int main(void) {
    @autoreleasepool {
        CHECK_EQ(([NSString stringWithFormat:@"%d", 123].length), 3);
        HAS_TYPE([NSMutableString string], NSMutableString *);
        HAS_TYPE([NSMutableData dataWithLength:1], NSMutableData *);
        HAS_TYPE([NSMutableIndexSet indexSet], NSMutableIndexSet *);
        HAS_TYPE([NSCharacterSet whitespaceCharacterSet], NSCharacterSet *);
        HAS_TYPE([NSOperationQueue mainQueue], NSOperationQueue *);
        CHECK_EQ([NSError errorWithDomain:NSCocoaErrorDomain code:Spilled userInfo:nil].code, 7);
        CHECK_EQ([@"a,bc" componentsSeparatedByString:@","][1].length, 2);
        CHECK(NSProcessInfo.processInfo.arguments[0].lastPathComponent.length > 0);
        CHECK(!NSOperation.new.cancelled && !NSThread.currentThread.finished);
        NSDirectoryEnumerator<NSString *> *files = [NSFileManager.defaultManager enumeratorAtPath:@"."];
        CHECK(files.nextObject.length > 0);

        if (@available(macOS 99, *)) {} else FAIL("a version is not available");

        Barista *barista = [Barista new];
        barista.name = @"Ada";
        CHECK([barista.name isEqual:@"Ada"]);
        CHECK(CGRectEqualToRect(CGRectMake(3, 0, -2, 1), NSMakeRect(1, 0, 2, 1)));
        CHECK([NSStringFromRange(@(NSMakeRange(1, 2)).rangeValue) isEqual:@"{1, 2}"]);
        CHECK_EQ(NSRangeFromString(@"{3, 4}").length, 4);
        CHECK(@(-5).decimalValue._isNegative);
        CHECK_EQ(sizeof(struct icmphdr), 8);
        CHECK_EQ(lengthInC(CFSTR("four")) + lengthInCxx(@"five!"), 9);
    }
}
