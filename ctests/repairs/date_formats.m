// A date formatter reads Unicode's formats strictly.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=date_formats
#include "Claim.h"

static NSDateFormatter *formatter(void) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = @"MMMM d, yyyy";
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    formatter.timeZone = [NSTimeZone timeZoneWithName:@"UTC"];
    return formatter;
}

int main(void) {
    CLAIM("writing", { return [[formatter() stringForObjectValue:[NSDate dateWithTimeIntervalSince1970:0]] isEqual:@"January 1, 1970"]; });
    CLAIM("reading", {
        NSDate *date = nil;
        return [formatter() getObjectValue:&date forString:@"January 2, 1970" errorDescription:NULL] && date.timeIntervalSince1970 == 86400;
    });
    CLAIM("strictly, unless told", {
        NSDateFormatter *lenient = formatter();
        lenient.lenient = YES;
        lenient.dateFormat = @"MMMM d yyyy";
        return ![formatter() dateFromString:@"January 37, 1970"] && [lenient dateFromString:@"January 37 1970"];
    });
    CLAIM("strict about values, and not about leading zeros", {
        NSDateFormatter *padded = formatter();
        padded.dateFormat = @"yyyy-MM-dd 'mm' HH:mm:ss.SSS";
        return [padded dateFromString:@"1970-1-2 mm 0:0:3.5"].timeIntervalSince1970 == 86403.5 && ![padded dateFromString:@"1970-2-30 mm 0:0:3.5"];
    });
    CLAIM("to the end", { return ![formatter() dateFromString:@"January 2, 1970 or so"]; });
    CLAIM("nil is the default", {
        NSDateFormatter *plain = formatter();
        plain.timeZone = nil;
        return [plain.timeZone isEqual:NSTimeZone.defaultTimeZone];
    });
}
