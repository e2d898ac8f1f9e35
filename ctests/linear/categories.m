// 10,000 categories on a class that is in use, and a message to each.
//@ costly
//@ levels: 0
//@ flags: -g0
//@ plugin: small parts/categories.m -DGROUP=10
//@[linux] plugin: large parts/categories.m:-DGROUP=10 parts/categories.m:-DGROUP=11 parts/categories.m:-DGROUP=12 parts/categories.m:-DGROUP=13 parts/categories.m:-DGROUP=14 parts/categories.m:-DGROUP=15 parts/categories.m:-DGROUP=16 parts/categories.m:-DGROUP=17 parts/categories.m:-DGROUP=18 parts/categories.m:-DGROUP=19
#include "Root.h"
#include "cost.h"
#include "dynamic.h"

@interface Subject : Root
@end

@implementation Subject
@end

static id object;

static void attach(long count) {
    open_plugin(count == 1000 ? "./small.so" : "./large.so");
    for (long n = 10000; n < 10000 + count; n++) CHECK_EQ(send_number(object, numbered_selector("method", n)), n);
}

int main(void) {
    object = [Subject new];
    check_linear(attach, 10000);
    return 0;
}
