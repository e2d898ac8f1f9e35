// The newer methods that read and write files.
#import "failure.h"
#include <sys/stat.h>

@implementation NSData (RobjcMac)
+ (instancetype)dataWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[[self alloc] initWithContentsOfURL:url options:options error:error] autorelease];
}

// The options are hints.
- (instancetype)initWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    if ((self = [self initWithContentsOfFile:path])) return self;
    failOnFile(error, !path.length ? ENOENT : access(path.fileSystemRepresentation, R_OK) ? errno : EIO, path, NO);
    return nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    if (url.isFileURL) return [self initWithContentsOfFile:url.path options:options error:error];
    NSData *data = [url resourceDataUsingCache:NO];
    if (data) return [self initWithData:data];
    [self release];
    failWithCode(error, NSFileReadUnknownError, [NSString stringWithFormat:@"%@ cannot be read", url]);
    return nil;
}

- (instancetype)initWithBase64Encoding:(NSString *)text {
    return [self initWithBase64EncodedString:text options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSString *)base64Encoding { return [self base64EncodedStringWithOptions:0]; }

- (void)enumerateByteRangesUsingBlock:(void (NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
    if (self.length) block(self.bytes, NSMakeRange(0, self.length), &(BOOL){NO});
}
@end

@implementation NSFileManager (RobjcMac)
- (NSURL *)homeDirectoryForCurrentUser { return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES]; }
- (NSURL *)temporaryDirectory { return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES]; }

- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory inDomains:(NSSearchPathDomainMask)domains {
    NSMutableArray *urls = [NSMutableArray array];
    for (NSString *path in NSSearchPathForDirectoriesInDomains(directory, domains, YES)) {
        [urls addObject:[NSURL fileURLWithPath:path isDirectory:YES]];
    }
    return urls;
}

- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error {
    if (access(path.fileSystemRepresentation, F_OK) != 0) return failOnFile(error, errno, path, YES);
    return [self changeFileAttributes:attributes atPath:path] || failOnFile(error, EPERM, path, YES);
}

- (BOOL)linkItemAtPath:(NSString *)path toPath:(NSString *)newPath error:(NSError **)error {
    return link(path.fileSystemRepresentation, newPath.fileSystemRepresentation) == 0 || failOnFile(error, errno, path, YES);
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
    NSString *destination = [self pathContentOfSymbolicLinkAtPath:path];
    if (!destination) failOnFile(error, errno, path, NO);
    return destination;
}

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    NSArray *subpaths = [self subpathsAtPath:path];
    if (!subpaths) failOnFile(error, access(path.fileSystemRepresentation, R_OK) ? errno : ENOTDIR, path, NO);
    return subpaths;
}
@end

// The older methods raise where the newer ones give an error.
static BOOL attempt(NSError **error, NSInteger code, void (^operation)(void)) {
    @try {
        operation();
        return YES;
    } @catch (NSException *exception) {
        return failWithCode(error, code, exception.reason);
    }
}

@implementation NSFileHandle (RobjcMac)
- (NSData *)readDataToEndOfFileAndReturnError:(NSError **)error {
    __block NSData *data = nil;
    attempt(error, NSFileReadUnknownError, ^{ data = [self readDataToEndOfFile]; });
    return data;
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error {
    __block NSData *data = nil;
    attempt(error, NSFileReadUnknownError, ^{ data = [self readDataOfLength:(unsigned)MIN(length, (NSUInteger)INT_MAX)]; });
    return data;
}

- (BOOL)writeData:(NSData *)data error:(NSError **)error {
    return attempt(error, NSFileWriteUnknownError, ^{ [self writeData:data]; });
}

- (BOOL)getOffset:(unsigned long long *)offset error:(NSError **)error {
    return attempt(error, NSFileReadUnknownError, ^{ *offset = self.offsetInFile; });
}

- (BOOL)seekToEndReturningOffset:(unsigned long long *)offset error:(NSError **)error {
    return attempt(error, NSFileReadUnknownError, ^{
        unsigned long long end = [self seekToEndOfFile];
        if (offset) *offset = end;
    });
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError **)error {
    return attempt(error, NSFileReadUnknownError, ^{ [self seekToFileOffset:offset]; });
}

- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError **)error {
    return attempt(error, NSFileWriteUnknownError, ^{ [self truncateFileAtOffset:offset]; });
}

