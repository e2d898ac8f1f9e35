// The test bundle. The tests are in the program itself, so a folder stands for the bundle that Xcode would have built.

#import "Internal.h"
#import <objc/runtime.h>

NSBundle *XCTInstallTestBundle(NSString *folder) {
    BOOL isFolder = NO;
    if (![[NSFileManager defaultManager] fileExistsAtPath:folder isDirectory:&isFolder] || !isFolder) return nil;
    NSBundle *bundle = [NSBundle bundleWithPath:folder];
    SEL selector = @selector(bundleForClass:);
    Method method = class_getClassMethod([NSBundle class], selector);
    NSBundle *(*original)(id, SEL, Class) = (NSBundle * (*)(id, SEL, Class)) method_getImplementation(method);
    method_setImplementation(method, imp_implementationWithBlock(^(id receiver, Class member) {
        NSBundle *found = original(receiver, selector, member);
        return found == [NSBundle mainBundle] ? bundle : found;
    }));
    return bundle;
}
