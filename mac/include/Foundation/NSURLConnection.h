/* Loading a URL. */
#ifndef ROBJC_MAC_FOUNDATION_NSURLCONNECTION_H
#define ROBJC_MAC_FOUNDATION_NSURLCONNECTION_H
#pragma GCC system_header

#include_next <Foundation/NSURLConnection.h>

@class NSOperationQueue;

/* Foundation has these methods in one protocol. */
@protocol NSURLConnectionDataDelegate <NSURLConnectionDelegate>
@end

@interface NSURLConnection (RobjcMac)
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *response, NSData *data, NSError *error))handler;
@end

#endif
