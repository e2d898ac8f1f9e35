// A freed block is a zombie too.
//@ needs: blocks
//@ env: NSZombieEnabled=YES
//@ no-valgrind: the program aborts with zombies in memory
//@ abort: deallocated block 0x\w+ was called
#include <Block.h>

#include "check.h"

int main(int count, char **words) {
    int (^volatile block)(void) = Block_copy(^{ return count; });
    CHECK_EQ(block(), count);
    Block_release(block);
    return block();
}
