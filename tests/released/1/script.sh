# A build script written against release 1. Never edit it: if it fails, a promise was broken.
# It gives every flag of every command, in each spelling and with each of its choices.
# It runs under `bash -eu` in a folder that holds inputs/ unpacked, tests/golden/format-1 as project/, and that
# project's pack as game.spak. JSON is left in json/KIND/, where its keys are compared with json-keys.json.

exits_with() {
  local wanted=$1 status=0
  shift
  "$@" || status=$?
  test $status = "$wanted"
}

mkdir -p json/{inspect,report,simulate,recolor,diff,diagnostics,atlas,sheet} hats run
cp project/hat/*.png hats
cp hats/red.png run/run_0.png
cp hats/blue.png run/run_1.png
printf '732507\n' > skin.hex
printf '67d1ab\n' > green.hex

# The program itself

spritepipe --version | grep '[0-9]\.[0-9]'
for form in man markdown bash zsh fish; do
  spritepipe --describe $form > described.txt
  grep -q recolor described.txt
done
for command in '' build inspect verify render init report simulate recolor palette export preview diff \
  'palette extract' 'palette convert' 'palette overlay' 'palette show'; do
  spritepipe $command -h
  spritepipe $command --help
done
exits_with 2 spritepipe build --no-such-flag
exits_with 1 spritepipe inspect absent.spak

# Flags that every command has

for form in text json github; do
  common="--strict --diagnostics $form"
  mkdir -p as_$form/art
  cp hats/red.png as_$form/art
  spritepipe $common inspect game.spak
  spritepipe build project -o as_$form/game.spak $common
  spritepipe inspect game.spak $common
  spritepipe verify game.spak project $common
  spritepipe render game.spak --sprite doll -o as_$form/doll.png $common
  spritepipe init as_$form/art $common
  spritepipe report project $common
  spritepipe simulate game.spak --script boxing.json $common
  spritepipe recolor hats -o as_$form/hats --map 721eea=010203 $common
  spritepipe palette extract hats -o as_$form/hats.gpl $common
  spritepipe palette convert skin.hex -o as_$form/skin.gpl $common
  spritepipe palette overlay skin.hex --color ffffff80 -o as_$form/pale.gpl $common
  spritepipe palette show skin.hex $common
  spritepipe export game.spak -o as_$form/frames --as frames $common
  spritepipe preview game.spak -o as_$form/game.html $common
  spritepipe diff game.spak game.spak $common
done

# build, verify and init

cutting='--grid 4x4 --margin 0 --spacing 0 --pivot 0.5,1'
filters='--include-layer * --exclude-layer legs --include-tag * --exclude-tag swing'
set -f
spritepipe build hats --output hats.spak $cutting --page-size 64 --no-fold -j 1 --depfile hats.d --header hats.hpp
grep -q red.png hats.d
grep -q red hats.hpp
spritepipe verify hats.spak hats $cutting --page-size 64 --no-fold -j 1
spritepipe build run -o run.spak --sequences --jobs 2
spritepipe verify run.spak run --sequences --jobs 2
spritepipe build project/doll.json -o torso.spak $filters
spritepipe verify torso.spak project/doll.json $filters
exits_with 1 spritepipe verify torso.spak project/doll.json
cp -r hats new_hats
cp -r run new_run
mkdir new_doll
cp project/doll.json project/doll.png new_doll
spritepipe init new_hats $cutting -j 1
spritepipe init new_run --sequences --jobs 2
spritepipe init new_doll
spritepipe init new_doll --force $filters
spritepipe build new_doll/spritepipe.json -o new_doll.spak
set +f

spritepipe build project -o watched.spak --watch &
watching=$!
while [ ! -s watched.spak ]; do
  kill -0 $watching
  sleep 0.05
done
kill $watching
wait $watching || true

# render and export

scenes=(
  '--sprite doll --layer torso --palette skin/green'
  '--body doll --wear hat/red=flash --dye skin=green'
  '--sprite doll --map 732507=67d1ab'
  '--sprite doll --from skin.hex --to green.hex'
  '--sprite hat/red --before hats/red.png --after hats/blue.png'
)
for facing in right down_right down down_left left up_left up up_right; do scenes+=("--body doll --facing $facing"); done
for number in "${!scenes[@]}"; do
  spritepipe render game.spak ${scenes[number]} -o scene$number.png
  spritepipe export game.spak ${scenes[number]} -o scene$number --as frames --name scene
done
cmp scene2.png scene3.png
spritepipe render game.spak --sprite doll --frame 2 --scale 3 --output frame.png
spritepipe render game.spak --sprite doll --clip walk --at 60 --scale 3 -o at.png
cmp frame.png at.png
spritepipe render game.spak --sprite doll --columns 2 -o columns.png
spritepipe render game.spak --sprite doll --clip walk -o walk.gif

spritepipe build marked.json pebble.aseprite project/fan.aseprite -o marked.spak
for pack in game marked; do
  spritepipe export $pack.spak --output json/atlas/$pack --as atlas -j 1
  spritepipe export $pack.spak -o json/sheet/$pack --as aseprite --jobs 2
done

# recolor

spritepipe recolor hats/red.png --output painted --map 721eea=010203 --rect 0,0,2,1 -j 1 --contact-sheet contact.png
spritepipe recolor project/doll.png -o greened --from skin.hex --to green.hex --jobs 2 --json > json/recolor/to.json
spritepipe recolor hats/red.png -o blued --before hats/red.png --after hats/blue.png
spritepipe recolor project/fan.aseprite -o fans --map 61a7fd=010203 --layer '*'
spritepipe recolor hats --map 721eeb=010203 --map 010101=020202 --dry-run --json > json/recolor/near.json
spritepipe recolor hats --map 721eeb=010203 --tolerance 2 --dry-run --json > json/recolor/snapped.json
cp hats/red.png changed.png
spritepipe recolor changed.png --in-place --map 721eea=010203
exits_with 1 cmp changed.png hats/red.png

# palette

for order in first brightness pixels; do spritepipe palette extract hats --sort $order --output $order.gpl; done
for extension in gpl pal hex txt act ase png; do
  spritepipe palette convert green.hex --output converted.$extension
  spritepipe palette show converted.$extension > shown.txt
  grep -qi 67d1ab shown.txt
done
spritepipe palette overlay skin.hex --color ffffffff --entry 0 --output white.hex
grep -qi ffffff white.hex
for when in auto always never; do spritepipe palette show skin.hex --swatches $when; done

# inspect, report, preview and simulate

mkdir kin
cp project/doll.png kin/doll.png
spritepipe recolor project/doll.png -o kin/near --map 732507=transparent --rect 1,5,1,1
spritepipe build kin --no-fold -o kin.spak
for pack in game marked kin; do spritepipe inspect $pack.spak --json > json/inspect/$pack.json; done
spritepipe inspect game.spak --pages pages
spritepipe report project/spritepipe.json --json -j 1 > json/report/game.json
spritepipe report project --jobs 2
spritepipe preview game.spak --output game.html
spritepipe build archers.json -o archers.spak
spritepipe simulate game.spak --script boxing.json --gif boxing.gif --scale 1 > json/simulate/boxing.jsonl
spritepipe simulate archers.spak --script archery.json > json/simulate/archery.jsonl

# diff

cp -r project edited
spritepipe recolor edited/doll.png --in-place --map 732507=010203 --rect 0,4,4,4
spritepipe recolor edited/doll.png --in-place --map 62ae1a=transparent
spritepipe recolor edited/hat/red.png --in-place --map 721eea=010203
sed 's/"duration": 40/"duration": 40.5/; s/"name": "root"/"name": "base"/' project/doll.json > edited/doll.json
rm edited/fan.aseprite
sed 's/"fan.aseprite", //' project/spritepipe.json > edited/spritepipe.json
spritepipe build edited -o edited.spak
exits_with 1 spritepipe diff game.spak edited.spak --json -o changes.png -j 1 > json/diff/there.json
spritepipe diff edited.spak game.spak --json --output back.png --exit-zero --jobs 2 > json/diff/back.json

# Diagnostics

printf '{"sources": [' > cut_short.json
printf '{"sources": ["project/doll.json"], "bodys": {}}' > misspelt.json
for file in cut_short.json misspelt.json absent.png; do
  exits_with 1 spritepipe build $file -o bad.spak --diagnostics json 2> json/diagnostics/$file.json
done
