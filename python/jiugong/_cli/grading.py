"""`jiugong grade`: grades a file of answers, and prints a summary."""

from argparse import Namespace

from jiugong._api.annotate import Annotation
from jiugong._api.grade_report import GradeReport
from jiugong._api.grading_task import Grading
from jiugong._cli.files import file_job, suggesting_marks
from jiugong._cli.terminal import say


def grade(options: Namespace) -> int:
    if options.baseline is not None and (options.baseline not in options.answer or len(options.answer) < 2):
        raise ValueError("--baseline must name one of several --answer columns")
    names = ("direction", "actions", "form", "marker", "distance", "details")
    task = Grading(tuple(options.answer), **{name: getattr(options, name) for name in names})
    pass_at = list(dict.fromkeys(k for counts in options.pass_at for k in counts))
    annotation = Annotation(task, options.errors == "mark", known_distances=options.distance)
    answer_option = "--answer or --distance" if options.distance else "--answer"
    with suggesting_marks(options):
        report = file_job(options, task.sources, answer_option).run(
            annotation,
            lambda puzzles: GradeReport(puzzles, task, options.by, pass_at, options.puzzle, options.baseline),
        )
    say(*report.lines())
    return 0
