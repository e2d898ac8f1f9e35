// NSBlock, by which Mac code tells a block from other objects. It goes above the runtime's own class of all blocks.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

@interface NSBlock : NSObject
@end

@implementation NSBlock
@end

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

// Not a +load, whose pool would initialize Foundation before the repairs are in.
__attribute__((constructor)) static void adoptBlocks(void) {
    class_setSuperclass(objc_getClass("_NSBlock"), objc_getClass("NSBlock"));
}
