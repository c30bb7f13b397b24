"""Python: real CPython, compiled to WebAssembly, with no access to anything.

image/   what CPython is built from, when Truthify is installed
guest/   the tracer, which runs inside it
"""
