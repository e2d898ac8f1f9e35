// Attachments and activities, which both end up in the log.

#import "Internal.h"

static NSString *const plainText = @"public.plain-text";

@implementation XCTAttachment

- (instancetype)initWithUniformTypeIdentifier:(NSString *)identifier
                                         name:(NSString *)name
                                      payload:(NSData *)payload
                                     userInfo:(NSDictionary *)userInfo {
    if ((self = [super init])) {
        _uniformTypeIdentifier = [identifier copy] ?: @"public.data";
        _name = [name copy];
        _xct_payload = [payload copy];
        _userInfo = [userInfo copy];
        _lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
    }
    return self;
}

+ (instancetype)attachmentWithUniformTypeIdentifier:(NSString *)identifier
                                               name:(NSString *)name
                                            payload:(NSData *)payload
                                           userInfo:(NSDictionary *)userInfo {
    return [[self alloc] initWithUniformTypeIdentifier:identifier name:name payload:payload userInfo:userInfo];
}

+ (instancetype)attachmentWithData:(NSData *)payload {
    return [self attachmentWithUniformTypeIdentifier:nil name:nil payload:payload userInfo:nil];
}

+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)identifier {
    return [self attachmentWithUniformTypeIdentifier:identifier name:nil payload:payload userInfo:nil];
}

+ (instancetype)attachmentWithString:(NSString *)string {
    return [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding] uniformTypeIdentifier:plainText];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url {
    NSData *payload = [NSData dataWithContentsOfURL:url];
    return [self attachmentWithUniformTypeIdentifier:nil name:[url lastPathComponent] payload:payload userInfo:nil];
}

- (NSString *)description {
    NSString *name = self.name ?: self.uniformTypeIdentifier;
    if (![self.uniformTypeIdentifier isEqual:plainText])
        return [NSString stringWithFormat:@"Attachment '%@': %lu bytes", name, (unsigned long)[_xct_payload length]];
    return [NSString stringWithFormat:@"Attachment '%@': %@", name, [[NSString alloc] initWithData:_xct_payload encoding:NSUTF8StringEncoding]];
}

@end

@implementation XCTestCase (XCTActivity)

@dynamic name;

- (void)addAttachment:(XCTAttachment *)attachment {
    XCTPrint(@"    %@", attachment);
}

@end

@interface XCTNamedActivity : NSObject <XCTActivity>
@property(copy) NSString *name;
@end

@implementation XCTNamedActivity

- (void)addAttachment:(XCTAttachment *)attachment {
    XCTPrint(@"    %@", attachment);
}

@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(XCT_NOESCAPE void (^)(id<XCTActivity>))block {
    XCTNamedActivity *activity = [XCTNamedActivity new];
    activity.name = name;
    XCTPrint(@"    t = %8.2fs %@", XCTCurrentTest().testRun.totalDuration, name);
    block(activity);
}

@end
