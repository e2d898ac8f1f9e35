"""The methods that compilers wrote into an image, from the metadata that stripping must leave."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Iterator

from .elf import Image

WORD = 8
MALFORMED = (ValueError, IndexError, struct.error)
APPLE_CLASS_SYMBOL = b"OBJC_CLASS_$_"
# What robjc-mac's stub for a gcc-built class has in place of an isa. Its name follows.
CLASS_STUB = 2
# A module of GCC's ABI starts with its version and its size. Only its constructor refers to it.
GCC_MODULE = re.compile(rb"[\x08-\x0a]\0{7}[\x20\x28]\0{7}")

# A name and an address: of a method's selector and code, or of a method and its code.
Entries = Iterator[tuple[bytes, int]]
# A class or category, and the addresses of its lists of instance methods and of class methods.
Owners = Iterator[tuple[bytes, int, int]]


def records(image: Image, section: bytes, words: int) -> Iterator[int]:
    return (at for it in image.named(section) for at in range(it.address, it.address + it.size, words * WORD))


def pointers(image: Image, section: bytes) -> Iterator[int]:
    return filter(None, map(image.word, records(image, section, 1)))


def category(image: Image, record: int, class_name: bytes) -> tuple[bytes, int, int]:
    return b"%s(%s)" % (class_name, image.string(image.word(record))), image.word(record, 2), image.word(record, 3)


def gnu_class(image: Image, record: int) -> tuple[bytes, int, int]:
    return image.string(image.word(record, 2)), image.word(record, 7), image.word(image.word(record), 7)


def gnu_category(image: Image, record: int) -> tuple[bytes, int, int]:
    return category(image, record, image.string(image.word(record, 1)))


def apple_owners(image: Image) -> Owners:
    def field(record: int, index: int) -> int:
        return image.word(image.word(record, 4) & ~7, index)

    def name(record: int) -> bytes:
        return image.string(image.word(record, 1) if image.word(record) == CLASS_STUB else field(record, 3))

    for record in pointers(image, b"objc_classlist"):
        yield name(record), field(record, 4), field(image.word(record), 4)
    for record in pointers(image, b"objc_catlist"):
        _, symbol = image.relocations.get(record + WORD, (0, b""))
        yield category(image, record, symbol.removeprefix(APPLE_CLASS_SYMBOL) or name(image.word(record, 1)))


def apple_entries(image: Image, methods: int) -> Entries:
    size, count = image.unpack("<II", methods)
    for entry in (methods + WORD + index * size for index in range(count)):
        yield image.string(image.word(entry)), image.word(entry, 2)


def gnustep_owners(image: Image) -> Owners:
    yield from (gnu_class(image, record) for record in pointers(image, b"__objc_classes"))
    yield from (gnu_category(image, record) for record in records(image, b"__objc_cats", 7) if image.word(record))


def gnustep_entries(image: Image, methods: int) -> Entries:
    count, size = image.unpack("<8xi4xQ", methods)
    for entry in (methods + 3 * WORD + index * size for index in range(count)):
        yield image.string(image.word(image.word(entry, 1))), image.word(entry)


def gcc_owners(image: Image) -> Owners:
    for section in (*image.named(b".data"), *image.named(b".data.rel.ro")):
        for match in GCC_MODULE.finditer(image.contents(section)):
            try:
                table = image.word(section.address + match.start(), 3)
                classes, categories = image.unpack("<HH", table + 2 * WORD)
                readers = [gnu_class] * classes + [gnu_category] * categories
                yield from [read(image, image.word(table, 3 + index)) for index, read in enumerate(readers)]
            except MALFORMED:
                # Other data only looked like a module.
                continue


def gcc_entries(image: Image, methods: int) -> Entries:
    for entry in (methods + (2 + 3 * index) * WORD for index in range(image.unpack("<8xi", methods)[0])):
        yield image.string(image.word(entry)), image.word(entry, 2)


def methods_of(image: Image) -> Entries:
    """Each method, named as `-[Person(Loud) greet]`."""
    formats: list[tuple[Callable[[Image], Owners], Callable[[Image, int], Entries]]]
    formats = [(apple_owners, apple_entries), (gnustep_owners, gnustep_entries)]
    if b"__objc_exec_class" in image.data:
        formats.append((gcc_owners, gcc_entries))
    for owners, entries in formats:
        for owner, *lists in owners(image):
            for sign, methods in zip((b"-", b"+"), lists):
                for selector, code in entries(image, methods) if methods else ():
                    if code:
                        yield b"%s[%s %s]" % (sign, owner, selector), code
