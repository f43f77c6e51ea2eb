"""The pictures and their controls in a real browser, and in the live cells of a real JupyterLab."""

import random
import re

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

import jiugong
import lab
import oracle
from support import AMPLE, HARD, wait_until
from test_search import erratic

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
    if not lab.CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield lab.launch(playwright)


@pytest.fixture
def phone(browser):
    with lab.new_context(browser, 390, 844, is_mobile=True, has_touch=True) as context:
        yield context.new_page()


@pytest.fixture
def page(browser):
    with lab.new_context(browser, 1000, 1500) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
        assert errors == []


def shown(element):
    return tuple(element.evaluate(READ_BOARD))


def assert_shows(element, board):
    wait_until(lambda: shown(element) == board.tiles)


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


def test_it_stays_on_the_start_under_reduced_motion(page, tmp_path):
    PATH.save(tmp_path / "a.svg")
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "a.svg").as_uri())
    assert (page.evaluate("document.getAnimations().length"), shown(page.locator("svg"))) == (
        0,
        PATH[0].tiles,
    )


def test_each_control_works_on_its_own_player(page):
    # The page's timers run only when the test lets them, so the player cannot end before it is paused.
    page.clock.install(time=0)
    page.clock.pause_at(AMPLE)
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
    page.clock.run_for(2000)
    expect(player.get_by_role("slider")).not_to_have_value("0")
    player.get_by_role("button", name="Pause").click()
    paused_at = player.get_by_role("slider").input_value()
    page.clock.run_for(2000)
    assert player.get_by_role("slider").input_value() == paused_at
    player.get_by_role("slider").fill("19")
    player.press(" ")
    page.clock.run_for(5000)
    assert_shows(player, PATH[-1])
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    assert shown(other) == PATH[0].tiles


def test_a_saved_path_fills_a_phone_lists_its_moves_and_needs_no_network(phone, tmp_path):
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    PATH.save(tmp_path / "a.html")
    phone.goto((tmp_path / "a.html").as_uri())
    phone.get_by_label("Step forward").tap()
    assert_shows(phone.locator(".jiugong-player"), PATH[1])
    assert (
        360
        < phone.locator("svg").bounding_box()["width"]
        <= phone.evaluate("document.body.scrollWidth")
        <= 390
    )
    assert phone.locator(".moves").inner_text().replace(" ", "") == PATH.moves
    assert not [url for url in requests if url.startswith("http")]


def test_a_saved_game_is_won_by_tapping_the_hints(phone, tmp_path):
    board = jiugong.Board("1234.5678")
    board.play().save(tmp_path / "a.html")
    assert (tmp_path / "a.html").stat().st_size < 300_000
    phone.goto((tmp_path / "a.html").as_uri())
    phone.emulate_media(reduced_motion="reduce")
    for _ in range(jiugong.solve(board)):
        phone.keyboard.press("h")
        phone.locator(".hinted").tap()
    expect(phone.locator("output")).to_have_text(f"Solved in {jiugong.solve(board)} moves: none is shorter!")
    assert shown(phone.locator("svg")) == oracle.usual_goal((3, 3))


@pytest.mark.parametrize("shape", [(3, 3), (2, 4), (2, 2), (4, 1)])
def test_the_game_knows_the_moves_left_wherever_one_wanders(page, shape):
    goal, rng = oracle.goal_with_blank_on(1, shape), random.Random(0)
    tiles, made = oracle.shuffled(goal, shape, 41, 0), []
    page.set_content(str(jiugong.Board(tiles, shape).play(jiugong.Board(goal, shape))))
    page.locator(".jiugong-game").focus()
    for _ in range(30):
        key = rng.choice(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 2 + ["z"])
        page.keyboard.press(key)
        if key == "z":
            tiles = made.pop() if made else tiles
        elif moved := oracle.slide(tiles, shape, key[5]):
            made.append(tiles)
            tiles = moved
        left = jiugong.solve(tiles, goal, shape=shape)
        status = f"{len(made)} moves?, {left} to go" if left else f"Solved in {len(made)} move"
        assert re.match(status, page.locator("output").text_content())


