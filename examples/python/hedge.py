"""Exponential weights with numpy, for any finite game and any feedback.

hannan run rock-paper-scissors -a 'cmd:python hedge.py' -a swap
"""

import numpy as np

import hannan


class Hedge(hannan.Agent):
    def start(self, match: hannan.Match) -> None:
        count = len(match.actions)
        self.losses = np.zeros(count)
        self.strategy = np.full(count, 1 / count)
        # Estimated losses are noisier than seen ones, and need a smaller step.
        caution = count / 2 if match.feedback == "payoff" else 1 / 8
        self.step = np.sqrt(np.log(count) / (caution * match.rounds))

    def act(self, match: hannan.Match) -> hannan.Move:
        if match.last:
            self.learn(match, match.last)
        weights = np.exp(-self.step * (self.losses - self.losses.min()))
        self.strategy[:] = weights / weights.sum()
        # Where the match takes an action, the package draws one from this.
        return self.strategy

    def learn(self, match: hannan.Match, last: hannan.Outcome) -> None:
        low, high = match.payoff_range
        scale = (high - low) or 1
        if match.feedback != "payoff":
            self.losses += (high - np.array(last.would_have_paid)) / scale
        elif not last.substituted:
            # Exp3: only one loss is seen, so it stands in for the times that it was not.
            self.losses[last.action] += (high - last.payoff) / scale / self.strategy[last.action]


hannan.play(Hedge)
