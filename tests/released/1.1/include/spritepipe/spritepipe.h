// The whole C API. It is C99, needs no macro to be defined, and is the same for the static and the shared library.
#pragma once

#include "spritepipe/c/action.h"
#include "spritepipe/c/base.h"
#include "spritepipe/c/character.h"
#include "spritepipe/c/draw.h"
#include "spritepipe/c/fog.h"
#include "spritepipe/c/gl.h"
#include "spritepipe/c/history.h"
#include "spritepipe/c/pack.h"
#include "spritepipe/c/palette.h"
#include "spritepipe/c/playhead.h"
#include "spritepipe/c/wardrobe.h"
