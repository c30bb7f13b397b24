"""The limits on particular exhibits' inputs. docs/limits.md has the same table, for users."""

PEBBLES = 200

SORTED_ELEMENTS = 100  # whose clauses, checked at every test, stay within a run's work
SEARCHED_ELEMENTS = 2_000
SEARCH_STEPS = 1_000  # unless it is edited; only a flaw that never ends takes over 100

VALUES_OF_F = 1_025
DIGITS_OF_F = 15  # in a listed value
DIGITS_OF_X = 18  # M and N are at most ten to this power
WORK_OF_F = 300  # for one value of an expression
