"""Random games, written as .nfg files that Hannan and every peer read."""

from pathlib import Path

import numpy as np


def has_pure_equilibrium(payoffs):
    best = [own == own.max(axis=player, keepdims=True) for player, own in enumerate(payoffs)]
    return bool(np.logical_and.reduce(best).any())


def draw(shape, seed, settles):
    """Uniform payoffs by player and profile. Play settles only at a pure equilibrium."""
    random = np.random.default_rng([seed, *shape])
    while True:
        payoffs = random.random((len(shape), *shape)).round(6)
        if has_pure_equilibrium(payoffs) == settles:
            return payoffs


def write(shape, seed, settles=False):
    """The file of such a game in the current folder, which is written only once."""
    sizes = [str(size) for size in shape]
    path = Path(f"{'x'.join(sizes)}-{seed}{'-pure' if settles else ''}.nfg")
    if not path.exists():
        players = " ".join(f'"{player}"' for player in range(len(shape)))
        heading = f'NFG 1 R "Random" {{ {players} }} {{ {" ".join(sizes)} }}'
        numbers = draw(shape, seed, settles).ravel(order="F").tolist()
        path.write_text(f"{heading}\n\n{' '.join(map('{:.6f}'.format, numbers))}\n")
    return path


def read(path):
    """The payoffs in a file from `write`."""
    heading, numbers = Path(path).read_text().split("\n", 1)
    shape = [int(size) for size in heading.rsplit("{", 1)[1].strip(" }").split()]
    payoffs = np.array(numbers.split(), dtype=float).reshape(len(shape), *shape, order="F")
    return np.ascontiguousarray(payoffs)
