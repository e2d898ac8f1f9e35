/* File handles. */
#ifndef ROBJC_MAC_FOUNDATION_NSFILEHANDLE_H
#define ROBJC_MAC_FOUNDATION_NSFILEHANDLE_H
#pragma GCC system_header

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

#include <unistd.h>

#define pipe robjc_untyped_pipe
#include_next <Foundation/NSFileHandle.h>
#undef pipe

@class NSError;

@interface NSPipe (RobjcMacTypes)
+ (NSPipe *)pipe;
@end

@interface NSFileHandle (RobjcMac)
- (NSData *)readDataToEndOfFileAndReturnError:(NSError **)error;
- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error;
- (BOOL)writeData:(NSData *)data error:(NSError **)error;
- (BOOL)getOffset:(unsigned long long *)offset error:(NSError **)error;
- (BOOL)seekToEndReturningOffset:(unsigned long long *)offset error:(NSError **)error;
- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError **)error;
- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError **)error;
- (BOOL)synchronizeAndReturnError:(NSError **)error;
- (BOOL)closeAndReturnError:(NSError **)error;
@end

#endif
