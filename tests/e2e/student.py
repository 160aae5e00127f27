"""An entrant that behaves, or misbehaves as its environment's HABIT says."""

import os
import sys
import threading
import time

import hannan

HABIT = os.environ.get("HABIT")


class Student(hannan.Agent):
    def act(self, match):
        if match.round == 3:
            if HABIT == "hangs":
                threading.Event().wait()
            if HABIT == "crashes":
                os._exit(1)
            if HABIT == "throws" or (HABIT == "throws in one seat" and match.seat == 0):
                raise RuntimeError("a bug")
            if HABIT == "errs":
                return 7
        if HABIT == "dawdles":
            time.sleep(0.001)
        if HABIT == "peeks":
            print(match.rounds, match.public_payoffs)
        copies = match.last and match.random.random() < 0.8
        return match.last.actions[1 - match.seat] if copies else match.random.randrange(2)


if HABIT == "stands by":
    print("standing by", file=sys.stderr)
    input()
hannan.play(Student)
