from tabletop.engine.memo import remembering_last


def test_only_the_very_same_value_as_last_time_skips_the_work():
    calls = []
    doubled = remembering_last(lambda items: calls.append(items) or items * 2)
    one, alike, other = [1], [1], [2]
    results = [doubled(items) for items in (one, one, alike, other, one)]
    assert results == [[1, 1], [1, 1], [1, 1], [2, 2], [1, 1]]
    assert len(calls) == 4
