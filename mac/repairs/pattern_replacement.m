// Replacing in a string heeds NSRegularExpressionSearch, and a bad pattern gives an error. Foundation does neither.

#import "Repair.h"

static id (*originalInit)(id, SEL, NSString *, NSUInteger, NSError **);
static id init(id self, SEL _cmd, NSString *pattern, NSUInteger options, NSError **error) {
    self = originalInit(self, _cmd, pattern, options, error);
    if (!self && error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSFormattingError userInfo:@{@"NSInvalidValue": pattern ?: @""}];
    return self;
}

static NSUInteger replaceMatches(NSMutableString *text, NSString *pattern, NSString *template, NSUInteger options, NSRange range) {
    NSUInteger sensitivity = options & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive : 0;
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:pattern options:sensitivity error:NULL];
    NSString *before = [[text copy] autorelease];
    NSArray *matches = [expression matchesInString:before options:options & NSAnchoredSearch ? NSMatchingAnchored : 0 range:range];
    for (NSTextCheckingResult *match in matches.reverseObjectEnumerator) {
        NSMutableString *replacement = [NSMutableString string];
        for (NSUInteger i = 0; i < template.length; i++) {
            unichar character = [template characterAtIndex:i], next = i + 1 < template.length ? [template characterAtIndex:i + 1] : 0;
            if (character == '$' && next >= '0' && next <= '9') {
                NSRange group = (NSUInteger)(next - '0') < match.numberOfRanges ? [match rangeAtIndex:next - '0'] : NSMakeRange(0, 0);
                if (group.length) [replacement appendString:[before substringWithRange:group]];
                i++;
            } else {
                [replacement appendString:[template substringWithRange:NSMakeRange(character == '\\' && next ? ++i : i, 1)]];
            }
        }
        [text replaceCharactersInRange:match.range withString:replacement];
    }
    return matches.count;
}

static NSUInteger (*originalReplace)(id, SEL, NSString *, NSString *, NSUInteger, NSRange);
static NSUInteger replace(id self, SEL _cmd, NSString *wanted, NSString *with, NSUInteger options, NSRange range) {
    if (options & NSRegularExpressionSearch) return replaceMatches(self, wanted, with, options, range);
    return originalReplace(self, _cmd, wanted, with, options, range);
}

static NSUInteger (*originalConcreteReplace)(id, SEL, NSString *, NSString *, NSUInteger, NSRange);
static NSUInteger concreteReplace(id self, SEL _cmd, NSString *wanted, NSString *with, NSUInteger options, NSRange range) {
    if (options & NSRegularExpressionSearch) return replaceMatches(self, wanted, with, options, range);
    return originalConcreteReplace(self, _cmd, wanted, with, options, range);
}

REPAIR(pattern_replacement) {
    originalInit = replaceInstanceMethod("NSRegularExpression", "initWithPattern:options:error:", init);
    originalConcreteReplace = replaceInstanceMethod("GSMutableString", "replaceOccurrencesOfString:withString:options:range:", concreteReplace);
    originalReplace = replaceInstanceMethod("NSMutableString", "replaceOccurrencesOfString:withString:options:range:", replace);
}
