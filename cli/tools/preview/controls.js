// The pickers that change a look. Names come from users' files, so they only ever become text nodes and attributes.
// A picker is made once for a subject and then only brought up to date, so a menu keeps the letters typed into it.
import {colorOf, facings, groupRamps, pack} from './data.js';
import {anyOf, changeSet, colorsOf, itemsFor, objectionTo, outfitIn, ownLayer, partOf, randomOutfit, takeOff, textOf, usualOutfit, variantName, wear} from './dressing.js';
import {alike} from './drawing.js';
import {layerKey} from './look.js';

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') made.addEventListener(name, value);
    else made.setAttribute(name, value);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

const heading = (text) => element('h3', {}, text);
const changesColors = ({swaps, overlay}) => overlay[3] > 0 || swaps.some(({from, to}) => !alike(from, to, 4));
const variantsOf = (ramp) => pack.palettes.filter((palette) => palette.ramp === ramp.name && changesColors(palette));
const dyeableRamps = () => pack.ramps.filter(({name}) => !groupRamps.has(name));
const setDye = ({outfit}, ramp, palette) => (palette ? outfit.dyes.set(ramp, palette) : outfit.dyes.delete(ramp));

// Without the folders that all of them lie in, so that typing an item's own name finds it.
function shortTitles(items) {
  let folder = items[0].name.replace(/[^/]*$/, '');
  while (!items.every(({name}) => name.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return items.map(({name, title}) => (title === name ? name.slice(folder.length) : title));
}

export class Pickers {
  // `change` takes an edit of the look, and then shows the result.
  constructor(look, change) {
    this.change = change;
    this.updates = [];
    this.elements = (look.sprites.length > 0 ? this.forSprites(look) : this.forCharacter(look.outfit.body)).filter(Boolean);
  }

  update(look) {
    for (const update of this.updates) update(look);
  }

  button(text, edit, attributes = {}) {
    return element('button', {click: () => this.change(edit), ...attributes}, text);
  }

  // `choices` are [text, value] pairs. `objection` says why a value cannot be chosen now.
  menu(label, choices, chosen, choose, objection = () => undefined) {
    const options = choices.map(([text]) => element('option', {}, text));
    const picked = () => this.change((look) => choose(look, choices[select.selectedIndex][1]));
    const select = element('select', {'aria-label': label, change: picked}, ...options);
    this.updates.push((look) => {
      const index = Math.max(0, choices.findIndex(([, value]) => value === chosen(look)));
      if (select.selectedIndex !== index) select.selectedIndex = index;
      choices.forEach(([text, value], place) => {
        const why = objection(look, value);
        const shown = why ? `${text} (${why})` : text;
        if (options[place].text !== shown) Object.assign(options[place], {text: shown, disabled: Boolean(why)});
      });
    });
    return element('label', {class: 'field'}, element('span', {}, label), select);
  }

  swatch(name, shades, edit) {
    const stops = shades.map(([r, g, b, a], index) =>
      `rgb(${r} ${g} ${b} / ${a / 255}) ${(100 * index) / shades.length}% ${(100 * (index + 1)) / shades.length}%`);
    return this.button('', edit, {title: name, 'aria-label': name, style: `background: linear-gradient(90deg, ${stops.join()})`});
  }

  rampSwatches(ramp) {
    const swatches = [undefined, ...variantsOf(ramp)].map((palette) => {
      const shades = palette?.swaps.map(({to}) => to) ?? ramp.entries.map(({color}) => colorOf(color));
      const swatch = this.swatch(palette?.name ?? `${ramp.name} as drawn`, shades, (look) => setDye(look, ramp.name, palette));
      this.updates.push(({outfit}) => swatch.setAttribute('aria-pressed', outfit.dyes.get(ramp.name) === palette));
      return swatch;
    });
    return element('div', {class: 'field dye'}, element('span', {}, ramp.name), element('div', {class: 'swatches'}, ...swatches));
  }

  colors() {
    const loose = pack.palettes.filter((palette) => palette.ramp === undefined && palette.name);
    const choices = [['as drawn'], ...loose.map((palette) => [palette.name, palette])];
    return [
      loose.length + dyeableRamps().length > 0 && heading('Colours'),
      ...dyeableRamps().map((ramp) => this.rampSwatches(ramp)),
      loose.length > 0 && this.menu('Palette', choices, ({outfit}) => outfit.dyes.get(''), (look, palette) => setDye(look, '', palette)),
    ];
  }

  // The colours of whatever is in the slot, folded away behind the name of the chosen one.
  itemSwatches(body, slot) {
    const summary = element('summary', {});
    const list = element('div', {class: 'swatches small'});
    const details = element('details', {}, summary, list);
    let listedItem;
    this.updates.push(({outfit}) => {
      const {item, color} = outfit.gear.get(slot) ?? {};
      const parts = item ? colorsOf(item, body) : [];
      const choose = (part) => (look) => wear(look.outfit, [{item: item.name, color: part.color}]);
      if (item !== listedItem) {
        list.replaceChildren(...parts.map((part) => this.swatch(`${slot}: ${part.color}`, [colorOf(part.swatch ?? '00000000')], choose(part))));
      }
      listedItem = item;
      const dye = outfit.dyes.get(item?.colorGroup?.ramp);
      const chosen = color || (dye ? variantName(dye) : '');
      parts.forEach((part, index) => list.children[index].setAttribute('aria-pressed', part.color === chosen));
      summary.textContent = `${chosen || 'As drawn'}, of ${parts.length} colours`;
      summary.setAttribute('aria-label', `Colours of ${slot}`);
      details.hidden = parts.length === 0;
    });
    return details;
  }

  slot(body, slot) {
    const items = itemsFor(body, slot);
    if (items.length === 0) return [];
    if (items.length === 1 && items[0] === ownLayer(body, slot) && colorsOf(items[0], body).length === 0) return [];
    const choices = [['none'], ...shortTitles(items).map((title, index) => [title, items[index]])];
    const choose = ({outfit}, item) =>
      (item ? wear(outfit, [{item: item.name, color: outfit.gear.get(slot)?.color ?? ''}]) : takeOff(outfit, slot));
    const objection = ({outfit}, item) => item && objectionTo(outfit, item);
    return [this.menu(slot, choices, ({outfit}) => outfit.gear.get(slot)?.item, choose, objection), this.itemSwatches(body, slot)];
  }

  forCharacter(body) {
    const replace = (outfit) => (look) => Object.assign(look, {outfit: outfit(), set: undefined});
    const shuffled = () => {
      const outfit = randomOutfit(body);
      for (const ramp of dyeableRamps()) setDye({outfit}, ramp.name, anyOf([undefined, ...variantsOf(ramp)]));
      return outfit;
    };
    const sets = pack.sets.filter(({wears}) => wears.every(({item}) => partOf(pack.items.find(({name}) => name === item), body, '')));
    const isOn = ({outfit}, set) => set.wears.every(({item}) => [...outfit.gear.values()].some((worn) => worn.item.name === item));
    const wornSet = (look) => look.set ?? sets.find((set) => isOn(look, set));
    const wearSet = (look, set) => {
      changeSet(look.outfit, wornSet(look), set);
      look.set = set;
    };
    const outfits = pack.outfits.filter(({text}) => outfitIn(text));
    const wornOutfit = ({outfit}) => outfits.find(({text}) => textOf(outfitIn(text)) === textOf(outfit));
    const wearOutfit = (look, saved) => saved && replace(() => outfitIn(saved.text))(look);
    const text = element('input', {readonly: '', 'aria-label': 'The outfit as text', focus: () => text.select()});
    this.updates.push(({outfit}) => (text.value = textOf(outfit)));
    const withNone = (things) => [['none'], ...things.map((thing) => [thing.name, thing])];
    return [
      heading('Character'),
      element('div', {class: 'tools'}, this.button('Random outfit', replace(shuffled)), this.button('Reset', replace(() => usualOutfit(body)))),
      this.menu('Facing', facings.map((name, index) => [name, index]), ({facing}) => facing, (look, index) => (look.facing = index)),
      outfits.length > 0 && this.menu('Outfit', withNone(outfits), wornOutfit, wearOutfit),
      sets.length > 0 && this.menu('Set', withNone(sets), wornSet, wearSet),
      element('label', {class: 'field'}, element('span', {}, 'As text'), text),
      ...this.colors(),
      heading('Slots'),
      ...[...body.slots].reverse().flatMap((slot) => this.slot(body, slot)),
    ];
  }

  layerBox(sprite, layer) {
    const key = layerKey(sprite, layer);
    const name = sprite.layers.length === 1 ? sprite.name : layer.name;
    const flip = () => this.change(({hidden}) => hidden.delete(key) || hidden.add(key));
    const box = element('input', {type: 'checkbox', 'aria-label': `Show ${sprite.layers.length === 1 ? name : key}`, change: flip});
    this.updates.push(({hidden}) => (box.checked = !hidden.has(key)));
    return element('label', {class: 'check'}, box, name);
  }

  forSprites({sprites}) {
    const stackRow = (sprite, place) => {
      const swapWith = (other) => (look) => ([look.sprites[place], look.sprites[other]] = [look.sprites[other], sprite]);
      const mover = (arrow, verb, other) =>
        sprites[other] && this.button(arrow, swapWith(other), {'aria-label': `${verb} ${sprite.name}`, title: verb});
      const boxes = [...sprite.layers].reverse().map((layer) => this.layerBox(sprite, layer));
      const title = sprites.length > 1 && sprite.layers.length > 1 && element('p', {}, sprite.name);
      return element('div', {class: 'stacked'}, element('div', {}, title, ...boxes), mover('↑', 'Raise', place + 1), mover('↓', 'Lower', place - 1));
    };
    return [heading('Layers'), ...sprites.map(stackRow).reverse(), ...this.colors()];
  }
}
