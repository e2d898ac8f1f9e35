// The order holds for more categories than a fixed buffer would take.
//@ sources: parts/subject.m
#include "dynamic.h"
#include "parts/subject.h"

#define ONE(n) @interface Subject (C##n) @end @implementation Subject (C##n) - (long)version { return n; } @end
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)

TEN(10) TEN(11) TEN(12) TEN(13) TEN(14) TEN(15) TEN(16) TEN(17) TEN(18) TEN(19) TEN(20) TEN(21) TEN(22) TEN(23)

int main(void) {
    CHECK_EQ([[Subject new] version], 239);
    unsigned count;
    Method *methods = class_copyMethodList([Subject class], &count);
    CHECK_EQ(count, 141);
    for (long i = 0; i < 140; i++) CHECK_EQ(call_number(method_getImplementation(methods[i]), nil, NULL), 239 - i);
    free(methods);
    return 0;
}
