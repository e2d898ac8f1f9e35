#import <Foundation/Foundation.h>
#include <string>

std::string words() { return [[@[@"two", @"words"] componentsJoinedByString:@" "] UTF8String]; }
