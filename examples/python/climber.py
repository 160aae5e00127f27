"""Gradient ascent in a continuous game whose points form a box.

hannan run cournot -a 'cmd:python climber.py' -a gradient
"""

import math

import hannan


class Climber(hannan.Agent):
    def act(self, match: hannan.Match) -> hannan.Move:
        box = match.space
        if not isinstance(box, hannan.Box):
            raise ValueError("this agent plays in a box only, as in the game cournot")
        if not match.last:
            return [match.random.uniform(low, high) for low, high in zip(box.low, box.high)]

        step = math.dist(box.low, box.high) / (match.gradient_bound * math.sqrt(match.round))
        point = match.last.strategies[match.seat]
        return [
            min(max(coordinate + step * slope, low), high)
            for coordinate, slope, low, high in zip(point, match.last.gradient, box.low, box.high)
        ]


hannan.play(Climber)
