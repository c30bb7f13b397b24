// What Safari gained only in 16.4. Anything newer still is kept out by tsconfig.json's `lib`.

const LONE_SURROGATE = /\p{Surrogate}/gu;

export function supplyMissing() {
  String.prototype.toWellFormed ??= function () {
    return this.replace(LONE_SURROGATE, "\ufffd");
  };
  /** @type {any} */ (globalThis).OffscreenCanvas ??= class {
    /** @param {number} width @param {number} height */
    constructor(width, height) {
      // biome-ignore lint/correctness/noConstructorReturn: a canvas in no page does the same job.
      return Object.assign(document.createElement("canvas"), { width, height });
    }
  };
}
