// Each function gives pictures as data URLs: a list, or pairs of what was drawn and what was expected.
import {Character, DrawList, Pack, Renderer} from "spritepipe";
import {background, figureOf, knight, loseAndRestore} from "./scenes.js";

function newContext() {
  return Object.assign(document.createElement("canvas"), {width: 112, height: 64}).getContext("webgl2", {antialias: false});
}

function drawn(gl, renderer, list, view) {
  gl.clearColor(...background);
  gl.clear(gl.COLOR_BUFFER_BIT);
  renderer.draw(list, view);
  return gl.canvas.toDataURL();
}

async function drawnOnTheCpu(list, view = {}) {
  const context = Object.assign(document.createElement("canvas"), {width: 112, height: 64}).getContext("2d");
  context.fillStyle = "#282c34";
  context.fillRect(0, 0, 112, 64);
  context.drawImage(await createImageBitmap(new ImageData(list.toPixels({width: 112, height: 64, ...view}), 112)), 0, 0);
  return context.canvas.toDataURL();
}

async function listOfKnight(placement = {}) {
  const list = new DrawList(await Pack.load("cast.spak"));
  list.add(new Character(list.pack, knight), {x: 56, y: 56, ...placement});
  return list;
}

export async function drawScenes(scenes) {
  const gl = newContext();
  const renderers = {};
  const pictures = [];
  for (const scene of scenes) {
    const renderer = (renderers[scene.pack] ??= new Renderer(gl, await Pack.load(scene.pack)));
    const list = new DrawList(renderer.pack);
    list.add(figureOf(list.pack, scene), {x: scene.pivot[0], y: scene.pivot[1]});
    [gl.canvas.width, gl.canvas.height] = scene.canvas;
    pictures.push(drawn(gl, renderer, list));
  }
  return pictures;
}

export async function drawEffects() {
  const gl = newContext();
  const placements = {
    turned: {angle: 90, scaleX: -1, scaleY: 2, x: 20, y: 30},
    faded: {alpha: 0.5, tint: 0xff8040},
    marked: {outline: "#ffff00", flash: "#ff000080", shadow: "#00000080", dissolve: 0.3},
  };
  const view = {x: 10, y: 20, zoom: 2};
  const pairs = {};
  for (const [name, placement] of Object.entries(placements)) {
    const list = await listOfKnight({x: 40, ...placement});
    const renderer = new Renderer(gl, list.pack);
    pairs[name] = [drawn(gl, renderer, list, view), await drawnOnTheCpu(list, view)];
    renderer.free();
  }
  return pairs;
}

export async function drawAmidstOthers() {
  const gl = newContext();
  gl.activeTexture(gl.TEXTURE1);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.bindVertexArray(gl.createVertexArray());
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.enable(gl.CULL_FACE);
  gl.viewport(1, 2, 3, 4);
  const names = ["ACTIVE_TEXTURE", "TEXTURE_BINDING_2D", "VERTEX_ARRAY_BINDING", "ARRAY_BUFFER_BINDING", "BLEND",
    "UNPACK_FLIP_Y_WEBGL", "UNPACK_PREMULTIPLY_ALPHA_WEBGL", "UNPACK_ALIGNMENT", "CULL_FACE", "CURRENT_PROGRAM"];
  const state = () => [...names.map((name) => gl.getParameter(gl[name])), gl.getParameter(gl.VIEWPORT).join()];
  const before = state();
  const list = await listOfKnight();
  const picture = drawn(gl, new Renderer(gl, list.pack), list);
  const changed = state().findIndex((value, index) => value !== before[index]);
  if (changed >= 0) throw new Error(`${names[changed]} was not restored`);
  return {picture: [picture, await drawnOnTheCpu(list)]};
}

export async function loseContext() {
  const gl = newContext();
  const list = await listOfKnight();
  const renderers = [new Renderer(gl, list.pack)];
  drawn(gl, renderers[0], list);
  await loseAndRestore(gl, () => {
    renderers[0].draw(list);
    renderers.push(new Renderer(gl, list.pack));
  });
  const expected = await drawnOnTheCpu(list);
  return {...renderers.map((renderer) => [drawn(gl, renderer, list), expected])};
}

export function errorOfLoading(url) {
  return Pack.load(url).then(() => "none", (error) => error.message);
}
