// What a test case and a suite have in common.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@class XCTestRun;

@interface XCTest : NSObject

@property(readonly) NSUInteger testCaseCount;
@property(readonly, copy) NSString *name;
@property(readonly, nullable) Class testRunClass;
/// Nil until the test has started.
@property(readonly, nullable) XCTestRun *testRun;

- (void)runTest;
- (void)performTest:(XCTestRun *)run;

// In the order in which a test case gets them.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
- (BOOL)setUpWithError:(NSError *_Nullable *_Nullable)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError *_Nullable *_Nullable)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;

@end

NS_ASSUME_NONNULL_END
