// Classes of every ABI message each other in one process, and share selectors, protocols and exceptions.
//@ abis: apple gcc
//@ only: linux
//@ library: apple parts/peer.m abi=apple -DPEER=ApplePeer
//@ library: gcc parts/peer.m abi=gcc -DPEER=GccPeer
//@ library: gnustep parts/peer.m abi=gnustep -DPEER=GnustepPeer
//@ library: gnustep1 parts/peer.m abi=gnustep1 -DPEER=Gnustep1Peer
#include "check.h"
#include "parts/peer.h"

static const char *const names[] = {"ApplePeer", "GccPeer", "GnustepPeer", "Gnustep1Peer"};

int main(void) {
    static id<Peer> peers[4];
    for (int i = 0; i < 4; i++) peers[i] = class_createInstance(objc_getClass(names[i]), 0);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            CHECK_STR([peers[i] ask:peers[j]], names[j]);
            CHECK(sel_isEqual([peers[i] selector], [peers[j] selector]));
            CHECK(class_conformsToProtocol(object_getClass(peers[i]), [peers[j] protocol]));
            CHECK([peers[i] catchFrom:peers[j]] == peers[j]);
        }
    }
    return 0;
}
