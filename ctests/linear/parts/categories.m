// 1,000 categories, numbered from GROUP000. Compilers take quadratic time over them, so a file has no more.
#include "Root.h"

@interface Subject : Root
@end

#define ONE(n) @interface Subject (C##n) @end @implementation Subject (C##n) - (long)method##n { return n; } @end
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)
#define HUNDRED(n) TEN(n##0) TEN(n##1) TEN(n##2) TEN(n##3) TEN(n##4) TEN(n##5) TEN(n##6) TEN(n##7) TEN(n##8) TEN(n##9)
#define FIVE_HUNDRED(n, a, b, c, d, e) HUNDRED(n##a) HUNDRED(n##b) HUNDRED(n##c) HUNDRED(n##d) HUNDRED(n##e)
#define THOUSAND(n) FIVE_HUNDRED(n, 0, 1, 2, 3, 4) FIVE_HUNDRED(n, 5, 6, 7, 8, 9)

THOUSAND(GROUP)
