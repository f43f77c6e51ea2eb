"""Sphinx's settings for the manual. `bash .ci/docs` builds it."""

import re
import sys
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

import jiugong

sys.path.insert(0, str(Path(__file__).parent))
import docstrings

project = "jiugong"
release = jiugong.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
exclude_patterns = ["package-description.md"]
html_theme = "furo"
html_static_path = ["site.css"]
html_css_files = ["site.css"]
html_show_copyright = False
myst_heading_anchors = 3
smartquotes = False
autodoc_default_options = {"members": True}
autodoc_typehints = "none"
napoleon_use_ivar = True


def complete_docstring(app: Sphinx, kind: str, name: str, value: Any, options: Any, lines: list[str]) -> None:
    """List every argument, the shared ones too, and turn Markdown's code spans into reStructuredText's."""
    text = "\n".join(lines)
    if kind in ("class", "exception", "function", "method") and docstrings.has_arguments(value):
        fields = "".join(f":param {name}: {about}\n" for name, about in docstrings.arguments(value).items())
        prose, prompt, examples = docstrings.ARGS_SECTION.sub("", text).partition(">>>")
        text = f"{prose}\n\n{fields}\n{prompt}{examples}"
    elif kind in ("attribute", "property") and text:
        # napoleon would take all before the first colon for the attribute's type.
        text = f": {text}"
    # The escaped space lets a letter follow, as in `Board`s.
    lines[:] = re.sub(r"`([^`]+)`(\w)?", _code_span, text).split("\n")


def _code_span(match: re.Match[str]) -> str:
    """Code, as a link where it is a public name."""
    span = f":py:obj:`~jiugong.{match[1]}`" if match[1] in jiugong.__all__ else f"``{match[1]}``"
    return f"{span}\\ {match[2]}" if match[2] else span


def hide_constructor(app: Sphinx, kind: str, name: str, value: Any, *_: Any) -> tuple[str, None] | None:
    """A class of results is shown without the arguments that only jiugong passes."""
    if kind == "class" and not docstrings.has_arguments(value):
        return "", None
    return None


def setup(app: Sphinx) -> None:
    # It must run before napoleon, which has the default priority of 500.
    app.connect("autodoc-process-docstring", complete_docstring, priority=400)
    app.connect("autodoc-process-signature", hide_constructor)
