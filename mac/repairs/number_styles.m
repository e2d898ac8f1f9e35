// A number formatter's style brings its own count of fraction digits. Foundation keeps the 0 that it starts with.

#import "Repair.h"

// Set once the program has chosen the count itself.
static char chosenKey;

static void (*originalSetDigits)(id, SEL, NSUInteger);
static void setDigits(id self, SEL _cmd, NSUInteger digits) {
    objc_setAssociatedObject(self, &chosenKey, @YES, OBJC_ASSOCIATION_RETAIN);
    originalSetDigits(self, _cmd, digits);
}

static id (*originalInit)(id, SEL);
static id init(id self, SEL _cmd) {
    self = originalInit(self, _cmd);
    if (self) objc_setAssociatedObject(self, &chosenKey, nil, OBJC_ASSOCIATION_RETAIN);
    return self;
}

static void (*originalSetStyle)(id, SEL, NSNumberFormatterStyle);
static void setStyle(id self, SEL _cmd, NSNumberFormatterStyle style) {
    // To Foundation, -1 is a setting that was never made.
    NSUInteger digits = style == NSNumberFormatterNoStyle ? 0 : (NSUInteger)-1;
    if (!objc_getAssociatedObject(self, &chosenKey)) originalSetDigits(self, @selector(setMaximumFractionDigits:), digits);
    originalSetStyle(self, _cmd, style);
}

REPAIR(number_styles) {
    originalSetDigits = replaceInstanceMethod("NSNumberFormatter", "setMaximumFractionDigits:", setDigits);
    originalInit = replaceInstanceMethod("NSNumberFormatter", "init", init);
    originalSetStyle = replaceInstanceMethod("NSNumberFormatter", "setNumberStyle:", setStyle);
}
