#include <objc/message.h>

void *messenger_of_library(void) { return (void *)objc_msgSend; }
