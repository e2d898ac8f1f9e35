/* Digests. Nettle computes them, which Foundation's TLS library brings. */
#ifndef ROBJC_MAC_COMMONCRYPTO_COMMONDIGEST_H
#define ROBJC_MAC_COMMONCRYPTO_COMMONDIGEST_H

#include <stddef.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

typedef struct {
    uint64_t opaque[32];
} CC_MD5_CTX, CC_SHA1_CTX, CC_SHA256_CTX, CC_SHA512_CTX;

#define CC_MD5_DIGEST_LENGTH 16
#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA512_DIGEST_LENGTH 64

#define ROBJC_DECLARE_DIGEST(name) \
    unsigned char *name(const void *data, CC_LONG length, unsigned char *digest); \
    int name##_Init(CC_SHA512_CTX *context); \
    int name##_Update(CC_SHA512_CTX *context, const void *data, CC_LONG length); \
    int name##_Final(unsigned char *digest, CC_SHA512_CTX *context);

__BEGIN_DECLS
ROBJC_DECLARE_DIGEST(CC_MD5)
ROBJC_DECLARE_DIGEST(CC_SHA1)
ROBJC_DECLARE_DIGEST(CC_SHA224)
ROBJC_DECLARE_DIGEST(CC_SHA256)
ROBJC_DECLARE_DIGEST(CC_SHA384)
ROBJC_DECLARE_DIGEST(CC_SHA512)
__END_DECLS

#endif
