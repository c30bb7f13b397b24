// Loads a scene by name. The bundler makes a chunk of each module that the pattern matches.

/**
 * @param {string} name
 * @returns {Promise<import("../stage/types.js").Scene>}
 */
export const loadScene = (name) => import(`./${name}/scene.js`);
