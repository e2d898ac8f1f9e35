// Changing the copy of a calendar, or of a date's components, leaves the original alone.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=calendar_copies
#include "Claim.h"

int main(void) {
    CLAIM("a calendar", {
        NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
        calendar.firstWeekday = 3;
        calendar.timeZone = [NSTimeZone timeZoneWithName:@"Asia/Tokyo"];
        NSCalendar *copy = [calendar copy];
        BOOL wasEqual = [copy isEqual:calendar];
        copy.firstWeekday = 4;
        return wasEqual && calendar.firstWeekday == 3;
    });
    CLAIM("components", {
        NSDateComponents *parts = [NSDateComponents new];
        parts.day = 3, parts.weekOfYear = 9, parts.nanosecond = 5;
        NSDateComponents *copy = [parts copy];
        parts.day = 4;
        return copy.day == 3 && copy.weekOfYear == 9 && copy.nanosecond == 5 && copy.month == NSDateComponentUndefined;
    });
}
