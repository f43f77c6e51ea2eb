"""A JupyterLab on loopback, and a notebook in it to type into."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

from support import PATIENCE, wait_until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PATIENCE_MS = 1000 * PATIENCE
expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    offline = ["background-networking", "component-update", "sync", "quic"]
    flags = [f"--disable-{feature}" for feature in offline]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=flags, timeout=PATIENCE_MS)


def new_context(browser, width, height, **options):
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE_MS)
    return context


@contextmanager
def jupyterlab(home):
    """Yields the address of a notebook by its name. Its kernels have an empty cache."""
    folders = ("_CONFIG", "_DATA", "_RUNTIME", "LAB_SETTINGS", "LAB_WORKSPACES")
    environment = os.environ | {f"JUPYTER{name}_DIR": str(home / name) for name in folders}
    environment |= {"JIUGONG_CACHE": str(home / "cache"), "IPYTHONDIR": str(home / "ipython")}
    token = secrets.token_hex()
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: any(file.stat().st_size for file in home.glob("_RUNTIME/jpserver-*.json")))
            url = json.loads(next(home.glob("_RUNTIME/jpserver-*.json")).read_text())["url"]
            yield lambda name: f"{url}lab/tree/{name}.ipynb?token={token}"
        finally:
            server.terminate()


def write_notebook(file, cells):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), file)


class Notebook:
    """A new notebook whose last cell is always empty."""

    def __init__(self, page, home, address):
        self.page, self.home, self.file = page, home, home / "live.ipynb"
        write_notebook(self.file, [nbformat.v4.new_code_cell()])
        page.goto(address("live"))
        self.cells = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-CodeCell")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        self.command("application:toggle-left-area")

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})", [name, arguments]
        )

    def start(self, code):
        """Type the code into the last cell, and press Shift+Enter."""
        cell = self.cells.nth(self.cells.count() - 1)
        cell.locator(".cm-content").click()
        self.page.keyboard.insert_text(code)
        self.page.keyboard.press("Shift+Enter")
        return cell

    def finish(self, cell):
        """The cell's output area, once it has run."""
        expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\[\d+\]"))
        output = cell.locator(".jp-OutputArea")
        assert "Traceback" not in output.text_content(), output.text_content()
        return output

    def run(self, code):
        return self.finish(self.start(code))

    def clear(self):
        """Leave one empty cell, so that the next output is in view and no animation goes on."""
        self.page.evaluate(
            """() => { const { sharedModel } = jupyterapp.shell.currentWidget.model;
            sharedModel.addCell({ cell_type: "code" });
            sharedModel.deleteCellRange(0, sharedModel.cells.length - 1); }"""
        )
        expect(self.cells).to_have_count(1)

    def set_theme(self, theme):
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        body = self.page.locator("body")
        expect(body).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
