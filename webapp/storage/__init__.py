"""The database, which is the only truth about rooms, lessons and results.

To change the schema, edit schema.py and add a file NNNN_what.py to migrations/versions, and store a
database of the new version as tests/teaching/databases says.
"""
