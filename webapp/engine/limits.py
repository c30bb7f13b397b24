"""Every limit that is not an exhibit's own. docs/limits.md has the same table, for users."""

import importlib
import typing

if not typing.TYPE_CHECKING:  # It would take any misspelled limit for a real one.

    def __getattr__(name: str) -> int:
        """The exhibits' limits were released under this module's name, so it still gives them."""
        if name.isupper():
            return getattr(importlib.import_module("webapp.exhibits.limits"), name)
        raise AttributeError(name)


STEPS = 20_000_000
PROGRAM_STEPS = 200_000
CALL_DEPTH = 1_000

PARTING_STEPS = 100_000  # searched for the step at which two runs diverge

FRAMES_IN_REPLY = 1_000
FRAMES_IN_EXPORT = 20_000
EXPORT_BYTES = 64_000_000  # of frames, before they are compressed
FRAMES_IN_LESSON_RUN = 5_000  # An exported lesson keeps only parts of a longer run.
ROWS_IN_WORKSHEET = 300
# A frame grows with its stack and its arrays, and a reply holds fewer of such frames.
REPLY_BYTES = 12_000_000

LINK_BYTES = 8_000
QR_BYTES = 1_000
PROGRAM_BYTES = 20_000
PROGRAM_NESTING = 50
PROGRAM_VARIABLES = 50
PROGRAM_CLAUSES = 100
ARRAY_LENGTH = 2_000
PRINTED_CHARACTERS = 10_000
DEFINITION_DEPTH = 250
LESSON_BYTES = 200_000
LESSON_PIECES = 300_000  # of Markdown: a cell of a table is three
LESSON_LINK_BYTES = 2_000_000  # with each use of a reference counted
LESSON_SECONDS = 20  # of work, to prepare new text
STRANGERS_LESSON_SECONDS = 1  # for a preview without the password of a server that has one
LESSON_QUESTION_CHARACTERS = 5_000  # in a question, an option or a reason, with its code
OPEN_ANSWER_CHARACTERS = 2_000
FORMULA_CHARACTERS = 5_000
PICTURE_BYTES = 1_000_000
PICTURE_PIXELS = 40_000_000
PICTURES_IN_LESSON = 200
PICTURE_DAYS = 90  # for which one that no lesson, homework or class shows is kept
CLICKS_IN_PLAYER = 200
FIGURES_IN_LESSON = 500  # players, comparisons, questions and challenges
ANSWER_CHARACTERS = 500  # in a gap within a line
LONG_ANSWER_CHARACTERS = 5_000  # in a gap of whole lines
GAPS_IN_EXERCISE = 20
EXERCISE_STEPS = 2_000_000  # that a model in Python or C takes on all its small inputs
GRADING_SECONDS = 60
INTEGER_DIGITS = 1_000

# A program's work is counted, not timed, so that a link names the same frame on any machine.
STEP_WORK = 100_000
RUN_WORK = 5_000_000
CHECK_WORK = 10_000_000
CHECK_INPUTS = 20_000
CHECK_PATHS = 20_000  # that wait to be followed at one time
PROOF_WORK = 3_000_000  # in the solver's own units
PROOF_GOALS = 1_000

# Python and C.
CODE_STEPS = 2_000_000
CODE_MEMORY_BYTES = 64_000_000
PYTHON_FUEL = 8_000_000_000  # WebAssembly instructions, beyond what its steps earn
OUTPUT_CHARACTERS = 1_000_000
STDIN_CHARACTERS = 100_000
C_MEMORY_BYTES = 16_000_000
C_BLOCKS = 100_000
C_POINTERS = 400_000
C_WORK = 30_000_000  # that steps do not measure
C_TOKENS = 40_000
C_MACRO_WORK = 400_000
C_TREE_DEPTH = 300

STUDENTS_IN_ROOM = 2_000
STUDENTS_EVER_IN_ROOM = 10_000
ROOM_DAYS = 180  # since it was last led
ROOMS_LISTED = 500
QUESTIONS_IN_ROOM = 1_000
SHOWINGS_IN_ROOM = 1_000
OPTIONS_IN_QUESTION = 8
QUESTION_CHARACTERS = 500
NAME_CHARACTERS = 60

STUDENTS_IN_HOMEWORK = 2_000
STARTS_WITH_ONE_NAME = 20
ATTEMPTS_AT_TASK = 50  # wrong ones that are stored
HOMEWORK_DAYS = 400  # since a student last worked on it
HIDDEN_DAYS = 180  # for which an expired room or homework is hidden, before it is deleted

STUDENTS_IN_COURSE = 2_000
ASSISTANTS_IN_COURSE = 100
WEEKS_IN_COURSE = 60
ITEMS_IN_COURSE = 500
TITLE_CHARACTERS = 120
ROSTER_BYTES = 5_000_000
ROSTER_CELL_CHARACTERS = 300
POINTS_FOR_TASK = 1_000
ATTEMPT_CHARACTERS = 50_000
COURSE_ZIP_BYTES = 100_000_000
COURSE_UNPACKED_BYTES = 1_000_000_000
COURSE_DAYS = 400

# For each address.
CREATIONS_AN_HOUR = 300
PICTURES_AN_HOUR = 300
WRONG_PASSWORDS_A_MINUTE = 10
WRONG_CODES_A_MINUTE = 60
# For each address, in each homework or room.
HOMEWORK_STARTS_AN_HOUR = 2_000
ARRIVALS_AN_HOUR = 3_000
# For each connection.
STUDENT_MESSAGES_IN_10_SECONDS = 30
TEACHER_MESSAGES_IN_10_SECONDS = 1_000

MESSAGE_BYTES = 100_000
MESSAGES_UNREAD = 100
BYTES_UNREAD = 30_000_000
LANES = 8
BODY_BYTES = 1_000_000

CACHE_BYTES = 96_000_000  # of runs
SUMMARY_BYTES = 48_000_000  # in one run
LARGE_CACHE_BYTES = 32_000_000  # each of programs, lessons and lectures
SMALL_CACHE_BYTES = 8_000_000  # each of the others
LONG_JOBS_RUNNING = 4
LONG_JOBS_WAITING = 2_000

WORKER_SECONDS = 300  # of one piece of work, unless its caller allows less
JOBS_IN_WORKER = 16  # that are paused
SPARE_WORKERS = 4  # beyond one for each core
