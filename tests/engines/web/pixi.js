// Each function gives pictures as data URLs, as those of webgl.js do, or else what it has observed.
import {autoDetectRenderer, ColorMatrixFilter, Container, Graphics, Sprite, Texture} from "pixi.js";
import {Character, DrawList, Pack} from "spritepipe";
import {SpritepipeSprite} from "spritepipe/pixi";
import {background, figureOf, knight, loseAndRestore} from "./scenes.js";

function newRenderer() {
  return autoDetectRenderer({preference: "webgl", width: 112, height: 64, background, hello: false});
}

function drawn(renderer, stage) {
  renderer.render(stage);
  return renderer.canvas.toDataURL();
}

function stageOf(...children) {
  return new Container({children});
}

function newKnight(pack, options = {}) {
  return new SpritepipeSprite(new Character(pack, knight), {autoUpdate: false, x: 56, y: 56, ...options});
}

/** A Sprite of PixiJS's own that holds the knight's picture. */
function newTwin(pack) {
  const list = new DrawList(pack);
  list.add(new Character(pack, knight));
  const {x, y, width, height} = list.lastBounds;
  const context = Object.assign(document.createElement("canvas"), {width, height}).getContext("2d");
  context.putImageData(new ImageData(list.toPixels({x, y, width, height}), width), 0, 0);
  const texture = Texture.from({resource: context.canvas, scaleMode: "nearest"});
  return new Sprite({texture, x: 56, y: 56, anchor: {x: -x / width, y: -y / height}});
}

export async function drawScenes(scenes) {
  const renderer = await newRenderer();
  const packs = {};
  const pictures = [];
  for (const scene of scenes) {
    const figure = figureOf((packs[scene.pack] ??= await Pack.load(scene.pack)), scene);
    renderer.resize(...scene.canvas);
    pictures.push(drawn(renderer, stageOf(new SpritepipeSprite(figure, {autoUpdate: false, x: scene.pivot[0], y: scene.pivot[1]}))));
  }
  return pictures;
}

const bar = (options) => new Graphics(options).rect(0, 35, 112, 6).fill("white");

// Each takes what is to be changed, the stage, and a way to make one more of its kind.
const changes = {
  transform: (shown) => Object.assign(shown, {angle: 90, scale: {x: -1, y: 2}, x: 20, y: 30}),
  rounding: (shown) => Object.assign(shown, {roundPixels: true, scale: 2, x: 50.3, y: 80.7}),
  tint: (shown, stage) => Object.assign(stage, {tint: 0xff8040, alpha: 0.5}),
  blend: (shown) => (shown.blendMode = "add"),
  mask: (shown, stage) => (shown.mask = stage.addChild(new Graphics().circle(56, 40, 9).fill())),
  filter: (shown) => (shown.filters = [new ColorMatrixFilter()])[0].negative(),
  size: (shown) => shown.setSize(shown.width * 3, shown.height),
  group: (shown, stage) => stage.addChild(new Container({isRenderGroup: true, x: 9, alpha: 0.5, children: [shown]})),
  order(shown, stage, another) {
    stage.addChild(bar({zIndex: 1}), Object.assign(another(), {x: 62, zIndex: 2}), Object.assign(another(), {x: 50, zIndex: -1}));
  },
  removal(shown, stage, another) {
    stage.addChild(Object.assign(another(), {x: 30}));
    shown.destroy();
  },
};

export async function changeTwins() {
  const [renderer, pack] = [await newRenderer(), await Pack.load("cast.spak")];
  const changed = (change, make) => {
    const stage = stageOf(make(pack));
    const before = drawn(renderer, stage);
    change(stage.children[0], stage, () => make(pack));
    const after = drawn(renderer, stage);
    if (after === before) throw new Error(`${change} changes nothing`);
    return after;
  };
  const pairOf = (change) => [changed(change, newKnight), changed(change, newTwin)];
  return Object.fromEntries(Object.entries(changes).map(([name, change]) => [name, pairOf(change)]));
}

export async function loseContext() {
  const renderer = await newRenderer();
  const stage = stageOf(newKnight(await Pack.load("cast.spak")));
  stage.children[0].figure.dye("metal", "gilded");
  const before = drawn(renderer, stage);
  await loseAndRestore(renderer.gl, () => renderer.render(stage));
  return {restored: [drawn(renderer, stage), before]};
}

export async function playSlash() {
  const shown = newKnight(await Pack.load("cast.spak"), {autoUpdate: true});
  const heard = [];
  shown.onEvent = (name) => heard.push(name);
  shown.figure.play("slash1");
  heard.push(`end of ${await new Promise((go) => (shown.onComplete = go))}`);
  shown.destroy();
  return heard;
}

export async function countDrawCalls() {
  const [renderer, pack] = [await newRenderer(), await Pack.load("cast.spak")];
  const stage = stageOf(...Array.from({length: 300}, () => stageOf(newKnight(pack))));
  stage.children.forEach(({children: [shown]}, seed) => shown.figure.wearRandom(seed));
  let calls = 0;
  for (const name of ["drawArrays", "drawElements"]) renderer.gl[name] = () => (calls += 1);
  renderer.render(stage);
  return calls;
}
