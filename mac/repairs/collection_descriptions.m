// A collection's description has a line for each member. Foundation writes one line, and a set as an array.

#import "Repair.h"

static void appendText(NSMutableString *output, NSString *text) {
    NSUInteger length = text.length, plain = 0;
    while (plain < length && [text characterAtIndex:plain] < 0x80 && isalnum([text characterAtIndex:plain])) plain++;
    if (length && plain == length) return [output appendString:text];
    [output appendString:@"\""];
    for (NSUInteger i = 0; i < length; i++) {
        unichar character = [text characterAtIndex:i];
        const char *special = "\"\\\n\t\r", *found = character && character < 0x80 ? strchr(special, character) : NULL;
        if (found) {
            [output appendFormat:@"\\%c", "\"\\ntr"[found - special]];
        } else {
            [output appendFormat:character < 0x80 ? @"%c" : @"\\U%04x", character];
        }
    }
    [output appendString:@"\""];
}

static void appendLine(NSMutableString *output, NSUInteger level) {
    [output appendString:@"\n"];
    while (level--) [output appendString:@"    "];
}

static void append(NSMutableString *output, id object, id locale, NSUInteger level) {
    BOOL isDictionary = [object isKindOfClass:NSDictionary.class], isArray = [object isKindOfClass:NSArray.class];
    if (!isDictionary && !isArray && ![object isKindOfClass:NSSet.class] && ![object isKindOfClass:NSOrderedSet.class]) {
        if ([object isKindOfClass:NSData.class]) return [output appendString:[object description]];
        BOOL isLocalized = locale && [object respondsToSelector:@selector(descriptionWithLocale:)];
        return appendText(output, isLocalized ? [object descriptionWithLocale:locale] : [object description]);
    }

    NSMutableArray *members = [NSMutableArray array];
    BOOL areStrings = YES;
    // Not every dictionary of Foundation's has fast enumeration.
    for (id member in isDictionary ? [object allKeys] : object) {
        [members addObject:member];
        areStrings = areStrings && [member isKindOfClass:NSString.class];
    }
    if (isDictionary && areStrings) [members sortUsingSelector:@selector(compare:)];

    // A Mac indents a nested collection's bracket once more, also in the middle of a line.
    for (NSUInteger i = 0; i < level; i++) [output appendString:@"    "];
    [output appendString:isDictionary ? @"{" : isArray ? @"(" : @"{("];
    for (NSUInteger i = 0; i < members.count; i++) {
        if (i && !isDictionary) [output appendString:@","];
        appendLine(output, level + 1);
        append(output, members[i], locale, level + 1);
        if (!isDictionary) continue;
        [output appendString:@" = "];
        append(output, [object objectForKey:members[i]], locale, level + 1);
        [output appendString:@";"];
    }
    appendLine(output, level);
    [output appendString:isDictionary ? @"}" : isArray ? @")" : @")}"];
}

static NSString *descriptionWithLocale(id self, SEL _cmd, id locale) {
    NSMutableString *output = [NSMutableString string];
    append(output, self, locale, 0);
    return output;
}

static NSString *description(id self, SEL _cmd) { return [self descriptionWithLocale:nil]; }

REPAIR(collection_descriptions) {
    const char *classes[] = {"NSArray", "NSDictionary", "NSOrderedSet", "NSSet"};
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        replaceInstanceMethod(classes[i], "description", description);
        replaceInstanceMethod(classes[i], "descriptionWithLocale:", descriptionWithLocale);
    }
}
