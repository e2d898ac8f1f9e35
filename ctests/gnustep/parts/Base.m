#include "Base.h"

@implementation Base {
    char hidden[21];
}
- (void)fill { memset(hidden, 0x5a, sizeof hidden); }
- (BOOL)isFilled { return hidden[0] == 0x5a && !memcmp(hidden, hidden + 1, sizeof hidden - 1); }
@end
