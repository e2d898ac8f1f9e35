#import <Foundation/Foundation.h>

/* A property on one of Foundation's own classes. */
@interface NSString (LineNumber)
@property(nonatomic) NSUInteger lineNumber;
@end

/* Finds long words that come again within a few lines. It remembers only those lines, however long the text is. */
@interface EchoFinder : NSObject
@property(copy) void (^onEcho)(NSString *word, NSString *line, NSString *earlierLine);
- (instancetype)initWithReach:(NSUInteger)lineCount;
- (void)addLine:(NSString *)text;
@end
