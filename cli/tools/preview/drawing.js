// Draws from the pack's indices as the runtime does. Colours are [r, g, b, a] with straight alpha.

async function inflated(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const [json, lut, texels] = await Promise.all(['data', 'lut', 'texels'].map(inflated));
const pack = JSON.parse(new TextDecoder().decode(json));
const facings = ['right', 'down_right', 'down', 'down_left', 'left', 'up_left', 'up', 'up_right'];
const clear = [0, 0, 0, 0];

const colorOf = (hex) => hex.padEnd(8, 'f').match(/../g).map((pair) => parseInt(pair, 16));
const multiply = (a, b) => Math.round((a * b) / 255);
const alike = (a, b, channels) => a.every((value, channel) => channel >= channels || value === b[channel]);

for (const palette of pack.palettes) {
  palette.overlay = colorOf(palette.overlay ?? '00000000');
  palette.swaps = palette.swaps.map(({from, to, exact}) => ({from: colorOf(from), to: colorOf(to), exact}));
}
pack.sprites.forEach((sprite, index) => (sprite.basePalette = pack.palettes[pack.basePalettes[index]]));
pack.ramps.forEach((ramp, index) => (ramp.slots = pack.rampSlots[index]));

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

// `bounds` is the image's place from the pivot. `mirror` is the sprite whose axis to mirror about, if any.
function drawCel(image, bounds, {sprite, drawing, colors}, frame, mirror) {
  for (const piece of drawing.frames[frame] ?? []) {
    const unmirrored = piece.x - sprite.pivot[0];
    const left = (mirror ? halfPivot(mirror) - unmirrored - piece.w : unmirrored) - bounds.left;
    const top = piece.y - sprite.pivot[1] - bounds.top;
    const flip = piece.flip !== Boolean(mirror);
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
function stepsOf(sprite, {from, to, direction}) {
  const pass = Array.from({length: to - from + 1}, (_, index) => from + index);
  if (direction.endsWith('reverse')) pass.reverse();
  const frames = direction.startsWith('pingpong') ? pass.concat(pass.slice(1, -1).reverse()) : pass;
  let end = 0;
  return frames.map((frame) => ({frame, start: end, end: (end += sprite.durations[frame])}));
}

function stepAt(steps, time) {
  const length = steps.at(-1).end;
  const within = ((time % length) + length) % length;
  return steps.find(({end}) => within < end) ?? steps[0];
}

// The palettes of a look that reach a slot, or a plain sprite.
function palettesFor({palette, dyes}, slot) {
  const reaching = pack.ramps.filter(({slots}) => slot === undefined || slots.length === 0 || slots.includes(slot));
  return [palette, ...reaching.map((ramp) => dyes.get(ramp))].filter(Boolean);
}

// A scene has bounds, and clips that each draw any of their steps.
function spriteScene(look) {
  const {sprites, hidden} = look;
  const bounds = boundsOf(sprites.map((sprite) => [sprite, false]));
  const coats = sprites.map((sprite) =>
    sprite.layers.map((layer) => !hidden.has(layer.name) && coatOf(sprite, layer, palettesFor(look))));
  const clips = new Map();
  for (const sprite of sprites) {
    for (const clip of sprite.clips) if (!clips.has(clip.name)) clips.set(clip.name, {...clip, sprite});
  }
  const longest = sprites.reduce((a, b) => (b.durations.length > a.durations.length ? b : a));
  const all = {name: 'All frames', sprite: longest, from: 0, to: longest.durations.length - 1, direction: 'forward'};
  const playing = (clip) => {
    // Each sprite follows its own clip of that name, where it has one.
    const own = sprites.map((sprite) => clip !== all && sprite.clips.find(({name}) => name === clip.name));
    const steps = sprites.map((sprite, index) => own[index] && stepsOf(sprite, own[index]));
    const draw = (image, step) => sprites.forEach((sprite, index) => {
      const {frame} = steps[index] ? stepAt(steps[index], step.start) : step;
      for (const layer of sprite.layerOrder?.[frame] ?? sprite.layers.keys()) {
        if (coats[index][layer]) drawCel(image, bounds, coats[index][layer], frame);
      }
    });
    return {...clip, steps: stepsOf(clip.sprite, clip), draw};
  };
  return {bounds, clips: [...clips.values(), all].map(playing)};
}

function characterScene(look) {
  const {body, worn, facing} = look;
  const views = body.views.filter((_, index) => index % facings.length === facing);
  const hidden = worn.flatMap((part) => part?.hides ?? []);
  const shown = worn.filter((part) => part && !hidden.includes(body.slots[part.place]));
  const layers = shown.sort((a, b) => pack.parts.indexOf(a) - pack.parts.indexOf(b)).flatMap((part) =>
    part.layers.map((partLayer) => {
      const sprite = pack.sprites[partLayer.sprite];
      const palettes = palettesFor(look, body.slots[part.place]);
      return {...partLayer, coat: coatOf(sprite, sprite.layers[partLayer.layer], palettes)};
    }));
  const anyMirrored = views.some(({mirrored}) => mirrored);
  const bounds = boundsOf([
    ...views.map((view) => [pack.sprites[view.sprite], view.mirrored]),
    ...layers.map(({coat}) => [coat.sprite, anyMirrored]),
  ]);
  const playing = (view) => {
    const sprite = pack.sprites[view.sprite];
    const draw = (image, {frame}) => {
      const order = pack.orders[view.orders[frame - view.from]];
      const bottomFirst = (a, b) => order.indexOf(a.place) - order.indexOf(b.place) || a.side - b.side;
      for (const partLayer of [...layers].sort(bottomFirst)) {
        const partFrame = partLayer.frames[view.firstPose + frame - view.from];
        drawCel(image, bounds, partLayer.coat, partFrame, view.mirrored && sprite);
      }
    };
    return {...view, steps: stepsOf(sprite, view), draw};
  };
  return {bounds, clips: views.map(playing)};
}
