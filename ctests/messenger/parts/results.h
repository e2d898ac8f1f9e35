/* A method for each way to return a result, which between them use every form of the messenger. */
#include "Root.h"

typedef struct { long a, b; } Pair;
typedef struct { float x, y, z, w; } Floats;
typedef struct { double x, y; } Doubles;
typedef struct { long a, b, c, d, e; } Large;

@interface Results : Root
- (long)integer;
- (float)single;
- (double)real;
- (long double)extended;
- (_Complex long double)complex;
- (Pair)pair;
- (Floats)floats;
- (Doubles)doubles;
- (Large)large;
@end

@implementation Results
- (long)integer { return 1; }
- (float)single { return 2; }
- (double)real { return 3; }
- (long double)extended { return 4; }
- (_Complex long double)complex { return 5 + 6i; }
- (Pair)pair { return (Pair){7, 8}; }
- (Floats)floats { return (Floats){9, 10, 11, 12}; }
- (Doubles)doubles { return (Doubles){13, 14}; }
- (Large)large { return (Large){15, 16, 17, 18, (long)self}; }
@end

#define CHECK_RESULTS(receiver, object)                                            \
    do {                                                                           \
        CHECK([receiver integer] == 1 && [receiver single] == 2);                  \
        CHECK([receiver real] == 3 && [receiver extended] == 4);                   \
        CHECK([receiver complex] == 5 + 6i);                                       \
        CHECK([receiver pair].a == 7 && [receiver pair].b == 8);                   \
        CHECK([receiver floats].x == 9 && [receiver floats].w == 12);              \
        CHECK([receiver doubles].x == 13 && [receiver doubles].y == 14);           \
        CHECK([receiver large].a == 15 && [receiver large].e == (long)(object));   \
    } while (0)
