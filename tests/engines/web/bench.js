// The ways that crowd_bench.py compares. Each builds its scene, and gives what a frame does.
import {AnimatedSprite, Assets, autoDetectRenderer, Container, Rectangle, Sprite, Texture} from "pixi.js";
import {Character, DrawList, Pack, Renderer} from "spritepipe";
import {SpritepipeSprite} from "spritepipe/pixi";

const {people, walks} = await (await fetch("crowd.json")).json();
const ticker = {deltaTime: 1, deltaMS: 1000 / 60};
const zoom = 1 / 40;

async function framesOfWalks() {
  const {source} = await Assets.load("atlas.png");
  const orig = new Rectangle(0, 0, 112, 64);
  return walks.map((walk) => walk.map(({x, y, w, h, left, top, ms}) => ({
    texture: new Texture({source, frame: new Rectangle(x, y, w, h), orig, trim: new Rectangle(left, top, w, h)}),
    time: ms,
  })));
}

async function newWalkers() {
  const pack = await Pack.load("cast.spak");
  return people.map(({outfit, ms}) => {
    const walker = new Character(pack, outfit);
    walker.play("walk");
    walker.time = ms;
    return walker;
  });
}

async function inPixi(canvas, shown, update) {
  const renderer = await autoDetectRenderer({preference: "webgl", canvas, width: 64, height: 64, hello: false});
  const stage = new Container({scale: zoom});
  shown.forEach((one, index) => Object.assign(stage.addChild(one), {x: people[index].x, y: people[index].y, zIndex: people[index].y}));
  return () => {
    for (const one of shown) {
      one.x += 0.5;
      update(one);
    }
    renderer.render(stage);
  };
}

async function newStacks(Follower) {
  const frames = await framesOfWalks();
  return people.map(({sheets, ms}) => {
    const children = sheets.map((sheet, place) =>
      place === 0 || Follower === AnimatedSprite ? new AnimatedSprite(frames[sheet], false) : new Sprite(frames[sheet][0].texture));
    for (const child of children) child.gotoAndPlay?.(ms / 100);
    if (Follower === Sprite) {
      children[0].onFrameChange = (frame) => {
        for (let place = 1; place < sheets.length; ++place) children[place].texture = frames[sheets[place]][frame].texture;
      };
    }
    return new Container({children});
  });
}

const ways = {
  stacks: async (canvas) => inPixi(canvas, await newStacks(AnimatedSprite), (stack) => {
    for (const sprite of stack.children) sprite.update(ticker);
  }),
  // Only the first sprite of a stack plays, and the others follow its frame.
  one_clock: async (canvas) => inPixi(canvas, await newStacks(Sprite), (stack) => stack.children[0].update(ticker)),
  async sprites(canvas) {
    const shown = (await newWalkers()).map((walker) => new SpritepipeSprite(walker, {autoUpdate: false}));
    return inPixi(canvas, shown, (one) => one.update(ticker));
  },
  async draw_list(canvas) {
    const walkers = await newWalkers();
    const gl = canvas.getContext("webgl2");
    const [list, renderer] = [new DrawList(walkers[0].pack), new Renderer(gl, walkers[0].pack)];
    return () => {
      list.clear();
      walkers.forEach((walker, index) => {
        const person = people[index];
        walker.advance(ticker.deltaMS);
        list.add(walker, {x: (person.x += 0.5), y: person.y, depth: person.y});
      });
      list.sort();
      gl.clear(gl.COLOR_BUFFER_BIT);
      renderer.draw(list, {zoom});
    };
  },
};

// Counts draw calls, and the bytes of the textures that are alive.
function watchWebGl() {
  const watched = {drawCalls: 0, textures: new Map()};
  const gl = WebGL2RenderingContext.prototype;
  const before = (name, note) => {
    const original = gl[name];
    gl[name] = function (...given) {
      note(this, ...given);
      return original.apply(this, given);
    };
  };
  const texelSize = (format) => ({[gl.RGBA32F]: 16, [gl.RGBA32UI]: 16, [gl.R8UI]: 1})[format] ?? 4;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced"]) before(name, () => (watched.drawCalls += 1));
  before("texImage2D", (context, target, level, format, width, height) =>
    watched.textures.set(context.getParameter(gl.TEXTURE_BINDING_2D), texelSize(format) * width * height));
  before("texImage3D", (context, target, level, format, width, height, depth) =>
    watched.textures.set(context.getParameter(gl.TEXTURE_BINDING_2D_ARRAY), texelSize(format) * width * height * depth));
  before("deleteTexture", (context, texture) => watched.textures.delete(texture));
  return watched;
}

/** The page's own time for each frame. The browser's GPU process finishes between them. */
export async function measure(way) {
  const watched = watchWebGl();
  const canvas = Object.assign(document.createElement("canvas"), {width: 64, height: 64});
  const frame = await ways[way](canvas);
  const gl = canvas.getContext("webgl2");
  const ms = [];
  for (let count = 0; count < 200; ++count) {
    watched.drawCalls = 0;
    const started = performance.now();
    frame();
    ms.push(performance.now() - started);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((go) => setTimeout(go));
  }
  const bytes = [...watched.textures.values()].reduce((sum, size) => sum + size);
  return {ms: ms.slice(60), texture_bytes: bytes, draw_calls: watched.drawCalls};
}
