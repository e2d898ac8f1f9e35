#import "Glossary.h"

@implementation Glossary {
    NSMutableDictionary<NSString *, NSString *> *_meanings;
}

- (instancetype)initWithText:(NSString *)text {
    if (!(self = [super init])) return nil;
    _meanings = [NSMutableDictionary dictionary];
    for (NSString *line in [text componentsSeparatedByString:@"\n"]) {
        if (line.length == 0) continue;
        NSRange colon = [line rangeOfString:@": "];
        if (colon.location == NSNotFound) [NSException raise:NSInvalidArgumentException format:@"no colon in '%@'", line];
        _meanings[[line substringToIndex:colon.location].lowercaseString] = [line substringFromIndex:NSMaxRange(colon)];
    }
    return self;
}

+ (void)loadFile:(NSString *)path completion:(void (^)(Glossary *))completion {
    [[NSOperationQueue new] addOperationWithBlock:^{
        NSString *text = [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL];
        completion(text ? [[self alloc] initWithText:text] : nil);
    }];
}

- (NSUInteger)count {
    return _meanings.count;
}

- (NSString *)meaningOf:(NSString *)term {
    return _meanings[term.lowercaseString];
}

@end
