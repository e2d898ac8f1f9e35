// JSON is written with a Mac's spacing, escapes and options. Foundation also leaves out a nested value that it cannot write.

#import "Repair.h"

static void appendString(NSMutableString *output, NSString *text, NSJSONWritingOptions options) {
    [output appendString:@"\""];
    NSUInteger length = text.length, written = 0;
    for (NSUInteger i = 0; i < length; i++) {
        unichar character = [text characterAtIndex:i];
        BOOL isSlash = character == '/' && !(options & NSJSONWritingWithoutEscapingSlashes);
        if (character >= ' ' && character != '"' && character != '\\' && !isSlash) continue;
        [output appendString:[text substringWithRange:NSMakeRange(written, i - written)]];
        const char *special = "\"\\/\b\f\n\r\t", *found = character ? strchr(special, character) : NULL;
        [output appendFormat:found ? @"\\%c" : @"\\u%04x", found ? "\"\\/bfnrt"[found - special] : character];
        written = i + 1;
    }
    [output appendString:[text substringFromIndex:written]];
    [output appendString:@"\""];
}

static BOOL appendNumber(NSMutableString *output, NSNumber *number) {
    char type = *number.objCType;
    if (number == (id)kCFBooleanTrue || number == (id)kCFBooleanFalse) {
        [output appendString:number.boolValue ? @"true" : @"false"];
    } else if (!isfinite(number.doubleValue)) {
        return NO;
    } else if ([number isKindOfClass:NSDecimalNumber.class]) {
        [output appendString:[number descriptionWithLocale:nil]];
    } else if (type == 'f' || type == 'd') {
        [output appendFormat:@"%.17g", number.doubleValue];
    } else {
        [output appendFormat:islower(type) ? @"%lld" : @"%llu", islower(type) ? number.longLongValue : number.unsignedLongLongValue];
    }
    return YES;
}

static void appendLine(NSMutableString *output, NSJSONWritingOptions options, NSUInteger level) {
    if (!(options & NSJSONWritingPrettyPrinted)) return;
    [output appendString:@"\n"];
    while (level--) [output appendString:@"  "];
}

static BOOL append(NSMutableString *output, id object, NSJSONWritingOptions options, NSUInteger level) {
    if ([object isKindOfClass:NSString.class]) return appendString(output, object, options), YES;
    if ([object isKindOfClass:NSNumber.class]) return appendNumber(output, object);
    if ([object isKindOfClass:NSNull.class]) return [output appendString:@"null"], YES;
    BOOL isDictionary = [object isKindOfClass:NSDictionary.class];
    if (!isDictionary && ![object isKindOfClass:NSArray.class]) return NO;

    NSArray *members = isDictionary ? [object allKeys] : object;
    for (id key in isDictionary ? members : nil) {
        if (![key isKindOfClass:NSString.class]) return NO;
    }
    if (isDictionary && options & NSJSONWritingSortedKeys) {
        members = [members sortedArrayUsingComparator:^(NSString *one, NSString *other) {
            return [one.lowercaseString compare:other.lowercaseString options:NSNumericSearch] ?: [one compare:other];
        }];
    }
    [output appendString:isDictionary ? @"{" : @"["];
    if (!members.count) appendLine(output, options, 0);
    for (NSUInteger i = 0; i < members.count; i++) {
        if (i) [output appendString:@","];
        appendLine(output, options, level + 1);
        if (!append(output, members[i], options, level + 1)) return NO;
        if (!isDictionary) continue;
        [output appendString:options & NSJSONWritingPrettyPrinted ? @" : " : @":"];
        if (!append(output, [object objectForKey:members[i]], options, level + 1)) return NO;
    }
    appendLine(output, options, level);
    [output appendString:isDictionary ? @"}" : @"]"];
    return YES;
}

static NSData *dataWithObject(id self, SEL _cmd, id object, NSJSONWritingOptions options, NSError **error) {
    NSMutableString *output = [NSMutableString string];
    NSData *data = append(output, object, options, 0) ? [output dataUsingEncoding:NSUTF8StringEncoding] : nil;
    NSDictionary *info = @{NSDebugDescriptionErrorKey: @"The object holds something that JSON cannot express."};
    if (error) *error = data ? nil : [NSError errorWithDomain:NSCocoaErrorDomain code:NSPropertyListWriteInvalidError userInfo:info];
    return data;
}

static BOOL isValid(id self, SEL _cmd, id object) {
    BOOL isContainer = [object isKindOfClass:NSArray.class] || [object isKindOfClass:NSDictionary.class];
    return isContainer && append(nil, object, 0, 0);
}

REPAIR(json_writing) {
    replaceClassMethod("NSJSONSerialization", "isValidJSONObject:", isValid);
    replaceClassMethod("NSJSONSerialization", "dataWithJSONObject:options:error:", dataWithObject);
}
