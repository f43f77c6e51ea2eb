"""The command line: exit codes and error messages. Each command has a module of its own."""

import os
import sys

BAD_INPUT, FAILURE, INTERRUPTED = 2, 1, 130


def main(arguments: list[str] | None = None) -> int:
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return 0
    except (ValueError, FileNotFoundError, IsADirectoryError) as error:
        return _fail(error, BAD_INPUT)
    except (OSError, ImportError, MemoryError) as error:
        return _fail(error, FAILURE)
    except Exception as error:
        return _fail(RuntimeError(f"an unexpected fault, which is worth reporting: {error!r}"), FAILURE)
    return status


def _run(arguments: list[str]) -> int:
    if arguments == ["solve"]:
        # A contest's judge starts a process for each case, and argparse would double its time.
        from jiugong._cli.contest import solve_standard_input

        return solve_standard_input()
    from jiugong._cli.parser import run

    return run(arguments)


def _fail(error: Exception, status: int) -> int:
    if isinstance(error, OSError) and error.strerror:
        message = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    else:
        message = str(error) or "there is not enough memory"
    print(f"jiugong: {message}", file=sys.stderr)
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()
    return status


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
