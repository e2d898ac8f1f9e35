// NSMethodSignature reads every type that clang encodes.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=signature_types
#include "Claim.h"

static BOOL hasSecondArgument(const char *types, const char *type) {
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
    return [signature numberOfArguments] == 3 && strcmp([signature getArgumentTypeAtIndex:1], type) == 0 &&
           strcmp([signature getArgumentTypeAtIndex:2], "i") == 0;
}

int main(void) {
    CLAIM("a class name", { return hasSecondArgument("v20@?0@\"NSString\"8i16", "@\"NSString\""); });
    CLAIM("a block's own signature", { return hasSecondArgument("v20@?0@?<v@?@\"NSError\">8i16", "@?<v@?@\"NSError\">"); });
    CLAIM("a block in a method of Foundation", {
        NSMethodSignature *signature = [NSArray instanceMethodSignatureForSelector:@selector(enumerateObjectsUsingBlock:)];
        return strcmp([signature getArgumentTypeAtIndex:2], "@?") == 0;
    });
    CLAIM("long double", { return [[NSMethodSignature signatureWithObjCTypes:"D@:"] methodReturnLength] == sizeof(long double); });
}
