// NSBundle loads a bundle's code and learns its classes from the runtime.
//@ abis: gcc
//@ needs: foundation
//@ runtime: shared drop-in preload
//@ plugin: Greeter parts/greeter.m
//> +[Greeter load]
#import <Foundation/Foundation.h>

#include "check.h"

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSFileManager *files = [NSFileManager defaultManager];
    NSString *path = [NSString stringWithFormat:@"%@/%d.bundle", [files currentDirectoryPath], getpid()];
    NSString *resources = [path stringByAppendingPathComponent:@"Resources"];
    CHECK([files createDirectoryAtPath:resources withIntermediateDirectories:YES attributes:nil error:NULL]);
    CHECK([files copyItemAtPath:@"Greeter.so" toPath:[path stringByAppendingPathComponent:@"Greeter"] error:NULL]);
    NSDictionary *info = [NSDictionary dictionaryWithObject:@"Greeter" forKey:@"NSExecutable"];
    CHECK([info writeToFile:[resources stringByAppendingPathComponent:@"Info-gnustep.plist"] atomically:NO]);

    NSBundle *bundle = [NSBundle bundleWithPath:path];
    CHECK(![@"" respondsToSelector:@selector(shouted)] && !NSClassFromString(@"Greeter"));
    Class principal = [bundle principalClass];
    CHECK_STR([NSStringFromClass(principal) UTF8String], "Greeter");
    CHECK([NSBundle bundleForClass:principal] == bundle);
    CHECK_STR([[[[principal new] autorelease] description] UTF8String], "HELLO");
    CHECK([NSBundle bundleForClass:[NSString class]] != bundle);
    CHECK([files removeItemAtPath:path error:NULL]);
    [pool release];
    return 0;
}
