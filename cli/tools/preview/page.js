// The list of subjects, the cards and their clock.
import {Card, EnlargedCard, startOf} from './cards.js';
import {element, Pickers} from './controls.js';
import {bodies, pack} from './data.js';
import {onBody} from './dressing.js';
import {characterScene, spriteScene} from './drawing.js';
import {addressOf, layerKey, lookInAddress} from './look.js';

const byId = (id) => document.getElementById(id);
const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;
const mostRows = 400;  // A pack may have 60,000 sprites.

let look = lookInAddress();
let playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
let subject;  // The name of what is shown. The pickers and the clocks belong to it.
let pickers;
let clocks;
let cards = [];
let enlarged;
let rows = [];

// Only the cards in sight are drawn.
const inSight = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const {target, isIntersecting} of entries) inSight[isIntersecting ? 'add' : 'delete'](target);
});

function isSought(text) {
  return byId('search').value.toLowerCase().split(' ').every((word) => text.toLowerCase().includes(word));
}

function setPlaying(value) {
  playing = value;
  byId('pause').textContent = playing ? 'Pause' : 'Play';
}

// The card at the top of the view stays there, whatever `rearrange` does to the cards and their sizes.
function keepingThePlace(rearrange) {
  const edge = document.querySelector('header').getBoundingClientRect().bottom;
  const topOf = ({figure}) => figure.getBoundingClientRect().top;
  const first = byId('view').scrollTop > 0 && cards.find(({figure}) => figure.getBoundingClientRect().bottom > edge + 40);
  const top = first && Math.max(topOf(first), edge);
  rearrange();
  const same = first && cards.find(({clip}) => clip.name === first.clip.name);
  if (same) byId('view').scrollTop += topOf(same) - top;
}

function fitCards() {
  const {width, height} = cards[0].canvas;
  const fitting = (across, down) => Math.max(1, Math.floor(Math.min(across / width, down / height)));
  const room = Math.min(cards.length > 2 ? 256 : 512, byId('view').clientWidth - 40);
  const zoom = Number(byId('zoom').value) || fitting(room, room);
  const found = cards.filter(({clip}) => isSought(`${subject} ${clip.name}`));
  for (const card of cards) {
    card.zoom(zoom);
    card.figure.hidden = found.length > 0 && !found.includes(card);
  }
  enlarged?.zoom(fitting(byId('view').clientWidth - 40, byId('view').clientHeight - 200));
}

function enlarge(name) {
  change(() => (look.clip = name));
  if (name) byId('view').scrollTop = 0;
  enlarged?.scrubber.focus({preventScroll: true});
}

function showClips() {
  const {outfit, sprites, hidden, facing} = look;
  const isHidden = (sprite, layer) => hidden.has(layerKey(sprite, layer));
  const {bounds, clips} = sprites.length > 0 ? spriteScene(sprites, isHidden, outfit.dyes) : characterScene(outfit, facing);
  const isEmpty = (clip) => !clip.steps.some(clip.shows);
  for (const clip of clips) if (!clocks.has(clip.name)) clocks.set(clip.name, {time: startOf(clip)});
  watcher.disconnect();
  cards = [...clips.filter((clip) => !isEmpty(clip)), ...clips.filter(isEmpty)].map((clip) =>
    new Card(clip, bounds, clocks.get(clip.name), `Enlarge ${clip.name}`, () => enlarge(clip.name)));
  const chosen = clips.find(({name}) => name === look.clip);
  enlarged = chosen &&
    new EnlargedCard(chosen, bounds, clocks.get(chosen.name), {subject, close: () => enlarge(''), pause: () => setPlaying(false)});
  const all = [enlarged, ...cards].filter(Boolean);
  for (const card of all) {
    card.paint();
    watcher.observe(card.figure);
  }
  byId('clips').replaceChildren(...all.map(({figure}) => figure));
  byId('summary').textContent = `${counted(clips.length, 'clip')}, ${bounds.width} × ${bounds.height} pixels`;
  fitCards();
}

