// JSON's integers are read exactly, and nothing may follow the value. Foundation reads every number as a double.

#import "Repair.h"

enum { MostLevels = 512 };

typedef struct {
    // The text ends with a zero byte.
    const char *at;
    NSJSONReadingOptions options;
} Reader;

static BOOL take(Reader *reader, const char *token) {
    reader->at += strspn(reader->at, " \t\r\n");
    if (strncmp(reader->at, token, strlen(token)) != 0) return NO;
    reader->at += strlen(token);
    return YES;
}

static NSString *decode(const char *start, const char *end) {
    return [[[NSString alloc] initWithBytes:start length:end - start encoding:NSUTF8StringEncoding] autorelease];
}

// After the opening quote.
static NSString *readString(Reader *reader) {
    NSMutableData *units = nil;
    for (;;) {
        const char *start = reader->at;
        while ((unsigned char)*reader->at >= ' ' && *reader->at != '"' && *reader->at != '\\') reader->at++;
        NSString *plain = decode(start, reader->at);
        if (!plain || (*reader->at != '"' && *reader->at != '\\')) return nil;
        BOOL isLast = *reader->at++ == '"';
        if (isLast && !units) return plain;

        units = units ?: [NSMutableData data];
        [units increaseLengthBy:plain.length * sizeof(unichar)];
        [plain getCharacters:(unichar *)((char *)units.mutableBytes + units.length) - plain.length];
        if (isLast) return [NSString stringWithCharacters:units.bytes length:units.length / sizeof(unichar)];

        const char *escapes = "\"\\/bfnrt", *escape = *reader->at ? strchr(escapes, *reader->at) : NULL;
        char digits[5] = "";
        if (*reader->at == 'u') strncpy(digits, reader->at + 1, 4);
        if (!escape && strspn(digits, "0123456789abcdefABCDEF") != 4) return nil;
        unichar unit = escape ? "\"\\/\b\f\n\r\t"[escape - escapes] : (unichar)strtol(digits, NULL, 16);
        [units appendBytes:&unit length:sizeof unit];
        reader->at += escape ? 1 : 5;
    }
}

static BOOL takeDigits(Reader *reader) {
    size_t count = strspn(reader->at, "0123456789");
    reader->at += count;
    return count > 0;
}

static NSNumber *readNumber(Reader *reader) {
    const char *start = reader->at, *digits = reader->at += *start == '-';
    if (!takeDigits(reader) || (*digits == '0' && reader->at > digits + 1)) return nil;
    const char *integerEnd = reader->at;
    if (*reader->at == '.' && (reader->at++, !takeDigits(reader))) return nil;
    if (tolower(*reader->at) == 'e' && (reader->at += reader->at[1] == '+' || reader->at[1] == '-' ? 2 : 1, !takeDigits(reader))) return nil;
    if (reader->at == integerEnd) {
        errno = 0;
        unsigned long long magnitude = strtoull(digits, NULL, 10);
        if (!errno && *start != '-') return @(magnitude);
        if (!errno && magnitude <= 1ULL << 63) return @((long long)(0 - magnitude));
        return [NSDecimalNumber decimalNumberWithString:decode(start, reader->at)];
    }
    // The program's own locale may have another decimal mark.
    locale_t outer = uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    double value = strtod(start, NULL);
    freelocale(uselocale(outer));
    return isfinite(value) ? @(value) : nil;
}

static id readValue(Reader *reader, int level) {
    if (take(reader, "true")) return @YES;
    if (take(reader, "false")) return @NO;
    if (take(reader, "null")) return NSNull.null;
    if (take(reader, "\"")) {
        NSString *text = readString(reader);
        return reader->options & NSJSONReadingMutableLeaves ? [[text mutableCopy] autorelease] : text;
    }
    BOOL isDictionary = take(reader, "{");
    if (!isDictionary && !take(reader, "[")) return readNumber(reader);
    if (level == MostLevels) return nil;

    id container = isDictionary ? [NSMutableDictionary dictionary] : [NSMutableArray array];
    // As on a Mac, a comma may end the list.
    for (BOOL mayGoOn = YES; !take(reader, isDictionary ? "}" : "]"); mayGoOn = take(reader, ",")) {
        NSString *key = mayGoOn && isDictionary && take(reader, "\"") ? readString(reader) : nil;
        id value = mayGoOn && (!isDictionary || (key && take(reader, ":"))) ? readValue(reader, level + 1) : nil;
        if (!value) return nil;
        isDictionary ? [container setObject:value forKey:key] : [container addObject:value];
    }
    return reader->options & NSJSONReadingMutableContainers ? container : [[container copy] autorelease];
}

static id (*originalObjectWithData)(id, SEL, NSData *, NSJSONReadingOptions, NSError **);
static id objectWithData(id self, SEL _cmd, NSData *data, NSJSONReadingOptions options, NSError **error) {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"data parameter is nil"];
    // UTF-16 and UTF-32 have a zero among their first bytes.
    if (data.length && memchr(data.bytes, 0, MIN(data.length, 4))) return originalObjectWithData(self, _cmd, data, options, error);

    NSMutableData *text = [NSMutableData dataWithData:data];
    [text appendBytes:"" length:1];
    const char *start = text.bytes;
    Reader reader = {start, options};
    take(&reader, "\xEF\xBB\xBF");
    id value = readValue(&reader, 0);
    BOOL isFragment = ![value isKindOfClass:NSArray.class] && ![value isKindOfClass:NSDictionary.class];
    take(&reader, "");
    if (value && reader.at == start + data.length && (!isFragment || options & NSJSONReadingAllowFragments)) return value;

    NSString *reason = [NSString stringWithFormat:@"Invalid JSON around character %ld.", reader.at - start];
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSPropertyListReadCorruptError userInfo:@{NSDebugDescriptionErrorKey: reason}];
    return nil;
}

REPAIR(json_reading) {
    originalObjectWithData = replaceClassMethod("NSJSONSerialization", "JSONObjectWithData:options:error:", objectWithData);
}
