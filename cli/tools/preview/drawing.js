// Draws from the pack's indices as the runtime does. Colours have straight alpha.
import {groupRamps, lut, named, pack, texels} from './data.js';
import {drawnParts} from './dressing.js';

const clear = [0, 0, 0, 0];
const numbersInAPiece = 11;

const multiply = (a, b) => Math.round((a * b) / 255);
export const alike = (a, b, channels) => a.every((value, channel) => channel >= channels || value === b[channel]);

// Equal entries of an index map each have their own swap; `twin` counts the equal ones before this one.
function swapped(color, palettes, twin = 0) {
  for (const palette of palettes) {
    const matches = palette.swaps.filter(({from, exact}) => alike(from, color, exact ? 4 : 3));
    const swap = matches[twin] ?? matches[0];
    if (swap) return swap.exact ? swap.to : [...swap.to.slice(0, 3), multiply(swap.to[3], color[3])];
  }
  return color;
}

function lookedUp([index, , , coverage], palettes, base) {
  const entry = base.swaps[index]?.to;
  if (!entry) return clear;
  const color = swapped(entry, palettes, base.swaps.slice(0, index).filter(({to}) => alike(to, entry, 4)).length);
  return [...color.slice(0, 3), multiply(color[3], coverage)];
}

function overlaid(color, {overlay}) {
  const mixed = (value, channel) => Math.round((value * (255 - overlay[3]) + overlay[channel] * overlay[3]) / 255);
  return [...color.slice(0, 3).map(mixed), color[3]];
}

// A layer in its present colours. The first palette that swaps a colour counts.
function coatOf(sprite, layer, palettes) {
  const drawing = pack.drawings[layer.drawing];
  const colors = Array.from({length: drawing.colors}, (_, entry) => {
    const source = [...lut.subarray(4 * (layer.row + entry), 4 * (layer.row + entry + 1))];
    if (source[3] === 0) return clear;
    const base = sprite.basePalette;
    return palettes.reduceRight(overlaid, base ? lookedUp(source, palettes, base) : swapped(source, palettes));
  });
  return {sprite, drawing, colors};
}

function blend(pixels, at, color) {
  if (color[3] === 255 || pixels[at + 3] === 0) return pixels.set(color, at);
  const alpha = color[3] + pixels[at + 3] - multiply(pixels[at + 3], color[3]);
  for (let channel = 0; channel < 3; ++channel) {
    pixels[at + channel] += Math.trunc(((color[channel] - pixels[at + channel]) * color[3]) / alpha);
  }
  pixels[at + 3] = alpha;
}

// Mirroring is about the pivot's left edge, or the middle of its pixel.
const halfPivot = (sprite) => 2 * (sprite.mirrorAxis - sprite.pivot[0]);

function* piecesOf(numbers) {
  for (let at = 0; at < numbers.length; at += numbersInAPiece) {
    const [x, y, w, h, page, u, v, bits, flip, offset, last] = numbers.slice(at, at + numbersInAPiece);
    yield {x, y, w, h, page, u, v, bits, flip, offset, last};
  }
}

// `bounds` is the image's place from the pivot. `mirror` is the sprite whose axis to mirror about, if any.
function drawCel(image, bounds, {sprite, drawing, colors}, frame, mirror) {
  for (const piece of piecesOf(drawing.frames[frame] ?? [])) {
    const unmirrored = piece.x - sprite.pivot[0];
    const left = (mirror ? halfPivot(mirror) - unmirrored - piece.w : unmirrored) - bounds.left;
    const top = piece.y - sprite.pivot[1] - bounds.top;
    const flip = Boolean(piece.flip) !== Boolean(mirror);
    for (let y = Math.max(0, -top); y < Math.min(piece.h, image.height - top); ++y) {
      const row = (piece.page * pack.page.height + piece.v + y) * pack.page.width + piece.u;
      for (let x = Math.max(0, -left); x < Math.min(piece.w, image.width - left); ++x) {
        const bit = (flip ? piece.w - 1 - x : x) * piece.bits;
        const pair = texels[row + (bit >> 3)] | (texels[row + (bit >> 3) + 1] << 8);
        const index = (pair >> (bit & 7)) & ((1 << piece.bits) - 1);
        const color = index <= piece.last ? colors[piece.offset + index] : clear;
        if (color[3] !== 0) blend(image.data, 4 * ((top + y) * image.width + left + x), color);
      }
    }
  }
}

// Of the canvases of some [sprite, mirrored] pairs, from their common pivot.
function boundsOf(canvases) {
  const lefts = canvases.map(([sprite, mirrored]) =>
    mirrored ? halfPivot(sprite) + sprite.pivot[0] - sprite.canvas[0] : -sprite.pivot[0]);
  const left = Math.min(...lefts);
  const top = Math.min(...canvases.map(([sprite]) => -sprite.pivot[1]));
  const right = Math.max(...canvases.map(([sprite], index) => lefts[index] + sprite.canvas[0]));
  const bottom = Math.max(...canvases.map(([sprite]) => sprite.canvas[1] - sprite.pivot[1]));
  return {left, top, width: right - left, height: bottom - top};
}

