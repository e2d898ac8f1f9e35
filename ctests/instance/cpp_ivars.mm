// C++ ivars are constructed superclass first, and destroyed the other way round.
//@ needs: clang
//> +1
//> +2
//> -2
//> -1
#include "Root.h"

template <int number> struct Loud {
    Loud() { printf("+%d\n", number); }
    ~Loud() { printf("-%d\n", number); }
};

@interface First : Root {
    Loud<1> first;
}
@end

@implementation First
@end

@interface Between : First
@end

@implementation Between
@end

@interface Second : Between {
    Loud<2> second;
}
@end

@implementation Second
@end

int main() {
    [[Second new] release];
    return 0;
}
