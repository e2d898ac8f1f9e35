/* Four-character codes as text. Foundation declares these two functions, but they give nothing there. */
#ifndef ROBJC_MAC_FOUNDATION_NSHFSFILETYPES_H
#define ROBJC_MAC_FOUNDATION_NSHFSFILETYPES_H
#pragma GCC system_header

#include_next <Foundation/NSHFSFileTypes.h>

#define NSFileTypeForHFSTypeCode robjc_NSFileTypeForHFSTypeCode
#define NSHFSTypeCodeFromFileType robjc_NSHFSTypeCodeFromFileType
FOUNDATION_EXPORT NSString *NSFileTypeForHFSTypeCode(OSType code);
FOUNDATION_EXPORT OSType NSHFSTypeCodeFromFileType(NSString *text);

#endif
