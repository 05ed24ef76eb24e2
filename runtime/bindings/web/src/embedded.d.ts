// scripts/package writes embedded.js. With the module inside a script, no bundler or server needs to know of it.

/** The runtime as WebAssembly, in base 64. It is compressed first, since a server could not do that as well afterwards. */
export declare const gzippedModule: string;
/** The text of common/picture.glsl. */
export declare const pictureGlsl: string;
