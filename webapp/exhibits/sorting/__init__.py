"""Binary search and four sorts. Each is an annotated program, in more than one language."""

from webapp.exhibits.sorting import insertion, lookup, merge, quick, selection

EXHIBITS = tuple(each.ALGORITHM.exhibit() for each in (lookup, selection, insertion, merge, quick))
