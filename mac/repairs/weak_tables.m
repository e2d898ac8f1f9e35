// An NSMapTable or NSHashTable with weak memory holds weak references. Foundation's hold plain pointers, which dangle.
// One that copies its members is served here too, since Foundation's releases the original, or keeps it in the copy's place.
//
// An entry whose key or value has died is passed over at once, and removed by a later insertion.

#import <objc/objc-arc.h>

#import "Repair.h"

/// The key under which an NSPointerFunctions has its options, which it does not tell.
static char optionsKey;

static BOOL isWeakOrCopying(NSPointerFunctions *functions) {
    NSPointerFunctionsOptions options = [objc_getAssociatedObject(functions, &optionsKey) unsignedIntegerValue];
    return (options & 0xff) == NSPointerFunctionsWeakMemory || options & NSPointerFunctionsCopyIn;
}

/// How a table holds its keys, or its values.
typedef struct {
    NSPointerFunctions *functions;
    NSPointerFunctionsOptions options;
    BOOL isWeak, isOwned;
} Side;

static Side makeSide(NSPointerFunctions *functions) {
    NSPointerFunctionsOptions options = [objc_getAssociatedObject(functions, &optionsKey) unsignedIntegerValue], memory = options & 0xff;
    BOOL isOwned = memory == NSPointerFunctionsStrongMemory || memory == NSPointerFunctionsMallocMemory;
    return (Side){[functions retain], options, memory == NSPointerFunctionsWeakMemory, isOwned};
}

/// How many objects have died that were ever weakly in a table. While it stands still, a table's count does too.
static _Atomic unsigned deaths;

@interface RobjcDeathNotice : NSObject
@end

@implementation RobjcDeathNotice
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

