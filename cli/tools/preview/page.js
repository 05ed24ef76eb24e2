// The list of subjects, the clips and their clock.

const byId = (id) => document.getElementById(id);
const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;

// Either `body` or `sprites` is shown. Colours stay as the subject changes.
const look = {body: undefined, worn: [], facing: 0, sprites: [], hidden: new Set(), dyes: new Map(), palette: undefined};
let playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
let cards = [];

// Only the cards in sight are drawn.
const inSight = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const {target, isIntersecting} of entries) isIntersecting ? inSight.add(target) : inSight.delete(target);
});

function paint(card) {
  const step = stepAt(card.clip.steps, card.time);
  if (step === card.shown) return;
  const image = new ImageData(card.canvas.width, card.canvas.height);
  card.clip.draw(image, step);
  card.canvas.getContext('2d').putImageData(image, 0, 0);
  card.now.textContent = `${step.frame - card.clip.from + 1}/${card.clip.to - card.clip.from + 1}`;
  card.shown = step;
}

function cardFor(clip, {width, height}, zoom, time) {
  const canvas = element('canvas', {width, height, style: `width: ${width * zoom}px`, role: 'img', 'aria-label': clip.name});
  const now = element('p', {class: 'now'});
  const facts = [`${Math.round(clip.steps.at(-1).end)} ms`];
  if (clip.direction !== 'forward') facts.push(clip.direction.replace('_', ' '));
  if (clip.repeat) facts.push(clip.repeat === 1 ? 'once' : `${clip.repeat} passes`);
  const caption = element('figcaption', {}, element('b', {}, clip.name), now, element('p', {}, facts.join(', ')));
  const figure = element('figure', {}, element('div', {class: 'stage'}, canvas), caption);
  watcher.observe(figure);
  return {clip, canvas, now, figure, time};
}

function showClips() {
  const {bounds, clips} = look.body ? characterScene(look) : spriteScene(look);
  const room = clips.length > 2 ? 256 : 512;
  const zoom = Number(byId('zoom').value) || Math.max(1, Math.floor(room / Math.max(bounds.width, bounds.height)));
  watcher.disconnect();
  cards = clips.map((clip, index) => cardFor(clip, bounds, zoom, cards[index]?.time ?? 0));
  cards.forEach(paint);
  byId('clips').replaceChildren(...cards.map(({figure}) => figure));
  byId('heading').textContent = look.body?.name ?? look.sprites.map(({name}) => name).join(' + ');
  byId('summary').textContent = `${counted(clips.length, 'clip')}, ${bounds.width} × ${bounds.height} pixels`;
}

function change(edit) {
  edit();
  showClips();
  const controls = () => [...byId('pickers').querySelectorAll('button, select, input')];
  const focused = controls().indexOf(document.activeElement);
  byId('pickers').replaceChildren(...pickersFor(look, change));
  controls()[focused]?.focus();
  for (const [subject, {choose, stack}] of rows) {
    const shown = subject === look.body || look.sprites.includes(subject);
    choose.setAttribute('aria-pressed', shown);
    if (!stack) continue;
    stack.textContent = shown ? '−' : '+';
    stack.hidden = look.sprites.every((sprite) => sprite === subject);
  }
}

function show(body, sprites) {
  const kept = look.worn.filter((part) => part && !look.body?.defaults.includes(pack.parts.indexOf(part)));
  look.worn = [];
  for (const part of [...(body?.defaults ?? []), ...kept.map((part) => pack.parts.indexOf(part))]) {
    if (body?.parts.includes(part)) look.worn[pack.parts[part].place] = pack.parts[part];
  }
  cards = [];
  change(() => Object.assign(look, {body, sprites, hidden: new Set()}));
}

function rowFor(subject, isBody) {
  const only = () => (isBody ? show(subject, []) : show(undefined, [subject]));
  const others = () => look.sprites.filter((sprite) => sprite !== subject);
  const toggle = () => show(undefined, look.sprites.includes(subject) ? others() : [...others(), subject]);
  const breakable = subject.name.split(/(?<=\/)/).flatMap((piece) => [piece, element('wbr', {})]);
  const choose = element('button', {class: 'choose', click: only}, ...breakable);
  const stack = !isBody && element('button', {class: 'stack', title: 'Stack on top, or take away', click: toggle});
  return [subject, {choose, stack, row: element('div', {class: 'subject'}, choose, stack || '')}];
}

function setPlaying(value) {
  playing = value;
  byId('pause').textContent = playing ? 'Pause' : 'Play';
}

function stepAll(by) {
  setPlaying(false);
  for (const card of cards) {
    const {steps} = card.clip;
    card.time = steps.at((steps.indexOf(stepAt(steps, card.time)) + by) % steps.length).start + 0.0005;
    paint(card);
  }
}

function tick(now, before) {
  for (const card of cards) {
    if (playing) card.time += (now - before) * byId('speed').value;
    if (inSight.has(card.figure)) paint(card);
  }
  requestAnimationFrame((next) => tick(next, now));
}

const rows = new Map([...pack.bodies.map((body) => rowFor(body, true)), ...pack.sprites.map((sprite) => rowFor(sprite))]);
for (const [title, subjects] of [['Characters', pack.bodies], ['Sprites', pack.sprites]]) {
  if (subjects.length > 0) byId('subjects').append(element('h3', {}, title));
  for (const subject of subjects) byId('subjects').append(rows.get(subject).row);
}
byId('search').oninput = ({target}) => {
  const words = target.value.toLowerCase().split(' ');
  for (const [{name}, {row}] of rows) row.hidden = !words.every((word) => name.toLowerCase().includes(word));
};
byId('pause').onclick = () => setPlaying(!playing);
byId('back').onclick = () => stepAll(-1);
byId('step').onclick = () => stepAll(1);
byId('zoom').onchange = showClips;
byId('ground').onchange = ({target}) => (byId('clips').dataset.ground = target.value);
document.title = byId('title').textContent = pack.title;
setPlaying(playing);
show(pack.bodies[0], pack.bodies.length > 0 ? [] : [pack.sprites[0]]);
requestAnimationFrame((now) => tick(now, now));
