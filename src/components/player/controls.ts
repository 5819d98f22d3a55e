import { find, onAction, setAvailable } from "./dom.ts";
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

  const speed = find(root, "[name=speed]", HTMLSelectElement);
  player.speed = Number(speed.value);
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));

  const scrubber = find(root, ".scrubber input", HTMLInputElement);
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber, SCRUB_GLIDE_MS));

  // Searching the whole figure at each step would walk through every shape of its drawing.
  const bar = find(root, ".controls", HTMLElement);
  let markedRun: Run | undefined;
  player.onMove(({ run, at, playing }) => {
    if (run !== markedRun) markLandmarks(find(bar, ".landmarks", HTMLElement), (markedRun = run));
    scrubber.max = String(run.length);
    scrubber.valueAsNumber = at;
    scrubber.ariaValueText = `Step ${at} of ${run.length}`;
    scrubber.style.setProperty("--progress", String(at / (run.length || 1)));
    find(bar, ".position", HTMLElement).textContent = `${at} / ${run.length}`;

    root.toggleAttribute("data-playing", playing);
    const play = find(bar, "[data-action=play]", HTMLElement);
    play.title = play.ariaLabel = playing ? "Pause" : "Play";
    setAvailable(bar, "play", run.length > 0);
    for (const name of ["first", "back"]) setAvailable(bar, name, at > 0);
    for (const name of ["next", "over", "last"]) setAvailable(bar, name, at < run.length);
  });
}

function markLandmarks(track: HTMLElement, { landmarks, length }: Run): void {
  const ticks = landmarks.map(({ at, label }) => {
    const tick = document.createElement("span");
    tick.title = label;
    tick.style.left = `${(100 * at) / length}%`;
    return tick;
  });
  track.replaceChildren(...ticks);
}
