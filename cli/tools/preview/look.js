// All that the page shows is one value, the look. It is kept in the address, so a link, a reload and Back restore it.
// It has an outfit even while sprites are shown, which is therefore still on when the character comes back.
import {bodies, facings, named, pack} from './data.js';
import {outfitIn, textOf, usualOutfit} from './dressing.js';

export const layerKey = (sprite, layer) => `${sprite.name}:${layer.name}`;

function firstSpriteWithPixels() {
  const hasPixels = ({drawing}) => pack.drawings[drawing].frames.some((pieces) => pieces.length > 0);
  return pack.sprites.find(({layers}) => layers.some(hasPixels)) ?? pack.sprites[0];
}

// Towards the viewer, if there is art for that.
function usualFacing(body) {
  const clipFor = (facing) => body?.animations.find(({name}) => name === body.start).facings[facings.indexOf(facing)].clip;
  return ['left', 'right'].some((side) => clipFor(side) === clipFor('down')) ? 0 : facings.indexOf('down');
}

export function lookInAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const known = (key, things) => given.getAll(key).map((name) => things.get(name)).filter(Boolean);
  const outfit = outfitIn(given.get('outfit') ?? '') ?? (bodies.length > 0 ? usualOutfit(bodies[0]) : {dyes: new Map()});
  for (const palette of known('palette', named.palettes)) outfit.dyes.set(palette.ramp ?? '', palette);
  const sprites = known('sprite', named.sprites);
  const facing = facings.indexOf(given.get('facing'));
  return {
    outfit,
    set: known('set', named.sets)[0],
    facing: facing >= 0 ? facing : usualFacing(outfit.body),
    sprites: sprites.length > 0 || outfit.body ? sprites : [firstSpriteWithPixels()],  // From the bottom up.
    hidden: new Set(given.getAll('hide')),
    clip: given.get('clip') ?? '',  // The one that is enlarged.
    zoom: given.get('zoom') ?? '',
    ground: given.get('ground') ?? '',
  };
}

export function addressOf({outfit, set, facing, sprites, hidden, clip, zoom, ground}) {
  const colors = [...outfit.dyes.values()].map(({name}) => ['palette', name]);
  const pairs = [
    ...(outfit.body ? [['outfit', textOf(outfit)], ['set', set?.name], ['facing', facings[facing]]] : colors),
    ...sprites.map(({name}) => ['sprite', name]),
    ...[...hidden].map((key) => ['hide', key]),
    ...Object.entries({clip, zoom, ground}),
  ];
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}
