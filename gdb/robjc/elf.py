"""Reading a 64-bit ELF file as the loader would leave it at address 0, and writing a file of symbols for it."""

from __future__ import annotations

import bisect
import functools
import struct
from collections.abc import Iterator
from typing import NamedTuple

HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
SECTION = struct.Struct("<IIQQQQIIQQ")
SYMBOL = struct.Struct("<IBBHQQ")
RELOCATION = struct.Struct("<QIIq")
MAGIC = b"\x7fELF\x02\x01"
SYMTAB, STRTAB, RELA, NOBITS, DYNSYM = 2, 3, 4, 8, 11
ALLOC = 2
LOCAL_FUNCTION = 2
# The one form of .eh_frame_hdr that linkers write.
FRAME_TABLE_FORMAT = b"\x01\x1b\x03\x3b"


class Section(NamedTuple):
    name: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class Image:
    """Any method raises ValueError, IndexError or struct.error on a malformed file."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("not a 64-bit ELF file")
        self.data = data
        self.header = HEADER.unpack_from(data)
        start, count, self.names_index = self.header[6], self.header[12], self.header[13]
        self.sections = [Section(*SECTION.unpack_from(data, start + i * SECTION.size)) for i in range(count)]
        self.loaded = sorted((it.address, it) for it in self.sections if it.flags & ALLOC and it.kind != NOBITS)
        self.starts = [address for address, _ in self.loaded]

    def contents(self, section: Section) -> bytes:
        return self.data[section.offset : section.offset + section.size]

    def string_at(self, offset: int) -> bytes:
        return self.data[offset : self.data.index(0, offset)]

    def named(self, name: bytes) -> Iterator[Section]:
        names = self.sections[self.names_index].offset
        return (section for section in self.sections if self.string_at(names + section.name) == name)

    def symbols(self, table: Section) -> list[tuple[bytes, int]]:
        names = self.sections[table.link].offset
        return [(self.string_at(names + it[0]), it[4]) for it in SYMBOL.iter_unpack(self.contents(table))]

    @functools.cached_property
    def relocations(self) -> dict[int, tuple[int, bytes]]:
        """What each relocated word points to, and the name of its symbol if it has one."""
        symbols = next((self.symbols(it) for it in self.sections if it.kind == DYNSYM), [(b"", 0)])
        tables = (self.contents(it) for it in self.sections if it.kind == RELA and it.flags & ALLOC)
        entries = (entry for table in tables for entry in RELOCATION.iter_unpack(table))
        return {place: (symbols[symbol][1] + addend, symbols[symbol][0]) for place, _, symbol, addend in entries}

    def offset_of(self, address: int) -> int:
        start, section = self.loaded[bisect.bisect(self.starts, address) - 1]
        if not start <= address < start + section.size:
            raise ValueError(f"{address:#x} is not in the file")
        return section.offset + address - start

    def unpack(self, layout: str, address: int) -> tuple[int, ...]:
        return struct.unpack_from(layout, self.data, self.offset_of(address))

    def word(self, address: int, index: int = 0) -> int:
        relocated = self.relocations.get(address + 8 * index)
        return relocated[0] if relocated else self.unpack("<Q", address + 8 * index)[0]

    def string(self, address: int) -> bytes:
        return self.string_at(self.offset_of(address))

    def function_starts(self) -> list[int]:
        """Those that can be unwound, in order. Stripping leaves this table."""
        for section in self.named(b".eh_frame_hdr"):
            table = self.contents(section)
            if table.startswith(FRAME_TABLE_FORMAT):
                return [section.address + start for start, _ in struct.iter_unpack("<ii", table[12:])]
        return []

    def symbol_file(self, functions: list[tuple[bytes, int]]) -> bytes:
        """A separate debug file: this image's sections without their contents, and a symbol for each function."""
        starts = self.function_starts()
        index_of = {section: index for index, section in enumerate(self.sections)}
        names = bytearray(self.contents(self.sections[self.names_index]))
        titles = len(names)
        names += b".symtab\0.strtab\0"
        strings, table = bytearray(1), bytearray(SYMBOL.size)
        for name, address in functions:
            section = self.loaded[bisect.bisect(self.starts, address) - 1][1]
            following = bisect.bisect(starts, address)
            end = min([*starts[following : following + 1], section.address + section.size])
            table += SYMBOL.pack(len(strings), LOCAL_FUNCTION, 0, index_of[section], address, max(end - address, 0))
            strings += name + b"\0"

        empty = Section(0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        sections = [
            it._replace(kind=NOBITS, offset=0, link=0, info=0) if it.flags & ALLOC else empty for it in self.sections
        ]
        count, body = len(sections), bytearray(HEADER.size)
        sections += [empty, empty]
        additions = [
            (
                count,
                empty._replace(
                    name=titles, kind=SYMTAB, link=count + 1, info=len(functions) + 1, entry_size=SYMBOL.size
                ),
                table,
            ),
            (count + 1, empty._replace(name=titles + 8, kind=STRTAB), strings),
            (self.names_index, self.sections[self.names_index], names),
        ]
        for index, section, contents in additions:
            sections[index] = section._replace(offset=len(body), size=len(contents))
            body += contents + bytes(-len(contents) % 8)
        identity, flags = self.header[:5], self.header[7]
        sizes = (HEADER.size, 0, 0, SECTION.size, len(sections))
        body[: HEADER.size] = HEADER.pack(*identity, 0, len(body), flags, *sizes, self.names_index)
        return bytes(body) + b"".join(SECTION.pack(*section) for section in sections)