static void hold(Side *side, id *variable, id item) {
    NSPointerFunctions *functions = side->functions;
    if (side->isWeak) {
        objc_storeWeak(variable, item);
        if (objc_getAssociatedObject(item, &deaths)) return;
        RobjcDeathNotice *notice = [RobjcDeathNotice new];
        objc_setAssociatedObject(item, &deaths, notice, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [notice release];
    } else if (side->isOwned && [functions acquireFunction]) {
        *variable = [functions acquireFunction](item, [functions sizeFunction], (side->options & NSPointerFunctionsCopyIn) != 0);
    } else {
        *variable = item;
    }
}

static void letGo(Side *side, id *variable) {
    if (side->isWeak) objc_storeWeak(variable, nil);
    else if (side->isOwned && [side->functions relinquishFunction]) [side->functions relinquishFunction](*variable, [side->functions sizeFunction]);
}

static id load(Side *side, id *variable) {
    return side->isWeak ? objc_loadWeak(variable) : *variable;
}

/// Unlike `load`, this leaves nothing in the pool to keep the object alive.
static BOOL isAlive(Side *side, id *variable) {
    id object = side->isWeak ? objc_loadWeakRetained(variable) : nil;
    [object release];
    return object || !side->isWeak;
}

typedef struct {
    NSUInteger hash;
    /// Null in the entry that a search is for, whose key is a plain pointer.
    Side *keys;
    id key, value;
} Entry;

static NSUInteger hashEntry(NSHashTable *table, const void *entry) {
    return ((Entry *)entry)->hash;
}

static BOOL areEntriesEqual(NSHashTable *table, const void *first, const void *second) {
    Entry *stored = (Entry *)first, *sought = (Entry *)second;
    if (!stored->keys) stored = (Entry *)second, sought = (Entry *)first;
    if (sought->keys || stored->hash != sought->hash) return stored == sought;
    Side *keys = stored->keys;
    id key = keys->isWeak ? objc_loadWeakRetained(&stored->key) : stored->key;
    BOOL isEqual = key == sought->key || (key && [keys->functions isEqualFunction](key, sought->key, [keys->functions sizeFunction]));
    if (keys->isWeak) [key release];
    return isEqual;
}

/// Goes through pointers, which need not be objects, that were in a table when it was made.
@interface RobjcTableEnumerator : NSEnumerator {
@public
    NSMutableData *items;
    /// Keeps those of them that are objects.
    NSMutableArray *objects;
    NSUInteger next;
}
@end

@implementation RobjcTableEnumerator
- (id)nextObject {
    return next < [items length] / sizeof(id) ? ((id *)[items bytes])[next++] : nil;
}
- (void)dealloc {
    [items release];
    [objects release];
    [super dealloc];
}
@end

@interface RobjcWeakMapTable : NSMapTable {
    Side _keys, _values;
    NSHashTable *_entries;
    NSUInteger _sweepAt;
    /// The last count, plus one, below the value of `deaths` that it holds for.
    _Atomic uint64_t _counted;
    unsigned long _mutations;
}
@end

@implementation RobjcWeakMapTable

- (id)initWithKeyPointerFunctions:(NSPointerFunctions *)keys valuePointerFunctions:(NSPointerFunctions *)values capacity:(NSUInteger)capacity {
    _keys = makeSide(keys);
    _values = makeSide(values);
    _entries = NSCreateHashTable((NSHashTableCallBacks){.hash = hashEntry, .isEqual = areEntriesEqual}, capacity);
    _counted = (uint64_t)deaths << 32 | 1;
    return self;
}

- (void)dealloc {
    [self removeAllObjects];
    NSFreeHashTable(_entries);
    [_keys.functions release];
    [_values.functions release];
    [super dealloc];
}

- (BOOL)isLive:(Entry *)entry {
    return isAlive(&_keys, &entry->key) && isAlive(&_values, &entry->value);
}

- (void)forEachEntry:(void (^)(Entry *))visit {
    NSHashEnumerator cursor = NSEnumerateHashTable(_entries);
    for (Entry *entry; (entry = NSNextHashEnumeratorItem(&cursor));) visit(entry);
    NSEndHashTableEnumeration(&cursor);
}

- (Entry *)entryForKey:(id)key {
    return NSHashGet(_entries, &(Entry){.hash = [_keys.functions hashFunction](key, [_keys.functions sizeFunction]), .key = key});
}

/// The entries leave the table before any is freed, since a -dealloc may use the table.
- (void)removeEntries:(Entry **)entries count:(NSUInteger)count {
    for (NSUInteger i = 0; i < count; i++) {
        NSHashRemove(_entries, entries[i]);
        // The death of one that is not live has made the count stale, or is about to.
        if ([self isLive:entries[i]] && (uint32_t)_counted) _counted--;
    }
    for (NSUInteger i = 0; i < count; i++) {
        letGo(&_keys, &entries[i]->key);
        letGo(&_values, &entries[i]->value);
        free(entries[i]);
    }
}

- (void)removeEntriesThatAreLive:(BOOL)includesLive {
    Entry **entries = calloc(NSCountHashTable(_entries) + 1, sizeof *entries);
    __block NSUInteger count = 0;
    [self forEachEntry:^(Entry *entry) { if (includesLive || ![self isLive:entry]) entries[count++] = entry; }];
    [self removeEntries:entries count:count];
    free(entries);
    _sweepAt = 2 * NSCountHashTable(_entries);
}

- (void)removeAllObjects {
    _mutations++;
    [self removeEntriesThatAreLive:YES];
}

- (void)removeObjectForKey:(id)key {
    Entry *entry = key || !_keys.isWeak ? [self entryForKey:key] : NULL;
    _mutations += entry != NULL;
    if (entry) [self removeEntries:&entry count:1];
}

- (void)setObject:(id)value forKey:(id)key {
    if (!key && _keys.isWeak) return;
    if (!value && _values.isWeak) return [self removeObjectForKey:key];
    if (NSCountHashTable(_entries) >= _sweepAt) [self removeEntriesThatAreLive:NO];
    Entry *old = [self entryForKey:key], *entry = calloc(1, sizeof *entry);
    *entry = (Entry){.hash = [_keys.functions hashFunction](key, [_keys.functions sizeFunction]), .keys = &_keys};
    hold(&_keys, &entry->key, old ? load(&_keys, &old->key) ?: key : key);
    hold(&_values, &entry->value, value);
    NSHashInsert(_entries, entry);
    if ([self isLive:entry]) _counted++;
    if (old) [self removeEntries:&old count:1];
    else _mutations++;
}

- (id)objectForKey:(id)key {
    Entry *entry = key || !_keys.isWeak ? [self entryForKey:key] : NULL;
    return entry ? load(&_values, &entry->value) : nil;
}

- (NSUInteger)count {
    uint64_t counted = _counted, now = deaths;
    if (counted >> 32 == now) return (uint32_t)counted - 1;
    __block NSUInteger count = 0;
    [self forEachEntry:^(Entry *entry) { count += [self isLive:entry]; }];
    _counted = now << 32 | (count + 1);
    return count;
}

- (RobjcTableEnumerator *)enumeratorOfKeys:(BOOL)wantsKeys {
    RobjcTableEnumerator *enumerator = [[RobjcTableEnumerator new] autorelease];
    enumerator->items = [NSMutableData new];
    enumerator->objects = [NSMutableArray new];
    [self forEachEntry:^(Entry *entry) {
        id key = load(&_keys, &entry->key), value = load(&_values, &entry->value), item = wantsKeys ? key : value;
        if ((_keys.isWeak && !key) || (_values.isWeak && !value)) return;
        [enumerator->items appendBytes:&item length:sizeof item];
        if ((wantsKeys ? _keys : _values).isWeak) [enumerator->objects addObject:item];
    }];
    return enumerator;
}

- (NSEnumerator *)keyEnumerator {
    return [self enumeratorOfKeys:YES];
}

- (NSEnumerator *)objectEnumerator {
    return [self enumeratorOfKeys:NO];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id *)buffer count:(NSUInteger)room {
    if (state->state++) return 0;
    NSMutableData *items = [self enumeratorOfKeys:YES]->items;
    state->itemsPtr = [items mutableBytes];
    state->mutationsPtr = &_mutations;
    return [items length] / sizeof(id);
}

- (NSPointerFunctions *)keyPointerFunctions {
    return _keys.functions;
}

- (NSPointerFunctions *)valuePointerFunctions {
    return _values.functions;
}

- (id)copyWithZone:(NSZone *)zone {
    NSMapTable *copy = [[RobjcWeakMapTable alloc] initWithKeyPointerFunctions:_keys.functions valuePointerFunctions:_values.functions capacity:0];
    @autoreleasepool {
        for (id key in self) [copy setObject:[self objectForKey:key] forKey:key];
    }
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

@end

/// A map from each member to itself.
@interface RobjcWeakHashTable : NSHashTable {
    NSMapTable *_map;
}
@end

@implementation RobjcWeakHashTable

- (id)initWithMap:(NSMapTable *)map {
    _map = [map retain];
    return self;
}

- (void)dealloc {
    [_map release];
    [super dealloc];
}

- (void)addObject:(id)object {
    if (![_map objectForKey:object]) [_map setObject:object forKey:object];
}

- (void)removeObject:(id)object { [_map removeObjectForKey:object]; }
- (void)removeAllObjects { [_map removeAllObjects]; }
- (id)member:(id)object { return [_map objectForKey:object]; }
- (NSUInteger)count { return [_map count]; }
- (NSArray *)allObjects { return [[_map keyEnumerator] allObjects]; }
- (NSEnumerator *)objectEnumerator { return [_map keyEnumerator]; }
- (NSPointerFunctions *)pointerFunctions { return [_map keyPointerFunctions]; }
- (id)copyWithZone:(NSZone *)zone { return [[RobjcWeakHashTable alloc] initWithMap:[[_map copy] autorelease]]; }
- (id)mutableCopyWithZone:(NSZone *)zone { return [self copyWithZone:zone]; }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id *)buffer count:(NSUInteger)room {
    return [_map countByEnumeratingWithState:state objects:buffer count:room];
}

@end

static id (*originalFunctionsInit)(id, SEL, NSPointerFunctionsOptions);
static id (*originalMapInit)(id, SEL, id, id, NSUInteger), (*originalHashInit)(id, SEL, id, NSUInteger);

static id initFunctions(id self, SEL _cmd, NSPointerFunctionsOptions options) {
    self = originalFunctionsInit(self, _cmd, options);
    if (!self || !options) return self;
    NSNumber *number = [[NSNumber alloc] initWithUnsignedInteger:options];
    objc_setAssociatedObject(self, &optionsKey, number, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [number release];
    return self;
}

static id initMap(id self, SEL _cmd, id keys, id values, NSUInteger capacity) {
    if (!(isWeakOrCopying(keys) || isWeakOrCopying(values)) || !keys || !values) return originalMapInit(self, _cmd, keys, values, capacity);
    [originalMapInit(self, _cmd, nil, nil, 0) release];
    return [[RobjcWeakMapTable alloc] initWithKeyPointerFunctions:keys valuePointerFunctions:values capacity:capacity];
}

static id initHash(id self, SEL _cmd, id functions, NSUInteger capacity) {
    if (!isWeakOrCopying(functions)) return originalHashInit(self, _cmd, functions, capacity);
    [originalHashInit(self, _cmd, nil, 0) release];
    NSMapTable *map = [[RobjcWeakMapTable alloc] initWithKeyPointerFunctions:functions valuePointerFunctions:functions capacity:capacity];
    return [[RobjcWeakHashTable alloc] initWithMap:[map autorelease]];
}

REPAIR(weak_tables) {
    originalFunctionsInit = replaceInstanceMethod("NSConcretePointerFunctions", "initWithOptions:", initFunctions);
    originalMapInit = replaceInstanceMethod("NSConcreteMapTable", "initWithKeyPointerFunctions:valuePointerFunctions:capacity:", initMap);
    originalHashInit = replaceInstanceMethod("NSConcreteHashTable", "initWithPointerFunctions:capacity:", initHash);
}
