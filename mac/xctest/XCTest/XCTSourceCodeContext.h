// Where an issue arose.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTSourceCodeLocation : NSObject

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber;
- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber;

@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;

@end

@interface XCTSourceCodeFrame : NSObject

- (instancetype)initWithAddress:(uint64_t)address;

@property(readonly) uint64_t address;

@end

@interface XCTSourceCodeContext : NSObject

- (instancetype)initWithCallStack:(NSArray<XCTSourceCodeFrame *> *)callStack location:(nullable XCTSourceCodeLocation *)location;
- (instancetype)initWithCallStackAddresses:(NSArray<NSNumber *> *)addresses location:(nullable XCTSourceCodeLocation *)location;
/// Takes the caller's stack.
- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;

@property(readonly, copy) NSArray<XCTSourceCodeFrame *> *callStack;
@property(readonly, nullable) XCTSourceCodeLocation *location;

@end

NS_ASSUME_NONNULL_END
