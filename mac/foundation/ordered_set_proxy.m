// The ordered set that key-value coding gives for a property. Each change sets the property to a changed copy.
#import <Foundation/Foundation.h>

@interface RobjcOrderedSetProxy : NSMutableOrderedSet {
@public
    id _owner;
    NSString *_key;
}
@end

@implementation RobjcOrderedSetProxy
- (void)dealloc {
    [_owner release];
    [_key release];
    [super dealloc];
}

- (NSOrderedSet *)present { return [_owner valueForKey:_key] ?: [NSOrderedSet orderedSet]; }
- (NSUInteger)count { return self.present.count; }
- (id)objectAtIndex:(NSUInteger)index { return [self.present objectAtIndex:index]; }
- (NSEnumerator *)objectEnumerator { return self.present.objectEnumerator; }
- (NSEnumerator *)reverseObjectEnumerator { return self.present.reverseObjectEnumerator; }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id *)buffer count:(NSUInteger)room {
    return [self.present countByEnumeratingWithState:state objects:buffer count:room];
}

- (void)change:(NSKeyValueChange)kind at:(NSUInteger)index by:(void (^)(NSMutableOrderedSet *))edit {
    NSMutableOrderedSet *changed = [NSMutableOrderedSet orderedSetWithArray:self.present.array];
    edit(changed);
    NSIndexSet *indexes = [NSIndexSet indexSetWithIndex:index];
    [_owner willChange:kind valuesAtIndexes:indexes forKey:_key];
    [_owner setValue:changed forKey:_key];
    [_owner didChange:kind valuesAtIndexes:indexes forKey:_key];
}

- (void)insertObject:(id)member atIndex:(NSUInteger)index {
    if ([self.present containsObject:member]) return;
    [self change:NSKeyValueChangeInsertion at:index by:^(NSMutableOrderedSet *set) { [set insertObject:member atIndex:index]; }];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [self change:NSKeyValueChangeRemoval at:index by:^(NSMutableOrderedSet *set) { [set removeObjectAtIndex:index]; }];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)member {
    if ([self.present containsObject:member]) return;
    [self change:NSKeyValueChangeReplacement at:index by:^(NSMutableOrderedSet *set) { [set replaceObjectAtIndex:index withObject:member]; }];
}
@end

@implementation NSObject (RobjcMacOrderedSets)
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
    // Foundation's initializers are all for a set that holds its own members.
    RobjcOrderedSetProxy *proxy = [[RobjcOrderedSetProxy alloc] autorelease];
    proxy->_owner = [self retain];
    proxy->_key = [key copy];
    return proxy;
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)path {
    NSUInteger dot = [path rangeOfString:@"."].location;
    if (dot == NSNotFound) return [self mutableOrderedSetValueForKey:path];
    return [[self valueForKey:[path substringToIndex:dot]] mutableOrderedSetValueForKeyPath:[path substringFromIndex:dot + 1]];
}
@end
