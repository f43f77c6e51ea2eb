"""The puzzle as a Gymnasium environment, "jiugong.gym:SlidingPuzzle-v0". It needs the `gym` extra."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from jiugong._api.environment import Games
from jiugong._arguments import whole_number
from jiugong._extras import require

if TYPE_CHECKING:
    import gymnasium
else:
    gymnasium = require("gymnasium", "gym", "jiugong.gym")

__all__ = ["SlidingPuzzleEnv", "SlidingPuzzleVectorEnv"]

_METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 4}
_MAX_EPISODE_STEPS = 1000


class SlidingPuzzleEnv(gymnasium.Env[NDArray[Any], Any]):
    """One game. By default the actions 0 to 3 move the blank up, down, left and right.

    Each step has the reward -1, so an optimal episode's return is minus its distance. An impossible move
    costs the same and changes nothing. `info["action_mask"]` marks the possible ones, as the int8 that
    `action_space.sample` needs.

    An episode terminates at the goal. `gymnasium.make` truncates it after `max_episode_steps`, which is 1,000
    by default and -1 for never.

    Args:
        render_mode: "rgb_array" or "ansi".
        **options: The keywords below.
        shape, goal, rules: As in `sample`. The rules may change only the spelling.
        distance: An episode starts exactly this far from the goal; a range or a list gives a choice.
        moves: It starts after this many random moves instead, as in `scramble`. With neither, it starts on
            any solvable board. It never starts at the goal.
        image, size, numbers: With any of these, an observation is the picture of `render_batch`. Otherwise it
            is the board, as `(rows, cols)` with 0 for the blank.
        oracle: True adds `distance` and the mask `best_moves` to `info`.
        timeout: The seconds of search for one board. After them the oracle's `distance` is -3, and drawing a
            start raises `SearchTimeout`.
        actions, direction: As in `step_batch`.

    >>> env = gymnasium.make("jiugong.gym:SlidingPuzzle-v0", distance=1, oracle=True)
    >>> board, info = env.reset(seed=0)
    >>> env.step(info["best_moves"].argmax())[1:3]
    (-1.0, True)
    """

    metadata = _METADATA

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self._games, self.render_mode = Games(1, **options), _checked_mode(render_mode)
        self.observation_space = _observation_space(self._games)
        self.action_space = gymnasium.spaces.Discrete(4)
        # Wrappers write to an environment's metadata, so each has a copy of its own.
        self.metadata = dict(_METADATA)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Start an episode, and return its observation and `info`.

        Args:
            options: `{"start": board}` starts on a board of your choice.
            seed: A number that makes this start and the later ones repeatable.
        """
        super().reset(seed=seed)
        self._games.reset(self.np_random, seed is not None, options)
        return self._games.observations()[0], self._info()

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Make a move, and return the observation, the reward, `terminated`, `truncated` and `info`.

        Args:
            action: An index into the environment's `actions`.
        """
        (is_solved,) = self._games.step(np.asarray(action).reshape(1)).tolist()
        return self._games.observations()[0], -1.0, is_solved, False, self._info()

    def render(self) -> Any:
        """The board as a picture for "rgb_array", or as text for "ansi"."""
        frames = _frames(self._games, self.render_mode)
        return None if frames is None else frames[0]

    def _info(self) -> dict[str, Any]:
        return {name: rows[0] if rows.ndim > 1 else rows.item() for name, rows in self._games.info().items()}


class SlidingPuzzleVectorEnv(gymnasium.vector.VectorEnv[NDArray[Any], NDArray[Any], NDArray[Any]]):
    """Games that step together as one array.

    A game that has ended starts again on the next step, which ignores its action and has the reward 0.

    Args:
        num_envs: How many games there are.
        max_episode_steps: An episode is truncated after this many steps. None and -1 mean never.
        render_mode, **options: As in `SlidingPuzzleEnv`.

    >>> envs = gymnasium.make_vec("jiugong.gym:SlidingPuzzle-v0", num_envs=8, size=84)
    >>> envs.reset(seed=0)[0].shape
    (8, 84, 84, 3)
    """

    metadata = _METADATA | {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = _MAX_EPISODE_STEPS,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs, self._max_steps = _positive("num_envs", num_envs), None
        if max_episode_steps not in (None, -1):
            self._max_steps = _positive("max_episode_steps", max_episode_steps)
        self._games, self.render_mode = Games(self.num_envs, **options), _checked_mode(render_mode)
        self.single_observation_space = _observation_space(self._games)
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, num_envs)
        self.metadata = dict(self.metadata)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._ended: NDArray[np.intp] | None = None
        """The games that ended in the last step; None before the first reset."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Start all the games, and return their observations and `info`.

        Args:
            options: `{"start": boards}` starts on your own boards: one for all games, or one for each.
            seed: A number that makes these starts and the later ones repeatable.
        """
        super().reset(seed=seed)
        self._games.reset(self.np_random, seed is not None, options)
        self._steps[:] = 0
        self._ended = np.empty(0, np.intp)
        return self._games.observations(), self._info()

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Make a move in each game, and return what `SlidingPuzzleEnv.step` does, as arrays.

        Args:
            actions: For each game, an index into the environment's `actions`.
        """
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        if len(self._ended):
            self._games.restart(self._ended, self.np_random)
        terminated = self._games.step(actions)
        rewards = np.full(self.num_envs, -1.0)
        self._steps += 1
        self._steps[self._ended] = rewards[self._ended] = 0
        if self._max_steps is None:
            truncated = np.zeros(self.num_envs, np.bool_)
        else:
            truncated = self._steps >= self._max_steps
        self._ended = np.flatnonzero(terminated | truncated)
        return self._games.observations(), rewards, terminated, truncated, self._info()

    def render(self) -> tuple[Any, ...] | None:
        """Each board as a picture for "rgb_array", or as text for "ansi"."""
        return _frames(self._games, self.render_mode)

    def _info(self) -> dict[str, Any]:
        """Gymnasium's wrappers expect, beside each name, `_name`: which games have a value for it."""
        info = self._games.info()
        return info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


def _positive(name: str, value: Any) -> int:
    if (number := whole_number(name, value)) == 0:
        raise ValueError(f"{name} must be 1 or more")
    return number


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in _METADATA["render_modes"]:
        raise ValueError(f'render_mode must be "rgb_array", "ansi" or None, not {render_mode!r}')
    return render_mode


def _observation_space(games: Games) -> gymnasium.spaces.Box:
    if games.has_pictures:
        return gymnasium.spaces.Box(0, 255, (*games.picture_size, 3), np.uint8)
    goal = np.asarray(games.goal)
    return gymnasium.spaces.Box(0, goal.size - 1, goal.shape, goal.dtype.type)


def _frames(games: Games, render_mode: str | None) -> tuple[Any, ...] | None:
    if render_mode is None:
        return None
    return tuple(games.pictures() if render_mode == "rgb_array" else games.texts())


gymnasium.register(
    "SlidingPuzzle-v0",
    entry_point="jiugong.gym:SlidingPuzzleEnv",
    vector_entry_point="jiugong.gym:SlidingPuzzleVectorEnv",
    max_episode_steps=_MAX_EPISODE_STEPS,
)
