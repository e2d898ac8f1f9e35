// Data that explains a test's result.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTAttachmentLifetime) {
    XCTAttachmentLifetimeKeepAlways,
    XCTAttachmentLifetimeDeleteOnSuccess,
};

@interface XCTAttachment : NSObject

- (instancetype)initWithUniformTypeIdentifier:(nullable NSString *)identifier
                                         name:(nullable NSString *)name
                                      payload:(nullable NSData *)payload
                                     userInfo:(nullable NSDictionary *)userInfo;
+ (instancetype)attachmentWithUniformTypeIdentifier:(nullable NSString *)identifier
                                               name:(nullable NSString *)name
                                            payload:(nullable NSData *)payload
                                           userInfo:(nullable NSDictionary *)userInfo;
+ (instancetype)attachmentWithData:(NSData *)payload;
+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)identifier;
+ (instancetype)attachmentWithString:(NSString *)string;
+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url;

@property(readonly, copy) NSString *uniformTypeIdentifier;
@property(copy, nullable) NSString *name;
@property(copy, nullable) NSDictionary *userInfo;
@property XCTAttachmentLifetime lifetime;

@end

NS_ASSUME_NONNULL_END
