// Dictionaries. A created one is a subclass of Foundation's that touches its keys and values only through its callbacks.
#import <Foundation/Foundation.h>

#include "members.h"

static const void *copyObject(CFAllocatorRef allocator, const void *member) { return [(id)member copy]; }

const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {0, copyObject, releaseObject, CFCopyDescription, CFEqual, CFHash};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {OBJECT_CALLBACKS};

// An NSHashTable gives its functions no context, so each entry leads to the callbacks.
typedef struct {
    const CFDictionaryKeyCallBacks *callBacks;
    const void *key, *value;
} Entry;

static NSUInteger hashEntry(NSHashTable *table, const void *member) {
    const Entry *entry = member;
    return entry->callBacks->hash ? entry->callBacks->hash(entry->key) : (NSUInteger)entry->key;
}

static BOOL equalEntries(NSHashTable *table, const void *first, const void *second) {
    const Entry *one = first, *other = second;
    return EQUAL_MEMBERS(*one->callBacks, one->key, other->key);
}

// What the functions need of any dictionary. A key or a value may be null, or no object.
@implementation NSDictionary (RobjcCoreFoundation)
- (BOOL)robjc_getValue:(const void **)value forKey:(const void *)key {
    return (*value = [self objectForKey:(id)key]) != NULL;
}

- (void)robjc_apply:(void (^)(const void *key, const void *value))block {
    for (id key in self) block(key, self[key]);
}

- (void)robjc_setValue:(const void *)value forKey:(const void *)key {
    [(NSMutableDictionary *)self setObject:(id)value forKey:(id)key];
}
@end

@interface RobjcCFDictionary : NSMutableDictionary
@end

@implementation RobjcCFDictionary {
    CFDictionaryKeyCallBacks _forKeys;
    CFDictionaryValueCallBacks _forValues;
    NSHashTable *_entries;
    unsigned long _mutations;
}

// NSMutableDictionary's initializers are for its own storage.
- (instancetype)initForKeys:(const CFDictionaryKeyCallBacks *)forKeys values:(const CFDictionaryValueCallBacks *)forValues {
    if (forKeys) _forKeys = *forKeys;
    if (forValues) _forValues = *forValues;
    NSHashTableCallBacks callBacks = NSNonOwnedPointerHashCallBacks;
    callBacks.hash = hashEntry;
    callBacks.isEqual = equalEntries;
    _entries = NSCreateHashTable(callBacks, 0);
    return self;
}

- (void)dealloc {
    [self removeAllObjects];
    NSFreeHashTable(_entries);
    [super dealloc];
}

- (Entry *)entryForKey:(const void *)key { return NSHashGet(_entries, &(Entry){&_forKeys, key}); }

- (BOOL)robjc_getValue:(const void **)value forKey:(const void *)key {
    Entry *entry = [self entryForKey:key];
    *value = entry ? entry->value : NULL;
    return entry != NULL;
}

- (void)robjc_apply:(void (^)(const void *key, const void *value))block {
    NSHashEnumerator enumerator = NSEnumerateHashTable(_entries);
    for (Entry *entry; (entry = NSNextHashEnumeratorItem(&enumerator));) block(entry->key, entry->value);
    NSEndHashTableEnumeration(&enumerator);
}

- (void)robjc_setValue:(const void *)value forKey:(const void *)key {
    value = RETAIN_MEMBER(_forValues, value);
    Entry *entry = [self entryForKey:key];
    if (entry) {
        const void *old = entry->value;
        entry->value = value;
        return RELEASE_MEMBER(_forValues, old);
    }
    entry = malloc(sizeof *entry);
    *entry = (Entry){&_forKeys, RETAIN_MEMBER(_forKeys, key), value};
    NSHashInsert(_entries, entry);
    _mutations++;
}

- (void)removeObjectForKey:(id)key {
    Entry *entry = [self entryForKey:key];
    if (!entry) return;
    NSHashRemove(_entries, entry);
    _mutations++;
    RELEASE_MEMBER(_forKeys, entry->key);
    RELEASE_MEMBER(_forValues, entry->value);
    free(entry);
}

