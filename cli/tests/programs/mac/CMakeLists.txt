cmake_minimum_required(VERSION 3.16)
project(square C OBJC OBJCXX)

add_executable(square square.m plain.c words.mm)
target_link_libraries(square ${SHAPE})
