// A number formatter's style brings its fraction digits, unless the program chose them.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=number_styles
#include "Claim.h"

static NSString *format(NSNumberFormatter *formatter, NSNumberFormatterStyle style) {
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    formatter.numberStyle = style;
    return [formatter stringFromNumber:@1234.5678];
}

int main(void) {
    CLAIM("decimal", {
        NSNumberFormatter *chosen = [NSNumberFormatter new], *plain = [NSNumberFormatter new];
        chosen.maximumFractionDigits = 1;
        return [format(plain, NSNumberFormatterDecimalStyle) isEqual:@"1,234.568"] && [format(plain, NSNumberFormatterNoStyle) isEqual:@"1235"] &&
               [format(chosen, NSNumberFormatterDecimalStyle) isEqual:@"1,234.6"];
    });
    CLAIM("currency", { return [format([NSNumberFormatter new], NSNumberFormatterCurrencyStyle) isEqual:@"$1,234.57"]; });
}
