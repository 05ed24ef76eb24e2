# Every flag of release 1's spritepipe-view. Never edit it: if it fails, a promise was broken.
# Drawing takes a display, so each run is given a pack that is absent. It must get as far as saying so (status 1),
# where a flag or value that is not accepted stops it sooner (status 2).

accepts() {
  local status=0
  spritepipe-view absent.spak --screenshot shot.png "$@" 2> said.txt || status=$?
  cat said.txt
  test $status = 1
  grep -q absent.spak said.txt
}

spritepipe-view -h
spritepipe-view --help
spritepipe-view --version
for form in man markdown bash zsh fish; do spritepipe-view --describe $form; done

accepts --sprite doll --layer torso --palette flash --frame 1
accepts --body doll --wear hat/red=flash --dye skin=green --clip walk --at 60
accepts --map 732507=67d1ab
accepts --from skin.hex --to green.hex
accepts --before red.png --after blue.png
accepts --grid 4x4 --margin 0 --spacing 0 --pivot 0.5,1 --page-size 64 --no-fold -j 1
accepts --sequences --jobs 2
accepts --include-layer '*' --exclude-layer legs --include-tag '*' --exclude-tag swing
for facing in right down_right down down_left left up_left up up_right; do accepts --facing $facing; done
for technique in atlas texture uniform; do accepts --technique $technique; done
for mode in splat fragment vertex; do accepts --fog 000000ff --viewer 2,2,4,0.5 --fog-mode $mode; done
for form in text github; do accepts --strict --diagnostics $form; done
accepts --diagnostics json
