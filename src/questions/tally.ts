/** How often each key occurs in some lists. A Map would box every key, and take ten times as long to fill and ask. */
export class Tally {
  private readonly keys: Float64Array;
  private readonly counts: Uint32Array;

  constructor(lists: Float64Array[]) {
    const total = lists.reduce((sum, list) => sum + list.length, 0);
    const slots = 2 ** Math.ceil(Math.log2(total * 1.25 + 1024));
    this.keys = new Float64Array(slots);
    this.counts = new Uint32Array(slots);
    for (const list of lists) this.add(list);
  }

  static of(keys: number[]): Tally {
    return new Tally([Float64Array.from(keys)]);
  }

  count(key: number): number {
    return this.counts[this.slotOf(key)] ?? 0;
  }

  /** Those that do not occur. */
  absentOf(keys: Float64Array): Float64Array {
    const absent = new Float64Array(keys.length);
    let length = 0;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] ?? 0;
      if (this.count(key) === 0) absent[length++] = key;
    }
    return absent.subarray(0, length);
  }

  private add(keys: Float64Array): void {
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] ?? 0;
      const slot = this.slotOf(key);
      this.keys[slot] = key;
      this.counts[slot] = (this.counts[slot] ?? 0) + 1;
    }
  }

  /** Keys are hashes already, so their low bits will do. */
  private slotOf(key: number): number {
    const mask = this.keys.length - 1;
    let slot = key & mask;
    while (this.counts[slot] !== 0 && this.keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }
}