// The keys as they are now, in an array that does not hold them.
- (NSArray *)newKeys {
    CFMutableArrayRef keys = CFArrayCreateMutable(NULL, 0, NULL);
    [self robjc_apply:^(const void *key, const void *value) { CFArrayAppendValue(keys, key); }];
    return (NSArray *)keys;
}

- (void)removeAllObjects {
    NSArray *keys = [self newKeys];
    for (NSUInteger i = 0; i < keys.count; i++) [self removeObjectForKey:[keys objectAtIndex:i]];
    [keys release];
}

- (NSUInteger)count { return NSCountHashTable(_entries); }
- (id)objectForKey:(id)key { return (id)CFDictionaryGetValue((CFDictionaryRef)self, key); }
- (NSEnumerator *)keyEnumerator { return [[[self newKeys] autorelease] objectEnumerator]; }
- (Class)classForCoder { return NSMutableDictionary.class; }
- (id)copyWithZone:(NSZone *)zone { return [self mutableCopyWithZone:zone]; }

- (NSEnumerator *)objectEnumerator {
    CFMutableArrayRef values = (CFMutableArrayRef)CFAutorelease(CFArrayCreateMutable(NULL, 0, NULL));
    [self robjc_apply:^(const void *key, const void *value) { CFArrayAppendValue(values, value); }];
    return [(NSArray *)values objectEnumerator];
}

// As on a Mac, the message copies a key that is an object, and the function does not.
- (void)setObject:(id)value forKey:(id)key {
    [self robjc_setValue:value forKey:_forKeys.retain == retainObject ? [[key copy] autorelease] : key];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    RobjcCFDictionary *copy = [[RobjcCFDictionary alloc] initForKeys:&_forKeys values:&_forValues];
    [self robjc_apply:^(const void *key, const void *value) { [copy robjc_setValue:value forKey:key]; }];
    return copy;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])buffer count:(NSUInteger)room {
    if (state->state++) return 0;
    NSMutableData *keys = [NSMutableData dataWithLength:self.count * sizeof(id)];
    CFDictionaryGetKeysAndValues((CFDictionaryRef)self, keys.mutableBytes, NULL);
    state->itemsPtr = keys.mutableBytes;
    state->mutationsPtr = &_mutations;
    return self.count;
}
@end

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *forKeys,
                                                 const CFDictionaryValueCallBacks *forValues) {
    return (CFMutableDictionaryRef)[[RobjcCFDictionary alloc] initForKeys:forKeys values:forValues];
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values, CFIndex count,
                                   const CFDictionaryKeyCallBacks *forKeys, const CFDictionaryValueCallBacks *forValues) {
    CFMutableDictionaryRef dictionary = CFDictionaryCreateMutable(allocator, count, forKeys, forValues);
    for (CFIndex i = 0; i < count; i++) CFDictionaryAddValue(dictionary, keys[i], values[i]);
    return dictionary;
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary) {
    return (CFDictionaryRef)[(id)dictionary copy];
}

CFMutableDictionaryRef CFDictionaryCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFDictionaryRef dictionary) {
    return (CFMutableDictionaryRef)[(id)dictionary mutableCopy];
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) { return [(NSDictionary *)dictionary count]; }
Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) { return CFDictionaryGetValueIfPresent(dictionary, key, NULL); }

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key, const void **value) {
    const void *found;
    if (![(NSDictionary *)dictionary robjc_getValue:&found forKey:key]) return false;
    if (value) *value = found;
    return true;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
    const void *value = NULL;
    CFDictionaryGetValueIfPresent(dictionary, key, &value);
    return value;
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys, const void **values) {
    __block CFIndex index = 0;
    [(NSDictionary *)dictionary robjc_apply:^(const void *key, const void *value) {
        if (keys) keys[index] = key;
        if (values) values[index] = value;
        index++;
    }];
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction applier, void *context) {
    [(NSDictionary *)dictionary robjc_apply:^(const void *key, const void *value) { applier(key, value, context); }];
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    [(NSDictionary *)dictionary robjc_setValue:value forKey:key];
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (!CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
    [(NSMutableDictionary *)dictionary removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) { [(NSMutableDictionary *)dictionary removeAllObjects]; }
