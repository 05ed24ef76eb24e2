#include "spritepipe/soft.hpp"
