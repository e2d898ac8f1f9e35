// The runtime's functions that make and destroy instances go together with Foundation's +alloc and -release.
//@ abis: mac
#import <Foundation/Foundation.h>

#include "check.h"

static int members, deaths;

struct Member {
    int value = 7;
    Member() { members++; }
    ~Member() { members--; }
};

@interface Subject : NSObject {
@public
    Member member;
}
@end

@implementation Subject
// Foundation asks each class for .cxx_construct, which is no business of a resolver's.
+ (BOOL)resolveInstanceMethod:(SEL)selector { FAIL("asked for %s", sel_getName(selector)); }
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

int main(void) {
    Subject *made = class_createInstance([Subject class], 64);
    memset(object_getIndexedIvars(made), 1, 64);
    CHECK_EQ([[made retain] retainCount], 2);
    CHECK_EQ(members, 1);

    Subject *copy = object_copy(made, 64);
    CHECK(object_getClass(copy) == [Subject class] && [copy retainCount] == 1 && members == 1);
    CHECK(copy->member.value == 7 && ((char *)object_getIndexedIvars(copy))[63] == 1);
    members++;
    [copy release];
    [made release];
    [made release];
    CHECK(deaths == 2 && members == 0);

    object_dispose([Subject new]);
    CHECK(deaths == 2 && members == 0);
    return 0;
}
