// The methods that Debian's Foundation lacks.
//@ abis: mac
//@ needs: arc foundation
#import <Foundation/Foundation.h>

#include "check.h"

#define CHECK_TEXT(object, ...) CHECK_STR([object description].UTF8String, __VA_ARGS__)

static NSString *pieces(NSString *text, NSStringEnumerationOptions options) {
    NSMutableArray *found = [NSMutableArray array];
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length) options:options usingBlock:^(NSString *piece, NSRange range, NSRange enclosing, BOOL *stop) {
        CHECK([[text substringWithRange:range] isEqual:piece]);
        [found addObject:piece];
    }];
    return [found componentsJoinedByString:@"|"];
}

static void strings(void) {
    CHECK_TEXT(pieces(@"a\r\n\nb\n", NSStringEnumerationByLines), "a||b");
    CHECK_TEXT(pieces(@"It's 3.5, no?", NSStringEnumerationByWords | NSStringEnumerationReverse), "no|3.5|It's");
    CHECK_TEXT(pieces(@"e\u0301\U0001F600x", NSStringEnumerationByComposedCharacterSequences), "e\u0301|\U0001F600|x");
    CHECK([@"Caf\u00e9" localizedStandardContainsString:@"CAFE"] && ![@"Caf\u00e9" localizedCaseInsensitiveContainsString:@"CAFE"]);
    CHECK_EQ([@"File9" localizedStandardCompare:@"file10"], NSOrderedAscending);
    CHECK_TEXT([NSRegularExpression escapedPatternForString:@"a.b[1]\\"], "a\\.b\\[1]\\\\");
    unsigned long long big;
    CHECK([[NSScanner scannerWithString:@" 18446744073709551615"] scanUnsignedLongLong:&big] && big == ULLONG_MAX);

    NSMutableAttributedString *styled = [[NSMutableAttributedString alloc] initWithString:@"abcde"];
    [styled addAttribute:@"bold" value:@YES range:NSMakeRange(1, 3)];
    NSMutableString *runs = [NSMutableString string];
    [styled enumerateAttribute:@"bold" inRange:NSMakeRange(0, 5) options:0 usingBlock:^(id value, NSRange range, BOOL *stop) {
        [runs appendFormat:@"%lu%s", range.length, value ? "b" : "-"];
    }];
    CHECK_TEXT(runs, "1-3b1-");

    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(2, 1000)];
    [indexes removeIndex:5];
    [runs setString:@""];
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) { [runs appendString:NSStringFromRange(range)]; }];
    CHECK_TEXT(runs, "{2, 3}{6, 996}");
}

static void files(void) {
    NSError *error;
    CHECK(![NSData dataWithContentsOfFile:@"absent" options:0 error:&error] && error.code == NSFileReadNoSuchFileError);
    CHECK_EQ(error.underlyingErrors[0].code, ENOENT);
    NSURL *folder = [NSURL fileURLWithPath:NSFileManager.defaultManager.currentDirectoryPath isDirectory:YES];
    NSURL *url = [NSURL fileURLWithPath:@"a list.plist" relativeToURL:folder];
    CHECK(folder.hasDirectoryPath && !url.hasDirectoryPath && [@{@"a": @1} writeToURL:url error:&error]);
    CHECK([[NSDictionary dictionaryWithContentsOfURL:url error:&error] isEqual:@{@"a": @1}]);
    CHECK(![NSArray arrayWithContentsOfURL:url error:&error] && error.code == NSPropertyListReadCorruptError);

    NSFileHandle *file = [NSFileHandle fileHandleForReadingAtPath:url.path];
    unsigned long long size;
    CHECK([file seekToEndReturningOffset:&size error:NULL] && ![file writeData:[NSData dataWithBytes:"x" length:1] error:&error]);
    CHECK([[url resourceValuesForKeys:@[NSURLFileSizeKey] error:NULL][NSURLFileSizeKey] isEqual:@(size)]);
    CHECK([NSTemporaryDirectory() hasSuffix:@"/"]);
    CHECK_EQ(NSHFSTypeCodeFromFileType(NSFileTypeForHFSTypeCode(0x54455854)), 0x54455854);
}

static void archives(void) {
    NSError *error;
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:@[[NSSet setWithObject:@1]] requiringSecureCoding:YES error:NULL];
    CHECK(![NSKeyedUnarchiver unarchivedObjectOfClass:NSArray.class fromData:data error:&error] && error.code == NSCoderReadCorruptError);
    NSSet *both = [NSSet setWithObjects:NSArray.class, NSSet.class, nil];
    CHECK_EQ([[NSKeyedUnarchiver unarchivedObjectOfClasses:both fromData:data error:NULL] count], 1);
    CHECK(![NSKeyedUnarchiver unarchiveTopLevelObjectWithData:[NSData dataWithBytes:"x" length:1] error:NULL]);
}

