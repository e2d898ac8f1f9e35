// CoreFoundation's types are Foundation's objects, and its collections also hold what is no object.
//@ abis: mac
//@ needs: arc foundation
#import <Foundation/Foundation.h>

#include "check.h"

static void values(void) {
    __weak id weak;
    CFTypeRef held;
    @autoreleasepool {
        id object = [NSObject new];
        weak = object, held = CFBridgingRetain(object);
    }
    CHECK_EQ(CFGetRetainCount(held), 1);
    CFRelease(held);
    CHECK(weak == nil);

    CHECK((id)kCFNull == NSNull.null && CFGetTypeID((__bridge CFTypeRef)@YES) == CFBooleanGetTypeID());
    CHECK(CFGetTypeID((__bridge CFTypeRef)@1) == CFNumberGetTypeID() && CFGetTypeID(CFSTR("a")) == CFStringGetTypeID());
    SInt8 small;
    CHECK(CFNumberGetValue((__bridge CFNumberRef)@7, kCFNumberCharType, &small) && small == 7);
    CHECK(!CFNumberGetValue((__bridge CFNumberRef)@700, kCFNumberCharType, &small));
    CFUUIDRef identifier = CFUUIDCreate(NULL);
    CHECK_EQ([CFBridgingRelease(CFUUIDCreateString(NULL, identifier)) length], 36);
    CFRelease(identifier);

    NSMutableData *bytes = [NSMutableData dataWithBytes:"abcd" length:4];
    CFDataReplaceBytes((__bridge CFMutableDataRef)bytes, CFRangeMake(1, 1), (const UInt8 *)"xyz", 3);
    CFDataDeleteBytes((__bridge CFMutableDataRef)bytes, CFRangeMake(0, 2));
    CHECK([bytes isEqual:[NSData dataWithBytes:"yzcd" length:4]]);
}

static void strings(void) {
    CFStringRef text = CFSTR("d\u00e9j\u00e0 vu, l'ami");
    char bytes[8];
    CFIndex used;
    CHECK(CFStringGetBytes(text, CFRangeMake(0, 4), kCFStringEncodingUTF8, 0, false, (UInt8 *)bytes, 5, &used) == 3 && used == 4);
    CHECK(CFStringGetBytes(text, CFRangeMake(0, 4), kCFStringEncodingASCII, '?', false, (UInt8 *)bytes, 8, &used) == 4);
    CHECK(memcmp(bytes, "d?j?", 4) == 0 && !CFStringGetCString(text, bytes, sizeof bytes, kCFStringEncodingUTF8));

    CFStringTokenizerRef words = CFStringTokenizerCreate(NULL, text, CFRangeMake(0, 14), kCFStringTokenizerUnitWord, NULL);
    CFIndex lengths = 0;
    while (CFStringTokenizerAdvanceToNextToken(words)) lengths = lengths * 10 + CFStringTokenizerGetCurrentTokenRange(words).length;
    CHECK_EQ(lengths, 425);
    CFRelease(words);

    NSString *escaped = CFBridgingRelease(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("a b&\u00e9/"), NULL, CFSTR("&"), kCFStringEncodingUTF8));
    CHECK([escaped isEqual:@"a%20b%26%C3%A9/"]);
    CHECK([CFBridgingRelease(CFURLCreateStringByReplacingPercentEscapes(NULL, (__bridge CFStringRef)escaped, CFSTR("&"))) isEqual:@"a b%26\u00e9/"]);
}

