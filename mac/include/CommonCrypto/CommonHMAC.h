/* Keyed digests. */
#ifndef ROBJC_MAC_COMMONCRYPTO_COMMONHMAC_H
#define ROBJC_MAC_COMMONCRYPTO_COMMONHMAC_H

#include <CommonCrypto/CommonDigest.h>

typedef uint32_t CCHmacAlgorithm;
enum { kCCHmacAlgSHA1, kCCHmacAlgMD5, kCCHmacAlgSHA256, kCCHmacAlgSHA384, kCCHmacAlgSHA512, kCCHmacAlgSHA224 };

typedef struct {
    CCHmacAlgorithm algorithm;
    CC_SHA512_CTX outer, inner, state;
} CCHmacContext;

__BEGIN_DECLS
void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data, size_t length, void *mac);
void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t keyLength);
void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length);
void CCHmacFinal(CCHmacContext *context, void *mac);
__END_DECLS

#endif
