// NSBundle learns of a bundle's classes, and takes the first for the principal one.
//@ abis: mac
//@ plugin: Extra parts/bound.m parts/bound.m:-UNAME:-DNAME=Second -DNAME=First
//> loaded é
//> loaded é
#import <Foundation/Foundation.h>

#include "check.h"

int main(void) {
    @autoreleasepool {
        NSFileManager *files = [NSFileManager defaultManager];
        NSString *path = [[files currentDirectoryPath] stringByAppendingPathComponent:@"Extra.bundle"];
        [files removeItemAtPath:path error:NULL];
        CHECK([files createDirectoryAtPath:@"Extra.bundle/Resources" withIntermediateDirectories:YES attributes:nil error:NULL]);
        CHECK([files copyItemAtPath:@"Extra.so" toPath:@"Extra.bundle/Extra" error:NULL]);
        CHECK([@{@"NSExecutable": @"Extra"} writeToFile:@"Extra.bundle/Resources/Info-gnustep.plist" atomically:NO]);

        NSBundle *bundle = [NSBundle bundleWithPath:path];
        CHECK_STR(class_getName([bundle principalClass]), "First");
        CHECK([NSBundle bundleForClass:[bundle classNamed:@"Second"]] == bundle);
    }
    return 0;
}
