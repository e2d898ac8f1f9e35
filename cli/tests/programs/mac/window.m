#import <AppKit/AppKit.h>

@interface Canvas : NSView
@end

@implementation Canvas
- (void)drawRect:(NSRect)rectangle {
    [[NSColor blueColor] set];
    NSRectFill(rectangle);
    printf("drew %g by %g, with the one selector: %d\n", _frame.size.width, _frame.size.height, _cmd == @selector(drawRect:));
}
@end

int main(void) {
    @autoreleasepool {
        [NSApplication sharedApplication];
        NSWindow *window = [[NSWindow alloc] initWithContentRect:NSMakeRect(10, 10, 200, 100)
                                                       styleMask:NSTitledWindowMask
                                                         backing:NSBackingStoreBuffered
                                                           defer:NO];
        [window setTitle:@"A window of robjc's"];
        [window setContentView:[Canvas new]];
        [window orderFront:nil];
        [NSApp nextEventMatchingMask:NSAnyEventMask untilDate:[NSDate distantPast] inMode:NSDefaultRunLoopMode dequeue:NO];
        fflush(stdout);
        return system("xwininfo -name \"A window of robjc's\"") != 0;
    }
}
