"""What teachers and students do with lessons."""

from playwright.sync_api import expect

from tests.browser.pages import press

SOURCE = """\
# Café towers

Move the tower.

/hanoi?disks=2&stride=moves (2 clicks)

> Teacher (3 min): Go slowly.

## Counting

> Question: /hanoi?disks=3
> How many moves do three disks take?
> - [ ] Eight
>   - One too many.
> - [x] Seven
>
> Two smaller towers and one move.

So it doubles.

## Predicting

> Question: /hanoi?disks=3&at=moves:3&ask=move
"""
TYPED, DERIVED = "How many moves do three disks take?", "Which disk moves next"


def store(server, source=SOURCE):
    return server.post("/api/lessons", data=source.encode()).json()


def text_field(page):
    return page.get_by_role("textbox", name="Lesson text")


def link_labelled(page, label):
    return page.get_by_label(label).input_value()


def answer(page, question, option):
    card = page.get_by_role("region", name=question)
    card.get_by_role("button", name=option).click()
    card.get_by_role("button", name="Check answer").click()
    return card


def start_homework(page, name):
    page.get_by_label("Your name or student number").fill(name)
    press(page, "Start")
    expect(page.get_by_role("banner")).to_contain_text(name)