static void collections(void) {
    CFMutableDictionaryRef raw = CFDictionaryCreateMutable(NULL, 0, NULL, NULL);
    for (long i = 0; i < 20; i++) CFDictionarySetValue(raw, (void *)i, (void *)(i * 2));
    CFDictionaryRemoveValue(raw, (void *)3);
    CHECK(CFDictionaryGetCount(raw) == 19 && CFDictionaryContainsKey(raw, NULL) && CFDictionaryGetValue(raw, (void *)7) == (void *)14);
    CFRelease(raw);

    // The key cannot be copied, and dies with the dictionary.
    __weak id weakKey;
    @autoreleasepool {
        id key = [NSObject new];
        weakKey = key;
        CFMutableDictionaryRef made = CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks);
        CFDictionarySetValue(made, (__bridge void *)key, CFSTR("value"));
        NSMutableDictionary *bridged = CFBridgingRelease(made);
        bridged[@"other"] = @2;
        CHECK([bridged[key] isEqual:@"value"] && [bridged.allKeys containsObject:key] && [bridged.allValues containsObject:@2]);
    }
    CHECK(weakKey == nil);
    CHECK(CFEqual(CFDictionaryGetValue((__bridge CFDictionaryRef)@{@"a": @"b"}, CFSTR("a")), CFSTR("b")));

    CFMutableArrayRef array = CFArrayCreateMutable(NULL, 0, NULL);
    CFArrayAppendValue(array, (void *)5);
    CFArrayInsertValueAtIndex(array, 0, (void *)4);
    CFArrayAppendValue(array, NULL);
    CFArrayRemoveValueAtIndex(array, 0);
    CHECK(CFArrayGetCount(array) == 2 && CFArrayGetFirstIndexOfValue(array, CFRangeMake(0, 2), NULL) == 1);
    CFRelease(array);

    const void *members[] = {(void *)8, (void *)8, (void *)9};
    CFSetRef set = CFSetCreate(NULL, members, 3, NULL);
    CFSetGetValues(set, members);
    CHECK(CFSetGetCount(set) == 2 && (long)members[0] + (long)members[1] == 17 && !CFSetContainsValue(set, (void *)7));
    CFRelease(set);

    CFBinaryHeapRef heap = CFBinaryHeapCreate(NULL, 0, NULL, NULL);
    for (long i = 0; i < 11; i++) CFBinaryHeapAddValue(heap, (void *)(i * 7 % 11));
    for (long i = 0; i < 11; i++, CFBinaryHeapRemoveMinimumValue(heap)) CHECK(CFBinaryHeapGetMinimum(heap) == (void *)i);
    CFRelease(heap);
}

static void runLoop(void) {
    CHECK_EQ(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, false), kCFRunLoopRunTimedOut);
    [NSThread detachNewThreadWithBlock:^{ CFRunLoopStop(CFRunLoopGetMain()); }];
    CFRunLoopRun();
    [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer) { CFRunLoopStop(CFRunLoopGetCurrent()); }];
    CFRunLoopRun();

    __block int waits = 0;
    CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(NULL, kCFRunLoopBeforeWaiting, true, 0, ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
        (++waits < 3 ? CFRunLoopWakeUp : CFRunLoopStop)(CFRunLoopGetCurrent());
    });
    CFRunLoopAddObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopCommonModes);
    CHECK_EQ(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1000, false), kCFRunLoopRunStopped);
    CFRunLoopRemoveObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopCommonModes);
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);
    CHECK_EQ(waits, 3);
    CFRelease(observer);
}

static void timers(void) {
    __block int firings = 0;
    CFRunLoopTimerRef timer = CFRunLoopTimerCreateWithHandler(NULL, 1e10, 0.001, 0, 0, ^(CFRunLoopTimerRef fired) {
        if (++firings < 3) return;
        CFRunLoopRemoveTimer(CFRunLoopGetCurrent(), fired, kCFRunLoopCommonModes);
        CFRunLoopStop(CFRunLoopGetCurrent());
    });
    CHECK(CFRunLoopTimerIsValid(timer) && CFRunLoopTimerGetNextFireDate(timer) == 1e10);
    CFRunLoopTimerSetNextFireDate(timer, CFAbsoluteTimeGetCurrent());
    CFRunLoopAddTimer(CFRunLoopGetMain(), timer, kCFRunLoopCommonModes);
    CFRunLoopRun();
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.005, false);
    CHECK_EQ(firings, 3);
    CFRelease(timer);
}

static void transforms(void) {
    CGAffineTransform both = CGAffineTransformConcat(CGAffineTransformMakeTranslation(1, 2), CGAffineTransformMakeScale(3, 4));
    CHECK(CGPointEqualToPoint(CGPointApplyAffineTransform(CGPointMake(1, 1), both), CGPointMake(6, 12)));
    CHECK(CGAffineTransformIsIdentity(CGAffineTransformMakeRotation(0)) && !CGAffineTransformIsIdentity(both));
    CHECK(CGSizeApplyAffineTransform(CGSizeMake(1, 0), CGAffineTransformMakeRotation(M_PI_2)).height == 1);
    CHECK(CGVectorMake(1, 2).dy == 2);
}

int main(void) {
    @autoreleasepool {
        values();
        strings();
        collections();
        runLoop();
        timers();
        transforms();
    }
}
