"""The animation and the player in a real browser, and in a real JupyterLab."""

import json
import os
import secrets
import shutil
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

import jiugong
from support import wait_until

PATH = jiugong.path("13524678.", "46758123.")
# The tiles of the moving board, read row by row from where they are on the screen.
READ_BOARD = """root => {
    const tray = root.querySelector(".moving > rect").getBoundingClientRect(), tiles = Array(9).fill(0);
    for (const tile of root.querySelectorAll(".moving > g")) {
        const box = tile.querySelector("use").getBoundingClientRect();
        const row = (box.y + box.height / 2 - tray.y) / tray.height;
        const col = (box.x + box.width / 2 - tray.x) / tray.width;
        tiles[3 * Math.floor(3 * row) + Math.floor(3 * col)] = Number(tile.textContent);
    }
    return tiles;
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("there is no Chromium on the PATH")
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1000, "height": 1500}) as context:
        yield context.new_page()


def shown(element):
    return tuple(element.evaluate(READ_BOARD))


def assert_shows(element, board):
    wait_until(lambda: shown(element) == board.tiles, seconds=30)


def test_the_tiles_pass_through_every_board_and_end_on_the_goal(page, tmp_path):
    PATH.save(tmp_path / "a.svg")
    page.goto((tmp_path / "a.svg").as_uri())
    boards = []
    for moment in range(200):
        page.evaluate(
            "share => document.getAnimations().forEach(a => { a.pause(); "
            "a.currentTime = share * a.effect.getTiming().duration })",
            moment / 200,
        )
        boards.append(shown(page.locator("svg")))
    assert list(dict.fromkeys(boards)) == [board.tiles for board in PATH]


def test_it_moves_inside_an_image_but_not_under_reduced_motion(page, tmp_path):
    page.set_content(PATH._repr_html_())
    first = page.locator("img").screenshot()
    wait_until(lambda: page.locator("img").screenshot() != first, seconds=30)
    PATH.save(tmp_path / "a.svg")
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "a.svg").as_uri())
    assert (page.evaluate("document.getAnimations().length"), shown(page.locator("svg"))) == (
        0,
        PATH[0].tiles,
    )


def test_each_control_works_on_its_own_player(page):
    page.set_content(str(PATH.player()) * 2)
    other, player = page.locator(".jiugong-player").all()
    for act, played in [
        (player.get_by_label("Step forward").click, 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (player.get_by_label("Step back").click, 1),
        (lambda: player.get_by_role("slider").fill("12"), 12),
        (lambda: player.get_by_role("slider").press("ArrowLeft"), 11),
        (lambda: player.press("End"), 22),
        (lambda: player.press("Home"), 0),
    ]:
        act()
        expect(player.locator("output")).to_contain_text(f"{played} of 22")
        assert_shows(player, PATH[played])
    player.get_by_role("button", name="Play").click()
    expect(player.get_by_role("slider")).not_to_have_value("0")
    player.get_by_role("button", name="Pause").click()
    paused_at = player.get_by_role("slider").input_value()
    page.wait_for_timeout(900)
    assert player.get_by_role("slider").input_value() == paused_at
    player.get_by_role("slider").fill("19")
    player.press(" ")
    assert_shows(player, PATH[-1])
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    assert shown(other) == PATH[0].tiles


def test_a_saved_page_needs_no_network(page, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    PATH.save(tmp_path / "a.html")
    page.goto((tmp_path / "a.html").as_uri())
    page.get_by_label("Step forward").click()
    assert_shows(page.locator(".jiugong-player"), PATH[1])
    assert not [url for url in requests if url.startswith("http")]


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """The address of a JupyterLab on loopback that has the same saved outputs, trusted and untrusted."""
    home = tmp_path_factory.mktemp("lab")
    environment = os.environ | {
        f"JUPYTER{name}_DIR": str(home / name)
        for name in ("_CONFIG", "_DATA", "_RUNTIME", "LAB_SETTINGS", "LAB_WORKSPACES")
    }
    values = [PATH[0], PATH, PATH.player(), jiugong.compare(PATH[0], PATH[-1], methods=["bfs", "astar"])]
    for name in ("trusted", "untrusted"):
        outputs = (
            nbformat.v4.new_output(
                "display_data", {"text/html": value._repr_html_(), "text/plain": repr(value)}
            )
            for value in values
        )
        cells = [nbformat.v4.new_code_cell(f"# {name}", outputs=[output]) for output in outputs]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), home / f"{name}.ipynb")
    subprocess.run(
        [
            sys.executable,
            "-c",
            "from nbformat.sign import TrustNotebookApp as App; App.launch_instance()",
            home / "trusted.ipynb",
        ],
        env=environment,
        check=True,
        capture_output=True,
    )
    token = secrets.token_hex()
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
    ]
    offline = [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options, *offline],
        cwd=home,
        env=environment,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            wait_until(lambda: any(file.stat().st_size for file in home.glob("_RUNTIME/jpserver-*.json")))
            url = json.loads(next(home.glob("_RUNTIME/jpserver-*.json")).read_text())["url"]
            yield lambda name: f"{url}lab/workspaces/{name}/tree/{name}.ipynb?token={token}"
        finally:
            server.terminate()


@pytest.mark.parametrize("name", ["trusted", "untrusted"])
def test_in_jupyterlab(name, lab, page, tmp_path):
    page.goto(lab(name))
    expect(page.locator(".jp-OutputArea table")).to_be_visible(timeout=60_000)
    images = page.locator(".jp-OutputArea img")
    expect(images).to_have_count(2 if name == "trusted" else 3)
    assert all(
        image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
        for image in images.all()
    )
    if name == "trusted":
        player = page.locator(".jiugong-player")
        player.locator("svg").click()
        page.keyboard.press("ArrowRight")
        assert_shows(player, PATH[1])
    for theme in ("Dark", "Light"):
        page.evaluate(
            "theme => window.jupyterapp.commands.execute('apputils:change-theme', {theme})",
            f"JupyterLab {theme}",
        )
        expect(page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {theme}", timeout=30_000
        )
        expect(page.locator("#jupyterlab-splash")).to_have_count(0, timeout=30_000)
        # For a person to look at: pytest --basetemp FOLDER keeps them there.
        page.screenshot(path=tmp_path / f"{name}-{theme}.png")
