"""The pages and routes of challenges and of guided derivations."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from webapp.exhibits import find_exhibit
from webapp.teaching.challenges import (
    ALL_CHALLENGES,
    CHALLENGES,
    find_challenge,
    grade,
    posed,
    solution,
)
from webapp.teaching.challenges.deriving import derivation_of, guide
from webapp.teaching.heavy import grade_derivation
from webapp.web.routes.replies import boot, json_reply, read_body
from webapp.web.services import services
from webapp.workers import in_worker

blueprint = Blueprint("challenges", __name__)


class Attempt(Struct):
    answers: dict[str, str]


@blueprint.app_template_global()
def all_challenges(language: str = "guarded") -> list[dict[str, str]]:
    chosen = (each for each in ALL_CHALLENGES.values() if each.language == language)
    return [{"name": each.name, "title": each.title, "skill": each.skill} for each in chosen]


@blueprint.get("/challenges", strict_slashes=False)
@blueprint.get("/challenges/<name>")
def page(name: str = next(iter(CHALLENGES))) -> str:
    challenge = find_challenge(name)
    sets = {language: all_challenges(language) for language in ("guarded", "python", "c")}
    return render_template(
        "challenge.html",
        title=challenge.title,
        description=challenge.brief,
        boot=boot({"challenge": posed(challenge), "sets": sets}),
    )


@blueprint.post("/api/challenges/<name>")
def attempt(name: str) -> Response:
    return json_reply(services().pacer.do(grade(find_challenge(name), read_body(Attempt).answers)))


@blueprint.get("/api/challenges/<name>/solution")
def model(name: str) -> Response:
    return json_reply(solution(find_challenge(name)))


@blueprint.get("/api/derivations/<exhibit>")
def derivation(exhibit: str) -> Response:
    return json_reply(guide(find_exhibit(exhibit)))


@blueprint.post("/api/derivations/<exhibit>")
def derive(exhibit: str) -> Response:
    derivation_of(derivable := find_exhibit(exhibit))
    name, answers = derivable.name, read_body(Attempt).answers
    return json_reply(services().pacer.do(in_worker(grade_derivation, name, answers, subject=name)))
