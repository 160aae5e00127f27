"""An agent to improve on. It never forgives, and noise will make it regret that."""

import hannan


class Grudge(hannan.Agent):
    wronged = False

    def act(self, match: hannan.Match) -> str:
        if match.last and match.last.actions[1 - match.seat] == match.actions.index("defect"):
            self.wronged = True
        return "defect" if self.wronged else "cooperate"


hannan.play(Grudge)
