import {Character, Sprite} from "spritepipe";

export const background = [40 / 255, 44 / 255, 52 / 255, 1];
export const knight = "human;back/cape=royal;bottom/plate;feet/greaves;top/plate;hat/plate;weapon/sword";

/** For one of scenes.json. */
export function figureOf(pack, scene) {
  const figure = scene.sprite ? new Sprite(pack, scene.sprite) : new Character(pack, scene.outfit);
  if (scene.animation) figure.play(scene.animation);
  figure.facing = scene.facing ?? "right";
  figure.advance(scene.ms);
  return figure;
}

/** Loses a context, calls `meanwhile`, and waits until the context is back. */
export async function loseAndRestore(gl, meanwhile) {
  const losing = gl.getExtension("WEBGL_lose_context");
  const next = (name) => new Promise((go) => gl.canvas.addEventListener(name, () => setTimeout(go), {once: true}));
  const lost = next("webglcontextlost");
  losing.loseContext();
  meanwhile();
  await lost;
  meanwhile();
  const restored = next("webglcontextrestored");
  losing.restoreContext();
  await restored;
}
