// A chain of 200 classes, or of 2,000, that ends in Last. Ten links named from `n` follow the class `parent`.
#include "Root.h"

#define ONE(n, parent) @interface n : parent @end @implementation n @end
#define TEN(n, parent)                                                                  \
    ONE(n##0, parent) ONE(n##1, n##0) ONE(n##2, n##1) ONE(n##3, n##2) ONE(n##4, n##3)   \
    ONE(n##5, n##4) ONE(n##6, n##5) ONE(n##7, n##6) ONE(n##8, n##7) ONE(n##9, n##8)
#define FIFTY(n, parent) TEN(n##0, parent) TEN(n##1, n##09) TEN(n##2, n##19) TEN(n##3, n##29) TEN(n##4, n##39)
#define TWO_HUNDRED(n, parent) FIFTY(n##0, parent) FIFTY(n##1, n##049) FIFTY(n##2, n##149) FIFTY(n##3, n##249)

TWO_HUNDRED(A, Root)
#if DEPTH == 200
ONE(Last, A349)
#else
TWO_HUNDRED(B, A349) TWO_HUNDRED(C, B349) TWO_HUNDRED(D, C349) TWO_HUNDRED(E, D349) TWO_HUNDRED(F, E349)
TWO_HUNDRED(G, F349) TWO_HUNDRED(H, G349) TWO_HUNDRED(I, H349) TWO_HUNDRED(J, I349)
ONE(Last, J349)
#endif
