"""Classes as they are in the program's memory.

Nothing here runs code in the program, so it works on a core file and while the runtime holds a lock. The offsets are
those of `Header` and `Rw` in src/core/class, and of each front end's `ClassRecord`.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import NamedTuple

import gdb

WORD = 8
TAG_MASK = 7
TICKET_MARK = 1 << 63

META = 1 << 0
RW_DYNAMIC = 1 << 3
GCC_META = 1 << 1
GCC_ADOPTED = 1 << 3
# A class's fifth word is the flags of a GNU record, or else the address of an `ro`.
LARGEST_GNU_FLAGS = 0xFFFF

# These bound the work on memory that only looks like a class.
MOST_ANCESTORS = 1000
MOST_IVARS = 10_000


def unpack(layout: str, address: int) -> tuple[int, ...]:
    if not 0 < address < TICKET_MARK:
        raise gdb.MemoryError(f"Cannot access memory at address {address:#x}")
    return struct.unpack(layout, bytes(gdb.selected_inferior().read_memory(address, struct.calcsize(layout))))


def word(address: int, index: int = 0) -> int:
    return unpack("<Q", address + index * WORD)[0]


def text(address: int) -> str:
    """A C string, with the characters that a terminal would obey escaped."""
    return printable(gdb.Value(address).cast(gdb.lookup_type("char").pointer()).string("utf-8", "replace"))


def printable(string: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in string)


def is_ticket(bits: int) -> bool:
    """Whether these are the bits that a weak variable holds in place of an address."""
    return bits & (TICKET_MARK | TAG_MASK) == TICKET_MARK


class Ivar(NamedTuple):
    name: str
    encoding: str
    offset: int


class Class(NamedTuple):
    address: int

    @staticmethod
    def of(instance: int) -> Class | None:
        """The class of what is at this address, if that is an object."""
        try:
            return None if instance & TAG_MASK else Class.at(word(instance))
        except gdb.error:
            return None

    @staticmethod
    def at(address: int) -> Class | None:
        """Every chain of isas ends in a root metaclass, which is its own."""
        try:
            root = word(word(word(address)))
            found = Class(address)
            return found if not address & TAG_MASK and word(root) == root and found.name else None
        except gdb.error:
            return None

    @property
    def rw(self) -> int | None:
        state = word(self.address, 3)
        return state if state and not state & 1 and word(state, 2) == self.address else None

    @property
    def ro(self) -> int | None:
        """None for a GNU record."""
        fifth = word(self.address, 4)
        return fifth & ~7 if fifth > LARGEST_GNU_FLAGS else None

    @property
    def name(self) -> str:
        if self.rw:
            return text(word(self.rw, 4)) if word(self.rw, 4) else "(unnamed)"
        return text(word(self.ro, 3) if self.ro else word(self.address, 8))

    @property
    def is_meta(self) -> bool:
        holder = self.rw or self.ro
        if holder:
            return bool(word(holder) & META)
        flags = word(self.address, 4)
        return bool(flags & (GCC_META if flags & GCC_ADOPTED else META))

    def ancestry(self) -> Iterator[Class]:
        """The class, then each superclass."""
        address = self.address
        for _ in range(MOST_ANCESTORS):
            if not address:
                return
            yield Class(address)
            address = word(address, 1)

    def ivars(self) -> Iterator[Ivar]:
        """The class's own, at the offsets that the runtime gave them. A class made at run time has no such list."""
        if self.rw and word(self.rw) & RW_DYNAMIC:
            return
        for name, encoding, offset in self._ivar_records():
            # Padding is an ivar without a name.
            if name and offset and text(name):
                yield Ivar(text(name), text(encoding) if encoding else "", unpack("<i", offset)[0])

    def _ivar_records(self) -> Iterator[tuple[int, int, int]]:
        """The addresses of each ivar's name, encoding and offset."""
        ivars = word(self.ro or self.address, 6)
        if not ivars:
            return
        if self.ro:
            size, count = unpack("<II", ivars)
            for index in range(min(count, MOST_IVARS)):
                offset, name, encoding = unpack("<3Q", ivars + WORD + index * size)
                yield name, encoding, offset
        elif word(self.address, 4) & GCC_ADOPTED:
            for index in range(min(unpack("<i", ivars)[0], MOST_IVARS)):
                entry = ivars + (1 + 3 * index) * WORD
                yield word(entry), word(entry, 1), entry + 2 * WORD
        else:
            count, size = unpack("<i4xQ", ivars)
            for index in range(min(count, MOST_IVARS)):
                name, encoding, offset = unpack("<3Q", ivars + 2 * WORD + index * size)
                yield name, encoding, offset
