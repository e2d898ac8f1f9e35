cmake_minimum_required(VERSION 3.16)
project(hello OBJC)

set(ABI apple CACHE STRING "mac, apple, gcc, gnustep or gnustep1")

find_package(robjc 0.1 REQUIRED)
add_executable(hello hello.m)
target_link_libraries(hello PRIVATE robjc::${ABI})
