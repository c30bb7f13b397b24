from hypothesis import given
from hypothesis import strategies as st

from webapp.workers.fairness import FairQueue


def turns(clients, count, lengths=(1, 1)):
    """Who gets each turn, when each item asks again at once. An item is (client, long, name)."""
    queue, taken = FairQueue(), []
    for item in clients:
        queue.add(item, *item[:2])
    for _ in range(count):
        taken.append(item := next(iter(queue)))
        queue.remove(item)
        queue.charge(item[1], lengths[item[1]])
        queue.add(item, *item[:2])
    return taken


@given(st.integers(1, 30))
def test_a_connection_gains_nothing_by_asking_for_many_things(greed):
    modest = (("hall", "modest"), True, 0)
    greedy = [(("hall", "greedy"), True, n) for n in range(greed)]
    assert turns([*greedy, modest], 20).count(modest) == 10


@given(st.integers(1, 30))
def test_an_address_gains_nothing_by_opening_many_connections(greed):
    modest = (("home", 0), True, 0)
    greedy = [(("other", n), True, 0) for n in range(greed)]
    assert turns([*greedy, modest], 20).count(modest) == 10


@given(st.integers(1, 30), st.integers(1, 30))
def test_short_work_goes_first_and_long_work_still_gets_about_half_the_time(shorts, longs):
    items = [(("hall", n), n < longs, 0) for n in range(longs + shorts)]
    taken = [long for _, long, _ in turns(items, 200, lengths=(0.001, 0.01))]
    assert not taken[0]
    assert 0.8 < 10 * taken.count(True) / taken.count(False) < 1.2
