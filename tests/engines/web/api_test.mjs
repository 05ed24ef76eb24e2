import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {test} from "node:test";
import {Character, DrawList, Pack, Palette, Sprite, SpritepipeError} from "spritepipe";

const bytes = readFileSync("cast.spak");
const pack = await Pack.from(bytes);

function pixelsOf(figure) {
  const list = new DrawList(figure.pack);
  list.add(figure, {x: 56, y: 64});
  return new Uint32Array(list.toPixels({width: 112, height: 64}).buffer);
}

test("a creator can list and choose", () => {
  const hero = new Character(pack, "human");
  assert.deepEqual(pack.bodies, ["human", "skeleton"]);
  assert.ok(pack.ramps.includes("hair") && pack.variants("hair").includes("teal") && pack.palettes.includes("flash"));
  assert.deepEqual(pack.item("hat/plate"),
    {title: "Steel helm", tags: ["armour"], authors: ["The spritepipe project"], licenses: ["MIT"], sources: []});
  assert.ok(hero.slots.includes("hair") && hero.items("hair").includes("hair/long"));
  assert.match(hero.colors("back/cape").find(({name}) => name === "royal").swatch, /^#[0-9a-f]{6}$/);
  hero.wear("back/cape", "royal");
  hero.wear("weapon/bow");
  assert.equal(hero.canWear("shield/kite"), false);
  assert.throws(() => hero.wear("shield/kite"), {code: "excluded", message: /"weapon\/bow"/});
  hero.takeOff("weapon");
  hero.wear("plate");
  hero.body = "skeleton";
  assert.deepEqual([hero.worn("back"), hero.worn("weapon")], [{item: "back/cape", color: "royal"}, null]);
  assert.deepEqual([hero.worn("top").item, hero.dyeName("cape"), hero.dyeName("hair")], ["top/plate", "royal", null]);
});

test("a seed gives the outfit that the command gives", () => {
  const hero = new Character(pack, "human");
  hero.wearRandom(12345);
  const render = (name, ...flags) => {
    execFileSync(process.env.SPRITEPIPE, ["render", "cast.spak", ...flags, "--clip", "idle", "-o", name]);
    return readFileSync(name);
  };
  assert.deepEqual(render("text.png", "--outfit", hero.outfit), render("seed.png", "--body", "human", "--random", "12345"));
});

test("events and the end come once, in order", () => {
  const hero = new Character(pack, "human");
  hero.play("slash1");
  assert.deepEqual(hero.advance(10_000).slice(-2), [{type: "event", name: "swing"}, {type: "end", name: "slash1"}]);
  assert.deepEqual([hero.advance(10), hero.ended], [[], true]);
  hero.play("run");
  hero.speed = 0.5;
  hero.advance(100);
  assert.deepEqual([hero.animation, hero.time, hero.speed], ["run", 50, 0.5]);
});

test("a saved outfit opens with its mixed colours, and says what is gone", () => {
  const hero = new Character(pack, "human;hair/long");
  const undyed = pixelsOf(hero);
  hero.dye("hair", "#ff40a0");
  const copy = new Character(pack, "skeleton");
  assert.throws(() => (copy.outfit = hero.outfit + ";hat/crown"), /hat\/crown/);
  assert.equal(copy.body, "skeleton");
  assert.deepEqual(copy.restore(hero.outfit + ";hat/crown"), ["hat/crown"]);
  assert.notDeepEqual(pixelsOf(hero), undyed);
  assert.deepEqual(pixelsOf(copy), pixelsOf(hero));
});

test("a palette changes on all who wear it, and outlives the garbage collector", async () => {
  const torch = new Sprite(pack, "level/torch");
  const hero = new Character(pack, "human");
  const shared = new Palette(pack, {overlay: "#0000ffff"});
  for (const figure of [torch, hero]) figure.dye(null, shared);
  shared.update({overlay: 0x00ff00});
  for (const figure of [torch, hero]) assert.deepEqual(new Set(pixelsOf(figure).filter((pixel) => pixel >>> 24 === 255)), new Set([0xff00ff00]));

  hero.dye(null, null);
  const [r, g, b] = new Uint8Array(Uint32Array.of(pixelsOf(hero).find((pixel) => pixel !== 0)).buffer);
  hero.dye(null, new Palette(pack, {swaps: [[(r << 16) | (g << 8) | b, "#010203"]]}));
  globalThis.gc();
  await new Promise((go) => setTimeout(go, 10));
  assert.ok(pixelsOf(hero).includes(0xff030201));
});

test("a list sorts, picks, measures and culls", () => {
  const list = new DrawList(pack);
  const hero = new Character(pack, "human;top/plate");
  list.add(hero, {x: 50, y: 50, depth: 2, id: 7});
  const {y, height} = list.lastBounds;
  assert.equal(y + height, 50);
  list.add(hero, {x: 50, y: 50, depth: 1, id: 8});
  list.sort();
  const waist = hero.slice("waist").point;
  assert.deepEqual(list.pick(50 + waist.x + 1, 50 + waist.y - 3), {id: 7, item: "top/plate"});
  assert.deepEqual([list.pick(0, 0), hero.slice("hit")], [null, null]);
  list.cull({width: 10, height: 10});
  list.add(hero, {x: 5000});
  assert.equal(list.lastBounds.width, 0);
});

test("a damaged pack is refused", async () => {
  const flipped = Uint8Array.from(bytes);
  flipped[flipped.length >> 1] ^= 1;
  await assert.rejects(Pack.from(flipped), {code: "damaged_pack"});
  await assert.rejects(Pack.from(bytes.subarray(0, 5000)), {code: "damaged_pack"});
  await assert.rejects(Pack.from(new ArrayBuffer(0)), SpritepipeError);
  await assert.rejects(Pack.from("cast.spak"), TypeError);
});

test("an unknown name is named, and changes nothing", () => {
  const hero = new Character(pack, "human;hair/long");
  const slips = [
    () => new Sprite(pack, "é?"), () => new Character(pack, "é?"), () => new Character(pack, "human;é?"),
    () => pack.item("é?"), () => pack.variants("é?"), () => hero.play("é?"), () => hero.playOver("run", ["é?"]),
    () => hero.wear("é?"), () => hero.wear("hair/bob", "é?"), () => hero.canWear("é?"), () => hero.takeOff("é?"),
    () => hero.items("é?"), () => hero.colors("é?"), () => hero.worn("é?"), () => hero.slice("é?"),
    () => hero.dye("é?", "teal"), () => hero.dye("hair", "é?"), () => hero.dye("é?", 0), () => (hero.body = "é?"),
  ];
  for (const slip of slips) assert.throws(slip, {name: "SpritepipeError", code: "unknown_name", message: /é\?/}, String(slip));
  assert.equal(hero.outfit, "human;hair/long");
});

test("wrong arguments are refused", async () => {
  const hero = new Character(pack, "human");
  const list = new DrawList(pack);
  const slips = [
    () => hero.play(3), () => hero.advance(undefined), () => (hero.facing = "north"), () => hero.dye("hair", "#12"),
    () => list.add(pack), () => list.add(null), () => new DrawList(hero), () => list.add(hero, {blend: "screen"}),
  ];
  for (const slip of slips) assert.throws(slip, TypeError, String(slip));
  assert.throws(() => list.toPixels({width: -1, height: 1}), RangeError);
  assert.throws(() => hero.wearRandom(0.5), RangeError);
  assert.throws(() => list.add(hero, {x: NaN}), {code: "invalid_argument"});
  const stranger = new Character(await Pack.from(bytes), "human");
  assert.throws(() => list.add(stranger), /another pack/);
});

test("a freed object throws, and leaves the others whole", async () => {
  const own = await Pack.from(bytes);
  const [hero, other, palette] = [new Character(own, "human"), new Character(own, "human"), new Palette(own)];
  const list = new DrawList(own);
  other.dye("hair", palette);
  list.add(hero, {x: 20, y: 40});
  for (const object of [hero, hero, palette, own]) object.free();
  const slips = [() => hero.advance(1), () => list.add(hero), () => list.add(other), () => palette.update({}), () => own.bodies];
  for (const slip of slips) assert.throws(slip, {code: "stale_handle", message: /has been freed/}, String(slip));
  assert.ok(list.toPixels({width: 40, height: 40}).some((byte) => byte !== 0));
});
