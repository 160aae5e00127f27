"""Plays whatever the other player did last.

hannan run prisoners-dilemma -a 'cmd:python copycat.py' -a swap
"""

import hannan


class Copycat(hannan.Agent):
    def act(self, match: hannan.Match) -> hannan.Move:
        return match.last.actions[1 - match.seat] if match.last else 0


hannan.play(Copycat)
