// Two methods that Foundation declares, and that only ever fail there.

#import "Repair.h"

static BOOL getResourceValue(NSURL *self, SEL _cmd, id *value, NSString *key, NSError **error) {
    NSDictionary *values = [self resourceValuesForKeys:@[key] error:error];
    *value = values[key];
    return values != nil;
}

static NSData *(*originalArchivedData)(id, SEL, id, BOOL, NSError **);
static NSData *archivedData(id self, SEL _cmd, id root, BOOL secure, NSError **error) {
    // Foundation's older method calls this one with no error, and lets exceptions out.
    if (!secure && !error) return originalArchivedData(self, _cmd, root, NO, NULL);
    @try {
        NSKeyedArchiver *archiver = [[[self alloc] initRequiringSecureCoding:secure] autorelease];
        [archiver encodeObject:root forKey:NSKeyedArchiveRootObjectKey];
        return archiver.encodedData;
    } @catch (NSException *exception) {
        NSDictionary *info = @{NSDebugDescriptionErrorKey: exception.reason ?: exception.name};
        if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSCoderInvalidValueError userInfo:info];
        return nil;
    }
}

REPAIR(unimplemented) {
    replaceInstanceMethod("NSURL", "getResourceValue:forKey:error:", getResourceValue);
    originalArchivedData = replaceClassMethod("NSKeyedArchiver", "archivedDataWithRootObject:requiringSecureCoding:error:", archivedData);
}
