// Where an issue arose.

#import "Internal.h"

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber {
    if ((self = [super init])) {
        _xct_path = [filePath copy];
        _lineNumber = lineNumber;
    }
    return self;
}

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber {
    return [self initWithFilePath:[fileURL path] lineNumber:lineNumber];
}

- (NSURL *)fileURL {
    return [NSURL fileURLWithPath:_xct_path ?: @""];
}

- (BOOL)isEqual:(XCTSourceCodeLocation *)other {
    return [other isKindOfClass:[XCTSourceCodeLocation class]] && other.lineNumber == _lineNumber &&
           [other.fileURL isEqual:self.fileURL];
}

- (NSUInteger)hash {
    return (NSUInteger)_lineNumber;
}

@end

@implementation XCTSourceCodeFrame

- (instancetype)initWithAddress:(uint64_t)address {
    if ((self = [super init])) _address = address;
    return self;
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithCallStack:(NSArray<XCTSourceCodeFrame *> *)callStack location:(XCTSourceCodeLocation *)location {
    if ((self = [super init])) {
        _callStack = [callStack copy];
        _location = location;
    }
    return self;
}

- (instancetype)initWithCallStackAddresses:(NSArray<NSNumber *> *)addresses location:(XCTSourceCodeLocation *)location {
    NSMutableArray *frames = [NSMutableArray array];
    for (NSValue *address in addresses) {
        // Debian's Foundation gives its return addresses as pointers.
        BOOL isNumber = [address isKindOfClass:[NSNumber class]];
        uint64_t number = isNumber ? [(NSNumber *)address unsignedLongLongValue] : (uintptr_t)[address pointerValue];
        [frames addObject:[[XCTSourceCodeFrame alloc] initWithAddress:number]];
    }
    return [self initWithCallStack:frames location:location];
}

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
    return [self initWithCallStackAddresses:[NSThread callStackReturnAddresses] location:location];
}

- (instancetype)init {
    return [self initWithLocation:nil];
}

@end
