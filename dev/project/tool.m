// A tool as an existing GNUstep project has it: nothing here or in the build files knows of robjc.
#import <Foundation/Foundation.h>

@interface NSString (Greeting)
- (NSString *)greeting;
@end

@interface Tool : NSObject
@end

@implementation Tool
+ (void)load {}
@end

int main(int argc, char **argv) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSBundle *bundle = [NSBundle bundleWithPath:[NSString stringWithUTF8String:argv[1]]];
    id greeter = [[[bundle principalClass] new] autorelease];
    @try {
        [greeter performSelector:@selector(greet:) withObject:[@"bundle" greeting]];
    } @catch (NSException *exception) {
        puts([[exception reason] UTF8String]);
    }
    [pool release];
    return 0;
}
