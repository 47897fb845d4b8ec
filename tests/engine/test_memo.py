from tabletop.engine.memo import remembering_last


def test_only_the_very_same_arguments_as_last_time_skip_the_work():
    calls = []
    joined = remembering_last(lambda one, other: calls.append(one) or one + other)
    a, b, like_a = [1], [2], [1]
    results = [joined(*pair) for pair in ((a, b), (a, b), (like_a, b), (a, a), (a, b))]
    assert results == [[1, 2], [1, 2], [1, 2], [1, 1], [1, 2]]
    assert len(calls) == 4
