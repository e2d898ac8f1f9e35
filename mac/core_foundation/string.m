// Strings, their encodings and their percent escapes.
#import <Foundation/Foundation.h>

static const struct {
    CFStringEncoding core;
    NSStringEncoding foundation;
    NSString *name;
    // The most bytes that one UTF-16 unit takes.
    int width;
} encodings[] = {
    {kCFStringEncodingUTF8, NSUTF8StringEncoding, @"utf-8", 3},
    {kCFStringEncodingASCII, NSASCIIStringEncoding, @"us-ascii", 1},
    {kCFStringEncodingISOLatin1, NSISOLatin1StringEncoding, @"iso-8859-1", 1},
    {kCFStringEncodingMacRoman, NSMacOSRomanStringEncoding, @"macintosh", 1},
    {kCFStringEncodingWindowsLatin1, NSWindowsCP1252StringEncoding, @"windows-1252", 1},
    {kCFStringEncodingNonLossyASCII, NSNonLossyASCIIStringEncoding, nil, 6},
    {kCFStringEncodingUTF16, NSUnicodeStringEncoding, @"utf-16", 2},
    {kCFStringEncodingUTF16BE, NSUTF16BigEndianStringEncoding, @"utf-16be", 2},
    {kCFStringEncodingUTF16LE, NSUTF16LittleEndianStringEncoding, @"utf-16le", 2},
    {kCFStringEncodingUTF32, NSUTF32StringEncoding, @"utf-32", 4},
    {kCFStringEncodingUTF32BE, NSUTF32BigEndianStringEncoding, @"utf-32be", 4},
    {kCFStringEncodingUTF32LE, NSUTF32LittleEndianStringEncoding, @"utf-32le", 4},
};

// The field of the first encoding whose index `i` meets the condition.
#define LOOK_UP(field, condition, otherwise) \
    ({ \
        size_t i = 0, count = sizeof encodings / sizeof *encodings; \
        while (i < count && !(condition)) i++; \
        i < count ? encodings[i].field : (otherwise); \
    })

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
    return LOOK_UP(foundation, encodings[i].core == encoding, kCFStringEncodingInvalidId);
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
    return LOOK_UP(core, encodings[i].foundation == encoding, kCFStringEncodingInvalidId);
}

CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
    return (CFStringRef)LOOK_UP(name, encodings[i].core == encoding, nil);
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name) {
    return LOOK_UP(core, [encodings[i].name isEqual:[(NSString *)name lowercaseString]], kCFStringEncodingInvalidId);
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
    return length * LOOK_UP(width, encodings[i].core == encoding, 6);
}

static NSRange toNSRange(CFRange range) { return NSMakeRange(range.location, range.length); }

CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string) { return (CFStringRef)[(id)string copy]; }

CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length, CFStringEncoding encoding,
                                    Boolean isExternal) {
    return (CFStringRef)[[NSString alloc] initWithBytes:bytes length:length encoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                          CFStringEncoding encoding, Boolean isExternal, CFAllocatorRef deallocator) {
    CFStringRef string = CFStringCreateWithBytes(allocator, bytes, length, encoding, isExternal);
    if (string && deallocator != kCFAllocatorNull) free((void *)bytes);
    return string;
}

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters, CFIndex length) {
    return (CFStringRef)[[NSString alloc] initWithCharacters:characters length:length];
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding) {
    return CFStringCreateWithBytes(allocator, (const UInt8 *)text, strlen(text), encoding, false);
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFTypeRef options, CFStringRef format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *string = [[NSString alloc] initWithFormat:(id)format arguments:arguments];
    va_end(arguments);
    return (CFStringRef)string;
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string, CFRange range) {
    return (CFStringRef)[[(NSString *)string substringWithRange:toNSRange(range)] copy];
}

