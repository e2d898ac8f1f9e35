// Preloaded into any Foundation program, this reports each file that the program reads through NSData.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

typedef NSData *(*Reader)(id, SEL, NSString *);

static Reader original;

static NSData *readAndReport(id self, SEL _cmd, NSString *path) {
    NSData *data = original(self, _cmd, path);
    if (data) fprintf(stderr, "readlog: %s (%lu bytes)\n", [path UTF8String], (unsigned long)[data length]);
    else fprintf(stderr, "readlog: %s (unreadable)\n", [path UTF8String]);
    return data;
}

@implementation NSData (ReadLog)

// Foundation is loaded by now, because this library depends on it, and the program has not started.
+ (void)load {
    Method method = class_getInstanceMethod(self, @selector(initWithContentsOfFile:));
    original = (Reader)method_setImplementation(method, (IMP)readAndReport);
}

@end
