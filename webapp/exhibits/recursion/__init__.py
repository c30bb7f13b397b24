"""The recursive algorithms."""

from webapp.exhibits.recursion import hanoi, permute, queens

EXHIBITS = (hanoi.EXHIBIT, permute.EXHIBIT, queens.EXHIBIT)