// The older method would flush every file of the machine.
- (BOOL)synchronizeAndReturnError:(NSError **)error { return fsync(self.fileDescriptor) == 0 || failOnFile(error, errno, nil, YES); }
- (BOOL)closeAndReturnError:(NSError **)error { return attempt(error, NSFileWriteUnknownError, ^{ [self closeFile]; }); }
@end

static NSDate *dateOf(struct timespec time) { return [NSDate dateWithTimeIntervalSince1970:time.tv_sec + time.tv_nsec / 1e9]; }

@implementation NSURL (RobjcMac)
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
    if (!base || path.isAbsolutePath) return [self fileURLWithPath:path];
    NSString *escaped = [path stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet];
    return [self URLWithString:escaped relativeToURL:base];
}

- (const char *)fileSystemRepresentation { return self.path.fileSystemRepresentation; }

- (BOOL)hasDirectoryPath {
    NSString *text = self.absoluteString;
    return [[text componentsSeparatedByCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@"?#"]][0] hasSuffix:@"/"];
}

// A key that is not known is left out, as one is that a Mac's file system lacks.
- (NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys error:(NSError **)error {
    if (!self.isFileURL) return @{};
    struct stat file;
    const char *path = self.fileSystemRepresentation;
    if (lstat(path, &file) != 0) return failOnFile(error, errno, self.path, NO), nil;
    NSDictionary *known = @{
        NSURLNameKey: self.lastPathComponent,
        NSURLPathKey: self.path,
        NSURLIsDirectoryKey: @((BOOL)S_ISDIR(file.st_mode)),
        NSURLIsRegularFileKey: @((BOOL)S_ISREG(file.st_mode)),
        NSURLIsSymbolicLinkKey: @((BOOL)S_ISLNK(file.st_mode)),
        NSURLIsHiddenKey: @([self.lastPathComponent hasPrefix:@"."]),
        NSURLIsReadableKey: @((BOOL)!access(path, R_OK)),
        NSURLIsWritableKey: @((BOOL)!access(path, W_OK)),
        NSURLIsExecutableKey: @((BOOL)!access(path, X_OK)),
        NSURLCreationDateKey: [NSFileManager.defaultManager attributesOfItemAtPath:self.path error:NULL].fileCreationDate ?: dateOf(file.st_ctim),
        NSURLContentAccessDateKey: dateOf(file.st_atim),
        NSURLContentModificationDateKey: dateOf(file.st_mtim),
        NSURLAttributeModificationDateKey: dateOf(file.st_ctim),
        NSURLLinkCountKey: @(file.st_nlink),
        NSURLFileSizeKey: @(file.st_size),
        NSURLTotalFileSizeKey: @(file.st_size),
        NSURLFileAllocatedSizeKey: @(file.st_blocks * 512),
        NSURLTotalFileAllocatedSizeKey: @(file.st_blocks * 512),
    };
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSURLResourceKey key in keys) [values setValue:known[key] forKey:key];
    return values;
}
@end

NSString *NSFileTypeForHFSTypeCode(OSType code) {
    char bytes[] = {'\'', code >> 24, code >> 16, code >> 8, code, '\''};
    return [[[NSString alloc] initWithBytes:bytes length:sizeof bytes encoding:NSMacOSRomanStringEncoding] autorelease];
}

OSType NSHFSTypeCodeFromFileType(NSString *text) {
    NSData *data = [text dataUsingEncoding:NSMacOSRomanStringEncoding];
    const UInt8 *bytes = data.bytes;
    if (data.length != 6 || bytes[0] != '\'' || bytes[5] != '\'') return 0;
    return (OSType)bytes[1] << 24 | bytes[2] << 16 | bytes[3] << 8 | bytes[4];
}

#undef NSTemporaryDirectory
NSString *robjc_NSTemporaryDirectory(void) {
    NSString *path = NSTemporaryDirectory();
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}
