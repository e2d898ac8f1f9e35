/* The digests of CommonCrypto. There are no ciphers. */
#ifndef ROBJC_MAC_COMMONCRYPTO_COMMONCRYPTO_H
#define ROBJC_MAC_COMMONCRYPTO_COMMONCRYPTO_H

#include <CommonCrypto/CommonDigest.h>
#include <CommonCrypto/CommonHMAC.h>

#endif
