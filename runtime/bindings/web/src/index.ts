export {Character, type ItemColor, type Worn} from "./character.js";
export {DrawList, type Picked, type Placement, type View} from "./draw_list.js";
export {SpritepipeError, type ErrorCode} from "./error.js";
export {Sprite, type Facing, type Figure, type Happening, type PlayOptions, type Slice} from "./figure.js";
export {Pack, type ItemInfo} from "./pack.js";
export {Palette, type PaletteColors} from "./palette.js";
export {Renderer} from "./renderer.js";
export type {Color, Rect} from "./values.js";
