#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// Terms and their meanings, from lines of the form `term: meaning`.
@interface Glossary : NSObject

/// Raises NSInvalidArgumentException for a line with no colon.
- (instancetype)initWithText:(NSString *)text;

/// Reads the file on another thread, and calls `completion` there.
+ (void)loadFile:(NSString *)path completion:(void (^)(Glossary *_Nullable glossary))completion;

@property(readonly) NSUInteger count;
- (nullable NSString *)meaningOf:(NSString *)term;

@end

NS_ASSUME_NONNULL_END
