# Written by scripts/python-schema. Do not edit.
# mypy: ignore-errors
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Feedback(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FEEDBACK_UNSPECIFIED: _ClassVar[Feedback]
    FEEDBACK_ACTIONS: _ClassVar[Feedback]
    FEEDBACK_MIXED: _ClassVar[Feedback]
    FEEDBACK_PAYOFF: _ClassVar[Feedback]
FEEDBACK_UNSPECIFIED: Feedback
FEEDBACK_ACTIONS: Feedback
FEEDBACK_MIXED: Feedback
FEEDBACK_PAYOFF: Feedback

class PlayRequest(_message.Message):
    __slots__ = ("hello", "batch", "moves", "resigned_seats", "resign_reason")
    HELLO_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_SEATS_FIELD_NUMBER: _ClassVar[int]
    RESIGN_REASON_FIELD_NUMBER: _ClassVar[int]
    hello: Hello
    batch: int
    moves: Moves
    resigned_seats: _containers.RepeatedScalarFieldContainer[int]
    resign_reason: str
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., batch: _Optional[int] = ..., moves: _Optional[_Union[Moves, _Mapping]] = ..., resigned_seats: _Optional[_Iterable[int]] = ..., resign_reason: _Optional[str] = ...) -> None: ...

class Hello(_message.Message):
    __slots__ = ("session", "want_gradients", "practice")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WANT_GRADIENTS_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    session: int
    want_gradients: bool
    practice: Practice
    def __init__(self, session: _Optional[int] = ..., want_gradients: _Optional[bool] = ..., practice: _Optional[_Union[Practice, _Mapping]] = ...) -> None: ...

class Practice(_message.Message):
    __slots__ = ("game", "opponent", "rounds", "player", "feedback", "seed")
    GAME_FIELD_NUMBER: _ClassVar[int]
    OPPONENT_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    FEEDBACK_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    game: str
    opponent: str
    rounds: int
    player: int
    feedback: Feedback
    seed: int
    def __init__(self, game: _Optional[str] = ..., opponent: _Optional[str] = ..., rounds: _Optional[int] = ..., player: _Optional[int] = ..., feedback: _Optional[_Union[Feedback, str]] = ..., seed: _Optional[int] = ...) -> None: ...

class Moves(_message.Message):
    __slots__ = ("seats", "rounds", "actions", "point_sizes", "points")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    POINT_SIZES_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedScalarFieldContainer[int]
    rounds: _containers.RepeatedScalarFieldContainer[int]
    actions: _containers.RepeatedScalarFieldContainer[int]
    point_sizes: _containers.RepeatedScalarFieldContainer[int]
    points: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, seats: _Optional[_Iterable[int]] = ..., rounds: _Optional[_Iterable[int]] = ..., actions: _Optional[_Iterable[int]] = ..., point_sizes: _Optional[_Iterable[int]] = ..., points: _Optional[_Iterable[float]] = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ("batch", "welcome", "setups", "turns", "endings", "notices", "clock")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    WELCOME_FIELD_NUMBER: _ClassVar[int]
    SETUPS_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    NOTICES_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    batch: int
    welcome: Welcome
    setups: _containers.RepeatedCompositeFieldContainer[Setup]
    turns: Turns
    endings: _containers.RepeatedCompositeFieldContainer[Ending]
    notices: _containers.RepeatedScalarFieldContainer[str]
    clock: Clock
    def __init__(self, batch: _Optional[int] = ..., welcome: _Optional[_Union[Welcome, _Mapping]] = ..., setups: _Optional[_Iterable[_Union[Setup, _Mapping]]] = ..., turns: _Optional[_Union[Turns, _Mapping]] = ..., endings: _Optional[_Iterable[_Union[Ending, _Mapping]]] = ..., notices: _Optional[_Iterable[str]] = ..., clock: _Optional[_Union[Clock, _Mapping]] = ...) -> None: ...

class Welcome(_message.Message):
    __slots__ = ("name", "session")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    name: str
    session: int
    def __init__(self, name: _Optional[str] = ..., session: _Optional[int] = ...) -> None: ...

class Setup(_message.Message):
    __slots__ = ("seat", "match", "player", "players", "feedback", "rounds", "payoff_range", "seed", "table", "concave", "gradients", "practice", "public_tables")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    FEEDBACK_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    PAYOFF_RANGE_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    CONCAVE_FIELD_NUMBER: _ClassVar[int]
    GRADIENTS_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_TABLES_FIELD_NUMBER: _ClassVar[int]
    seat: int
    match: int
    player: int
    players: _containers.RepeatedCompositeFieldContainer[Player]
    feedback: Feedback
    rounds: int
    payoff_range: Range
    seed: bytes
    table: _containers.RepeatedScalarFieldContainer[float]
    concave: Concave
    gradients: bool
    practice: bool
    public_tables: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, seat: _Optional[int] = ..., match: _Optional[int] = ..., player: _Optional[int] = ..., players: _Optional[_Iterable[_Union[Player, _Mapping]]] = ..., feedback: _Optional[_Union[Feedback, str]] = ..., rounds: _Optional[int] = ..., payoff_range: _Optional[_Union[Range, _Mapping]] = ..., seed: _Optional[bytes] = ..., table: _Optional[_Iterable[float]] = ..., concave: _Optional[_Union[Concave, _Mapping]] = ..., gradients: _Optional[bool] = ..., practice: _Optional[bool] = ..., public_tables: _Optional[_Iterable[float]] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("name", "actions")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    name: str
    actions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., actions: _Optional[_Iterable[str]] = ...) -> None: ...

