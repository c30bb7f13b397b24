"""The reader of format 1, which a lesson stored in it keeps until its teacher upgrades it.

Tasks' ids and slides' numbers depend on how a text is read, so nothing here may change its result.
Nor may lectures/, which has our lectures as they were in that format, for rooms still on them.
"""
