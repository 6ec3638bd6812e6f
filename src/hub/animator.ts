/** However many keys came in the meantime, a frame is drawn for each this much of waiting, so animations never stop. */
const MS_WAITED_FOR_A_FRAME = 4;

interface Animated {
  refresh(): void;
}

/** Draws the frames that no key asked for, with callers' keys read in between. A hub that is behind draws fewer. */
export class Animator {
  /** The longest overdue first. */
  private readonly waiting = new Set<Animated>();
  private isTurnDue = false;

  due(call: Animated): void {
    // With nothing else waiting, there is nothing to take turns with.
    if (this.isTurnDue) this.waiting.add(call);
    else call.refresh();
    this.awaitTurn();
  }

  forget(call: Animated): void {
    this.waiting.delete(call);
  }

  private awaitTurn(): void {
    if (this.isTurnDue) return;
    this.isTurnDue = true;
    const askedAt = performance.now();
    setImmediate(() => this.takeTurn((performance.now() - askedAt) / MS_WAITED_FOR_A_FRAME));
  }

  private takeTurn(frames: number): void {
    this.isTurnDue = false;
    if (this.waiting.size === 0) return;
    let drawn = 0;
    for (const call of this.waiting) {
      this.waiting.delete(call);
      call.refresh();
      if (++drawn >= frames) break;
    }
    this.awaitTurn();
  }
}
