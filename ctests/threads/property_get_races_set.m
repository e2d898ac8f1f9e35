// An atomic property get never gives a freed object.
//@ concurrent
#include "parts/race.h"

@interface Owner : Root {
    Value *value;
}
@property(retain) Value *value;
@end

@implementation Owner
@synthesize value;
@end

static Owner *owner;

static void replace(Value *value, long round) {
    [owner setValue:value];
    [value release];
}

static Value *read_value(void) {
    return [owner value];
}

int main(void) {
    owner = [Owner new];
    race();
    return 0;
}
