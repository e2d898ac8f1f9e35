// The words of a string, one at a time.
#import <Foundation/Foundation.h>

@interface RobjcStringTokenizer : NSObject {
@public
    NSMutableArray<NSValue *> *_words;
    NSUInteger _advances;
}
@end

@implementation RobjcStringTokenizer
- (void)dealloc {
    [_words release];
    [super dealloc];
}
@end

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string, CFRange range, CFOptionFlags unit,
                                             CFLocaleRef locale) {
    RobjcStringTokenizer *tokenizer = [RobjcStringTokenizer new];
    NSMutableArray *words = tokenizer->_words = [NSMutableArray new];
    [(NSString *)string enumerateSubstringsInRange:NSMakeRange(range.location, range.length)
                                           options:NSStringEnumerationByWords | NSStringEnumerationSubstringNotRequired
                                        usingBlock:^(NSString *text, NSRange word, NSRange enclosing, BOOL *stop) {
        [words addObject:[NSValue valueWithRange:word]];
    }];
    return (CFStringTokenizerRef)tokenizer;
}

CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef reference) {
    RobjcStringTokenizer *tokenizer = (id)reference;
    return tokenizer->_advances++ < tokenizer->_words.count ? kCFStringTokenizerTokenNormal : kCFStringTokenizerTokenNone;
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef reference) {
    RobjcStringTokenizer *tokenizer = (id)reference;
    if (tokenizer->_advances == 0 || tokenizer->_advances > tokenizer->_words.count) return CFRangeMake(kCFNotFound, 0);
    NSRange word = tokenizer->_words[tokenizer->_advances - 1].rangeValue;
    return CFRangeMake(word.location, word.length);
}
