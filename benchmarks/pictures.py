"""Pictures for a model, and the Gymnasium environment."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import gymnasium
import numpy as np
from numpy.typing import NDArray

import jiugong
from measure import race, report

BOARDS, ENVIRONMENTS, STEPS = 10_000, 4096, 200


def run(options: Namespace) -> None:
    for side in (3, 4):
        photographs(side)
    boards = jiugong.sample(BOARDS, seed=1)
    for name, given in [("an array", boards), ("text", jiugong.format_batch(boards))]:
        (ours,) = race(partial(jiugong.render_batch, given), rounds=3)
        report(f"`render_batch`, 10,000 numbered 3x3 boards from {name}, 144x144", f"{ours:.2f} s", ours)
    for side in (3, 5):
        environments(side)


def photographs(side: int) -> None:
    boards, cell = jiugong.sample(BOARDS, (side, side), seed=1, grid=True), 84 // side
    photo = np.random.default_rng(1).integers(256, size=(84, 84, 3), dtype=np.uint8)
    tiles = np.roll(photo.reshape(side, cell, side, cell, 3).swapaxes(1, 2).reshape(-1, cell, cell, 3), 1, 0)
    tiles[0] = 0

    def fancy() -> NDArray[np.uint8]:
        return tiles[boards].swapaxes(2, 3).reshape(-1, 84, 84, 3)

    pictures = jiugong.render_batch(boards, image=photo)
    assert np.array_equal(pictures, fancy())
    ours, theirs, copy = race(lambda: jiugong.render_batch(boards, image=photo), fancy, pictures.copy)
    report(
        f"`render_batch`, 10,000 {side}x{side} boards, 84x84",
        f"{ours / theirs:.2f}x the time of NumPy's fancy indexing, {ours / copy:.2f}x copying its result "
        f"({ours * 1e3:.0f} ms)",
        ours,
    )


def environments(side: int) -> None:
    work = f"the vector environment, 4,096 {side}x{side} boards"
    chosen = np.random.default_rng(1).integers(4, size=(STEPS, ENVIRONMENTS))
    envs = gymnasium.make_vec("jiugong.gym:SlidingPuzzle-v0", ENVIRONMENTS, shape=(side, side))
    envs.reset(seed=1)

    def play() -> None:
        for actions in chosen:
            envs.step(actions)

    if find_spec("jumanji") is None:
        (ours,) = race(play)
        report(work, f"{ours / STEPS * 1e6:.0f} µs a step; install jumanji for the comparison", ours)
        return
    ours, stepped, scanned = race(play, *jumanji_games(side, chosen))
    report(
        work,
        f"{stepped / ours:.1f}x as fast as Jumanji's compiled step, {scanned / ours:.1f}x as fast as its "
        f"compiled loop ({ours / STEPS * 1e6:.0f} µs a step)",
        ours,
    )


def jumanji_games(side: int, chosen: NDArray[np.int64]) -> tuple[Callable[[], object], Callable[[], object]]:
    """The same steps with a compiled call for each, and with one for all. Neither restarts ended games."""
    import jax
    from jumanji.environments.logic.sliding_tile_puzzle import SlidingTilePuzzle
    from jumanji.environments.logic.sliding_tile_puzzle.generator import RandomWalkGenerator
    from jumanji.environments.logic.sliding_tile_puzzle.reward import SparseRewardFn

    env = SlidingTilePuzzle(RandomWalkGenerator(side, 100), SparseRewardFn())
    first, _ = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(1), ENVIRONMENTS))
    step, all_actions = jax.jit(jax.vmap(env.step)), jax.numpy.asarray(chosen)
    each_action = list(all_actions)
    loop = jax.jit(lambda state, actions: jax.lax.scan(step, state, actions))

    def stepped() -> object:
        state = first
        for actions in each_action:
            state, _ = step(state, actions)
        return jax.block_until_ready(state)

    return stepped, lambda: jax.block_until_ready(loop(first, all_actions))
