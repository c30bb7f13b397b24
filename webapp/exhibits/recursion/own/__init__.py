"""A student's own program, on the picture of Hanoi, permutations or queens, and under its checks.

All that is known of such a program is what it prints, and what its recursive function is given.
"""
