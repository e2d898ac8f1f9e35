// libobjc2's functions give a block's types, and those of the method that it would implement.
//@ needs: blocks
//@ abis: gnustep gnustep1
#include <objc/blocks_runtime.h>

#include "Root.h"

int main(void) {
    id block = ^(Root *self, double value) { return 1; };
    CHECK(block_getType_np(block) == _Block_signature(block));
    char *types = block_copyIMPTypeEncoding_np(block);
    CHECK_STR(types, "i24@0:8d16");
    free(types);
    CHECK_STR(block_copyIMPTypeEncoding_np(^(int value) {}), NULL);
    CHECK_STR(block_copyIMPTypeEncoding_np(^{}), NULL);
    CHECK_STR(block_copyIMPTypeEncoding_np(nil), NULL);
    return 0;
}
