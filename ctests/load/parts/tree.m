// The files of order_of_gcc_library.m, chosen by PART.
#include <objc/Object.h>
#include <stdio.h>

#define DECLARE(name, superclass) @interface name : superclass @end
#define LOADER(name) @implementation name + (void)load { puts(#name); } @end
#define CATEGORY(class, name) \
    @interface class (name) @end \
    @implementation class (name) \
    + (void)load { puts(#class "(" #name ")"); } \
    + (const char *)winner { return #name; } \
    @end

__attribute__((objc_root_class))
@interface Lone @end
DECLARE(Base, Object) DECLARE(Silent, Object) DECLARE(Other, Object)
DECLARE(Left, Base) DECLARE(Right, Base) DECLARE(Leaf, Left) DECLARE(Child, Silent)
DECLARE(Late, Object) DECLARE(Orphan, Late) DECLARE(Sibling, Late) DECLARE(Bystander, Object)

#if PART == 1
LOADER(Leaf) LOADER(Other) LOADER(Child) LOADER(Right) LOADER(Lone) LOADER(Base) LOADER(Left)
@implementation Silent @end
CATEGORY(Base, One) CATEGORY(Base, Two) CATEGORY(Object, Top)
CATEGORY(Late, EarlyOne) CATEGORY(Late, EarlyTwo)
#elif PART == 2
LOADER(Orphan) LOADER(Bystander) CATEGORY(Late, EarlyThree) CATEGORY(Other, Held)
#elif PART == 3
CATEGORY(Orphan, One) CATEGORY(Orphan, Two) LOADER(Sibling)
#else
LOADER(Late) CATEGORY(Late, Own) CATEGORY(Orphan, Three)
#endif
