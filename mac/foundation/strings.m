// The newer methods of strings, and of the classes that search them.
#import <Foundation/Foundation.h>

// A piece of a string, and the same with the separators that follow it.
typedef struct {
    NSRange range, enclosing;
} Piece;

static NSData *words(NSString *text) {
    NSMutableData *pieces = [NSMutableData data];
    // Letters and digits, joined across an apostrophe or a decimal mark. Each ideograph is a word.
    NSString *pattern = @"\\p{Ideographic}|(?:[\\w--\\p{Ideographic}]|(?<=\\p{L})['\\u2019.](?=\\p{L})|(?<=\\d)[.,](?=\\d))+";
    NSRegularExpression *word = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    NSArray<NSTextCheckingResult *> *matches = [word matchesInString:text options:0 range:NSMakeRange(0, text.length)];
    for (NSUInteger i = 0; i < matches.count; i++) {
        NSUInteger start = i ? matches[i].range.location : 0, end = i + 1 < matches.count ? matches[i + 1].range.location : text.length;
        [pieces appendBytes:&(Piece){matches[i].range, {start, end - start}} length:sizeof(Piece)];
    }
    return pieces;
}

static NSData *characters(NSString *text) {
    NSMutableData *pieces = [NSMutableData data];
    // A flag, or a character with its marks, its skin tone and what is joined to it. `\X` finds nothing in Foundation's text.
    NSString *pattern = @"(?s)[\\U0001F1E6-\\U0001F1FF]{2}|.(?:[\\p{M}\\U0001F3FB-\\U0001F3FF]|\\u200D.?)*";
    NSRegularExpression *cluster = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    for (NSTextCheckingResult *match in [cluster matchesInString:text options:0 range:NSMakeRange(0, text.length)]) {
        [pieces appendBytes:&(Piece){match.range, match.range} length:sizeof(Piece)];
    }
    return pieces;
}

static NSData *lines(NSString *text, BOOL paragraphs) {
    NSMutableData *pieces = [NSMutableData data];
    for (NSUInteger start = 0, end, contentsEnd; start < text.length; start = end) {
        if (paragraphs) {
            [text getParagraphStart:NULL end:&end contentsEnd:&contentsEnd forRange:NSMakeRange(start, 0)];
        } else {
            [text getLineStart:NULL end:&end contentsEnd:&contentsEnd forRange:NSMakeRange(start, 0)];
        }
        [pieces appendBytes:&(Piece){{start, contentsEnd - start}, {start, end - start}} length:sizeof(Piece)];
    }
    return pieces;
}

static NSString *replacing(NSString *text, NSString *pattern, NSString *template) {
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    return [expression stringByReplacingMatchesInString:text options:0 range:NSMakeRange(0, text.length) withTemplate:template];
}

// These languages pair i with a dotted capital, and I with a dotless small letter.
static BOOL isTurkic(NSLocale *locale) { return [@[@"az", @"tr"] containsObject:locale.languageCode ?: @""]; }

@implementation NSString (RobjcMac)
// Key-value coding asks for this to set a BOOL on x86-64, where it asks for -boolValue on arm64.
- (signed char)charValue { return self.intValue ?: self.boolValue; }

