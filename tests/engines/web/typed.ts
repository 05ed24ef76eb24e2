import {Container} from "pixi.js";
import {Character, DrawList, Pack, Renderer, Sprite, type Happening} from "spritepipe";
import {SpritepipeSprite} from "spritepipe/pixi";

export async function use(gl: WebGL2RenderingContext): Promise<readonly Happening[]> {
  const pack = await Pack.load("cast.spak");
  const list = new DrawList(pack);
  const hero = new Container().addChild(new SpritepipeSprite(new Character(pack, "human"), {x: 10}));
  hero.figure.wear("hair/long");
  list.add(hero.figure, {x: 1, outline: "#ffffff"});
  new Renderer(gl, pack).draw(list, {zoom: 2});
  new ImageData(list.toPixels({width: 1, height: 1}), 1);

  // @ts-expect-error A plain sprite wears nothing.
  new SpritepipeSprite(new Sprite(pack, "torch")).figure.wear("hair/long");
  // @ts-expect-error There is no such facing.
  hero.figure.facing = "north";
  // @ts-expect-error It is internal.
  list.add(hero.figure, {id: pack.address});
  return hero.figure.advance(16);
}
