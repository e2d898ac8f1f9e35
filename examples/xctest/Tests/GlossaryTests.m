#import <XCTest/XCTest.h>

#import "../Sources/Glossary.h"

@interface GlossaryTests : XCTestCase
@property Glossary *glossary;
@end

@implementation GlossaryTests

- (void)setUp {
    self.glossary = [[Glossary alloc] initWithText:@"nil: no object\n"];
}

- (void)testLookupIgnoresCase {
    XCTAssertEqualObjects([self.glossary meaningOf:@"NIL"], @"no object");
    XCTAssertNil([self.glossary meaningOf:@"null"]);
}

- (void)testLineWithoutColonIsRefused {
    XCTAssertThrowsSpecificNamed([[Glossary alloc] initWithText:@"nil"], NSException, NSInvalidArgumentException);
}

- (void)testFileLoadsInBackground {
    NSString *path = [[NSBundle bundleForClass:[self class]] pathForResource:@"terms" ofType:@"txt"];
    XCTestExpectation *loaded = [self expectationWithDescription:@"loaded"];
    [Glossary loadFile:path completion:^(Glossary *glossary) {
        XCTAssertEqual(glossary.count, 3);
        [loaded fulfill];
    }];
    [self waitForExpectations:@[ loaded ] timeout:60];
}

@end
