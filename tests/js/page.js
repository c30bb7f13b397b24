// The little of a page that layouts and the controller need. Import it before them.
const stored = new Map();

/** Every character is 0.6 em wide, as in a monospaced font. */
const context = {
  font: "",
  measureText: (text) => ({ width: 0.6 * text.length * context.font.match(/([\d.]+)px/)[1] }),
};
const element = () => ({
  dataset: {},
  getContext: () => context,
  appendChild: (child) => child,
  remove() {},
});

Object.assign(globalThis, {
  document: { documentElement: element(), createElement: element },
  getComputedStyle: () => ({ getPropertyValue: (name) => name }),
  Path2D: class {},
  localStorage: {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, value) => stored.set(name, value),
    removeItem: (name) => stored.delete(name),
  },
});
