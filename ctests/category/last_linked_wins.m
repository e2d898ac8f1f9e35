// The category linked last wins, wherever the class itself is linked.
//@ sources: parts/version.m:-DN=3 parts/version.m:-DN=1 parts/version.m:-DN=2 parts/subject.m
#include "parts/subject.h"

int main(void) {
    CHECK_EQ([Subject version], 2);
    CHECK_EQ([[Subject new] version], 2);
    return 0;
}
