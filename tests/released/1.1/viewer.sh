# The flags that release 1.1 added to spritepipe-view. Never edit it: if it fails, a promise was broken.
# Drawing takes a display, so each run is given a pack that is absent. It must get as far as saying so (status 1),
# where a flag or value that is not accepted stops it sooner (status 2).

accepts() {
  local status=0
  spritepipe-view absent.spak --screenshot shot.png "$@" 2> said.txt || status=$?
  cat said.txt
  test $status = 1
  grep -q absent.spak said.txt
}

accepts --body doll --bare --facing all
accepts --outfit sailor --table table.png
accepts --random 3
accepts --color-key 732507 --split-slices --exclude old --keep-going --cache cache
# The sandbox takes no screenshot.
spritepipe-view absent.spak --sandbox duel.json --help
