// A date's components can include the calendar and the zone, and a difference can include eras.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=calendar_components
#include "Claim.h"

int main(void) {
    CLAIM("the calendar and the zone", {
        NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
        NSDateComponents *parts = [calendar components:NSCalendarUnitCalendar | NSCalendarUnitTimeZone fromDate:[NSDate date]];
        return [parts.calendar.calendarIdentifier isEqual:calendar.calendarIdentifier] && [parts.timeZone isEqual:calendar.timeZone];
    });
    CLAIM("a difference with eras", {
        NSDateComponents *span = [[NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian]
            components:NSCalendarUnitEra | NSCalendarUnitYear
              fromDate:[NSDate dateWithTimeIntervalSince1970:0]
                toDate:[NSDate dateWithTimeIntervalSince1970:86400 * 800]
               options:0];
        return span.era == 0 && span.year == 2;
    });
}
