// Moves and zooms a board that is too large to show whole.
import { onAction } from "../../browser/dom.ts";
import { listenForPinch, type Pinch } from "../../browser/pinch.ts";
import type { Point } from "../../drawing/marks.ts";
import { targetOf } from "../../player/targets.ts";
import type { Camera } from "../../views/tents/layout.ts";
import { cellNamed } from "./choices.ts";
import type { TentsGame } from "./game.ts";

/** An arrow moves the board by this share of the window, since a tent answers to its neighbours. */
const STRIDE = 0.6;
const ZOOM_STEP = 1.4;
/** A finger that has moved this many pixels is no longer tapping. */
const TAP_SLACK = 10;

export function connectCamera(game: TentsGame): void {
  const { figure, display } = game;
  const { root, stage } = figure;
  const drawnBoard = () => stage.element.querySelector<SVGGraphicsElement>("[data-camera]");
  const cameraOnShow = () =>
    JSON.parse(drawnBoard()?.dataset.camera ?? "null") as Required<Camera> | null;
  const isLarge = () => "pans" in root.dataset;

  function move({ ratio, centre, shift }: Pinch): void {
    const [camera, toScreen] = [cameraOnShow(), drawnBoard()?.getScreenCTM()];
    if (!camera || !toScreen) return;
    const { x, y } = DOMPoint.fromPoint(centre).matrixTransform(toScreen.inverse());
    const size = camera.size * ratio;
    display.isPanned = true;
    // The size is settled first, since the layout limits it. Then the point that was held is put back.
    if (ratio !== 1) show({ ...camera, size });
    const settled = cameraOnShow()?.size ?? size;
    const along = (corner: number, held: number, moved: number) =>
      corner + (held - moved / toScreen.a) / camera.size - held / settled;
    show({ row: along(camera.row, y, shift.y), col: along(camera.col, x, shift.x), size: settled });
  }

  function show(camera: Camera): void {
    display.camera = camera;
    stage.redraw();
  }

  function moveFromMiddle(ratio: number, way: Point): void {
    const { x, y, width, height } = stage.element.getBoundingClientRect();
    const stride = -STRIDE * Math.min(width, height);
    move({
      ratio,
      centre: { x: x + width / 2, y: y + height / 2 },
      shift: { x: way.x * stride, y: way.y * stride },
    });
  }

  const slide = (shift: Point) => move({ ratio: 1, centre: { x: 0, y: 0 }, shift });
  onAction(root, "pan", ({ dataset }) => {
    const { row, col } = cellNamed(dataset.way ?? "");
    moveFromMiddle(1, { x: col, y: row });
  });
  onAction(root, "board-zoom", ({ dataset }) =>
    moveFromMiddle(ZOOM_STEP ** Number(dataset.way), { x: 0, y: 0 }),
  );
  listenForPinch(stage.element, isLarge, move);
  listenForSlides(game, slide);
  stage.element.addEventListener(
    "wheel",
    (event) => {
      const before = drawnBoard()?.dataset.camera;
      if (event.ctrlKey || before === undefined) return;
      slide({ x: -event.deltaX, y: -event.deltaY });
      // At the board's edge, the wheel scrolls the page again.
      if (drawnBoard()?.dataset.camera !== before) event.preventDefault();
    },
    { passive: false },
  );
  stage.element.addEventListener("focusin", (event) => {
    const [target, camera] = [targetOf(event), cameraOnShow()];
    if (!camera || !target?.matches(".cell:focus-visible")) return;
    // The arrow keys can reach only the cells that are drawn, so the board keeps ahead of them.
    const { row, col } = cellNamed(target.dataset.target ?? "");
    const last = cellNamed(
      [...root.querySelectorAll<SVGElement>(".stage .cell")].at(-1)?.dataset.target ?? "",
    );
    const follow = (corner: number, at: number, end: number) =>
      Math.min(at - 1, corner + Math.max(0, at + 2 - end));
    display.isPanned = true;
    show({
      ...camera,
      row: follow(camera.row, row, last.row),
      col: follow(camera.col, col, last.col),
    });
  });

  // The next move starts from wherever the last step or hint took the camera.
  stage.onPaint(() => (display.camera = cameraOnShow() ?? undefined));
  figure.scenarios.onOwnChange(() => (display.isPanned = undefined));
  figure.player.onMove(() => (display.isPanned = undefined));
}

/** One finger that drags. The tap that the browser may report at its end is dropped. */
function listenForSlides(game: TentsGame, slide: (shift: Point) => void): void {
  const { element } = game.figure.stage;
  let last: Point | undefined;
  let distance = 0;
  element.addEventListener("pointerdown", (event) => {
    last = event.isPrimary && game.isPanning(event) ? event : undefined;
    distance = 0;
  });
  element.addEventListener("pointermove", (event) => {
    if (!last || !event.isPrimary) return;
    const shift = { x: event.x - last.x, y: event.y - last.y };
    distance += Math.hypot(shift.x, shift.y);
    last = event;
    if (distance <= TAP_SLACK) return;
    // The cell under the finger may leave the drawing, and its events would go with it.
    element.setPointerCapture(event.pointerId);
    slide(shift);
  });
  for (const type of ["pointerup", "pointercancel"])
    element.addEventListener(type, () => (last = undefined));
  element.addEventListener(
    "click",
    (event) => distance > TAP_SLACK && event.detail > 0 && event.stopImmediatePropagation(),
    { capture: true },
  );
}