CFIndex CFStringGetLength(CFStringRef string) { return [(NSString *)string length]; }
UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) { return [(NSString *)string characterAtIndex:index]; }
const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding) { return NULL; }
const UniChar *CFStringGetCharactersPtr(CFStringRef string) { return NULL; }

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
    [(NSString *)string getCharacters:buffer range:toNSRange(range)];
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size, CFStringEncoding encoding) {
    if (size < 1) return false;
    CFIndex length = CFStringGetLength(string), used;
    CFIndex converted = CFStringGetBytes(string, CFRangeMake(0, length), encoding, 0, false, (UInt8 *)buffer, size - 1, &used);
    buffer[used] = 0;
    return converted == length;
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 lossByte, Boolean isExternal,
                         UInt8 *buffer, CFIndex size, CFIndex *used) {
    NSRange rest = toNSRange(range);
    NSUInteger total = 0;
    for (;;) {
        NSUInteger part = 0;
        [(NSString *)string getBytes:buffer ? buffer + total : NULL
                           maxLength:size - total
                          usedLength:&part
                            encoding:CFStringConvertEncodingToNSStringEncoding(encoding)
                             options:isExternal && total == 0 ? NSStringEncodingConversionExternalRepresentation : 0
                               range:rest
                      remainingRange:&rest];
        total += part;
        // Only an encoding of one byte per character can lack one, so there any other stop is for want of room.
        if (!rest.length || !lossByte || CFStringGetMaximumSizeForEncoding(1, encoding) > 1 || (buffer && total == size)) break;
        if (buffer) buffer[total] = lossByte;
        total++, rest.location++, rest.length--;
    }
    if (used) *used = total;
    return range.length - rest.length;
}

// The flags that the header has are also Foundation's.
CFComparisonResult CFStringCompare(CFStringRef one, CFStringRef other, CFStringCompareFlags options) {
    return [(NSString *)one compare:(id)other options:options];
}

CFRange CFStringFind(CFStringRef string, CFStringRef wanted, CFStringCompareFlags options) {
    NSRange found = [(NSString *)string rangeOfString:(id)wanted options:options];
    return found.length ? CFRangeMake(found.location, found.length) : CFRangeMake(kCFNotFound, 0);
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) { return [(NSString *)string hasPrefix:(id)prefix]; }
Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) { return [(NSString *)string hasSuffix:(id)suffix]; }

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex capacity) {
    return (CFMutableStringRef)[NSMutableString new];
}

CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFStringRef string) {
    return (CFMutableStringRef)[(id)string mutableCopy];
}

void CFStringAppend(CFMutableStringRef string, CFStringRef tail) { [(NSMutableString *)string appendString:(id)tail]; }
void CFStringDelete(CFMutableStringRef string, CFRange range) { [(NSMutableString *)string deleteCharactersInRange:toNSRange(range)]; }

void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters, CFIndex length) {
    CFStringRef tail = CFStringCreateWithCharacters(NULL, characters, length);
    CFStringAppend(string, tail);
    CFRelease(tail);
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
    [(NSMutableString *)string setString:[(NSString *)string lowercaseStringWithLocale:(id)locale]];
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
    [(NSMutableString *)string setString:[(NSString *)string uppercaseStringWithLocale:(id)locale]];
}

void CFStringTrimWhitespace(CFMutableStringRef string) {
    NSCharacterSet *space = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    [(NSMutableString *)string setString:[[[(id)string copy] autorelease] stringByTrimmingCharactersInSet:space]];
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef toLeave,
                                                    CFStringRef alsoToEscape, CFStringEncoding encoding) {
    NSData *data = [(NSString *)string dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
    if (!data) return NULL;
    const char *left = [(NSString *)toLeave UTF8String] ?: "", *escaped = [(NSString *)alsoToEscape UTF8String] ?: "";
    NSMutableData *result = [NSMutableData data];
    for (const UInt8 *byte = data.bytes, *end = byte + data.length; byte < end; byte++) {
        bool ascii = *byte > 0 && *byte < 0x80, legal = ascii && (isalnum(*byte) || strchr("-_.!~*'();/?:@&=+$,", *byte));
        char text[4] = {(char)*byte};
        if (legal ? strchr(escaped, *byte) != NULL : !(ascii && strchr(left, *byte))) snprintf(text, sizeof text, "%%%02X", *byte);
        [result appendBytes:text length:strlen(text)];
    }
    return (CFStringRef)[[NSString alloc] initWithData:result encoding:NSASCIIStringEncoding];
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef toLeaveEscaped) {
    if (!toLeaveEscaped) return CFStringCreateCopy(allocator, string);
    const char *left = [(NSString *)toLeaveEscaped UTF8String];
    NSMutableData *result = [NSMutableData data];
    for (const char *at = [(NSString *)string UTF8String]; at && *at; at += *at == '%' ? 3 : 1) {
        if (*at != '%') {
            [result appendBytes:at length:1];
            continue;
        }
        if (!isxdigit((UInt8)at[1]) || !isxdigit((UInt8)at[2])) return NULL;
        char byte = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
        bool stays = byte && strchr(left, byte);
        [result appendBytes:stays ? at : &byte length:stays ? 3 : 1];
    }
    return string ? (CFStringRef)[[NSString alloc] initWithData:result encoding:NSUTF8StringEncoding] : NULL;
}
