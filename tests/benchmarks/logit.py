"""A multinomial logit with shared weights, fitted by Newton's method."""

from math import exp
from operator import mul


def fit(cases, ridge=1.0, rounds=25):
    """Each case is the signs of every side, and the share of the win that each had.

    The ridge is on signs scaled to a spread of 1, so that their units make no difference.
    """
    names = list({name: None for signs, _ in cases for side in signs for name in side})
    rows = [
        ([[side.get(name, 0) for name in names] for side in signs], won) for signs, won in cases
    ]
    weights = [0.0] * len(names)
    _, curve = _slope_and_curve(rows, weights)
    pulls = [ridge * curve[n][n] / len(rows) + 1e-9 for n in range(len(names))]
    for _ in range(rounds):
        slope, curve = _slope_and_curve(rows, weights)
        for n, pull in enumerate(pulls):
            slope[n] -= pull * weights[n]
            curve[n][n] += pull
        step = solved(curve, slope)
        weights = [weight + change for weight, change in zip(weights, step, strict=True)]
        if _dot(step, slope) < 1e-5 * len(rows):
            break
    return dict(zip(names, weights, strict=True))


def _dot(one, other):
    return sum(map(mul, one, other))


def _slope_and_curve(rows, weights):
    """The gradient of the log-likelihood, and its Hessian with the sign changed."""
    centred, chances, surprises = [], [], []
    for sides, won in rows:
        scores = [_dot(side, weights) for side in sides]
        powers = [exp(score - max(scores)) for score in scores]
        odds = [power / sum(powers) for power in powers]
        means = [_dot(odds, column) for column in zip(*sides, strict=True)]
        centred += ([x - mean for x, mean in zip(side, means, strict=True)] for side in sides)
        chances += odds
        surprises += (share - chance for share, chance in zip(won, odds, strict=True))
    columns = list(zip(*centred, strict=True))
    weighted = [list(map(mul, column, chances)) for column in columns]
    curve = [[_dot(one, other) for other in columns] for one in weighted]
    return [_dot(column, surprises) for column in columns], curve


def solved(matrix, vector):
    """By Gauss and Jordan. It does no pivoting, so the matrix must be positive definite."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for n in range(len(rows)):
        pivot = rows[n] = [value / rows[n][n] for value in rows[n]]
        for m, row in enumerate(rows):
            if m != n:
                rows[m] = [value - row[n] * other for value, other in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
