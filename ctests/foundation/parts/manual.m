#import <Foundation/Foundation.h>

void withManualPool(void (*body)(void)) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    body();
    [pool release];
}

void autoreleaseNew(Class cls) { [[cls new] autorelease]; }
