# A build script written against release 1.1. Never edit it: if it fails, a promise was broken.
# It gives every flag that 1.1 added, and runs as release 1's script does. wardrobe/ is tests/golden/format-1.1.

exits_with() {
  local wanted=$1 status=0
  shift
  "$@" || status=$?
  test $status = "$wanted"
}

mkdir -p json/{inspect,template,simulate,credits,atlas,compact,sheet} art/old
cp project/doll.png art
cp project/hat/red.png art/old
: > art/empty.png
printf '732507\n' > skin.hex
printf '67d1ab\n' > green.hex
spritepipe build wardrobe -o dressed.spak

for command in outfit credits 'palette shift' 'palette gradient'; do
  spritepipe $command -h
  spritepipe $command --help
done

# Reading art

reading='--color-key 732507 --split-slices --exclude old --keep-going --cache cache'
spritepipe build art -o art.spak $reading
spritepipe verify art.spak art $reading
exits_with 1 spritepipe build art -o art.spak
rm art/empty.png
spritepipe init art --color-key 732507 --split-slices
spritepipe build wardrobe/panel_strip2.png --grid auto -o strip.spak
spritepipe build project/doll.json --pivot slice:root -o rooted.spak
spritepipe inspect dressed.spak --all
spritepipe inspect dressed.spak --json > json/inspect/dressed.json
spritepipe inspect dressed.spak --template thrower
spritepipe report wardrobe --all

# Characters

for form in text json github; do
  common="--strict --diagnostics $form"
  test "$(spritepipe outfit dressed.spak --body doll --bare --wear hat/helm --dye hair=teal $common)" = 'doll;hat/helm;dye:hair=teal'
  spritepipe credits dressed.spak --body doll --bare --wear hair/long --dye hair=teal $common | grep MIT
  spritepipe palette shift skin.hex -o shifted_$form.hex --hue 120 $common
  spritepipe palette gradient skin.hex -o graded_$form.hex --color 000000 --color ffffff $common
done
spritepipe outfit dressed.spak --outfit sailor | grep teal
test "$(spritepipe outfit dressed.spak --random 3)" = 'doll;top/shirt;hair/long;hat/helm;dye:hair=teal'
spritepipe credits dressed.spak --random 3
spritepipe credits dressed.spak --outfit sailor --json > json/credits/sailor.json
spritepipe simulate dressed.spak --script duel.json > json/simulate/duel.jsonl

# Colours

spritepipe palette shift skin.hex --output pale.hex --entry 0 --saturation -50 --lightness 20
spritepipe palette gradient skin.hex --output graded.hex --entry 0 --color 000000 --color ffffff
spritepipe recolor project/doll.png -o nearest --nearest green.hex
spritepipe recolor project/doll.png -o tabled --table table.png

# render and export

scenes=('--body doll --bare' '--outfit sailor' '--random 3' '--outfit sailor --facing all' '--sprite doll --table table.png')
for number in "${!scenes[@]}"; do
  spritepipe render dressed.spak ${scenes[number]} -o scene$number.png
  spritepipe export dressed.spak ${scenes[number]} -o scene$number --as frames
done
spritepipe export dressed.spak -o json/sheet/grid --as grid --outfits '**' --unroll
spritepipe export dressed.spak -o json/sheet/random --as aseprite --random 1 --count 2
spritepipe export dressed.spak -o json/atlas --as atlas
spritepipe export dressed.spak -o json/compact --as atlas --compact
spritepipe export dressed.spak -o godot --as godot --outfits sailor
ls godot/sailor.{png,tres,tscn}
grep -q '"walk_left"' godot/sailor.tres
