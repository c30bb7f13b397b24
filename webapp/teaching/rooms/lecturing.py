"""A room that is on a lesson: the clicker goes through its beats, and otherwise acts as usual."""

from functools import partial

from msgspec.structs import replace

from webapp.engine.errors import BadInput, Missing
from webapp.exhibits import EXHIBITS
from webapp.teaching.homework.results import text_of
from webapp.teaching.lessons.beats import Beat, Lecture
from webapp.teaching.lessons.blocks import Challenge, Player
from webapp.teaching.lessons.library import Library
from webapp.teaching.lessons.slides import slide_view
from webapp.teaching.rooms.actions import Action, Actions
from webapp.teaching.rooms.record import SetExercise
from webapp.teaching.rooms.room import Room, Slide, asked, local_link, subject, withdrawn
from webapp.teaching.rooms.views import Role, SlideView


class Lecturing:
    def __init__(self, actions: Actions, library: Library) -> None:
        self._actions, self._library = actions, library

    def first_link(self, lesson: str) -> str:
        """A room always has a run, even if its lesson is all words."""
        links = (beat.link for beat in self._library.lecture(lesson).beats)
        return next(filter(None, links), f"/{next(iter(EXHIBITS))}")

    def view(self, room: Room, role: Role) -> SlideView | None:
        if not (room.slide and (found := self._place(room))):
            return None
        lecture, number = found
        shown = slide_view(lecture, number, room.link != room.slide.link, role)
        if role == "student":
            return shown
        shown["lesson"] = room.slide.lesson
        if (optional := self._passed_over(room, lecture, number)) is not None:
            is_slide = lecture.lesson.slides[lecture.beats[optional].slide].optional
            title = "Optional slide" if is_slide else "Optional question"
            shown["optional"] = {"title": title, "beat": optional}
        return shown

    def exercises(self, room: Room) -> list[SetExercise]:
        """All that its lesson has, in order."""
        if not (found := self._place(room)):
            return []
        lecture, place = found
        return [
            SetExercise(
                task, text_of(task, lecture.lesson.slides[beat.slide].title), number <= place
            )
            for number, beat in enumerate(lecture.beats)
            if isinstance(task := beat.figure, Challenge) and not beat.click
        ]

    def show(self, room: Room, lesson: str, number: int) -> Room:
        """Go to a beat, wherever the room has been."""
        code = room.code if room.slide and room.slide.lesson == lesson else ""
        beats = self._library.lecture(lesson, code).beats
        if not 0 <= number < len(beats):
            raise BadInput("slide", f"This lesson’s beats are numbered from 0 to {len(beats) - 1}.")
        beat = beats[number]
        link = beat.link or room.link
        if beat.click and self._goes_on_from(room, lesson, beat):
            link = room.link
        elif beat.click and isinstance(beat.figure, Player):
            link = local_link(link, self._actions.neighbours(link, beat.click + 1, 0)[-1].step)
        room = withdrawn(self._actions.lead(room, link))
        if beat.asked:
            question = beat.asked.question
            # A question with no picture of its own leaves the picture as the clicks have left it.
            unlinked = replace(question, link="", played="")
            room = asked(room, question if beat.asked.pictured else unlinked)
        if not code:
            self._library.begin(lesson, room.code)
        return replace(room, slide=Slide(lesson, number, room.link))

    def next_action(self, room: Room) -> Action | None:
        if room.ended and not room.blank:
            return None
        usual, found = self._actions.next_action(room), self._place(room)
        if not found or room.blank or (room.poll and not has_nothing_to_play(room, *found)):
            return usual
        lecture, number = found
        for later, beat in enumerate(lecture.beats[number + 1 :], number + 1):
            if lecture.skips(later, number):
                continue
            if not is_step(beat, room):
                return Action(title(beat, lecture.beats[number]), partial(self._go, number=later))
            # Stepping from where the run is keeps the moves that the class has voted for.
            if usual:
                return Action(usual.title, partial(counted, action=usual, number=later))
        return usual if room.poll else None

    def back_action(self, room: Room) -> Action | None:
        """Going back passes over what is optional, and over questions, which have been asked."""
        if room.ended:
            return None
        usual, found = self._actions.back_action(room), self._place(room)
        if not found or room.poll:
            return usual
        lecture, number = found
        if usual and is_step(lecture.beats[number], room):
            return Action(usual.title, partial(counted, action=usual, number=number - 1))
        shown = (each for each in range(number) if not lecture.skips(each, number))
        earlier = [each for each in shown if not lecture.beats[each].asked]
        return Action("Back", partial(self._go, number=earlier[-1])) if earlier else None

    def _place(self, room: Room) -> tuple[Lecture, int] | None:
        """The lesson and the room's beat. A room from before format 2 may have lost its lesson."""
        if room.slide is None:
            return None
        try:
            lecture = self._library.lecture(room.slide.lesson, room.code)
        except Missing:
            return None
        return (lecture, min(room.slide.number, len(lecture.beats) - 1)) if lecture.beats else None

    def _passed_over(self, room: Room, lecture: Lecture, number: int) -> int | None:
        """The optional beat that the next press would skip. A run may end before its clicks do."""
        for later, beat in enumerate(lecture.beats[number + 1 :], number + 1):
            if lecture.skips(later, number):
                return later
            if not is_step(beat, room) or self._actions.next_action(room):
                break
        return None

    def _goes_on_from(self, room: Room, lesson: str, beat: Beat) -> bool:
        """Whether the beat's picture is already up, with any moves that the class has voted for."""
        found = self._place(room) if room.slide and room.slide.lesson == lesson else None
        if not (found and beat.link):
            return False
        last = found[0].beats[found[1]]
        # A game may end before it has had all its clicks.
        same = last.figure == beat.figure and (last.click == beat.click or not beat.steps)
        return same and subject(beat.link) == subject(room.link)

    def _go(self, room: Room, number: int) -> Room:
        assert room.slide
        return self.show(room, room.slide.lesson, number)


def has_nothing_to_play(room: Room, lecture: Lecture, number: int) -> bool:
    """Whether the lesson's own question has been revealed, and the run has no answer to show."""
    question = room.poll and not room.asking and room.poll.question
    return bool(question and lecture.beats[number].asked and question.kind == "typed")


def is_step(beat: Beat, room: Room) -> bool:
    """Whether a beat is one more step of the run that the room is showing."""
    player = beat.figure if beat.steps and isinstance(beat.figure, Player) else None
    return player is not None and subject(player.link) == subject(room.link)


def title(beat: Beat, last: Beat) -> str:
    if beat.asked:
        return "Ask the question"
    if beat.steps and isinstance(beat.figure, Challenge):
        return "Show a model answer"
    return "Next slide" if beat.slide != last.slide else "Next step" if beat.steps else "Go on"


def counted(room: Room, action: Action, number: int) -> Room:
    assert room.slide
    return replace(action.do(room), slide=replace(room.slide, number=number))
