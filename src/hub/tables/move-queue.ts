/** Runs a table's moves one at a time. With nothing in the way, a quick move is made before `add` returns. */
export class MoveQueue {
  private last: Promise<unknown> | null = null;

  add<Value>(step: () => Value | Promise<Value>): Value | Promise<Value> {
    const result = this.last ? this.last.then(step) : step();
    if (result instanceof Promise) {
      const settled = (): void => {
        if (this.last === last) this.last = null;
      };
      const last = result.then(settled, settled);
      this.last = last;
    }
    return result;
  }
}
