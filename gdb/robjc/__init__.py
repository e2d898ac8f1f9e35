"""Objective-C for gdb, on the robjc runtime. docs/debugging.md describes what it adds."""

import functools

from . import commands, printers, stepping, symbols


@functools.cache
def install() -> None:
    """gdb runs the script again for each run of the program, but one installation serves them all."""
    printers.install()
    commands.install()
    stepping.install()
    symbols.install()
