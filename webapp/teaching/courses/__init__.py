"""A course: one link for a term's lessons, classes, homework and marks.

Its *owner* and *assistants* are its *staff*. An *enrolment* is one student in one course, who is
*dropped* when a later roster leaves them out. An *item* is a lesson, a class or homework in a week.
"""
