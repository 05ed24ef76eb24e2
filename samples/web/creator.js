// A character creator for any pack that has a body. Nothing here names an item.
import {Character, DrawList, Pack, Renderer} from "spritepipe";

const pack = await Pack.load("cast.spak");
const hero = new Character(pack, pack.bodies[0]);
const [canvas, form, text, message] = ["canvas", "form", "textarea", "output"].map((tag) => document.querySelector(tag));
const mixedColors = {};

/** Makes a change, and then the form anew, since one item can rule out another. */
function change(make) {
  try {
    make();
    message.value = "";
  } catch (error) {
    message.value = error.message;
  }
  const focused = document.activeElement.id;
  fillForm();
  document.getElementById(focused)?.focus();
}

/** A list of names, in which "" is none. */
function list(id, names, chosen, choose, label = (name) => name, isAllowed = () => true) {
  const select = Object.assign(document.createElement("select"), {id, onchange: () => change(() => choose(select.value))});
  for (const name of names) {
    const option = new Option(name === "" ? "none" : label(name), name, false, name === chosen);
    option.disabled = name !== "" && !isAllowed(name);
    select.add(option);
  }
  return select;
}

function addRow(name, control, extra = document.createElement("span")) {
  form.append(Object.assign(document.createElement("label"), {textContent: name, htmlFor: control.id}), control, extra);
}

function addSlot(slot) {
  const worn = hero.worn(slot);
  const wear = (item) => (item === "" ? hero.takeOff(slot) : hero.wear(item));
  const title = (item) => pack.item(item).title;
  const items = list(`item-${slot}`, ["", ...hero.items(slot)], worn?.item, wear, title, (item) => hero.canWear(item));
  const colors = worn === null ? [] : hero.colors(worn.item).map((color) => color.name);
  const recolor = (color) => hero.wear(worn.item, color);
  addRow(slot, items, colors.length > 0 ? list(`color-${slot}`, colors, worn.color, recolor) : undefined);
}

function addRamp(ramp) {
  const mixer = Object.assign(document.createElement("input"), {type: "color", title: `Mix a colour for ${ramp}`});
  mixer.value = mixedColors[ramp] ?? "#808080";
  mixer.oninput = () => hero.dye(ramp, (mixedColors[ramp] = mixer.value));
  mixer.onchange = () => change(mixer.oninput);
  const dye = (variant) => hero.dye(ramp, variant || null);
  addRow(`${ramp} dye`, list(`dye-${ramp}`, ["", ...pack.variants(ramp)], hero.dyeName(ramp), dye), mixer);
}

function fillForm() {
  form.replaceChildren();
  addRow("body", list("body", pack.bodies, hero.body, (body) => (hero.body = body)));
  addRow("animation", list("animation", hero.animations, hero.animation, (name) => hero.play(name, {loop: true})));
  addRow("facing", list("facing", ["right", "down", "left", "up"], hero.facing, (way) => (hero.facing = way)));
  hero.slots.forEach(addSlot);
  pack.ramps.forEach(addRamp);
  text.value = hero.outfit;
}

text.onchange = () => change(() => (hero.outfit = text.value));
document.querySelector("#random").onclick = () => change(() => hero.wearRandom());
change(() => hero.wearRandom(7));

const gl = canvas.getContext("webgl2");
const renderer = new Renderer(gl, pack);
const drawList = new DrawList(pack);
let lastTime = performance.now();

requestAnimationFrame(function frame(time) {
  hero.advance(Math.max(time - lastTime, 0));
  lastTime = time;
  drawList.clear();
  drawList.add(hero, {x: 56, y: 68, shadow: "#00000050"});
  gl.clear(gl.COLOR_BUFFER_BIT);
  renderer.draw(drawList, {zoom: 5});
  requestAnimationFrame(frame);
});