def test_the_controls_of_a_game(page):
    page.emulate_media(reduced_motion="reduce")
    board = jiugong.Board("123456.78")
    page.set_content(f"{board.play()}{jiugong.Board('21345678.').play()}")
    game, impossible = page.locator(".jiugong-game").all()
    tile = lambda text: game.locator(".moving > g", has_text=text)  # noqa: E731
    for act, moves in [
        (tile("2").click, ""),
        (tile("1").click, "UU"),
        (game.get_by_role("button", name="Undo").click, "U"),
        (game.get_by_text("A shortest solution").click, "U"),
        (game.get_by_text("Watch it").click, "RR"),
        (lambda: game.get_by_text("Back to my game").press("Enter"), "U"),
        (game.get_by_role("button", name="Restart").click, ""),
    ]:
        act()
        assert_shows(game, board.apply(moves))
    expect(impossible.locator("output")).to_contain_text("No moves can reach this goal")
    page.set_content(str(jiugong.Board.goal((5, 6)).apply("ULU").play()))
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("output")).to_have_text("0 moves; the shortest takes 3. Slide tile 17.")


def test_a_large_board_fills_a_phone_above_its_goal(phone, tmp_path):
    board = jiugong.Board.goal((8, 8)).apply("UL")
    for widget in board.play(), jiugong.approximate(board).player():
        widget.save(tmp_path / "a.html")
        phone.goto((tmp_path / "a.html").as_uri())
        moving, goal = (phone.locator(f".{name} > rect").bounding_box() for name in ("moving", "fixed"))
        assert (moving["width"] > 300, goal["y"] > moving["y"] + moving["height"]) == (True, True)


def test_a_large_boards_picture_is_wide_on_a_desk_and_tall_on_a_phone(page, phone):
    path = jiugong.approximate(jiugong.Board.goal((8, 8)).apply("UL"))
    for screen in page, phone:
        screen.set_content(f'<meta name="viewport" content="width=device-width">{path._repr_html_()}')
    wide, tall = (screen.locator("img").bounding_box() for screen in (page, phone))
    assert wide["width"] > wide["height"]
    assert tall["width"] < 390 < tall["height"]


def test_a_tile_with_a_place_in_an_open_goal_is_home_only_there(page):
    path = jiugong.path("1238.5476", "8??/???/???", rules=jiugong.Rules(tiles="any"))
    page.set_content(str(path.player()))
    expect(page.locator(".moving > .away")).to_have_text(["1", "8"])
    page.locator(".jiugong-player").press("End")
    expect(page.locator(".moving > .away")).to_have_count(0)


def test_a_multi_tile_player_says_what_it_counts(page):
    page.set_content(str(jiugong.path("123456.78", rules=jiugong.Rules(metric="multi")).player()))
    expect(page.locator("svg")).to_contain_text("1 move (optimal), in 2 tile slides")
    expect(page.locator("output")).to_have_text("0 of 2 tile slides")


def listed(page, name):
    """The tiles of each board in one of the lists, without the blank."""
    script = """list => [...list.querySelectorAll("svg")].map(card =>
        [...card.querySelectorAll("use")].map(tile => Number(tile.href.baseVal.slice(3))))"""
    return page.locator(f"section.{name}").evaluate(script)


@pytest.mark.parametrize(
    "method",
    [
        {"heuristic": "misplaced"},
        {"heuristic": erratic},
        {"algorithm": "greedy"},
        {"algorithm": "beam", "width": 2},
        *({"algorithm": name} for name in ("bfs", "bidirectional", "dfs")),
    ],
)
def test_the_head_of_the_open_list_is_expanded_next(page, method):
    result = jiugong.search("5 4 2/3 . 1", "1 2 3/. 5 4", **method, max_nodes=14, trace=True)
    nodes = result.trace.nodes
    tiles = [[tile for tile in board if tile] for board in nodes["board"].tolist()]
    page.set_content(str(result.trace.player()))
    page.locator(".jiugong-stepper").focus()
    waiting = []
    for turn in range(result.expanded):
        expanded = tiles[nodes["expanded_at"].tolist().index(turn)]
        waiting.append(listed(page, "first"))
        page.keyboard.press("ArrowRight")
        assert waiting[-1][0] == listed(page, "second")[0] == expanded
    assert max(map(len, [*waiting, listed(page, "first")])) >= result.peak_frontier
    page.keyboard.press("End")
    expect(page.locator("output")).to_contain_text(f"After {result.expanded} expansions")
    expect(page.locator(".tree .node:visible")).to_have_count(len(tiles))