// One cycle of a clip, as {frame, start, end} in milliseconds.
function stepsOf(sprite, {cycle}) {
  let end = 0;
  return cycle.map((frame) => ({frame, start: end, end: (end += sprite.durations[frame])}));
}

export function stepAt(steps, time) {
  const length = steps.at(-1).end;
  const within = ((time % length) + length) % length;
  return steps.find(({end}) => within < end) ?? steps[0];
}

const allFramesOf = (sprite) => ({name: 'All frames', from: 0, direction: 'forward', cycle: [...sprite.durations.keys()]});
const hasPixels = (coat, frame) => coat?.drawing.frames[frame]?.length > 0;

// The strongest first: the palette that covers everything, and then those of the ramps that `reach`.
function palettesOf(dyes, reach) {
  return [dyes.get(''), ...pack.ramps.filter(reach).map(({name}) => dyes.get(name))].filter(Boolean);
}

// A scene has bounds, and clips. A clip's `celsOf` a step are the [coat, frame, mirror] to draw, from the bottom up.
function sceneOf(bounds, clips) {
  const drawable = (clip) => ({
    ...clip,
    shows: (step) => clip.celsOf(step).some(([coat, frame]) => hasPixels(coat, frame)),
    picture(step) {
      const image = new ImageData(bounds.width, bounds.height);
      for (const [coat, frame, mirror] of clip.celsOf(step)) if (coat) drawCel(image, bounds, coat, frame, mirror);
      return image;
    },
  });
  return {bounds, clips: clips.map(drawable)};
}

// `isHidden` takes a sprite and one of its layers.
export function spriteScene(sprites, isHidden, dyes) {
  const palettes = palettesOf(dyes, ({name}) => !groupRamps.has(name));
  const coats = sprites.map((sprite) =>
    sprite.layers.map((layer) => (isHidden(sprite, layer) ? undefined : coatOf(sprite, layer, palettes))));
  const clips = new Map();
  for (const sprite of sprites) {
    for (const clip of sprite.clips) if (!clips.has(clip.name)) clips.set(clip.name, {...clip, sprite});
  }
  const longest = sprites.reduce((a, b) => (b.durations.length > a.durations.length ? b : a));
  const all = {...allFramesOf(longest), sprite: longest};
  const playing = (clip) => {
    // Each sprite follows its own clip of that name, where it has one.
    const own = sprites.map((sprite) => clip !== all && sprite.clips.find(({name}) => name === clip.name));
    const steps = sprites.map((sprite, index) => own[index] && stepsOf(sprite, own[index]));
    const celsOf = (step) => sprites.flatMap((sprite, index) => {
      const {frame} = steps[index] ? stepAt(steps[index], step.start) : step;
      return (sprite.layerOrder?.[frame] ?? [...sprite.layers.keys()]).map((layer) => [coats[index][layer], frame]);
    });
    return {...clip, steps: stepsOf(clip.sprite, clip), celsOf};
  };
  return sceneOf(boundsOf(sprites.map((sprite) => [sprite, false])), [...clips.values(), all].map(playing));
}

function layersOf(outfit) {
  return drawnParts(outfit).flatMap(({slot, item, part, mixed}) => {
    const reaches = (ramp) => (groupRamps.has(ramp.name)
      ? mixed && ramp === named.ramps.get(item.colorGroup.ramp)
      : ramp.slots.length === 0 || ramp.slots.includes(slot));
    return part.layers.map((partLayer) => {
      const sprite = pack.sprites[partLayer.sprite];
      return {...partLayer, coat: coatOf(sprite, sprite.layers[partLayer.layer], palettesOf(outfit.dyes, reaches))};
    });
  });
}

export function characterScene(outfit, facing) {
  const views = outfit.body.animations.map(({name, facings}) => ({name, ...facings[facing]}));
  const layers = layersOf(outfit);
  const ways = [...new Set(views.map(({mirrored}) => mirrored))];
  const bounds = boundsOf([
    ...views.map((view) => [pack.sprites[view.sprite], view.mirrored]),
    ...layers.flatMap(({coat}) => ways.map((mirrored) => [coat.sprite, mirrored])),
  ]);
  const playing = (view) => {
    const sprite = pack.sprites[view.sprite];
    const clip = sprite.clips.find(({name}) => name === view.clip) ?? allFramesOf(sprite);
    const celsOf = ({frame}) => {
      const order = pack.orders[view.orders[frame - clip.from]];
      const bottomFirst = (a, b) => order.indexOf(a.place) - order.indexOf(b.place) || a.side - b.side;
      const pose = view.firstPose + frame - clip.from;
      return [...layers].sort(bottomFirst).map(({coat, binding}) => [coat, pack.bindings[binding][pose], view.mirrored && sprite]);
    };
    return {...clip, name: view.name, steps: stepsOf(sprite, clip), celsOf};
  };
  return sceneOf(bounds, views.map(playing));
}
