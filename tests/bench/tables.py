"""The two kinds of table, as Markdown and as JSON."""

from dataclasses import dataclass, field

from measure import Probe

RATE = "rounds a second"
SECONDS = "seconds"
MEGABYTES = "MB"
NOT_MEASURED = "not measured"


def significant(number):
    """Three digits, with no exponent."""
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def with_unit(value, unit):
    if unit != SECONDS:
        return significant(value) + (" MB" if unit == MEGABYTES else "")
    for name, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if value >= size:
            return f"{significant(value / size)} {name}"
    return f"{significant(value * 1e9)} ns"


def figure(probe, unit):
    """The median, and half the range as a share of it."""
    if probe.median is None:
        return NOT_MEASURED
    text = with_unit(probe.median, unit)
    if probe.cut_short:
        return f"over {text}"
    if len(probe.values) > 1:
        text += f" ±{(max(probe.values) - min(probe.values)) / 2 / probe.median:.0%}"
    used = [f"{amount:.0f} {kind}" for kind, amount in probe.footprint.items()]
    return f"{text} ({', '.join(used)})" if used else text


def probe_json(probe):
    keys = ["name", "median", "values", "cut_short", "footprint", "failure"]
    return {key: getattr(probe, key) for key in keys}


@dataclass
class Comparison:
    """Hannan should be `target` times as fast as its rival, within `limits` of footprint."""

    work: str
    ours: Probe
    rival: Probe
    target: float | None = None
    limits: dict = field(default_factory=dict)
    unit: str = RATE

    HEADINGS = ("Hannan", "Beside", "Its figure", "Ratio", "Target", "Met")

    @property
    def probes(self):
        return [self.ours, self.rival]

    @property
    def ratio(self):
        if self.ours.median is None or self.rival.median is None:
            return None
        quotient = self.ours.median / self.rival.median
        return quotient if self.unit == RATE else 1 / quotient

    @property
    def met(self):
        """None if there is no target, or the figures cannot tell."""
        if self.target is None or self.ratio is None:
            return None
        if self.ratio < self.target:
            return None if self.rival.cut_short else False
        return all(self.ours.footprint[kind] <= most for kind, most in self.limits.items())

    def cells(self):
        ratio = "" if self.ratio is None else f"{significant(self.ratio)}x"
        target = [] if self.target is None else [f"{self.target:g}x"]
        target += [f"{most} {kind}" for kind, most in self.limits.items()]
        return [
            figure(self.ours, self.unit),
            self.rival.name,
            figure(self.rival, self.unit),
            f"over {ratio}" if ratio and self.rival.cut_short else ratio,
            ", ".join(target),
            {True: "yes", False: "no", None: ""}[self.met],
        ]

    def json(self):
        keys = ["work", "unit", "ratio", "target", "limits", "met"]
        sides = {"hannan": probe_json(self.ours), "beside": probe_json(self.rival)}
        return {key: getattr(self, key) for key in keys} | sides


@dataclass
class Costs:
    """A row of Hannan's own figures. None leaves a cell empty."""

    work: str
    columns: list
    unit: str = SECONDS

    @property
    def probes(self):
        return [probe for probe in self.columns if probe]

    def cells(self):
        return [figure(probe, self.unit) if probe else "" for probe in self.columns]

    def json(self):
        return {"work": self.work, "unit": self.unit, "figures": list(map(probe_json, self.probes))}


@dataclass
class Table:
    title: str
    rows: list
    headings: tuple = Comparison.HEADINGS
    note: str = ""  # What is timed, and where the two sides' work differs.

    def markdown(self):
        lines = [["Work", *self.headings], *([row.work, *row.cells()] for row in self.rows)]
        text = [f"| {' | '.join(cells)} |" for cells in lines]
        text.insert(1, "|---" * len(lines[0]) + "|")
        return "\n".join([f"### {self.title}", "", *text, "", self.note])

    def json(self):
        return {"title": self.title, "note": self.note, "rows": [row.json() for row in self.rows]}
