/* Objects to look at in gdb, and messages to step into. */
#include "Root.h"

struct Point { int x, y; };

@interface Animal : Root {
@public
    int _legs;
    unsigned _tame : 1;
    int _mood : 4;
}
- (int)legs;
@end
@implementation Animal
- (int)legs {
    return _legs; /* in legs */
}
@end

@interface Dog : Animal {
@public
    double _weight;
    const char *_name;
    Animal *_friend;
    SEL _trick;
    Class _kind;
    struct Point _place;
}
@end
@implementation Dog
- (int)legs {
    return [super legs]; /* in the subclass */
}
@end

@interface Dog (Loud)
+ (void)bark:(int)times;
@end
@implementation Dog (Loud)
+ (void)bark:(int)times {
    printf("woof %d\n", times);
}
@end

int main(void) {
    Dog *dog = [Dog new], *nobody = nil;
    dog->_legs = 4, dog->_tame = 1, dog->_mood = -3, dog->_weight = 7.5, dog->_name = "Rex";
    dog->_friend = [Animal new], dog->_trick = @selector(bark:), dog->_kind = [Animal class];
    dog->_place = (struct Point){1, 2};
    id any = dog;
    int legs = [dog legs]; /* first send */
    legs += [nobody legs] + [dog->_friend legs]; /* second send */
    [Dog bark:legs];
    @try {
        @throw dog;
    } @catch (id caught) {
    }
    return any != dog;
}
