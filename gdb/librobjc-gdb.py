"""Teaches gdb Objective-C. gdb runs this file when it loads the runtime."""

import importlib
import os
import sys

import gdb


def load_robjc() -> None:
    objfile = gdb.current_objfile()
    library = objfile.filename if objfile else None
    # The package lies beside the library, and so does this file unless it is in gdb's own folder.
    folder = os.path.join(os.path.dirname(os.path.realpath(library or __file__)), "robjc", "gdb")
    path, writes = sys.path, sys.dont_write_bytecode
    sys.path, sys.dont_write_bytecode = [folder, *path], True
    try:
        importlib.import_module("robjc").install()
    finally:
        sys.path, sys.dont_write_bytecode = path, writes


load_robjc()