class Range(_message.Message):
    __slots__ = ("low", "high")
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    low: float
    high: float
    def __init__(self, low: _Optional[float] = ..., high: _Optional[float] = ...) -> None: ...

class Concave(_message.Message):
    __slots__ = ("simplex", "box", "ball", "gradient_bound")
    class Simplex(_message.Message):
        __slots__ = ()
        def __init__(self) -> None: ...
    class Box(_message.Message):
        __slots__ = ("sides",)
        SIDES_FIELD_NUMBER: _ClassVar[int]
        sides: _containers.RepeatedCompositeFieldContainer[Range]
        def __init__(self, sides: _Optional[_Iterable[_Union[Range, _Mapping]]] = ...) -> None: ...
    class Ball(_message.Message):
        __slots__ = ("center", "radius")
        CENTER_FIELD_NUMBER: _ClassVar[int]
        RADIUS_FIELD_NUMBER: _ClassVar[int]
        center: _containers.RepeatedScalarFieldContainer[float]
        radius: float
        def __init__(self, center: _Optional[_Iterable[float]] = ..., radius: _Optional[float] = ...) -> None: ...
    SIMPLEX_FIELD_NUMBER: _ClassVar[int]
    BOX_FIELD_NUMBER: _ClassVar[int]
    BALL_FIELD_NUMBER: _ClassVar[int]
    GRADIENT_BOUND_FIELD_NUMBER: _ClassVar[int]
    simplex: Concave.Simplex
    box: Concave.Box
    ball: Concave.Ball
    gradient_bound: float
    def __init__(self, simplex: _Optional[_Union[Concave.Simplex, _Mapping]] = ..., box: _Optional[_Union[Concave.Box, _Mapping]] = ..., ball: _Optional[_Union[Concave.Ball, _Mapping]] = ..., gradient_bound: _Optional[float] = ...) -> None: ...

class Turns(_message.Message):
    __slots__ = ("seats", "rounds", "payoffs", "actions", "points", "gradients", "substituted")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    PAYOFFS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    GRADIENTS_FIELD_NUMBER: _ClassVar[int]
    SUBSTITUTED_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedScalarFieldContainer[int]
    rounds: _containers.RepeatedScalarFieldContainer[int]
    payoffs: _containers.RepeatedScalarFieldContainer[float]
    actions: _containers.RepeatedScalarFieldContainer[int]
    points: _containers.RepeatedScalarFieldContainer[float]
    gradients: _containers.RepeatedScalarFieldContainer[float]
    substituted: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, seats: _Optional[_Iterable[int]] = ..., rounds: _Optional[_Iterable[int]] = ..., payoffs: _Optional[_Iterable[float]] = ..., actions: _Optional[_Iterable[int]] = ..., points: _Optional[_Iterable[float]] = ..., gradients: _Optional[_Iterable[float]] = ..., substituted: _Optional[_Iterable[int]] = ...) -> None: ...

class Ending(_message.Message):
    __slots__ = ("seat", "last_turn", "rounds", "failure", "score", "external_regret", "swap_regret", "missed_moves")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    LAST_TURN_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_REGRET_FIELD_NUMBER: _ClassVar[int]
    SWAP_REGRET_FIELD_NUMBER: _ClassVar[int]
    MISSED_MOVES_FIELD_NUMBER: _ClassVar[int]
    seat: int
    last_turn: Turns
    rounds: int
    failure: str
    score: float
    external_regret: float
    swap_regret: float
    missed_moves: int
    def __init__(self, seat: _Optional[int] = ..., last_turn: _Optional[_Union[Turns, _Mapping]] = ..., rounds: _Optional[int] = ..., failure: _Optional[str] = ..., score: _Optional[float] = ..., external_regret: _Optional[float] = ..., swap_regret: _Optional[float] = ..., missed_moves: _Optional[int] = ...) -> None: ...

class Clock(_message.Message):
    __slots__ = ("allowed_seconds", "bank_seconds", "latency_seconds")
    ALLOWED_SECONDS_FIELD_NUMBER: _ClassVar[int]
    BANK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    LATENCY_SECONDS_FIELD_NUMBER: _ClassVar[int]
    allowed_seconds: float
    bank_seconds: float
    latency_seconds: float
    def __init__(self, allowed_seconds: _Optional[float] = ..., bank_seconds: _Optional[float] = ..., latency_seconds: _Optional[float] = ...) -> None: ...
