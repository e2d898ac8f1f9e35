/* Finds the words of a string, by Unicode's rules and whatever the locale. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFSTRINGTOKENIZER_H
#define ROBJC_MAC_COREFOUNDATION_CFSTRINGTOKENIZER_H
#pragma GCC system_header

#include <CoreFoundation/CFString.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_TYPE(id) __CFStringTokenizer *CFStringTokenizerRef;
typedef CFOptionFlags CFStringTokenizerTokenType;
enum { kCFStringTokenizerUnitWord = 0 };
enum { kCFStringTokenizerTokenNone = 0, kCFStringTokenizerTokenNormal = 1 };

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string, CFRange range, CFOptionFlags unit,
                                             CFLocaleRef locale);
CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);
CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