function markRows() {
  for (const {thing, choose, stack} of rows) {
    const shown = look.sprites.length > 0 ? look.sprites.includes(thing) : thing === look.outfit.body;
    choose.setAttribute('aria-pressed', shown);
    if (!stack) continue;
    stack.textContent = shown ? '−' : '+';
    stack.setAttribute('aria-label', `${shown ? 'Take away' : 'Stack'} ${thing.name}`);
    stack.hidden = look.sprites.every((sprite) => sprite === thing);
  }
}

function show() {
  const name = look.sprites.map((sprite) => sprite.name).join(' + ') || look.outfit.body.name;
  const isOtherKind = pickers?.isForSprites !== look.sprites.length > 0;
  if (name !== subject || isOtherKind) {
    subject = byId('heading').textContent = name;
    clocks = new Map();
    cards = [];
    byId('view').scrollTop = 0;
    pickers = Object.assign(new Pickers(look, change), {isForSprites: look.sprites.length > 0});
    byId('pickers').replaceChildren(...pickers.elements);
  }
  pickers.update(look);
  for (const id of ['zoom', 'ground']) {
    byId(id).selectedIndex = Math.max(0, [...byId(id).options].findIndex(({value}) => value === look[id]));
  }
  byId('clips').dataset.ground = byId('ground').value;
  keepingThePlace(showClips);
  markRows();
}

function change(edit) {
  edit(look);
  show();
  if (addressOf(look) !== location.hash) history.pushState(null, '', addressOf(look));
}

function rowFor(thing) {
  const isBody = bodies.includes(thing);
  const only = () => change(() => {
    look.sprites = isBody ? [] : [thing];
    if (isBody && thing !== look.outfit.body) look.outfit = onBody(look.outfit, thing);
  });
  const toggle = () => change(() => {
    look.sprites = look.sprites.includes(thing) ? look.sprites.filter((other) => other !== thing) : [...look.sprites, thing];
  });
  const breakable = thing.name.split(/(?<=\/)/).flatMap((piece) => [piece, element('wbr', {})]);
  const choose = element('button', {class: 'choose', click: only}, ...breakable);
  const stack = !isBody && element('button', {class: 'stack', title: 'Stack on top, or take away', click: toggle});
  return {thing, choose, stack, row: element('div', {class: 'subject'}, choose, stack)};
}

function listSubjects() {
  const isFound = ({name, clips, animations}) =>
    isSought(name) || (clips ?? animations).some((clip) => isSought(`${name} ${clip.name}`));
  rows = [];
  byId('subjects').replaceChildren();
  for (const [title, things] of [['Characters', bodies], ['Sprites', pack.sprites]]) {
    const found = things.filter(isFound);
    const listed = found.slice(0, mostRows).map(rowFor);
    const rest = found.length - listed.length;
    rows.push(...listed);
    if (found.length > 0) byId('subjects').append(element('h3', {}, title), ...listed.map(({row}) => row));
    if (rest > 0) byId('subjects').append(element('p', {}, `Search to find ${rest} more.`));
  }
  markRows();
}

function stepAll(count) {
  setPlaying(false);
  for (const card of cards) card.stepBy(count);
  enlarged?.paint();
}

function tick(now, before) {
  for (const clock of playing ? clocks.values() : []) clock.time += (now - before) * byId('speed').value;
  for (const card of [enlarged, ...cards]) if (inSight.has(card?.figure)) card.paint();
  requestAnimationFrame((next) => tick(next, now));
}

byId('search').oninput = () => {
  listSubjects();
  fitCards();
};
byId('pause').onclick = () => setPlaying(!playing);
byId('back').onclick = () => stepAll(-1);
byId('step').onclick = () => stepAll(1);
for (const id of ['zoom', 'ground']) byId(id).onchange = ({target}) => change(() => (look[id] = target.value));
for (const tab of byId('tabs').children) {
  tab.onclick = () => {
    document.body.dataset.drawer = tab.value;
    for (const other of byId('tabs').children) other.setAttribute('aria-pressed', other === tab);
  };
}
addEventListener('resize', () => keepingThePlace(fitCards));
addEventListener('popstate', () => {
  look = lookInAddress();
  show();
});
document.title = byId('title').textContent = pack.title;
byId('notice').hidden = true;
setPlaying(playing);
listSubjects();
show();
requestAnimationFrame((now) => tick(now, now));
