// A bundle with no folder `Resources` keeps its resources at its top, and a plain program's bundle is the folder that it is in.
// Foundation names folders that do not exist.

#import "Repair.h"

static BOOL exists(NSString *path) { return path.length && access(path.fileSystemRepresentation, F_OK) == 0; }

static NSString *(*originalBundlePath)(id, SEL);
static NSString *bundlePath(NSBundle *self, SEL _cmd) {
    NSString *path = originalBundlePath(self, _cmd);
    return exists(path) || self != NSBundle.mainBundle ? path : self.executablePath.stringByDeletingLastPathComponent;
}

static NSString *(*originalResourcePath)(id, SEL);
static NSString *resourcePath(NSBundle *self, SEL _cmd) {
    NSString *path = originalResourcePath(self, _cmd);
    return exists(path) ? path : self.bundlePath;
}

REPAIR(bundle_resources) {
    originalBundlePath = replaceInstanceMethod("NSBundle", "bundlePath", bundlePath);
    originalResourcePath = replaceInstanceMethod("NSBundle", "resourcePath", resourcePath);
}
