// Loads a scene by name. The bundler makes a chunk of each module that the pattern matches.

/**
 * @param {string} name
 * @returns {Promise<import("./types.js").Scene>}
 */
export const loadScene = (name) => import(`../scenes/${name}.js`);
