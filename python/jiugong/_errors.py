"""The package's exceptions."""


class BoardError(ValueError):
    """A board cannot be read. The message names the argument, the row and the cause.

    `row` counts from 0, and is None outside a batch.
    """

    __module__ = "jiugong"

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(message)
        self.row = row


class SearchTimeout(TimeoutError):
    """Time ran out. `lower_bound` is the fewest moves that the search had not ruled out."""

    __module__ = "jiugong"

    def __init__(self, message: str, lower_bound: int = 0) -> None:
        super().__init__(message)
        self.lower_bound = lower_bound
