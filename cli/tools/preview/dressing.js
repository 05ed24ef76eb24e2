// An outfit is {body, gear, dyes}: a Map from each slot to its {item, color}, and one from each ramp's name to a palette.
// The ramp '' covers the whole character. The build has resolved all patterns, so each rule here is a look-up.
import {bodies, named, pack} from './data.js';

export const partOf = (item, body, color) =>
  item?.parts.find((part) => part.color === color && part.bodies.includes(body.index));
export const colorsOf = (item, body) => item.parts.filter((part) => part.color && part.bodies.includes(body.index));
export const ownLayer = (body, slot) => named.items.get(`${body.name}/${slot}`);
export const variantOf = (ramp, name) => named.palettes.get(`${ramp}/${name}`);
export const variantName = (palette) => (palette.ramp ? palette.name.slice(palette.ramp.length + 1) : palette.name);

const isAmong = (gear) => (name) => [...gear.values()].some(({item}) => item.name === name);
const unmetNeed = (item, gear) => item.requires?.find((choices) => !choices.some(isAmong(gear)));

function removeUnsupported(gear) {
  const unsupported = [...gear].find(([, {item}]) => unmetNeed(item, gear));
  if (!unsupported) return;
  gear.delete(unsupported[0]);
  removeUnsupported(gear);
}

// Why an item cannot go on, or nothing.
export function objectionTo(outfit, item) {
  const gear = new Map(outfit.gear).set(item.slot, {item});
  removeUnsupported(gear);
  const need = unmetNeed(item, gear);
  if (need) return `needs ${named.items.get(need[0])?.title ?? need[0]}${need.length > 1 ? ' or the like' : ''}`;
  const excludes = (one, other) => one.excludes?.includes(other.name);
  const rival = [...gear.values()].find((worn) => excludes(item, worn.item) || excludes(worn.item, item));
  return rival && `not with ${rival.item.title}`;
}

// The colour of a tied item is chosen for its whole group.
function putOn(outfit, item, color) {
  if (!partOf(item, outfit.body, '')) return;
  const own = partOf(item, outfit.body, color) ? color : '';
  const dye = item.colorGroup?.tied && own && variantOf(item.colorGroup.ramp, own);
  if (dye) outfit.dyes.set(item.colorGroup.ramp, dye);
  outfit.gear.set(item.slot, {item, color: dye ? '' : own});
}

export function wear(outfit, choices) {
  for (const {item, color} of choices) putOn(outfit, named.items.get(item), color);
  removeUnsupported(outfit.gear);
}

export function takeOff(outfit, slot) {
  outfit.gear.delete(slot);
  removeUnsupported(outfit.gear);
}

export function usualOutfit(body, dyes = []) {
  const outfit = {body, gear: new Map(), dyes: new Map()};
  wear(outfit, body.wears);
  for (const [ramp, palette] of dyes) outfit.dyes.set(ramp, palette);
  return outfit;
}

// What has no cut for the new body gives way to what that body wears from the start.
export function onBody(outfit, body) {
  const changed = usualOutfit(body, outfit.dyes);
  const kept = [...outfit.gear].filter(([slot, {item}]) => item !== ownLayer(outfit.body, slot));
  wear(changed, kept.map(([, {item, color}]) => ({item: item.name, color})));
  return changed;
}

// The last set's items give way to what the body wears from the start, and all else stays on.
export function changeSet(outfit, last, next) {
  const usual = usualOutfit(outfit.body).gear;
  for (const [slot, {item}] of outfit.gear) {
    if (!last?.wears.some((worn) => worn.item === item.name)) continue;
    outfit.gear.delete(slot);
    if (usual.has(slot)) outfit.gear.set(slot, usual.get(slot));
  }
  wear(outfit, next?.wears ?? []);
  const isNew = ({item}) => next?.wears.some((worn) => worn.item === item.name);
  for (const [slot, worn] of outfit.gear) if (!isNew(worn) && objectionTo(outfit, worn.item)) takeOff(outfit, slot);
}

export const itemsFor = (body, slot) =>
  pack.items.filter((item) => item.slot === slot && partOf(item, body, '') && (item.listed || item === ownLayer(body, slot)));

export const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function randomOutfit(body) {
  const outfit = usualOutfit(body);
  const needsOthers = (slot) => itemsFor(body, slot).some(({requires}) => requires);
  for (const slot of [...body.slots].sort((one, other) => needsOthers(one) - needsOthers(other))) {
    const usual = outfit.gear.get(slot)?.item;
    const drawn = anyOf([usual, ...itemsFor(body, slot).filter((item) => !objectionTo(outfit, item))]);
    const item = drawn && Math.random() < drawn.chance ? drawn : usual;
    if (item) wear(outfit, [{item: item.name, color: anyOf(colorsOf(item, body))?.color ?? ''}]);
  }
  return outfit;
}

// Each part that is drawn, in the pack's order. A `mixed` one takes its group's dye through the ramp.
export function drawnParts({body, gear, dyes}) {
  const shown = new Map(gear);
  for (const {item} of gear.values()) item.hides?.forEach((slot) => shown.delete(slot));
  removeUnsupported(shown);
  const replacements = new Map([...shown.values()].flatMap(({item}) => Object.entries(item.replaces ?? {})));
  return [...shown].map(([slot, worn]) => {
    const other = named.items.get(replacements.get(worn.item.name));
    const item = partOf(other, body, '') ? other : worn.item;
    const chosen = worn.color && partOf(item, body, worn.color);
    const dye = !chosen && dyes.get(item.colorGroup?.ramp);
    const exact = chosen || (dye && partOf(item, body, variantName(dye)));
    const part = exact || (dye && partOf(item, body, item.colorGroup.rampColor)) || partOf(item, body, '');
    return {slot, item, part, mixed: Boolean(dye && !exact)};
  }).sort((one, other) => one.item.index - other.item.index);
}

const escaped = (name) => name.replace(/[;:=%#]|^ | $/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
const unescaped = (text) => text.trim().replace(/%([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

// The text that `--outfit` and a game's `read_character` take.
export function textOf({body, gear, dyes}) {
  const entries = body.slots.map((slot) => {
    const {item, color} = gear.get(slot) ?? {};
    if (!item) return ownLayer(body, slot) && `bare:${escaped(slot)}`;
    if (item === ownLayer(body, slot) && !color) return undefined;
    return escaped(item.name) + (color ? `=${escaped(color)}` : '');
  });
  const colors = [...dyes].map(([ramp, palette]) => `dye:${escaped(ramp)}=${escaped(variantName(palette))}`);
  return [escaped(body.name), ...entries.filter(Boolean), ...colors].join(';');
}

// What this pack lacks is left out, so a link to an older page still opens.
export function outfitIn(text) {
  const [name, ...entries] = text.split(';');
  const body = bodies.find((one) => one.name === unescaped(name));
  if (!body) return undefined;
  const outfit = {body, gear: new Map(), dyes: new Map()};
  for (const slot of body.slots) putOn(outfit, ownLayer(body, slot), '');
  for (const entry of entries) {
    const [keyword, subject, value] = entry.match(/^(?:([^:=]*):)?([^=]*)=?(.*)$/s).slice(1).map((part) => unescaped(part ?? ''));
    const palette = variantOf(subject, value) ?? named.palettes.get(value);
    if (keyword === '') putOn(outfit, named.items.get(subject), value);
    if (keyword === 'bare') outfit.gear.delete(subject);
    if (keyword === 'dye' && palette) outfit.dyes.set(subject, palette);
  }
  removeUnsupported(outfit.gear);
  return outfit;
}
