// A card plays one clip. The enlarged one also has a scrubber, its frames with their durations, and ways to save it.
import {element} from './controls.js';
import {stepAt} from './drawing.js';

const lengthOf = (step) => `${Number((step.end - step.start).toFixed(3))} ms`;

// A clip that starts with an empty frame would look broken for as long as the page is paused.
export const startOf = (clip) => (clip.steps.find(clip.shows) ?? clip.steps[0]).start;

function canvasOf(pictures) {
  const {width, height} = pictures[0];
  const canvas = element('canvas', {width: width * pictures.length, height});
  pictures.forEach((picture, index) => canvas.getContext('2d').putImageData(picture, index * width, 0));
  return canvas;
}

function save(pictures, name) {
  canvasOf(pictures).toBlob((blob) => {
    const link = element('a', {href: URL.createObjectURL(blob), download: `${name}.png`});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  });
}

export class Card {
  // `clock` is {time} in milliseconds, and outlives the card. `press` is called for a click on its picture.
  constructor(clip, {width, height}, clock, label, press) {
    Object.assign(this, {clip, clock});
    this.canvas = element('canvas', {width, height, role: 'img', 'aria-label': clip.name});
    this.now = element('p', {class: 'now'});
    const facts = [`${Math.round(clip.steps.at(-1).end)} ms`];
    if (clip.direction !== 'forward') facts.push(clip.direction.replace('_', ' '));
    if (clip.repeat) facts.push(clip.repeat === 1 ? 'once' : `${clip.repeat} passes`);
    if (!clip.steps.some(clip.shows)) facts.push('empty');
    this.figure = element('figure', {},
      element('button', {class: 'stage', 'aria-label': label, click: press}, this.canvas),
      element('figcaption', {}, element('b', {}, clip.name), element('p', {}, facts.join(', ')), this.now));
  }

  get step() {
    return stepAt(this.clip.steps, this.clock.time);
  }

  // A little past the start, which sums of fractions may miss.
  goTo(number) {
    this.clock.time = this.clip.steps.at(number % this.clip.steps.length).start + 0.0005;
    this.paint();
  }

  stepBy(count) {
    this.goTo(this.clip.steps.indexOf(this.step) + count);
  }

  zoom(factor) {
    this.canvas.style.width = `${this.canvas.width * factor}px`;
  }

  // True if there was anything new to paint.
  paint() {
    const {step, clip} = this;
    if (step === this.painted) return false;
    this.canvas.getContext('2d').putImageData(clip.picture(step), 0, 0);
    this.now.textContent = `${clip.steps.indexOf(step) + 1}/${clip.steps.length}: ${lengthOf(step)}`;
    this.painted = step;
    return true;
  }
}

export class EnlargedCard extends Card {
  constructor(clip, bounds, clock, {subject, close, pause}) {
    super(clip, bounds, clock, `Close ${clip.name}`, close);
    const goTo = (number) => {
      pause();
      this.goTo(number);
    };
    this.scrubber = element('input', {
      type: 'range', min: 0, max: clip.steps.length - 1, 'aria-label': 'Frame', input: () => goTo(this.scrubber.valueAsNumber),
    });
    this.cells = clip.steps.map((step, number) => element('button', {
      style: `flex-grow: ${step.end - step.start}`, 'aria-label': `Frame ${number + 1}, ${lengthOf(step)}`, click: () => goTo(number),
    }, lengthOf(step)));
    const name = `${subject} ${clip.name}`.replace(/[^\p{L}\p{N}]+/gu, '_');
    this.figure.classList.add('enlarged');
    this.figure.lastChild.append(this.scrubber, element('div', {class: 'frames'}, ...this.cells), element('div', {class: 'tools'},
      element('button', {click: () => save([clip.picture(this.step)], `${name}_${clip.steps.indexOf(this.step) + 1}`)}, 'Save this frame'),
      element('button', {click: () => save(clip.steps.map(clip.picture), name)}, 'Save all as a strip'),
      element('button', {click: close}, 'Close')));
  }

  paint() {
    if (!super.paint()) return false;
    const number = this.clip.steps.indexOf(this.step);
    this.scrubber.value = number;
    this.cells.forEach((cell, index) => cell.setAttribute('aria-current', index === number));
    return true;
  }
}
