// Xlib defines `Status` as a macro for `int`. This turns it into a typedef, which serves Xlib as well and leaves
// `spritepipe::Status` alone. Our headers do that by themselves; include this one if an Xlib header comes after them.
// It has no include guard, since it must act each time.

#ifdef Status
#undef Status
using Status = int;
#endif
