// Two classes' +initialize may message each other.
//> Ping begins
//> Pong begins
//> Pong ends
//> Ping ends
#include "Root.h"

@interface Ping : Root
@end

@interface Pong : Root
@end

@implementation Ping
+ (void)initialize {
    puts("Ping begins");
    [Pong class];
    puts("Ping ends");
}
@end

@implementation Pong
+ (void)initialize {
    puts("Pong begins");
    [Ping class];
    puts("Pong ends");
}
@end

int main(void) {
    [Ping class];
    [Pong class];
    return 0;
}
