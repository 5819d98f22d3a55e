import { find, onAction, setAvailable } from "../browser/dom.ts";
import type { Player } from "./player.ts";
import type { Run, View } from "./run.ts";

const SCRUB_GLIDE_MS = 120;

/** Wires the buttons, the scrubber and the arrow keys to a player. */
export function connectControls<V extends View>(root: HTMLElement, player: Player<V>): void {
  const actions = {
    first: () => player.seek(0),
    back: () => player.seek(player.at - 1),
    play: () => (player.playing ? player.pause() : player.play()),
    next: () => player.seek(player.at + 1),
    over: () => player.stepOver(),
    last: () => player.seek(player.run.length),
  };
  for (const [name, act] of Object.entries(actions)) onAction(root, name, act);

  const keys: Record<string, () => void> = { ArrowLeft: actions.back, ArrowRight: actions.next };
  root.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented);
    if (!act || !isPlain || !(event.target as Element).matches("button, .stage")) return;
    event.preventDefault();
    act();
  });

  onAction(root, "more", (button) => {
    const more = find(root, ".more", HTMLElement);
    more.hidden = !more.hidden;
    button.ariaExpanded = String(!more.hidden);
  });

  const speed = find(root, "[name=speed]", HTMLSelectElement);
  player.speed = Number(speed.value);
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));

  const scrubber = find(root, ".scrubber input", HTMLInputElement);
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber, SCRUB_GLIDE_MS));

  // Searching the whole figure at each step would walk through every shape of its drawing.
  const bar = find(root, ".controls", HTMLElement);
  let marked: { run: Run; length: number } | undefined;
  player.onMove(({ run, at, playing }) => {
    const { first, last } = player;
    const shareAt = (position: number) => (position - first) / (last - first || 1);
    if (run !== marked?.run || run.length !== marked.length)
      markLandmarks(find(bar, ".landmarks", HTMLElement), run, shareAt);
    marked = { run, length: run.length };
    Object.assign(scrubber, { min: first, max: last, value: at });
    scrubber.ariaValueText = `Step ${at} of ${last}`;
    scrubber.style.setProperty("--progress", String(shareAt(at)));
    find(bar, ".position", HTMLElement).textContent = `${at} / ${last}`;

    root.toggleAttribute("data-playing", playing);
    const play = find(bar, "[data-action=play]", HTMLElement);
    play.title = play.ariaLabel = playing ? "Pause" : "Play";
    bar.toggleAttribute("data-stepless", run.length === 0);
    setAvailable(bar, "play", last > first);
    for (const name of ["first", "back"]) setAvailable(bar, name, at > first);
    for (const name of ["next", "over", "last"]) setAvailable(bar, name, at < last);
  });
}

function markLandmarks(track: HTMLElement, run: Run, shareAt: (at: number) => number): void {
  const ticks = run.landmarks.flatMap(({ at, label }) => {
    if (shareAt(at) < 0 || shareAt(at) > 1) return [];
    const tick = document.createElement("span");
    tick.title = label;
    tick.style.left = `${100 * shareAt(at)}%`;
    return tick;
  });
  track.replaceChildren(...ticks);
}