static void dates(void) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"UTC"];
    NSDate *noon = [NSDate dateWithTimeIntervalSince1970:86400 * 30.5];
    CHECK([calendar startOfDayForDate:noon].timeIntervalSince1970 == 86400 * 30);
    NSDate *next = [calendar dateByAddingUnit:NSCalendarUnitDay value:1 toDate:noon options:0];
    CHECK([calendar component:NSCalendarUnitMonth fromDate:next] == 2 && ![calendar isDate:noon inSameDayAsDate:next]);
    CHECK([calendar isDate:noon equalToDate:next toUnitGranularity:NSCalendarUnitYear]);
    CHECK_EQ([calendar compareDate:noon toDate:next toUnitGranularity:NSCalendarUnitMonth], NSOrderedAscending);
    CHECK_EQ([calendar componentsInTimeZone:[NSTimeZone timeZoneWithName:@"Asia/Tokyo"] fromDate:noon].hour, 21);
    CHECK([calendar component:NSCalendarUnitHour fromDate:noon] == 12 && [calendar minimumRangeOfUnit:NSCalendarUnitDay].length == 28);
}

@interface Switch : NSObject
@property BOOL on;
@property NSOrderedSet *rooms;
@property NSMutableString *changes;
@end

@implementation Switch
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    [_changes appendFormat:@"%@", change[NSKeyValueChangeKindKey]];
}
@end

static void classes(void) {
    int captured = getpid();
    id onHeap = ^{ return captured; }, global = ^{};
    Class block = NSClassFromString(@"NSBlock");
    CHECK([onHeap isKindOfClass:block] && [global isKindOfClass:block] && ![@"text" isKindOfClass:block]);
    CHECK([block superclass] == NSObject.class);

    Switch *lamp = [Switch new];
    [lamp setValue:@"YES" forKey:@"on"];
    CHECK_EQ(lamp.on, YES);

    lamp.changes = [NSMutableString string];
    [lamp addObserver:lamp forKeyPath:@"rooms" options:0 context:NULL];
    NSMutableOrderedSet *rooms = [@{@"lamp": lamp} mutableOrderedSetValueForKeyPath:@"lamp.rooms"];
    [rooms addObjectsFromArray:@[@"hall", @"attic", @"hall"]];
    [rooms replaceObjectAtIndex:1 withObject:@"cellar"];
    [rooms removeObject:@"hall"];
    [lamp removeObserver:lamp forKeyPath:@"rooms"];
    CHECK([lamp.rooms.array isEqual:@[@"cellar"]] && [rooms.array isEqual:@[@"cellar"]]);
    CHECK_STR(lamp.changes.UTF8String, "2243");
}

static void defaults(void) {
    NSUserDefaults *suite = [[NSUserDefaults alloc] initWithSuiteName:@"robjc.test"];
    [suite setInteger:3 forKey:@"count"];
    CHECK_EQ([[[NSUserDefaults alloc] initWithSuiteName:@"robjc.test"] integerForKey:@"count"], 3);
    CHECK(![NSUserDefaults.standardUserDefaults objectForKey:@"count"]);
    [suite removePersistentDomainForName:@"robjc.test"];
    CHECK(![suite objectForKey:@"count"]);
}

int main(void) {
    @autoreleasepool {
        strings();
        files();
        archives();
        dates();
        classes();
        defaults();
        NSOperation *operation = [NSOperation new];
        CHECK_EQ(operation.qualityOfService, NSQualityOfServiceDefault);
        operation.name = @"job";
        CHECK_TEXT(operation.name, "job");
        CHECK_TEXT([[NSNotification alloc] initWithName:@"ring" object:nil userInfo:nil].name, "ring");
        NSOrderedSet *letters = [NSOrderedSet orderedSetWithArray:@[@"a", @"b"]];
        CHECK_TEXT([NSOrderedSet orderedSetWithOrderedSet:letters range:NSMakeRange(1, 1) copyItems:NO].firstObject, "b");
        CHECK([@"" conformsToProtocol:@protocol(NSSecureCoding)] && NSString.supportsSecureCoding);
        CHECK([NSProcessInfo.processInfo isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 12, 3}]);
    }
}
