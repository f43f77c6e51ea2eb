"""A puzzle as a game of several turns, played in text."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from jiugong import _core
from jiugong._api.grading import Grade, grade
from jiugong._api.path import Path
from jiugong._api.prompts import board_template, describe_notation, describe_puzzle, has_several_blanks
from jiugong._api.replies import as_turn_reply
from jiugong._api.rewards import compute_score
from jiugong._api.wording import wording_for
from jiugong._arguments import whole_number
from jiugong._types import BoardLike, Direction, Shape

# By default a game has this many turns, and this many more for each move that the start needs.
_SPARE_TURNS, _TURNS_PER_MOVE = 20, 4


@dataclass(frozen=True)
class Turn:
    """What one reply did.

    Attributes:
        observation: The text to show the model next.
        reward: The distance that the turn gained, as a share of the start's. It is negative for a loss.
        done: Whether the game is over: solved, refused, or out of turns.
        board: The board after the turn.
        distance: The fewest moves from `board`; -1 if there is no solution, and -3 where time ran out.
        reason: Why the turn was wasted, or the refusal wrong. Empty otherwise.

    >>> Episode("1234.5786").step("U").distance
    3
    """

    __module__ = "jiugong.llm"

    observation: str
    reward: float
    done: bool
    board: _core.Board
    distance: int
    reason: str


class Episode:
    """A game in which a model sees the board, replies with a move, and sees the next board.

    A turn earns the distance that it gains, divided by the start's distance, so the rewards of a solved game
    sum to 1. A reply that is unreadable or illegal wastes the turn: nothing moves, it earns 0, and the
    observation says why. A refusal ends the game, with 1 if it is right and 0 if not.

    Show the model the attribute `prompt` first. Episodes pickle, and a copy plays on by itself.

    Args:
        moves_per_turn: The most moves in one reply. A reply with more wastes the turn.
        max_turns: The game ends after this many turns, which the prompt does not state. By default it is 20,
            and 4 more for each move that the start needs.
        timeout: Seconds for each search, of which a turn makes one. After that, the proven lower bound stands
            in for the distance, so a solved game still sums to 1.

    >>> episode = Episode("1234.5786")
    >>> [episode.step(reply).reward for reply in ("Answer: R", "Hm.", {"move": "down"})]
    [0.5, 0.0, 0.5]
    >>> episode.done, episode.score
    (True, 1.0)
    """

    __module__ = "jiugong.llm"

    def __init__(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: Shape | None = None,
        rules: _core.Rules | None = None,
        direction: Direction = "blank",
        language: Literal["en", "zh"] = "en",
        moves_per_turn: int = 1,
        max_turns: int | None = None,
        timeout: float | None = 1.0,
    ) -> None:
        self._start, self._goal = _core.Puzzle(start, goal, shape, rules).boards
        wording_for(language)
        self._direction, self._language, self._timeout = direction, language, timeout
        self._moves_per_turn = _at_least_one("moves_per_turn", moves_per_turn)
        turns = None if max_turns is None else _at_least_one("max_turns", max_turns)
        self._state = _core.EpisodeState(self._start, self._goal, direction, self._moves_per_turn, timeout)
        self._start_distance = self._state.distance
        self._turns_left = turns or _SPARE_TURNS + _TURNS_PER_MOVE * self._state.moves_at_start
        self._grid = board_template(self._start)
        # The legal moves so far, as a `Path` holds them.
        self._letters, self._blanks = "", b""
        self._has_refused = False

    @cached_property
    def prompt(self) -> str:
        """The first message: the rules, the first board, the goal, and how to answer.

        It does not tell the distance, or whether there is a solution.
        """
        wording = wording_for(self._language)
        form = "cell moves" if has_several_blanks(self._start) else "moves"
        notation, placeholder = describe_notation(self._start, self._direction, form, wording)
        task = wording.play.format(allowance=wording.allowance(self._moves_per_turn))
        ending = wording.ending.format(solved=wording.solved, placeholder=placeholder)
        return "\n\n".join([describe_puzzle(self._start, self._goal, wording), f"{task}\n{notation}", ending])

    @property
    def done(self) -> bool:
        """Whether the game is over."""
        return self._turns_left == 0

    def step(self, reply: object) -> Turn:
        """Play one turn, and return its `Turn`.

        No reply raises an exception, but a step after the end of the game is a `RuntimeError`.

        Args:
            reply: Any answer that `grade` takes, or a tool call, or a message with tool calls.
        """
        if self._turns_left == 0:
            raise RuntimeError("the game is over; make a new Episode to play again")
        state, outcome, reward, reason, (letters, _, blanks) = self._state.step(
            reply, as_turn_reply, self._timeout
        )
        self._state, board = state, state.board
        self._letters += letters
        self._blanks += blanks
        self._has_refused = outcome == "refused"
        is_decided = self._has_refused or outcome == "solved"
        self._turns_left = 0 if is_decided else self._turns_left - 1

        wording = wording_for(self._language)
        if outcome == "refused" and reward:
            observation = wording.outcomes["rightly refused"]
        elif outcome == "illegal":
            observation = wording.outcomes[outcome].format(reason=reason)
        elif outcome == "too many moves":
            observation = wording.outcomes[outcome].format(allowance=wording.allowance(self._moves_per_turn))
        else:
            observation = wording.outcomes[outcome]
        if outcome != "refused":
            observation += f"{wording.now}\n{self._grid.format(*board.tiles)}"
        if self._turns_left == 0 and not is_decided:
            observation += wording.out_of_turns
        return Turn(observation, reward, self._turns_left == 0, board, state.distance, reason)

    def grade(self) -> Grade:
        """The `Grade` of the legal moves so far, or of the refusal that ended the game."""
        return grade(
            self._start, self._answer(), self._goal, direction=self._direction, timeout=self._timeout
        )

    @property
    def score(self) -> float:
        """What `reward` gives the legal moves so far, or the refusal that ended the game."""
        options = {"goal": self._goal, "distance": self._start_distance, "timeout": self._timeout}
        return compute_score(None, self._answer(), self._start, None, **options)

    def _answer(self) -> Path | str:
        return "unsolvable" if self._has_refused else Path._found(self._start, self._letters, 0, self._blanks)

    def __repr__(self) -> str:
        status = "over" if self.done else f"turns left: {self._turns_left}"
        return f"<Episode at {str(self._state.board)!r}, goal {str(self._goal)!r}, {status}>"


def _at_least_one(name: str, value: int) -> int:
    number = whole_number(name, value)
    if number == 0:
        raise ValueError(f"{name} must be at least 1, not 0")
    return number
