"""`jiugong label`, and what `jiugong grade` shares with it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from jiugong import BoardError
from jiugong._api.annotate_file import Effort, FileJob, Puzzles, ReadOptions
from jiugong._api.audit import Audit
from jiugong._api.labelling import Labelling
from jiugong._cli import flags
from jiugong._cli.terminal import say


def file_job(
    options: Namespace, answers: tuple[str, ...], answer_option: str, *, is_check: bool = False
) -> FileJob:
    names = (
        "start",
        "goal",
        "shape",
        "layout",
        "direction",
        "header",
        "pairs",
        "encoding",
        "verbatim",
        "errors",
    )
    reading = ReadOptions(
        **{name: getattr(options, name) for name in names},
        rules=flags.rules(options),
        answers=answers,
        answer_option=answer_option,
    )
    effort = Effort(options.timeout, options.threads, options.progress)
    source = options.file if len(options.file) > 1 else options.file[0]
    return FileJob(source, options.output, reading, effort, options.resume, say, is_check)


@contextmanager
def suggesting_marks(options: Namespace) -> Iterator[None]:
    """Add to a bad row's error how to get the other rows' results."""
    try:
        yield
    except BoardError as error:
        # Where the very first row is bad, the file more likely needs another reading, which the error names.
        if error.row in (None, 0) or options.errors == "mark":
            raise
        raise BoardError(f"{error}\nTo mark bad rows and go on, add --errors mark", error.row) from None


def label(options: Namespace) -> int:
    labelling = Labelling(options.moves, options.best_moves, options.direction, options.approximate)
    annotation = labelling.annotation(
        update=options.update,
        reasons=options.errors == "mark",
        exact_options={"--check": options.check, "timeout (--timeout)": options.timeout},
    )
    job = file_job(
        options, (options.check,) if options.check else (), "--check", is_check=bool(options.check)
    )

    def open_audit(puzzles: Puzzles) -> Audit:
        return Audit(puzzles, "distance" if options.approximate is None else "length", job.effort)

    with suggesting_marks(options):
        audit = job.run(annotation, open_audit)
    say(*audit.lines())
    return int(bool(audit.check and audit.check.differing))
