// The pickers that change a look. Names come from users' files, so they only ever become text nodes and attributes.

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') made.addEventListener(name, value);
    else made.setAttribute(name, value);
  }
  for (const child of children) made.append(child);
  return made;
}

// `change` runs an edit of the look, and then shows the result.
function pickersFor(look, change) {
  const heading = (text) => element('h3', {}, text);
  const button = (text, edit) => element('button', {click: () => change(edit)}, text);
  const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
  const changesColors = ({swaps, overlay}) => overlay[3] > 0 || swaps.some(({from, to}) => !alike(from, to, 4));
  const variantsOf = (ramp) => pack.palettes.filter((palette) => palette.ramp === ramp.name && changesColors(palette));

  // `choices` are [text, value] pairs.
  function menu(label, choices, chosen, choose) {
    const options = choices.map(([text]) => element('option', {}, text));
    const picked = () => change(() => choose(choices[select.selectedIndex][1]));
    const select = element('select', {'aria-label': label, change: picked}, ...options);
    select.selectedIndex = Math.max(0, choices.findIndex(([, value]) => value === chosen));
    return element('label', {class: 'field'}, element('span', {}, label), select);
  }

  function outfit({body, worn}) {
    const fitting = body.parts.map((index) => pack.parts[index]);
    const partsAt = (place) => fitting.filter((part) => part.place === place);
    const putOn = (parts) => parts.forEach((index) => (worn[pack.parts[index].place] = pack.parts[index]));
    const undress = () => {
      worn.length = 0;
      putOn(body.defaults);
    };
    const shuffle = () => {
      undress();
      body.slots.forEach((_, place) => (worn[place] ??= anyOf([undefined, ...partsAt(place)])));
      for (const ramp of pack.ramps) look.dyes.set(ramp, anyOf([undefined, ...variantsOf(ramp)]));
    };
    const reset = () => {
      undress();
      look.dyes.clear();
      look.palette = undefined;
    };
    const sets = pack.sets.filter(({parts}) => parts.every((part) => body.parts.includes(part)));
    const wornSet = sets.find(({parts}) => parts.every((part) => worn.includes(pack.parts[part])));
    const wearSet = (set) => (set ? putOn(set.parts) : undress());
    const slotMenu = (slot, place) => {
      const short = ({name}) => name.split('/').filter((word) => word !== slot).join('/') || name;
      const parts = partsAt(place).map((part) => [short(part), part]);
      return parts.length > 0 && menu(slot, [['none'], ...parts], worn[place], (part) => (worn[place] = part));
    };
    return [
      heading('Character'),
      element('div', {class: 'tools'}, button('Random outfit', shuffle), button('Reset', reset)),
      menu('Facing', facings.map((name, index) => [name, index]), look.facing, (index) => (look.facing = index)),
      sets.length > 0 && menu('Set', [['none'], ...sets.map((set) => [set.name, set])], wornSet, wearSet),
      ...colors(),
      heading('Slots'),
      ...body.slots.map(slotMenu).reverse(),
    ];
  }

  function layers({sprites, hidden}) {
    const names = new Set(sprites.flatMap((sprite) => sprite.layers.map(({name}) => name)));
    const toggle = (name) => {
      const flip = () => change(() => hidden.delete(name) || hidden.add(name));
      const box = element('input', {type: 'checkbox', 'aria-label': name, change: flip});
      box.checked = !hidden.has(name);
      return element('label', {class: 'check'}, box, name);
    };
    return [heading('Layers'), ...[...names].reverse().map(toggle), ...colors()];
  }

  function swatch(ramp, palette) {
    const shades = palette?.swaps.map(({to}) => to) ?? ramp.entries.map(({color}) => colorOf(color));
    const stops = shades.map(([r, g, b, a], index) =>
      `rgb(${r} ${g} ${b} / ${a / 255}) ${(100 * index) / shades.length}% ${(100 * (index + 1)) / shades.length}%`);
    const name = palette?.name ?? `${ramp.name} as drawn`;
    return element('button', {
      title: name,
      'aria-label': name,
      'aria-pressed': look.dyes.get(ramp) === palette,
      style: `background: linear-gradient(90deg, ${stops.join()})`,
      click: () => change(() => look.dyes.set(ramp, palette)),
    });
  }

  function colors() {
    const bases = new Set(pack.sprites.map(({basePalette}) => basePalette));
    const loose = pack.palettes.filter((palette) => palette.ramp === undefined && !bases.has(palette));
    const choices = [['as drawn'], ...loose.map((palette) => [palette.name, palette])];
    const dye = (ramp) => element('div', {class: 'field dye'}, element('span', {}, ramp.name),
      element('div', {class: 'swatches'}, ...[undefined, ...variantsOf(ramp)].map((palette) => swatch(ramp, palette))));
    return [
      loose.length + pack.ramps.length > 0 && heading('Colours'),
      ...pack.ramps.map(dye),
      loose.length > 0 && menu('Palette', choices, look.palette, (palette) => (look.palette = palette)),
    ];
  }

  return (look.body ? outfit(look) : layers(look)).filter(Boolean);
}
