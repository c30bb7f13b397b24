"""Heavy work in other processes, so that it uses every core and cannot harm the server.

worker   a process that does one turn at a time, and keeps the jobs that it has paused
work     one call of a function, from when it is asked for until its outcome is known
turn     one stretch of a piece of work in a worker
client   whom work is for, from the widest group to the narrowest: an address, then a connection
subject  what work is about. It goes to the worker that had its subject last, if that one is free.
"""

from webapp.workers.calling import in_worker, using
from webapp.workers.pool import Pool
from webapp.workers.work import Work, WorkerLost

__all__ = ["Pool", "Work", "WorkerLost", "in_worker", "using"]
