// Each copy of this script starts whichever players on the page have not been started.
document.querySelectorAll(".jiugong-player[data-puzzle]:not([data-ready])").forEach((player) => {
  const { picture, start, goal, centres, moves, tiles } = JSON.parse(player.dataset.puzzle);
  player.dataset.ready = "";
  // Keeps JupyterLab from taking the arrow keys for itself.
  player.dataset.lmSuppressShortcuts = "true";
  player.tabIndex = 0;
  player.innerHTML = `${picture}
    <div class="controls">
      <button type="button" class="back" aria-label="Step back" title="Step back (left arrow)">&larr;</button>
      <button type="button" class="play" title="Play or pause (space)">Play</button>
      <button type="button" class="forward" aria-label="Step forward" title="Step forward (right arrow)">&rarr;</button>
      <input type="range" min="0" max="${moves.length}" value="0" aria-label="Move">
    </div>
    <output></output>`;
  const part = (selector) => player.querySelector(selector);
  const pieces = player.querySelectorAll(".moving > g");
  const cellOf = [];
  start.forEach((tile, cell) => (cellOf[tile] = cell));
  const words = { U: "up", D: "down", L: "left", R: "right" };
  let played = 0;
  let timer = null;

  function show(target) {
    const moved = new Set();
    target = Math.max(0, Math.min(moves.length, target));
    while (played !== target) {
      const tile = played < target ? tiles[played++] : tiles[--played];
      [cellOf[0], cellOf[tile]] = [cellOf[tile], cellOf[0]];
      moved.add(tile);
    }
    moved.forEach(place);
    part("input").value = played;
    const last = played ? `: the blank goes ${words[moves[played - 1]]}, tile ${tiles[played - 1]} slides` : "";
    part("output").textContent = `${played} of ${moves.length}${last}`;
    if (played === moves.length) pause();
  }

  function place(tile) {
    const [x, y] = centres[cellOf[tile]];
    pieces[tile - 1].style.transform = `translate(${x}px, ${y}px)`;
    pieces[tile - 1].setAttribute("class", goal[cellOf[tile]] === tile ? "h" : "a");
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    part(".play").textContent = "Play";
  }

  function playOrPause() {
    if (timer !== null) return pause();
    if (played === moves.length) show(0);
    // However long the path, it plays in about a minute at most.
    const stride = Math.ceil(moves.length / 250);
    timer = setInterval(() => (player.isConnected ? show(played + stride) : pause()), moves.length > 60 ? 240 : 380);
    part(".play").textContent = "Pause";
  }

  function jump(target) {
    pause();
    show(target);
  }

  const keys = {
    ArrowLeft: () => jump(played - 1),
    ArrowRight: () => jump(played + 1),
    Home: () => jump(0),
    End: () => jump(moves.length),
    " ": playOrPause,
  };
  part(".back").onclick = keys.ArrowLeft;
  part(".forward").onclick = keys.ArrowRight;
  part(".play").onclick = playOrPause;
  part("input").oninput = (event) => jump(Number(event.target.value));
  // A notebook moves the focus to the cell on a click; the keys need it here.
  player.onclick = () => player.contains(document.activeElement) || player.focus({ preventScroll: true });
  player.onkeydown = (event) => {
    const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
    if (!(event.key in keys) || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  };
  start.filter((tile) => tile).forEach(place);
  show(0);
});
