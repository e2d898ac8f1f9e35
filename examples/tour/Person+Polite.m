#import "People.h"

// Shadowing a method is this category's purpose.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation Person (Polite)

+ (void)load {
    puts("     +[Person(Polite) load]");
}

- (const char *)greeting {
    return "Good morning";
}

@end
