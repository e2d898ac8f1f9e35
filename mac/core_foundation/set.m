// Sets. One of objects is Foundation's own; one with other callbacks is a dictionary from each member to itself.
#import <Foundation/Foundation.h>

#include "members.h"

const CFSetCallBacks kCFTypeSetCallBacks = {OBJECT_CALLBACKS, CFHash};

@interface RobjcCFSet : NSMutableSet {
@public
    CFMutableDictionaryRef _members;
}
@end

@implementation RobjcCFSet
// NSMutableSet's initializers are for its own storage.
- (instancetype)initTakingMembers:(CFMutableDictionaryRef)members {
    _members = members;
    return self;
}

- (void)dealloc {
    CFRelease(_members);
    [super dealloc];
}

- (NSUInteger)count { return CFDictionaryGetCount(_members); }
- (id)member:(id)member { return (id)CFDictionaryGetValue(_members, member); }
- (BOOL)containsObject:(id)member { return CFDictionaryContainsKey(_members, member); }
- (NSEnumerator *)objectEnumerator { return [(NSDictionary *)_members keyEnumerator]; }
- (void)addObject:(id)member { CFDictionaryAddValue(_members, member, member); }
- (void)removeObject:(id)member { CFDictionaryRemoveValue(_members, member); }
- (void)removeAllObjects { CFDictionaryRemoveAllValues(_members); }
- (Class)classForCoder { return NSMutableSet.class; }
- (id)copyWithZone:(NSZone *)zone { return [self mutableCopyWithZone:zone]; }

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[RobjcCFSet alloc] initTakingMembers:CFDictionaryCreateMutableCopy(NULL, 0, _members)];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])buffer count:(NSUInteger)room {
    return [(NSDictionary *)_members countByEnumeratingWithState:state objects:buffer count:room];
}
@end

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks) {
    if (callBacks == &kCFTypeSetCallBacks) return (CFMutableSetRef)[NSMutableSet new];
    return (CFMutableSetRef)[[RobjcCFSet alloc] initTakingMembers:CFDictionaryCreateMutable(allocator, capacity, callBacks, NULL)];
}

CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFSetCallBacks *callBacks) {
    CFMutableSetRef set = CFSetCreateMutable(allocator, count, callBacks);
    for (CFIndex i = 0; i < count; i++) CFSetAddValue(set, values[i]);
    return set;
}

CFIndex CFSetGetCount(CFSetRef set) { return [(NSSet *)set count]; }
const void *CFSetGetValue(CFSetRef set, const void *value) { return [(NSSet *)set member:(id)value]; }
Boolean CFSetContainsValue(CFSetRef set, const void *value) { return [(NSSet *)set containsObject:(id)value]; }
void CFSetAddValue(CFMutableSetRef set, const void *value) { [(NSMutableSet *)set addObject:(id)value]; }
void CFSetRemoveValue(CFMutableSetRef set, const void *value) { [(NSMutableSet *)set removeObject:(id)value]; }
void CFSetRemoveAllValues(CFMutableSetRef set) { [(NSMutableSet *)set removeAllObjects]; }

void CFSetGetValues(CFSetRef set, const void **values) {
    for (id member in (NSSet *)set) *values++ = member;
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context) {
    for (id member in (NSSet *)set) applier(member, context);
}

void CFSetSetValue(CFMutableSetRef set, const void *value) {
    if (CFSetContainsValue(set, value) && CFSetGetValue(set, value) != value) CFSetRemoveValue(set, value);
    CFSetAddValue(set, value);
}
