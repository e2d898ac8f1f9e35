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
    CLAIM("to the end", { return ![formatter() dateFromString:@"January 2, 1970 or so"]; });
    CLAIM("nil is the default", {
        NSDateFormatter *plain = formatter();
        plain.timeZone = nil;
        return [plain.timeZone isEqual:NSTimeZone.defaultTimeZone];
    });
}
