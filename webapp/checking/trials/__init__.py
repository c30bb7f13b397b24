"""Trying a program on inputs and on invented states."""
