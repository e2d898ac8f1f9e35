// A bundle with no folder `Resources` keeps its resources at its top. Foundation finds them there, but names that folder.

#import "Repair.h"

static NSString *(*originalResourcePath)(id, SEL);
static NSString *resourcePath(NSBundle *self, SEL _cmd) {
    NSString *path = originalResourcePath(self, _cmd);
    return [NSFileManager.defaultManager fileExistsAtPath:path] ? path : self.bundlePath;
}

REPAIR(bundle_resources) {
    originalResourcePath = replaceInstanceMethod("NSBundle", "resourcePath", resourcePath);
}
