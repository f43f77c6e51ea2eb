"""Grading short answers and long replies."""

from argparse import Namespace
from copy import copy

import jiugong
from measure import best, race, report

ROWS, CALLS, REPLY_BYTES = 100_000, 10_000, 4096
STEP = (
    "Step {0}: The blank is in the middle row, so the possible moves are up, down and right. Sliding tile 4 "
    "leaves a Manhattan distance of {0}, which is better than the other two.\n```\n1 2 3\n4 0 6\n7 5 8\n```\n"
)
REASONING = "".join(map(STEP.format, range(1, 40)))
LONG_REPLIES = {
    "a label at the end": "{reasoning}\n\n**Final answer:** {spaced}",
    "thinking, then a box": "<think>{reasoning}</think>\n\nSo the moves are $\\boxed{{\\text{{{moves}}}}}$.",
    "a label, then a remark": "Answer: {moves}\n\n{reasoning}",
    "a label in the middle": "{first_half}\nAnswer: {moves}\n\n{second_half}",
    "no mark": "{reasoning}",
}
WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}
OPENING_MARKS = ["\\boxed{", "<answer>", "<think>", "```\n", "Answer: ", "Moves: a. ", "#### ", '{"moves": [']


def run(options: Namespace) -> None:
    boards = jiugong.sample(ROWS, seed=1)
    paths = jiugong.path_batch(boards)
    short_answers(boards, paths)
    single_calls()
    long_replies(boards, paths)
    opening_marks()
    one_start()
    episodes()


def short_answers(boards, paths: list[str]) -> None:
    kinds = {
        "optimal 3x3 answers": paths,
        "as words and arrows": [" -> ".join(map(WORDS.get, moves)) for moves in paths],
        "with a slip in each": [moves[:11] + moves[12:] + moves[11:12] for moves in paths],
        "as `R, D, R`": [", ".join(moves) for moves in paths],
        "in `<answer>` tags": [f"<answer>{moves}</answer>" for moves in paths],
        "in a sentence": [f"The answer is {', '.join(moves)}. Enjoy!" for moves in paths],
        "as JSON": [f'{{"answer": "{moves}"}}' for moves in paths],
        "as tiles": [
            str(list(jiugong.Path(jiugong.Board(b), m, 0).tiles)) for b, m in zip(boards, paths, strict=True)
        ],
    }
    for name, answers in kinds.items():
        time = best(jiugong.grade_batch, boards, answers, rounds=5)
        report(f"`grade_batch`, 100,000 {name}", f"{time * 1e3:.0f} ms", time)


def single_calls() -> None:
    score, reply = jiugong.llm.compute_score, "Answer: RDR"
    truth, extra = {"start": "123.46758", "goal": "12345678."}, {"index": 0, "split": "train"}
    for name, *call in [
        ("one `grade`, 3x3", jiugong.grade, "123.46758", reply),
        ("one `compute_score`, 3x3", score, "puzzles", reply, "123.46758"),
        ("the same, with `extra_info`", score, "puzzles", reply, truth, extra),
    ]:
        time = best(*call, calls=CALLS)
        report(name, f"{time * 1e6:.1f} µs", time)


def episodes() -> None:
    episode = jiugong.llm.Episode("123.46758", max_turns=10**9)
    (stepping,) = race(lambda: all(map(episode.step, ["Answer: U", "Answer: D"] * (CALLS // 2))))
    report("`Episode.step`, 3x3", f"{stepping / CALLS * 1e6:.1f} µs", stepping)

    jiugong.tables.build((4, 4))
    games, boards = [], []
    for start in map(jiugong.Board, jiugong.sample(50, (4, 4), seed=1)):
        game = jiugong.llm.Episode(start, timeout=None)
        for letter, board in start.successors().items():
            games.append((game, f"Answer: {letter}"))
            boards.append(board)
    stepping, solving = race(
        lambda: [copy(game).step(reply) for game, reply in games], lambda: list(map(jiugong.solve, boards))
    )
    report("`Episode.step`, 4x4 with tables", f"{stepping / solving:.2f}x one `solve`", stepping)


def long_replies(boards, paths: list[str]) -> None:
    # Whole steps, so that no fence is left open.
    reasoning = REASONING[: REASONING.rindex("Step", 0, REPLY_BYTES)].ljust(REPLY_BYTES - 64)
    middle = reasoning.index("Step 11")
    texts = {"reasoning": reasoning, "first_half": reasoning[:middle], "second_half": reasoning[middle:]}
    for name, layout in LONG_REPLIES.items():
        replies = [layout.format(**texts, moves=moves, spaced=" ".join(moves)) for moves in paths]

        def lower(replies: list[str] = replies) -> None:
            for reply in replies:
                reply.lower()

        def grade(threads: int | None, replies: list[str] = replies) -> None:
            verdicts = jiugong.grade_batch(boards, replies, threads=threads, progress=False)["verdict"]
            assert verdicts[0] == verdicts[-1] in ("optimal", "unreadable")

        lowering, grading, alone = race(lower, lambda: grade(None), lambda: grade(1), rounds=3)
        report(
            f"100,000 replies of 4 kB, {name}",
            f"{lowering / grading:.2f}x the speed of `str.lower` ({lowering / alone:.2f}x on one thread)",
            grading,
        )


def opening_marks() -> None:
    times = []
    for mark in OPENING_MARKS:
        texts = [mark * (size // len(mark)) for size in (10**6, 10**7)]
        times.append(race(*(lambda text=text: jiugong.grade("123.46758", text) for text in texts), rounds=2))
    slowest, growth = max(ten for _, ten in times), max(ten / one for one, ten in times)
    report(
        "10 MB of one opening mark, the worst of 8",
        f"{growth:.1f}x the time of 1 MB ({slowest:.2f} s)",
        slowest,
    )


def one_start() -> None:
    (start,) = jiugong.sample(1, (4, 4), distance=40, seed=1)
    moves = jiugong.path(start).moves
    turn = moves[-1].translate(str.maketrans("UDLR", "DURL")) + moves[-1]
    answers = [f"Answer: {moves}{turn * (row % 4)}" if row % 8 else "I give up." for row in range(64)]
    solving, rewarding, grading = race(
        lambda: jiugong.solve(start),
        lambda: jiugong.llm.reward(answers, start, timeout=None),
        lambda: jiugong.grade_batch(start, answers),
    )
    report("`llm.reward`, 64 answers to one 4x4 start", f"{rewarding / solving:.2f}x one `solve`", rewarding)
    report("`grade_batch`, the same", f"{grading / solving:.2f}x one `solve`", grading)
