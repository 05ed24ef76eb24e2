import {readFileSync} from "node:fs";
import {DrawList, Pack} from "spritepipe";
import {figureOf} from "./scenes.js";

const frames = [];
for (const scene of JSON.parse(readFileSync("scenes.json", "utf8"))) {
  const list = new DrawList(await Pack.from(readFileSync(scene.pack)));
  list.add(figureOf(list.pack, scene), {x: scene.pivot[0], y: scene.pivot[1]});
  frames.push(Buffer.from(list.toPixels({width: scene.canvas[0], height: scene.canvas[1]})).toString("base64"));
}
console.log(JSON.stringify(frames));
