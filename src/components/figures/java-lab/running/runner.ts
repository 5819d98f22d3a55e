import type { Breakpoint, Move } from "../../../../java/trace/debugger.ts";
import type { Player } from "../../../player/player.ts";
import type { Project } from "../project.ts";
import type { Display, LabView } from "../run.ts";
import { isUnderWay } from "../status.ts";
import { Execution, type InputLine } from "./execution.ts";
import type { RemoteMachine } from "./remote-machine.ts";

/** Where the reader wants to be: at a step, or at the end of a move. It may not have run yet. */
export type Goal = { step: number } | { from: number; move: Move };

export interface Beginning {
  goal?: Goal;
  input?: InputLine[];
  isBeingTyped?: boolean;
}

/** Keeps one execution on display, and brings the player to the reader's goal as its steps come. */
export class Runner {
  private readonly machine: RemoteMachine;
  private readonly display: Display;
  private readonly player: Player<LabView>;
  private readonly breakpoints: () => Breakpoint[];
  private execution: Execution | undefined;
  /** `shownAt` is where the player was last put on the way. If it has left, the reader moved it. */
  private pursuit: { goal: Goal; shownAt?: number } | undefined;
  private moving = Promise.resolve();
  private readonly listeners: (() => void)[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(
    machine: RemoteMachine,
    display: Display,
    player: Player<LabView>,
    breakpoints: () => Breakpoint[],
  ) {
    this.machine = machine;
    this.display = display;
    this.player = player;
    this.breakpoints = breakpoints;
  }

  get input(): InputLine[] {
    return this.execution?.input ?? [];
  }

  /** Calls `listener` when a run begins, and as its status changes. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Without a goal, it runs to the first breakpoint or the end. */
  begin(project: Project, { goal, input = [], isBeingTyped }: Beginning = {}): Execution {
    this.execution?.abandon();
    const execution = new Execution(this.machine, project, input, () => this.update());
    this.display.trace = this.execution = execution;
    this.pursuit = { goal: goal ?? this.goalOf(0, { kind: "continue" }) };
    void execution.start(isBeingTyped);
    this.player.seek(0);
    for (const listener of this.listeners) listener();
    return execution;
  }

  /** The execution on display. The page's recorded example is first run again, to the same step. */
  async live(): Promise<Execution> {
    const execution =
      this.execution ?? this.begin(this.display.trace.project, { goal: { step: this.player.at } });
    await this.settled();
    return this.execution ?? execution;
  }

  /** Waits until the project has been compiled, and any step that was asked for is on show. */
  async settled(): Promise<void> {
    const isOnTheWay = () => {
      const { state } = this.display.trace.status;
      const { goal, shownAt } = this.pursuit ?? {};
      return goal && (shownAt === undefined || ("step" in goal && state === "running"));
    };
    while (isOnTheWay()) await new Promise<void>((wake) => this.waiting.push(wake));
  }

  /** Moves are made in turn, so that two quick presses go twice as far. */
  move(move: Move): Promise<void> {
    return (this.moving = this.moving.then(async () => {
      await this.live();
      this.pursuit = { goal: this.goalOf(this.player.at, move) };
      await this.pursue();
    }));
  }

  /** A reader who was stepping goes on stepping. Anyone else runs on. */
  type(lines: InputLine[]): void {
    const { player, execution } = this;
    if (this.pursuit?.shownAt !== player.at) {
      const isStepping = player.at === player.last;
      const move = this.goalOf(player.last, { kind: isStepping ? "into" : "continue" });
      this.pursuit = { goal: move };
    }
    void execution?.type(lines);
  }

  runOn(): void {
    this.pursuit = { goal: { step: Infinity } };
    void this.execution?.runOn();
  }

  stop(): void {
    if (this.player.playing) this.player.pause();
    this.execution?.stop();
  }

  private goalOf(from: number, move: Move): Goal {
    return { from, move: { ...move, breakpoints: this.breakpoints() } };
  }

  private async update(): Promise<void> {
    const { player, pursuit } = this;
    for (const listener of this.listeners) listener();
    if (pursuit && (pursuit.shownAt ?? player.at) === player.at) {
      await this.pursue();
      return;
    }
    this.keepPursuing(undefined);
    // Showing a step again has it read aloud again, so an earlier one waits until the run halts.
    const isRunningAhead = this.display.trace.status.state === "running" && player.at < player.last;
    if (!player.playing && !isRunningAhead) player.seek(player.at, 0);
  }

  private async pursue(): Promise<void> {
    const { execution, pursuit, player } = this;
    if (!execution || !pursuit) return;
    const { goal } = pursuit;
    const end = "step" in goal ? goal.step : await execution.destinationOf(goal.from, goal.move);
    if (pursuit !== this.pursuit || (pursuit.shownAt ?? player.at) !== player.at) return;

    const { status } = execution;
    const thrownAt = status.uncaught?.position ?? Infinity;
    const passesThrow = "from" in goal && goal.from < thrownAt && end === status.length;
    const isOnTheWay = end >= status.length && status.state === "running";
    player.seek(passesThrow ? Math.min(thrownAt, end) : end, isOnTheWay ? 0 : undefined);
    pursuit.shownAt = player.at;
    this.keepPursuing(end >= status.length && isUnderWay(status) ? pursuit : undefined);
  }

  private keepPursuing(pursuit: typeof this.pursuit): void {
    this.pursuit = pursuit;
    for (const wake of this.waiting.splice(0)) wake();
  }
}
