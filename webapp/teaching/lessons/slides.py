"""What each role in a room is told of a beat."""

from webapp.teaching.lessons.beats import Lecture
from webapp.teaching.lessons.blocks import Note, Player, Prose
from webapp.teaching.lessons.views import block_view
from webapp.teaching.rooms.views import Role, SlideView


def slide_view(lecture: Lecture, number: int, strayed: bool, role: Role) -> SlideView:
    """A room has `strayed` if its picture is not the one with which the beat began."""
    beat, slides = lecture.beats[number], lecture.lesson.slides
    slide = slides[beat.slide]
    pictured = strayed or isinstance(beat.figure, Player)
    passages = [block.html for block in slide.blocks if isinstance(block, Prose)]
    view: SlideView = {
        "course": lecture.lesson.title,
        "title": slide.title,
        "html": slide.html,
        "number": beat.slide + 1,
        "count": len(slides),
        "prose": passages[beat.passed : beat.prose],
        "pictured": pictured,
        "caption": "" if strayed and not beat.click else getattr(beat.figure, "caption", ""),
        "figure": block_view(beat.figure, beat.click > 0) if beat.figure and not pictured else None,
        "click": beat.click,
    }
    if role == "student":
        return view
    view["outline"] = [
        {"title": each.title, "beat": opening}
        for each, opening in zip(slides, lecture.openings, strict=True)
    ]
    if role == "teacher":
        view["notes"] = [block for block in slide.blocks if isinstance(block, Note)]
        view["clock"] = lecture.lesson.clock(beat.slide)
    return view
