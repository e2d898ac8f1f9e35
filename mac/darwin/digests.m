// CommonCrypto's digests, on Nettle's. It is opened by its soname, which fixes the layout below, and needs no headers.
#include <CommonCrypto/CommonHMAC.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    unsigned contextSize, digestSize, blockSize;
    void (*start)(void *context);
    void (*update)(void *context, size_t length, const void *data);
    void (*finish)(void *context, size_t length, void *digest);
} Hash;

// In the order of CCHmacAlgorithm.
static const char *const hashNames[] = {"nettle_sha1", "nettle_md5", "nettle_sha256", "nettle_sha384", "nettle_sha512", "nettle_sha224"};
enum { HashCount = sizeof hashNames / sizeof *hashNames };
static const Hash *hashes[HashCount];
static void (*setKey)(void *outer, void *inner, void *state, const Hash *hash, size_t length, const void *key);
static void (*finishKeyed)(const void *outer, const void *inner, void *state, const Hash *hash, size_t length, void *digest);

static void openNettle(void) {
    void *library = dlopen("libnettle.so.8", RTLD_LAZY);
    if (!library) return;
    for (int i = 0; i < HashCount; i++) hashes[i] = dlsym(library, hashNames[i]);
    setKey = dlsym(library, "nettle_hmac_set_key");
    finishKeyed = dlsym(library, "nettle_hmac_digest");
}

static const Hash *hashFor(CCHmacAlgorithm algorithm) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, openNettle);
    if (algorithm < HashCount && hashes[algorithm]) return hashes[algorithm];
    fputs(algorithm < HashCount ? "robjc: CommonCrypto needs the package libnettle8\n" : "robjc: CCHmac got an unknown algorithm\n", stderr);
    abort();
}

#define DEFINE_DIGEST(name) \
    int CC_##name##_Init(CC_SHA512_CTX *context) { return hashFor(kCCHmacAlg##name)->start(context), 1; } \
    int CC_##name##_Update(CC_SHA512_CTX *context, const void *data, CC_LONG length) { \
        return hashFor(kCCHmacAlg##name)->update(context, length, data), 1; \
    } \
    int CC_##name##_Final(unsigned char *digest, CC_SHA512_CTX *context) { \
        return hashFor(kCCHmacAlg##name)->finish(context, CC_##name##_DIGEST_LENGTH, digest), 1; \
    } \
    unsigned char *CC_##name(const void *data, CC_LONG length, unsigned char *digest) { \
        CC_SHA512_CTX context; \
        CC_##name##_Init(&context); \
        CC_##name##_Update(&context, data, length); \
        CC_##name##_Final(digest, &context); \
        return digest; \
    }

DEFINE_DIGEST(MD5)
DEFINE_DIGEST(SHA1)
DEFINE_DIGEST(SHA224)
DEFINE_DIGEST(SHA256)
DEFINE_DIGEST(SHA384)
DEFINE_DIGEST(SHA512)

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t keyLength) {
    const Hash *hash = hashFor(context->algorithm = algorithm);
    setKey(&context->outer, &context->inner, &context->state, hash, keyLength, key);
}

void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length) { hashFor(context->algorithm)->update(&context->state, length, data); }

void CCHmacFinal(CCHmacContext *context, void *mac) {
    const Hash *hash = hashFor(context->algorithm);
    finishKeyed(&context->outer, &context->inner, &context->state, hash, hash->digestSize, mac);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data, size_t length, void *mac) {
    CCHmacContext context;
    CCHmacInit(&context, algorithm, key, keyLength);
    CCHmacUpdate(&context, data, length);
    CCHmacFinal(&context, mac);
}
