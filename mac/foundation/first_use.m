// Foundation is initialized before the program's own code runs, as on a Mac.
//
// Its first +initialize opens iconv's modules, and so needs the dynamic loader's lock. Left to the first message, it
// could wait for a thread inside dlopen, whose +load waits for it in turn.

#import <Foundation/Foundation.h>

/// With no priority, this runs after the repairs.
__attribute__((constructor)) static void initializeFoundation(void) {
    // Each +load gets a pool. This initializes NSObject first.
    [NSAutoreleasePool class];
}
