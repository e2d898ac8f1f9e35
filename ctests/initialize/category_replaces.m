// +initialize is a message, so a category's replaces the class's.
//> category
#include "Root.h"

@interface Subject : Root
@end

@implementation Subject
+ (void)initialize { puts("class"); }
@end

@interface Subject (Extra)
@end

@implementation Subject (Extra)
+ (void)initialize { puts("category"); }
@end

int main(void) {
    [Subject class];
    return 0;
}
