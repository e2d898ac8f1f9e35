#import "EchoFinder.h"

#import <objc/runtime.h>

enum { shortestWord = 5 };

@implementation NSString (LineNumber)

- (NSUInteger)lineNumber {
    return [objc_getAssociatedObject(self, _cmd) unsignedIntegerValue];
}

- (void)setLineNumber:(NSUInteger)number {
    objc_setAssociatedObject(self, @selector(lineNumber), @(number), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

@end

/* Where a word was last seen. The line goes nil by itself when it falls out of reach. */
@interface Sighting : NSObject
@property(weak) NSString *line;
@end

@implementation Sighting
@end

@implementation EchoFinder {
    NSUInteger _reach, _lineCount;
    NSMutableArray<NSString *> *_recentLines;
    NSMutableDictionary<NSString *, Sighting *> *_sightings;
    NSCharacterSet *_separators;
}

- (instancetype)initWithReach:(NSUInteger)lineCount {
    if ((self = [super init])) {
        _reach = lineCount;
        _recentLines = [NSMutableArray array];
        _sightings = [NSMutableDictionary dictionary];
        _separators = [[NSCharacterSet letterCharacterSet] invertedSet];
    }
    return self;
}

- (void)addLine:(NSString *)text {
    @autoreleasepool {
        NSString *line = [text mutableCopy];
        line.lineNumber = ++_lineCount;
        [_recentLines addObject:line];
        if (_recentLines.count > _reach + 1) [_recentLines removeObjectAtIndex:0];

        NSArray<NSString *> *words = [line.lowercaseString componentsSeparatedByCharactersInSet:_separators];
        [words enumerateObjectsUsingBlock:^(id word, NSUInteger index, BOOL *stop) {
            if ([word length] >= shortestWord) [self sight:word inLine:line];
        }];
        if (_lineCount % 1000 == 0) [self forgetOldWords];
    }
}

- (void)sight:(NSString *)word inLine:(NSString *)line {
    Sighting *sighting = _sightings[word] ?: (_sightings[word] = [Sighting new]);
    NSString *earlierLine = sighting.line;
    if (earlierLine && self.onEcho) self.onEcho(word, line, earlierLine);
    sighting.line = line;
}

- (void)forgetOldWords {
    NSSet *old = [_sightings keysOfEntriesPassingTest:^BOOL(id word, Sighting *sighting, BOOL *stop) {
        return sighting.line == nil;
    }];
    [_sightings removeObjectsForKeys:old.allObjects];
}

@end
