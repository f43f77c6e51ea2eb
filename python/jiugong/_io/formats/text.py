"""Text in any encoding, perhaps gzipped."""

from __future__ import annotations

import codecs
import gzip
import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO, TextIO, cast

from jiugong._encoding import encoding_of
from jiugong._io.table import FileFault, Warnings, as_damage
from jiugong._text import listed

MAX_LINE_BYTES = 1 << 24
MAX_JSON_BYTES = 1 << 28
_BLOCK_BYTES = 1 << 16
# UTF-8 text may have a stray zero byte, but not more than this share of them.
_SHARE_OF_NULS = 0.2
_HEAD_CHARACTERS, _LONGEST_QUOTED_HEAD = 1 << 16, 1 << 20
_NOT_ASCII = re.compile(r"\w{0,8}[^\0-\x7f]\w{0,8}")


class Text:
    """A text file. Opening it decodes all of it once, so that no later read can fail halfway."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self.warnings = path, Warnings()
        self.lines = self.size = 0
        self._encoding = found = encoding or self._found_encoding()
        try:
            self._check()
        except UnicodeError as error:
            before = getattr(error, "object", b"")[: getattr(error, "start", 0)]
            raise FileFault(
                f"the text is not valid {found}: it is damaged, or needs another encoding (--encoding)",
                self.lines + before.count(b"\n") + 1,
            ) from None
        if not encoding and not self._encoding.startswith("utf"):
            with self.open() as stream:
                sample = next((match[0] for match in map(_NOT_ASCII.search, stream) if match), "")
            self.warnings.add(
                f"the text is not UTF-8, and was read as {found}, which gives {listed([sample])}; "
                "if that is wrong, give encoding (--encoding)"
            )

    @property
    def is_utf8(self) -> bool:
        return codecs.lookup(self._encoding).name in ("ascii", "utf-8", "utf-8-sig")

    def byte_order_mark(self) -> str:
        """UTF-8's mark if the file starts with it, and else nothing. Excel needs it to recognise UTF-8."""
        with self._open_bytes() as file:
            return "\ufeff" if file.read(3) == codecs.BOM_UTF8 else ""

    def open(self) -> TextIO:
        """The text without its byte-order mark, and with its line ends as they are."""
        stream = io.TextIOWrapper(self._open_bytes(), self._encoding, newline="")
        if stream.read(1) != "\ufeff":
            stream.seek(0)
        return stream

    def head(self) -> str:
        """The first lines, and enough of them to tell the kind of file where one record is very long."""
        with self.open() as stream:
            head = stream.read(_HEAD_CHARACTERS) + stream.readline(MAX_LINE_BYTES)
            more, quotes, size = [], head.count('"'), len(head)
            while size < MAX_LINE_BYTES and (line := stream.readline(MAX_LINE_BYTES)):
                more.append(line)
                quotes, size = quotes + line.count('"'), size + len(line)
                if line.strip() and (quotes % 2 == 0 or size > _LONGEST_QUOTED_HEAD):
                    break
        return head + "".join(more)

    def _open_bytes(self) -> IO[bytes]:
        with open(self._path, "rb") as file:
            is_gzip = file.read(2) == b"\x1f\x8b"
        return cast("IO[bytes]", gzip.open(self._path) if is_gzip else open(self._path, "rb"))

    def _blocks(self) -> Iterator[bytes]:
        with self._open_bytes() as file, as_damage("the gzip data"):
            while block := file.read(_BLOCK_BYTES):
                yield block

    def _found_encoding(self) -> str:
        """ASCII is the same in most encodings, so the guess starts where the file has something else."""
        blocks = self._blocks()
        first = next(blocks, b"")
        sample = next((block for block in chain([first], blocks) if not block.isascii()), b"")
        following = next(blocks, b"")
        found = encoding_of(sample + following, is_whole=len(following) < _BLOCK_BYTES)
        allowed_nuls = _SHARE_OF_NULS * len(first) if found == "utf-8" else 0
        if first.count(0) > allowed_nuls and found not in ("utf-16", "utf-32"):
            raise FileFault(
                "this is no text, nor a Parquet, Arrow, NumPy or .xlsx file; "
                "for UTF-16 without a byte-order mark, give encoding (--encoding utf-16-le)"
            )
        return found

    def _check(self) -> None:
        """Decode it all, count the lines and check their length."""
        decoder, limit, unfinished = codecs.getincrementaldecoder(self._encoding)(), 0, 0
        for block in self._blocks():
            text = decoder.decode(block)
            # A JSON document is often one line.
            limit = limit or (MAX_JSON_BYTES if text.lstrip("\ufeff \t\r\n")[:1] in "[{" else MAX_LINE_BYTES)
            last_end = max(text.rfind("\n"), text.rfind("\r"))
            unfinished = len(text) - last_end - 1 + unfinished * (last_end < 0)
            if unfinished > limit:
                raise FileFault(f"the line is longer than {limit >> 20} MiB", self.lines + 1)
            self.lines += text.count("\n") or text.count("\r")
            self.size += len(block)
        decoder.decode(b"", final=True)
