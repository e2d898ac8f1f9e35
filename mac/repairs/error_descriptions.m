// An error's description names its domain, code and user info, and an exception's is its reason.

#import "Repair.h"

static NSString *localizedDescription(NSError *self, SEL _cmd) {
    NSString *given = self.userInfo[NSLocalizedDescriptionKey], *reason = self.localizedFailureReason;
    if (given) return given;
    NSString *failure = self.userInfo[NSLocalizedFailureErrorKey];
    if (failure) return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
    if (!reason && [self.domain isEqual:NSPOSIXErrorDomain]) reason = @(strerror((int)self.code));
    reason = reason ?: [NSString stringWithFormat:@"(%@ error %ld.)", self.domain, self.code];
    return [@"The operation couldn\u2019t be completed. " stringByAppendingString:reason];
}

static NSString *errorDescription(NSError *self, SEL _cmd) {
    NSDictionary *info = self.userInfo;
    NSString *summary = info[NSLocalizedDescriptionKey] ?: self.localizedFailureReason ?: info[NSDebugDescriptionErrorKey];
    NSString *text = [NSString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
    NSMutableArray *entries = [NSMutableArray array];
    for (id key in info) [entries addObject:[NSString stringWithFormat:@"%@=%@", key, info[key]]];
    return entries.count ? [text stringByAppendingFormat:@" UserInfo={%@}", [entries componentsJoinedByString:@", "]] : text;
}

static NSString *exceptionDescription(NSException *self, SEL _cmd) { return self.reason ?: self.name ?: @"NSException"; }

REPAIR(error_descriptions) {
    replaceInstanceMethod("NSError", "localizedDescription", localizedDescription);
    replaceInstanceMethod("NSError", "description", errorDescription);
    replaceInstanceMethod("NSException", "description", exceptionDescription);
}
