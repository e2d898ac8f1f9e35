// The constants that clang 23 makes for literals work. They are written out here, since older compilers make none.
//@ abis: apple mac
//@ position: pie no-pie
#ifdef TEST_ABI_MAC
#import <Foundation/Foundation.h>
#else
#import <objc/NSObject.h>

@protocol Constants
- (NSUInteger)count;
- (id)lastObject;
- (BOOL)containsObject:(id)object;
- (id)objectAtIndex:(NSUInteger)index;
- (id)objectForKey:(id)key;
- (BOOL)boolValue;
- (int)intValue;
- (unsigned long long)unsignedLongLongValue;
- (double)doubleValue;
@end
#endif

#include "check.h"

#define CLASS(name) extern char name##Class[] __asm__(SYMBOL_PREFIX "OBJC_CLASS_$_NSConstant" #name);
#ifdef __APPLE__
#define SYMBOL_PREFIX "_"
#else
#define SYMBOL_PREFIX ""
#endif

CLASS(IntegerNumber) CLASS(FloatNumber) CLASS(DoubleNumber) CLASS(Array) CLASS(Dictionary)
extern char __NSArray0__struct[], __NSDictionary0__struct[], __kCFBooleanTrue[], __kCFBooleanFalse[];

static const struct { void *isa; const char *encoding; long long bits; }
    minusTwo = {IntegerNumberClass, "i", -2}, largest = {IntegerNumberClass, "Q", -1};
static const struct { void *isa; float value; } half = {FloatNumberClass, 0.5f};
static const struct { void *isa; double value; } minusTwoReal = {DoubleNumberClass, -2};
static const void *const keys[] = {@"a", @"b"}, *const objects[] = {&minusTwo, &half};
static const struct { void *isa; size_t count; const void *objects; } array = {ArrayClass, 2, objects};
static const struct { void *isa; size_t options, count; const void *keys, *objects; }
    dictionary = {DictionaryClass, 1, 2, keys, objects};

static void checkNumbers(void) {
    CHECK([(id)__kCFBooleanTrue boolValue] && ![(id)__kCFBooleanFalse boolValue]);
    CHECK([(id)&minusTwo intValue] == -2 && [(id)&half doubleValue] == 0.5);
    CHECK([(id)&largest unsignedLongLongValue] == ~0ull && [(id)&largest doubleValue] > 1e19);
    CHECK([(id)&minusTwo isEqual:(id)&minusTwoReal] && [(id)&minusTwo hash] == [(id)&minusTwoReal hash]);
    CHECK(![(id)&minusTwo isEqual:(id)&half] && ![(id)&minusTwo isEqual:@"a"]);
}

static void checkCollections(void) {
    CHECK([(id)__NSArray0__struct count] == 0 && [(id)__NSDictionary0__struct count] == 0);
    [(id)&array release];
    CHECK([(id)&array count] == 2 && [(id)&array objectAtIndex:0] == (id)&minusTwo && [(id)&array lastObject] == (id)&half);
    CHECK([(id)&array containsObject:(id)&minusTwoReal] && ![(id)&array containsObject:(id)&largest]);
    CHECK([(id)&dictionary objectForKey:@"b"] == (id)&half && ![(id)&dictionary objectForKey:@"c"]);
    int seen = 0;
    for (id object in (id)&array) CHECK(object == objects[seen++]);
    for (id key in (id)&dictionary) CHECK(key == keys[seen++ - 2]);
    CHECK_EQ(seen, 4);
}

int main(void) {
    @autoreleasepool {
        checkNumbers();
        checkCollections();
#ifdef TEST_ABI_MAC
        CHECK([(id)__NSArray0__struct isKindOfClass:[NSArray class]]);
        CHECK(([@{@"a" : @(-2), @"b" : @0.5} isEqual:(id)&dictionary]));
#endif
    }
    return 0;
}
