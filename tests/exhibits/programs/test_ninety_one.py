import pytest

from webapp.exhibits import open_run


def visits(n):
    values = [n]
    while n != 91:
        n += -10 if n > 100 else 11
        values.append(n)
    return values


def test_the_measure_is_the_number_of_iterations_left_from_minus_300_to_400():
    for n in range(-300, 401):
        run, hops = open_run("ninety-one", n=n), len(visits(n)) - 1
        last = run.last_frame()
        assert run.frame(0).measure.value == hops == last.counters["iterations"]
        assert (last.output, last.counters["failures"]) == ("91", 0)


def test_from_100_it_visits_111_101_and_91():
    frames = open_run("ninety-one").frames(stride="iterations")
    assert [frame.state["n"] for frame in frames][:4] == [100, 111, 101, 91]


@pytest.mark.parametrize(
    ("n", "iterations"), [(0, 14), (91, 0), (92, 19), (-10_000, 925), (10_000, 993)]
)
def test_the_iterations_from(n, iterations):
    assert open_run("ninety-one", n=n).last_frame().counters["iterations"] == iterations
    assert len(visits(n)) - 1 == iterations


def test_only_the_true_measure_is_hidden_and_no_sentence_tells_it():
    for frame in open_run("ninety-one").frames():
        assert "stop" in frame.measure.riddle and "measure" not in frame.say
    assert open_run("ninety-one", flaw="distance").frame(0).measure.riddle is None
