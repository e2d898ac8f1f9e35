// What is scheduled in NSRunLoopCommonModes runs in the default mode. To Foundation, that is just a mode of its own.

#import "Repair.h"

static NSString *concrete(NSString *mode) { return [mode isEqual:NSRunLoopCommonModes] ? NSDefaultRunLoopMode : mode; }

static void (*originalAddTimer)(id, SEL, id, NSString *);
static void addTimer(id self, SEL _cmd, id timer, NSString *mode) { originalAddTimer(self, _cmd, timer, concrete(mode)); }

static void (*originalAddEvent)(id, SEL, void *, RunLoopEventType, id, NSString *);
static void addEvent(id self, SEL _cmd, void *data, RunLoopEventType type, id watcher, NSString *mode) {
    originalAddEvent(self, _cmd, data, type, watcher, concrete(mode));
}

static void (*originalRemoveEvent)(id, SEL, void *, RunLoopEventType, NSString *, BOOL);
static void removeEvent(id self, SEL _cmd, void *data, RunLoopEventType type, NSString *mode, BOOL all) {
    originalRemoveEvent(self, _cmd, data, type, concrete(mode), all);
}

static void (*originalPerform)(id, SEL, SEL, id, id, NSUInteger, NSArray *);
static void perform(id self, SEL _cmd, SEL selector, id target, id argument, NSUInteger order, NSArray *modes) {
    if ([modes containsObject:NSRunLoopCommonModes] && ![modes containsObject:NSDefaultRunLoopMode]) {
        modes = [modes arrayByAddingObject:NSDefaultRunLoopMode];
    }
    originalPerform(self, _cmd, selector, target, argument, order, modes);
}

REPAIR(common_modes) {
    originalAddTimer = replaceInstanceMethod("NSRunLoop", "addTimer:forMode:", addTimer);
    originalAddEvent = replaceInstanceMethod("NSRunLoop", "addEvent:type:watcher:forMode:", addEvent);
    originalRemoveEvent = replaceInstanceMethod("NSRunLoop", "removeEvent:type:forMode:all:", removeEvent);
    originalPerform = replaceInstanceMethod("NSRunLoop", "performSelector:target:argument:order:modes:", perform);
}
