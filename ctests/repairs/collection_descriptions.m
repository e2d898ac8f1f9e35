// Collections describe themselves as on a Mac.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=collection_descriptions
#include "Claim.h"

int main(void) {
    CLAIM("an array", { return [@[@1, @"a b", @"\u00e9"].description isEqual:@"(\n    1,\n    \"a b\",\n    \"\\U00e9\"\n)"]; });
    CLAIM("a nested dictionary, in a format", {
        NSString *text = [NSString stringWithFormat:@"%@", @{@"b": @[@2], @"a": NSNull.null}];
        return [text isEqual:@"{\n    a = \"<null>\";\n    b =     (\n        2\n    );\n}"];
    });
    CLAIM("a file's attributes", {
        NSDictionary *attributes = [NSFileManager.defaultManager attributesOfItemAtPath:@"." error:NULL];
        return [@[attributes].description containsString:@"\n        NSFileType = NSFileTypeDirectory;\n"];
    });
    CLAIM("a set", { return [[NSSet setWithObject:@"x"].description isEqual:@"{(\n    x\n)}"]; });
}
