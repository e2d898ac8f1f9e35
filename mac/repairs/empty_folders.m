// The URLs in an empty folder are an empty array. Foundation gives nil, and an error that `errno` happens to hold.

#import "Repair.h"

static NSArray *(*originalContents)(id, SEL, NSURL *, NSArray *, NSUInteger, NSError **);
static NSArray *contents(NSFileManager *self, SEL _cmd, NSURL *url, NSArray *keys, NSUInteger options, NSError **error) {
    NSArray *found = originalContents(self, _cmd, url, keys, options, NULL);
    if (found || !url.isFileURL) return found;
    return [self contentsOfDirectoryAtPath:url.path error:error] ? @[] : nil;
}

REPAIR(empty_folders) {
    originalContents = replaceInstanceMethod("NSFileManager", "contentsOfDirectoryAtURL:includingPropertiesForKeys:options:error:", contents);
}
