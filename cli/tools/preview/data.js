// The pack's tables, as schemas/atlas.schema.json describes their compact form. Colours are [r, g, b, a].

async function inflated(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export const [json, lut, texels] = await Promise.all(['data', 'lut', 'texels'].map(inflated)).catch((error) => {
  throw Error('its art is damaged; copy the file again', {cause: error});
});
export const pack = JSON.parse(new TextDecoder().decode(json));
export const facings = ['right', 'down_right', 'down', 'down_left', 'left', 'up_left', 'up', 'up_right'];

export const colorOf = (hex) => hex.padEnd(8, 'f').match(/../g).map((pair) => parseInt(pair, 16));

const byName = (things) => new Map(things.map((thing) => [thing.name, thing]));
export const named = Object.fromEntries(
  ['bodies', 'sprites', 'items', 'palettes', 'ramps', 'sets'].map((kind) => [kind, byName(pack[kind])]));

// An add-on's body has no animations, and so cannot be shown.
export const bodies = pack.bodies.filter(({animations}) => animations.length > 0);
export const groupRamps = new Set(pack.items.map(({colorGroup}) => colorGroup?.ramp));

for (const palette of pack.palettes) {
  palette.overlay = colorOf(palette.overlay ?? '00000000');
  palette.swaps = palette.swaps.map(({from, to, exact}) => ({from: colorOf(from), to: colorOf(to), exact}));
}
for (const sprite of pack.sprites) {
  Object.assign(sprite, pack.timelines[sprite.timeline], {basePalette: pack.palettes[sprite.basePalette]});
}
pack.bodies.forEach((body, index) => (body.index = index));
pack.items.forEach((item, index) => (item.index = index));
