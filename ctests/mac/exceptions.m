// A clause that names one of Foundation's classes catches its instances, whichever side throws.
//@ abis: mac
#import <Foundation/Foundation.h>

#include "check.h"

@interface Mine : NSException
@end

@implementation Mine
@end

static const char *catcher(void (^body)(void)) {
    @try {
        body();
    } @catch (Mine *mine) {
        return "Mine";
    } @catch (NSException *exception) {
        return [[exception name] UTF8String];
    } @catch (NSString *string) {
        return "NSString";
    } @catch (NSObject *object) {
        return "NSObject";
    }
    return "nothing";
}

int main(void) {
    @autoreleasepool {
        CHECK_STR(catcher(^{ [[NSArray array] objectAtIndex:1]; }), "NSRangeException");
        CHECK_STR(catcher(^{ [@[] objectAtIndex:0]; }), "NSRangeException");
        CHECK_STR(catcher(^{ [(id)[NSNull null] length]; }), "NSInvalidArgumentException");
        CHECK_STR(catcher(^{ [[Mine exceptionWithName:@"x" reason:nil userInfo:nil] raise]; }), "Mine");
        CHECK_STR(catcher(^{ @throw @"text"; }), "NSString");
        CHECK_STR(catcher(^{ @throw @1; }), "NSObject");
    }
    return 0;
}
