"""Gives every method a symbol such as `-[Person greet]`, which gdb's own `break` and `backtrace` then use."""

from __future__ import annotations

import functools
import os
import tempfile

import gdb

from .elf import SYMTAB, Image
from .methods import MALFORMED, methods_of


@functools.cache
def folder() -> tempfile.TemporaryDirectory[str]:
    """It lasts until gdb exits, as gdb may open a file again."""
    return tempfile.TemporaryDirectory(prefix="robjc-gdb-")


@functools.cache
def symbol_file(path: str, modified: int) -> str | None:
    """None if the image has no method that lacks such a symbol."""
    with open(path, "rb") as file:
        image = Image(file.read())
    methods = list(methods_of(image))
    tables = [section for section in image.sections if section.kind == SYMTAB and methods]
    named = {address for table in tables for name, address in image.symbols(table) if name[1:2] == b"["}
    unnamed = [(name, address) for name, address in methods if address not in named]
    if not unnamed:
        return None
    descriptor, name = tempfile.mkstemp(f"-{os.path.basename(path)}", dir=folder().name)
    with open(descriptor, "wb") as output:
        output.write(image.symbol_file(unnamed))
    return name


def name_methods(objfile: gdb.Objfile) -> None:
    path = objfile.filename
    if objfile.owner or not path or not os.path.isfile(path):
        return
    try:
        symbols = symbol_file(path, os.stat(path).st_mtime_ns)
        if symbols:
            objfile.add_separate_debug_file(symbols)
    except (*MALFORMED, OSError, gdb.error) as error:
        gdb.write(f"robjc: cannot name the methods of {path}: {error}\n", gdb.STDERR)


def install() -> None:
    for objfile in gdb.objfiles():
        name_methods(objfile)
    gdb.events.new_objfile.connect(lambda event: name_methods(event.new_objfile))
