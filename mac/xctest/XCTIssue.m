// A failure of a test.

#import "Internal.h"

XCTIssue *XCTMakeIssue(XCTIssueType type, NSString *description, NSString *file, NSUInteger line) {
    XCTSourceCodeLocation *location = file ? [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:(NSInteger)line] : nil;
    return [[XCTIssue alloc] initWithType:type
                       compactDescription:description
                      detailedDescription:nil
                        sourceCodeContext:[[XCTSourceCodeContext alloc] initWithLocation:location]
                          associatedError:nil
                              attachments:@[]];
}

// The setters that XCTMutableIssue makes public.
@interface XCTIssue ()
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments {
    if ((self = [super init])) {
        _type = type;
        _compactDescription = [compactDescription copy] ?: @"";
        _detailedDescription = [detailedDescription copy];
        _sourceCodeContext = sourceCodeContext;
        _associatedError = associatedError;
        _attachments = [attachments copy] ?: @[];
    }
    return self;
}

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription {
    return [self initWithType:type
           compactDescription:compactDescription
          detailedDescription:nil
            sourceCodeContext:[XCTSourceCodeContext new]
              associatedError:nil
                  attachments:@[]];
}

- (id)xct_copyAs:(Class)kind __attribute__((objc_method_family(copy))) {
    return [[kind alloc] initWithType:self.type
                   compactDescription:self.compactDescription
                  detailedDescription:self.detailedDescription
                    sourceCodeContext:self.sourceCodeContext
                      associatedError:self.associatedError
                          attachments:self.attachments];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self xct_copyAs:[XCTIssue class]];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self xct_copyAs:[XCTMutableIssue class]];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@: %@", self.xct_place, self.compactDescription];
}

- (NSString *)xct_file {
    return self.sourceCodeContext.location.xct_path;
}

- (NSUInteger)xct_line {
    return (NSUInteger)self.sourceCodeContext.location.lineNumber;
}

- (NSString *)xct_place {
    return [NSString stringWithFormat:@"%@:%lu", self.xct_file ?: @"<unknown>", (unsigned long)self.xct_line];
}

- (BOOL)xct_isExpected {
    return self.type != XCTIssueTypeUncaughtException && self.type != XCTIssueTypeThrownError;
}

@end

@implementation XCTMutableIssue

@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError, attachments;

- (void)addAttachment:(XCTAttachment *)attachment {
    self.attachments = [self.attachments arrayByAddingObject:attachment];
}

@end