- (NSString *)localizedCapitalizedString { return [self capitalizedStringWithLocale:NSLocale.currentLocale]; }
- (NSString *)localizedLowercaseString { return [self lowercaseStringWithLocale:NSLocale.currentLocale]; }
- (NSString *)localizedUppercaseString { return [self uppercaseStringWithLocale:NSLocale.currentLocale]; }
- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale { return self.capitalizedString; }

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
    return (isTurkic(locale) ? [self stringByReplacingOccurrencesOfString:@"I" withString:@"\u0131"] : self).lowercaseString;
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
    return (isTurkic(locale) ? [self stringByReplacingOccurrencesOfString:@"i" withString:@"\u0130"] : self).uppercaseString;
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
    NSString *folded = [[self copy] autorelease];
    if (options & NSWidthInsensitiveSearch) folded = folded.precomposedStringWithCompatibilityMapping;
    if (options & NSCaseInsensitiveSearch) folded = [folded lowercaseStringWithLocale:locale];
    if (options & NSDiacriticInsensitiveSearch) {
        folded = replacing(folded.decomposedStringWithCanonicalMapping, @"[\\u0300-\\u036F]", @"").precomposedStringWithCanonicalMapping;
    }
    return folded;
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
    return [self.localizedLowercaseString containsString:string.localizedLowercaseString];
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
    NSStringCompareOptions options = NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch;
    NSLocale *locale = NSLocale.currentLocale;
    return [[self stringByFoldingWithOptions:options locale:locale] containsString:[string stringByFoldingWithOptions:options locale:locale]];
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string {
    NSStringCompareOptions options = NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch;
    NSString *own = [self stringByFoldingWithOptions:options locale:nil], *other = [string stringByFoldingWithOptions:options locale:nil];
    return [own compare:other options:NSNumericSearch] ?: [self compare:string];
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block {
    [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                             options:NSStringEnumerationByLines
                          usingBlock:^(NSString *line, NSRange range, NSRange enclosing, BOOL *stop) { block(line, stop); }];
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block {
    NSString *text = [self substringWithRange:range];
    NSUInteger unit = options & 0xFF;
    NSData *pieces = unit == NSStringEnumerationByWords                        ? words(text)
                     : unit == NSStringEnumerationByComposedCharacterSequences ? characters(text)
                                                                               : lines(text, unit == NSStringEnumerationByParagraphs);
    NSUInteger count = pieces.length / sizeof(Piece), length = self.length;
    BOOL reverse = (options & NSStringEnumerationReverse) != 0, stop = NO;
    for (NSUInteger i = 0; i < count && !stop; i++) {
        Piece piece = ((const Piece *)pieces.bytes)[reverse ? count - 1 - i : i];
        NSString *substring = options & NSStringEnumerationSubstringNotRequired ? nil : [text substringWithRange:piece.range];
        // The block may change the piece that it is given, which moves those after it.
        NSUInteger offset = range.location + (reverse ? 0 : self.length - length);
        piece.range.location += offset;
        piece.enclosing.location += offset;
        block(substring, piece.range, piece.enclosing, &stop);
    }
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)size
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    NSUInteger total = 0, at = range.location, end = NSMaxRange(range);
    BOOL lossy = (options & NSStringEncodingConversionAllowLossy) != 0;
    BOOL hasByteOrder = encoding == NSUnicodeStringEncoding || encoding == NSUTF32StringEncoding;
    if (hasByteOrder) encoding = encoding == NSUnicodeStringEncoding ? NSUTF16LittleEndianStringEncoding : NSUTF32LittleEndianStringEncoding;
    if (hasByteOrder && options & NSStringEncodingConversionExternalRepresentation) {
        NSUInteger markSize = encoding == NSUTF16LittleEndianStringEncoding ? 2 : 4;
        if (!buffer || size >= markSize) total = markSize;
        if (buffer) memcpy(buffer, "\xFF\xFE\0", total);
    }
    // Takes runs that double while they convert and fit, and halve when they do not.
    for (NSUInteger step = 16; at < end && step > 0;) {
        @autoreleasepool {
            NSUInteger length = MIN(step, end - at);
            if (at + length < end && ([self characterAtIndex:at + length - 1] & 0xFC00) == 0xD800) length++;
            NSData *bytes = [[self substringWithRange:NSMakeRange(at, length)] dataUsingEncoding:encoding allowLossyConversion:lossy];
            if (!bytes || (buffer && bytes.length > size - total)) {
                step = MIN(step, end - at) / 2;
                continue;
            }
            if (buffer) memcpy((char *)buffer + total, bytes.bytes, bytes.length);
            total += bytes.length, at += length, step *= 2;
        }
    }
    if (used) *used = total;
    if (remaining) *remaining = NSMakeRange(at, end - at);
    return at > range.location;
}
@end

@implementation NSRegularExpression (RobjcMac)
+ (NSString *)escapedPatternForString:(NSString *)string { return replacing(string, @"[*?+\\[(){}^$|\\\\./]", @"\\\\$0"); }
+ (NSString *)escapedTemplateForString:(NSString *)string { return replacing(string, @"[$\\\\]", @"\\\\$0"); }
@end

@implementation NSScanner (RobjcMac)
- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
    NSUInteger start = self.scanLocation;
    NSString *digits;
    [self scanString:@"+" intoString:NULL];
    if (![self scanCharactersFromSet:[NSCharacterSet characterSetWithRange:NSMakeRange('0', 10)] intoString:&digits]) {
        self.scanLocation = start;
        return NO;
    }
    if (result) *result = strtoull(digits.UTF8String, NULL, 10);
    return YES;
}
@end

// `fetch` gives the value at an index, and the longest run of it within a range.
static void enumerateRuns(NSAttributedString *string, NSRange rest, NSAttributedStringEnumerationOptions options,
                          id (^fetch)(NSUInteger, NSRangePointer, NSRange), void (^block)(id, NSRange, BOOL *)) {
    BOOL reverse = (options & NSAttributedStringEnumerationReverse) != 0, stop = NO;
    while (rest.length && !stop) {
        NSRange run;
        NSUInteger length = string.length;
        id value = fetch(reverse ? NSMaxRange(rest) - 1 : rest.location, &run, rest);
        block(value, run, &stop);
        rest.length -= run.length;
        if (!reverse) rest.location = NSMaxRange(run) + (string.length - length);
    }
}

@implementation NSAttributedString (RobjcMac)
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void (NS_NOESCAPE ^)(NSDictionary<NSString *, id> *, NSRange, BOOL *))block {
    enumerateRuns(self, range, options, ^id(NSUInteger index, NSRangePointer run, NSRange limit) {
        return [self attributesAtIndex:index longestEffectiveRange:run inRange:limit];
    }, block);
}

- (void)enumerateAttribute:(NSString *)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void (NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
    enumerateRuns(self, range, options, ^(NSUInteger index, NSRangePointer run, NSRange limit) {
        return [self attribute:name atIndex:index longestEffectiveRange:run inRange:limit];
    }, block);
}
@end
