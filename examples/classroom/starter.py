"""An agent to improve on. It never forgives, and noise will make it regret that."""

import hannan


class Grudge(hannan.Agent):
    def start(self, match: hannan.Match) -> None:
        # You play many matches at once, so keep what you remember of this one in `self`.
        self.wronged = False

    def act(self, match: hannan.Match) -> str:
        if match.last:  # None in the first round
            theirs = match.last.actions[1 - match.seat]  # an index, not a name
            if theirs == match.action_indices["defect"]:
                self.wronged = True
        return "defect" if self.wronged else "cooperate"


hannan.play(Grudge)
