// A pop releases newest first, takes inner pools with it, and goes on until what the deaths add is gone too.
//> 3
//> 2
//> 20
//> 1
#include "Mortal.h"

@interface Numbered : Root {
    int number;
}
@end

@implementation Numbered
+ (void)add:(int)number {
    Numbered *object = [self new];
    object->number = number;
    [object autorelease];
}

- (void)dealloc {
    printf("%d\n", number);
    if (number == 2) {
        objc_autoreleasePoolPush();
        [Numbered add:20];
    }
    [super dealloc];
}
@end

int main(void) {
    void *outer = objc_autoreleasePoolPush();
    [Numbered add:1];
    void *middle = objc_autoreleasePoolPush();
    [Numbered add:2];
    objc_autoreleasePoolPush();
    [Numbered add:3];
    objc_autoreleasePoolPop(middle);

    void *large = objc_autoreleasePoolPush();
    for (int i = 0; i < 20000; i++) objc_autorelease([Mortal new]);
    CHECK_EQ(deaths, 0);
    objc_autoreleasePoolPop(large);
    CHECK_EQ(deaths, 20000);
    objc_autoreleasePoolPop(outer);
    return 0;
}