def test_the_player_of_a_deepening_search_shows_its_path_and_keeps_names_as_text(page):
    def estimate(board, goal):
        return 0

    estimate.__name__ = "'\"></script><img src=x onerror=fail()>九宫"
    trace = jiugong.search("123.46758", algorithm="idastar", heuristic=estimate, trace=True).trace
    page.set_content(str(trace.player()))
    page.get_by_role("slider").fill("2")
    expect(page.locator("section.first b")).to_have_text("Path, bound 1")
    expect(page.locator("p")).to_have_text(f"idastar, {estimate.__name__}")
    assert page.locator("img").count() == 0


@pytest.fixture(scope="module")
def running_notebook(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    with (
        lab.jupyterlab(home) as address,
        lab.new_context(browser, 1000, 1200) as context,
    ):
        notebook = lab.Notebook(context.new_page(), home, address)
        notebook.run("import jiugong, time")
        yield notebook


@pytest.fixture
def notebook(running_notebook):
    running_notebook.clear()
    return running_notebook


def test_a_path_moves_in_a_cell_that_nobody_touches(notebook):
    box = notebook.run('jiugong.path("13524678.", "46758123.")').locator("img").bounding_box()
    board, seen = box | {"height": box["height"] * 0.7}, set()

    def has_moved_on():
        seen.add(notebook.page.screenshot(clip=board))
        return len(seen) >= 4

    # A picture that is watched all the time is painted anyway, so the looks are far apart.
    wait_until(has_moved_on, pause=0.7)


@pytest.mark.parametrize(
    ("work", "text"),
    [
        (f"solve_batch([{HARD!r}] * 3000, timeout={AMPLE}, threads=1)", "solving: .*/3,000 boards"),
        (
            f"compare({HARD!r}, methods=[lambda *_: time.sleep(0.01) or 0] * 2)",
            "comparing: 0/2 .*<lambda>.* nodes",
        ),
        (f"approximate({HARD!r}, seconds={AMPLE}, threads=1)", "shortening the path: .*%"),
        ("check_heuristic(lambda *_: time.sleep(0.01) or 0)", "checking: .*/181,440 boards"),
    ],
)
def test_long_work_has_one_bar_that_updates_in_place_and_goes(notebook, work, text):
    cell = notebook.start(f"try: jiugong.{work}\nexcept KeyboardInterrupt: pass")
    bar = cell.locator(".jiugong-progress")
    expect(bar).to_contain_text(re.compile(text))
    expect(bar).not_to_have_text(bar.text_content())
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(1)
    notebook.command("notebook:interrupt-kernel")
    expect(notebook.finish(cell)).to_have_text("")
    assert "widget" not in notebook.page.evaluate(
        "JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON())"
    )


def test_a_loop_of_bars_hides_neither_its_prints_nor_its_traceback(notebook):
    loop = 'for n in range(55): jiugong.solve_batch(["1234.5786"] * (n + 1), progress=True); print("call", n)'
    cell = notebook.start(f"{loop}\n1 / 0")
    expect(cell.locator(".jp-OutputArea")).to_contain_text(
        re.compile("55/55 .*call 54.*ZeroDivisionError", re.S)
    )
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(3)
    # A new cell has its own line, and so has a cell whose outputs were cleared.
    solve = 'jiugong.solve_batch(["1234.5786"] * {}, progress=True)'.format
    output = notebook.run(
        f"from IPython.display import clear_output; {solve(7)}; clear_output(); {solve(9)};"
    )
    expect(output).to_have_text(re.compile(r"^\s*solving: 9/9 boards \S+\s*$"))
    expect(cell).to_contain_text("55/55")


def test_hints_lead_back_to_a_4x4s_solution_and_stray_keys_spare_the_cell(notebook):
    game = notebook.run('jiugong.Board.goal((4, 4)).apply("ULL").play()').locator(".jiugong-game")
    keys, status = notebook.page.keyboard, game.locator("output")
    status.click()
    for key in ["x", "Shift+M", "m", "1", "b", "ArrowUp", "ArrowLeft", "h"]:
        keys.press(key)
    expect(status).to_contain_text("Slide tile 5 to get back to the solution.")
    for key in ["ArrowRight", "ArrowDown", "h"]:
        keys.press(key)
    expect(status).to_have_text("4 moves; the shortest takes 3. Slide tile 10.")
    keys.press("ArrowDown")
    for _ in range(4):
        keys.press("h")
        game.locator(".hinted").click()
    expect(status).to_contain_text("Solved in 9 moves")
    expect(notebook.cells).to_have_count(2)


def test_a_wide_tree_fits_its_cell_and_zooms(notebook):
    code = (
        'trace = jiugong.search(jiugong.sample(1, distance=10, seed=0)[0], algorithm="bfs", trace=True).trace'
    )
    output = notebook.run(f"{code}\ndisplay(trace, trace.player())")
    overview, boards = output.locator("img").all()
    assert overview.bounding_box()["width"] <= output.bounding_box()["width"]
    expect(boards).to_be_hidden()
    output.get_by_text("Zoom in to the boards").click()
    expect(boards).to_be_visible()
    view, overflows = output.locator(".tree"), "view => view.scrollWidth > view.clientWidth"
    assert view.evaluate(overflows)
    output.get_by_role("button", name="Fit").click()
    assert not view.evaluate(overflows)
    notebook.page.keyboard.press("+")
    assert view.evaluate(overflows)


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ('path("1234.5786").player()', "1 of 2"),
        ('Board("1234.5786").play()', "1 move, 1 to go"),
        ('search("1234.5786", trace=True).trace.player()', "1 of 2 expansions"),
    ],
)
def test_a_widget_takes_its_own_keys_and_leaves_jupyters(notebook, code, status):
    cell = notebook.start(f"jiugong.{code}")
    widget, keys = notebook.finish(cell).locator(".jiugong-widget"), notebook.page.keyboard
    prompt = cell.locator(".jp-InputPrompt").text_content()
    widget.locator("output").click()
    keys.press("ArrowRight")
    expect(widget.locator("output")).to_contain_text(status)
    keys.press("ControlOrMeta+s")
    wait_until(lambda: code.replace('"', r"\"") in notebook.file.read_text("utf-8"))
    keys.press("Escape")
    expect(cell).to_be_focused()
    widget.get_by_role("button").first.click()
    keys.press("Shift+Enter")
    expect(cell.locator(".jp-InputPrompt")).not_to_have_text(prompt)


