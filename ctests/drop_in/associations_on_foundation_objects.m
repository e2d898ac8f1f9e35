// Code from gcc attaches values to Foundation's objects, and they are released when their owner dies.
//@ abis: gcc
//@ needs: foundation
//> owner goes
//> value released
//> done
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

#include "check.h"

@interface Value : NSObject
@end

@implementation Value
- (void)dealloc {
    puts("value released");
    [super dealloc];
}
@end

@interface NSObject (Note)
- (id)note;
- (void)setNote:(id)note;
@end

@implementation NSObject (Note)
- (id)note { return objc_getAssociatedObject(self, _cmd); }
- (void)setNote:(id)note { objc_setAssociatedObject(self, @selector(note), note, OBJC_ASSOCIATION_RETAIN_NONATOMIC); }
@end

int main(void) {
    NSMutableArray *owner = [NSMutableArray new];
    Value *value = [Value new];
    [owner setNote:value];
    [value release];
    CHECK([owner note] == value);
    puts("owner goes");
    [owner release];
    puts("done");
    return 0;
}
