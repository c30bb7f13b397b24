"""Checks a syntax tree's types, and translates it to Python in which every operation is checked.

No text of the program reaches that Python. Its variables and functions are numbered, its integers
are written afresh, and all else is looked up in a table of constants.
"""
