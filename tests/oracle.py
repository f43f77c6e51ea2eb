"""An independent account of the puzzle, in plain Python, for the tests to check against."""

import random
from collections import deque
from functools import cache

STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
OPPOSITE = str.maketrans("UDLR", "DURL")


def slide(tiles, shape, letter):
    """The tiles after the blank moves, or None if it cannot."""
    blank = tiles.index(0)
    row, col = blank // shape[1] + STEPS[letter][0], blank % shape[1] + STEPS[letter][1]
    if not (0 <= row < shape[0] and 0 <= col < shape[1]):
        return None
    moved = list(tiles)
    moved[blank], moved[row * shape[1] + col] = moved[row * shape[1] + col], 0
    return tuple(moved)


def replay(tiles, shape, letters):
    tiles = tuple(tiles)
    for letter in letters:
        tiles = slide(tiles, shape, letter)
    return tiles


def successors(tiles, shape):
    return [(letter, moved) for letter in STEPS if (moved := slide(tiles, shape, letter))]


@cache
def distances(goal, shape, deepest=None):
    found, queue = {goal: 0}, deque([goal])
    while queue and found[queue[0]] != deepest:
        tiles = queue.popleft()
        for _, moved in successors(tiles, shape):
            if moved not in found:
                found[moved] = found[tiles] + 1
                queue.append(moved)
    return found


def shortest_paths(start, goal, shape, deepest=None):
    """In the order of their letters."""
    table = distances(goal, shape, deepest)
    if start == goal:
        yield ""
    for letter, moved in successors(start, shape):
        if start in table and table.get(moved) == table[start] - 1:
            yield from (letter + rest for rest in shortest_paths(moved, goal, shape, deepest))


def goal_with_blank_on(cell, shape):
    tiles = list(range(1, shape[0] * shape[1]))
    tiles.insert(cell, 0)
    return tuple(tiles)


def usual_goal(shape):
    return goal_with_blank_on(shape[0] * shape[1] - 1, shape)


def shuffled(goal, shape, steps, seed):
    """A board at most `steps` moves from the goal."""
    rng, tiles, before = random.Random(seed), tuple(goal), None
    for _ in range(steps):
        options = [moved for _, moved in successors(tiles, shape)]
        tiles, before = rng.choice([moved for moved in options if moved != before] or options), tiles
    return tiles


def any_board(shape, seed):
    return tuple(random.Random(seed).sample(range(shape[0] * shape[1]), shape[0] * shape[1]))
