/* Foundation, and AppKit if it is installed. Much Mac code imports Cocoa and uses only Foundation. */
#ifndef ROBJC_MAC_COCOA_COCOA_H
#define ROBJC_MAC_COCOA_COCOA_H
#pragma GCC system_header

#import <Foundation/Foundation.h>
#if __has_include(<AppKit/AppKit.h>)
#import <AppKit/AppKit.h>
#endif

#endif
