"""The tracer, which runs inside the sandbox, on CPython 3.14, beside the student's program.

It can import only what ../image/loader.py does. It speaks JSON, in the shapes of
webapp/code/language.py. Recording a step must never change the run: it calls none of the program's
code, and keeps none of its objects.
"""