def test_an_unsolvable_pair_gets_a_word_only_as_a_cells_result(notebook):
    output = notebook.run('jiugong.path("21345678.")')
    expect(output).to_contain_text("No solution")
    expect(output.locator("img")).to_have_count(1)
    expect(notebook.run('for _ in range(3): found = jiugong.path("21345678.")\nprint(found)')).to_have_text(
        "None"
    )


def test_an_untrusted_notebook_keeps_every_picture(notebook):
    result = jiugong.search(PATH[0], PATH[-1], trace=True)
    values = [result.trace, PATH[0], PATH.player(), PATH[0].play(PATH[-1]), result]
    values.append(jiugong.path(jiugong.Board.goal((5, 5)).apply("UL")))
    outputs = [nbformat.v4.new_output("display_data", {"text/html": each._repr_html_()}) for each in values]
    lab.write_notebook(notebook.home / "stranger.ipynb", [nbformat.v4.new_code_cell("#", outputs=outputs)])
    notebook.command("docmanager:open", path="stranger.ipynb", kernelPreference={"shouldStart": False})
    try:
        images = notebook.cells.locator(".jp-OutputArea img")
        # The wide tree has an overview too.
        expect(images).to_have_count(len(values) + 1)
        script = "image => image.decode().then(() => [image.width, image.naturalWidth])"
        assert all(
            100 < natural == width for width, natural in (each.evaluate(script) for each in images.all())
        )
        expect(notebook.cells.get_by_text("The controls need scripts")).to_have_count(2)
    finally:
        notebook.command("docmanager:open", path=notebook.file.name)
