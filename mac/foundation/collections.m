// The newer methods of collections.
#import "failure.h"

static id readPropertyList(NSURL *url, Class expected, NSError **error) {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    if (!data) return nil;
    id list = [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL];
    if ([list isKindOfClass:expected]) return list;
    failWithCode(error, NSPropertyListReadCorruptError, [NSString stringWithFormat:@"%@ holds no %@", url, expected]);
    return nil;
}

static BOOL writePropertyList(id list, NSURL *url, NSError **error) {
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:list format:NSPropertyListXMLFormat_v1_0 options:0 error:error];
    return data && ([data writeToURL:url atomically:YES] || failOnFile(error, errno, url.path, YES));
}

@implementation NSArray (RobjcMac)
+ (NSArray *)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error { return readPropertyList(url, NSArray.class, error); }
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error { return writePropertyList(self, url, error); }
@end

@implementation NSDictionary (RobjcMac)
+ (NSDictionary *)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return readPropertyList(url, NSDictionary.class, error);
}

+ (id)sharedKeySetForKeys:(NSArray *)keys { return [NSSet setWithArray:keys]; }
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error { return writePropertyList(self, url, error); }

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count {
    for (id key in self) {
        if (count-- == 0) break;
        if (keys) *keys++ = key;
        if (objects) *objects++ = self[key];
    }
}
@end

@implementation NSMutableDictionary (RobjcMac)
+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keySet { return [self dictionaryWithCapacity:[keySet count]]; }
@end

@implementation NSOrderedSet (RobjcMac)
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copies {
    NSArray *members = [[NSArray alloc] initWithArray:[set.array subarrayWithRange:range] copyItems:copies];
    return [self orderedSetWithArray:[members autorelease]];
}
@end

@implementation NSIndexSet (RobjcMac)
- (NSUInteger)indexPassingTest:(BOOL (NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
    BOOL stop = NO;
    for (NSUInteger index = self.firstIndex; index != NSNotFound && !stop; index = [self indexGreaterThanIndex:index]) {
        if (test(index, &stop)) return index;
    }
    return NSNotFound;
}

- (NSIndexSet *)indexesPassingTest:(BOOL (NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
    NSMutableIndexSet *passing = [NSMutableIndexSet indexSet];
    [self indexPassingTest:^BOOL(NSUInteger index, BOOL *stop) {
        if (test(index, stop)) [passing addIndex:index];
        return NO;
    }];
    return passing;
}

- (void)enumerateRangesUsingBlock:(void (NS_NOESCAPE ^)(NSRange, BOOL *))block { [self enumerateRangesWithOptions:0 usingBlock:block]; }

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options usingBlock:(void (NS_NOESCAPE ^)(NSRange, BOOL *))block {
    NSMutableArray<NSValue *> *ranges = [NSMutableArray array];
    for (NSUInteger start = self.firstIndex; start != NSNotFound;) {
        // Bisects, so that a long range costs little.
        NSUInteger within = 1, beyond = self.lastIndex - start + 2;
        while (within + 1 < beyond) {
            NSUInteger length = within + (beyond - within) / 2;
            *([self containsIndexesInRange:NSMakeRange(start, length)] ? &within : &beyond) = length;
        }
        [ranges addObject:[NSValue valueWithRange:NSMakeRange(start, within)]];
        start = [self indexGreaterThanIndex:start + within - 1];
    }
    [ranges enumerateObjectsWithOptions:options & NSEnumerationReverse
                             usingBlock:^(NSValue *range, NSUInteger index, BOOL *stop) { block(range.rangeValue, stop); }];
}
@end
