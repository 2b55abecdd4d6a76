# English impression terms. Levels run from 1 (very far from the axis) through 3 (even) to 5
# (very close) and are model-labelled. The first axis is the word's main meaning; `also` lists
# other spellings. Forms in -er, -est, -ly, -ness, -ish and plurals come from rules.

# The axes' own words and their opposites
complex: {complex: 5, soft: 1, strong: 1}
simple: {complex: 1, soft: 3, strong: 3}
bright: {bright: 4.8}
dark: {bright: 1.2}
soft: {soft: 4.8}
hard: {soft: 1.2}
warm: {warm: 4.8}
cold: {warm: 1.2}
light: {light: 4.8}
heavy: {light: 1.2}
vague: {vague: 4.8}
distinct: {vague: 1.2}
strong: {strong: 4.8}
weak: {strong: 1.2}
energetic: {energetic: 4.8}
delight: {delight: 4.8, bright: 4.7, energetic: 4.3, warm: 4.2}
sadness: {sadness: 4.8, bright: 1.6, energetic: 1.5, strong: 1.9}
terror: {terror: 4.8, bright: 1.3, strong: 4.5, warm: 1.7}
stability: {stability: 4.8, energetic: 1.7, complex: 1.7}
unstable: {stability: 1.2, energetic: 4, complex: 4.2, strong: 2}
anger: {anger: 4.8, strong: 4.7, energetic: 4.5, soft: 1.4}
eerie: {eerie: 4.8, bright: 1.5, vague: 4.3, warm: 1.6}
refreshing: {refreshing: 4.8, bright: 4.5, light: 4.4, warm: 1.9}
complexity: {complex: 4.8, soft: 1.2, strong: 1.2}
simplicity: {complex: 1.2, soft: 3, strong: 3}
warmth: {warm: 4.8}
strength: {strong: 4.8}
energy: {energetic: 4.8}

# Shape and line
round: {soft: 5, complex: 1, strong: 1}
square: {soft: 1, complex: 1, strong: 5}
spiky: {soft: 1.2, strong: 4.3, energetic: 4.2, complex: 4, also: [spikey]}
pointed: {soft: 1.2, strong: 4.1, vague: 1.5, energetic: 3.8}
pointy: {soft: 1.2, strong: 3.8, light: 3.8, energetic: 3.8}
sharp: {soft: 1.2, vague: 1.2, strong: 4.3, energetic: 4.1}
jagged: {soft: 1.2, complex: 4.2, strong: 4.3, energetic: 4.1}
angular: {soft: 1.2, strong: 4.1, vague: 1.5}
curved: {soft: 4.6, complex: 2, strong: 2.2}
curvy: {soft: 4.7, energetic: 3.6, strong: 2.3}
wavy: {soft: 4.5, complex: 3.6, energetic: 3.6, strong: 2.1}
straight: {complex: 1.2, soft: 1.7, vague: 1.4, strong: 3.8}
flat: {complex: 1.3, energetic: 1.6, strong: 2.2}
rounded: {soft: 4.7, complex: 1.5, strong: 1.7}
circular: {soft: 4.7, complex: 1.2, strong: 1.8}
oval: {soft: 4.6, complex: 1.3, strong: 1.8, energetic: 2.2}
elliptical: {soft: 4.4, complex: 1.5, strong: 2}
spherical: {soft: 4.5, complex: 1.2, light: 2.2}
globular: {soft: 4.5, complex: 1.5, light: 1.9}
bulbous: {soft: 4.5, light: 1.7, complex: 1.8}
bulging: {soft: 4.2, light: 1.7, strong: 3.9}
domed: {soft: 4.3, complex: 1.5, light: 2.2}
arched: {soft: 4.2, complex: 1.7, strong: 3.5}
convex: {soft: 4.2, complex: 1.5, light: 2.3}
concave: {soft: 4, light: 4, complex: 1.7, strong: 2.1}
cylindrical: {complex: 1.5, soft: 3.8, light: 2.2}
tubular: {complex: 1.6, soft: 4, light: 3.9}
conical: {soft: 1.7, complex: 1.5, vague: 1.7}
rectangular: {soft: 1.3, complex: 1.2, strong: 4.4, energetic: 2}
oblong: {complex: 1.4, soft: 2.3, energetic: 2.1}
triangular: {soft: 1.2, complex: 1.5, strong: 4.1, energetic: 3.8}
hexagonal: {soft: 1.5, complex: 2.5, vague: 1.5, strong: 3.8}
octagonal: {soft: 1.7, complex: 2.7, vague: 1.5, strong: 3.9}
polygonal: {soft: 1.3, complex: 3.6, vague: 1.5}
cubic: {soft: 1.3, complex: 1.5, strong: 4.3, light: 1.7}
boxy: {soft: 1.4, complex: 1.5, strong: 4.1, light: 1.9}
blocky: {soft: 1.3, light: 1.5, strong: 4.3, complex: 1.7}
geometric: {soft: 1.5, vague: 1.3, complex: 2.3, energetic: 2.4}
faceted: {soft: 1.3, complex: 4.2, vague: 1.5}
spiked: {soft: 1.2, strong: 4.5, complex: 3.9, energetic: 4}
spiny: {soft: 1.2, complex: 4.2, strong: 3.9, light: 3.7}
thorny: {soft: 1.2, complex: 4.3, strong: 4.2}
barbed: {soft: 1.2, strong: 4.4, complex: 4.1, anger: 3.9}
serrated: {soft: 1.2, complex: 4, strong: 4.1, vague: 1.6}
toothed: {soft: 1.3, complex: 3.9, strong: 3.9}
zigzag: {soft: 1.2, energetic: 4.4, complex: 3.9, strong: 4, also: [zig-zag]}
forked: {soft: 1.6, complex: 3.8, light: 3.8}
tapered: {soft: 2, light: 4.1, complex: 1.8}
blunt: {soft: 2.4, light: 1.8, strong: 3.8, complex: 1.7, energetic: 2.1}
curly: {soft: 4.5, complex: 4.2, energetic: 3.9, light: 4}
curled: {soft: 4.4, complex: 3.7, strong: 2.1}
coiled: {complex: 4.1, soft: 4, energetic: 3.6}
spiral: {complex: 4.1, soft: 4.3, energetic: 4}
swirly: {soft: 4.5, complex: 4.3, energetic: 4.1, vague: 3.7}
winding: {soft: 4.2, complex: 4.1, energetic: 2.7}
twisted: {complex: 4.4, soft: 2.2, stability: 1.7, eerie: 3.9}
twisty: {complex: 4.3, soft: 3.8, energetic: 4}
squiggly: {soft: 4.3, complex: 4.2, energetic: 4.1, light: 4.2, strong: 1.8}
wiggly: {soft: 4.4, energetic: 4.3, complex: 3.8, strong: 1.8}
sinuous: {soft: 4.5, complex: 3.7, energetic: 2.5}
undulating: {soft: 4.5, energetic: 3, complex: 3.5, light: 2.5}
scalloped: {soft: 4.3, complex: 3.8, light: 3.9}
crooked: {soft: 1.8, complex: 3.9, stability: 1.7, strong: 2.3}
bent: {soft: 2.3, complex: 3.3, stability: 2, strong: 2}
warped: {complex: 4, stability: 1.5, eerie: 4.1, vague: 3.9}
deformed: {complex: 4.1, eerie: 4.2, stability: 1.6, bright: 2}
misshapen: {complex: 4, stability: 1.7, vague: 3.9, eerie: 3.8}
lopsided: {stability: 1.5, complex: 3.7, strong: 2}
slanted: {energetic: 4, soft: 2, stability: 2}
tilted: {stability: 1.8, energetic: 3.8, complex: 2}
diagonal: {energetic: 4.1, soft: 1.7, complex: 1.7}
horizontal: {complex: 1.3, energetic: 1.5, stability: 4.5}
vertical: {complex: 1.4, strong: 4, soft: 1.9}
upright: {strong: 4, soft: 1.8, complex: 1.7, stability: 4.2}
linear: {complex: 1.3, soft: 1.7, light: 4.1, vague: 1.5}
steep: {soft: 1.6, strong: 4.2, energetic: 4}
elongated: {light: 4, complex: 1.7, strong: 2.2}
streamlined: {complex: 1.5, soft: 4.1, energetic: 4.2, light: 4.2}
organic: {soft: 4.5, warm: 4.1, complex: 3.8}
shapeless: {vague: 4.7, soft: 4.3, strong: 1.7}
amorphous: {vague: 4.8, soft: 4.4, strong: 1.8, eerie: 3.7}
blobby: {soft: 4.7, vague: 4, light: 2.1, complex: 1.9}
branching: {complex: 4.3, light: 3.9, energetic: 3.6}
radial: {energetic: 4, complex: 3.7, vague: 1.8}
concentric: {complex: 3.6, soft: 4.2, stability: 4.1}
contoured: {soft: 4.2, complex: 3.3, vague: 1.9}
rotund: {soft: 4.5, light: 1.5, complex: 1.5}
squat: {light: 1.7, strong: 3.8, energetic: 1.8}
curving: {soft: 4.5, complex: 2.1, energetic: 3}
looped: {soft: 4.3, complex: 3.9, energetic: 3.7}
sloping: {soft: 3.7, complex: 1.7, stability: 2.2}
spiralling: {complex: 4.2, energetic: 4.3, soft: 4.1, stability: 1.9, also: [spiraling]}
arching: {soft: 4.2, complex: 1.9, energetic: 3, light: 3.8}
bowed: {soft: 4, complex: 1.9, strong: 2.3, energetic: 2}
bevelled: {soft: 2.2, complex: 2.4, vague: 1.7, also: [beveled]}
chiselled: {soft: 1.4, vague: 1.3, strong: 4.3, also: [chiseled]}
crescent-shaped: {soft: 4.1, light: 4.1, complex: 1.8}
dented: {soft: 2, complex: 3.8, strong: 2.2, stability: 2}
flared: {energetic: 3.9, soft: 3.6, light: 3.9, strong: 3.6}
flattened: {complex: 1.5, energetic: 1.6, strong: 2.1}
fluted: {complex: 4, soft: 3.6, light: 3.9, energetic: 2.2}
hooked: {soft: 1.6, strong: 3.9, complex: 3.5}
humped: {soft: 4, light: 1.9, complex: 2.3}
indented: {soft: 2, complex: 3.8, vague: 1.9}
interlocking: {complex: 4.5, stability: 4.2, strong: 3.8, soft: 2.1}
intertwined: {complex: 4.6, soft: 4.1, energetic: 3.3}
kinked: {soft: 1.7, complex: 4, energetic: 3.6, stability: 1.9}
lobed: {soft: 4.3, complex: 3.6, strong: 2.1}
meandering: {soft: 4.3, complex: 4, energetic: 1.8, vague: 3.9}
notched: {soft: 1.6, complex: 3.8, vague: 1.7, strong: 3.5}
pronged: {soft: 1.3, strong: 4, complex: 3.6}
protruding: {soft: 1.8, strong: 4, energetic: 3.7}
serpentine: {soft: 4.3, complex: 4.2, energetic: 3.3, eerie: 3.6}
skewed: {stability: 1.7, soft: 2.1, complex: 3.6, energetic: 3.6}
sunken: {light: 1.7, bright: 1.7, energetic: 1.5, strong: 2}
tapering: {light: 4.2, soft: 2.3, strong: 2.1, complex: 1.8}
contorted: {complex: 4.5, stability: 1.5, strong: 4, soft: 1.9}
convoluted: {complex: 4.8, vague: 4, light: 2}
pudgy: {soft: 4.5, light: 1.8, strong: 2, energetic: 1.9}
willowy: {light: 4.5, soft: 4.4, strong: 1.7, energetic: 2.2}
gangly: {light: 4.2, strong: 1.7, stability: 1.8, soft: 2.2}

# Fill and stroke
outline: {light: 4.8, strong: 1.6}
hollow: {light: 4.8, strong: 1.7}
filled: {light: 1.2, strong: 4.5}
solid: {light: 1.2, strong: 4.7, soft: 1.5}
thick: {light: 1.4, strong: 4.3}
thin: {light: 4.7, strong: 1.6}
bold: {strong: 4.7, light: 1.6, vague: 1.4, energetic: 4.2}
outlined: {light: 4.8, strong: 1.7, vague: 1.7}
unfilled: {light: 4.8, strong: 1.5}
line-art: {light: 4.8, strong: 1.6, vague: 1.7}
wireframe: {light: 4.8, strong: 1.6, complex: 3.9, soft: 1.9}
filled-in: {light: 1.2, strong: 4.5}
silhouetted: {light: 1.3, strong: 4.2, complex: 1.7}
hairline: {light: 4.8, strong: 1.2, vague: 2}
fine: {light: 4.5, strong: 1.7, complex: 3.8, soft: 3.9}
empty: {light: 4.6, complex: 1.3, strong: 1.6, energetic: 1.5}
blank: {complex: 1.2, energetic: 1.5, light: 4.3, strong: 1.7}
full: {light: 1.6, strong: 4.2}
dense: {light: 1.4, complex: 4.3, strong: 4.3}
sparse: {light: 4.5, complex: 1.5, strong: 1.7, energetic: 1.7}

# Size and weight
big: {strong: 4.5, light: 1.5}
small: {light: 4.4, strong: 1.7}
large: {strong: 4.3, light: 1.6}
tiny: {light: 4.7, strong: 1.3}
huge: {strong: 4.7, light: 1.2}
enormous: {strong: 4.7, light: 1.2, energetic: 2.4}
giant: {strong: 4.7, light: 1.3}
gigantic: {strong: 4.8, light: 1.2}
massive: {light: 1.2, strong: 4.8, energetic: 2.2}
colossal: {strong: 4.8, light: 1.2, energetic: 2.3}
immense: {strong: 4.7, light: 1.3, vague: 3.6}
vast: {strong: 4.3, energetic: 1.9, complex: 1.8, vague: 3.8}
mammoth: {light: 1.2, strong: 4.7, energetic: 2}
towering: {strong: 4.6, light: 1.6, soft: 1.9}
tall: {strong: 4, light: 3.3, soft: 2.3}
wide: {strong: 3.9, light: 2, energetic: 2.3}
broad: {strong: 4, light: 1.8, complex: 2}
narrow: {light: 4.2, strong: 1.9, soft: 2.2}
spacious: {light: 4.2, complex: 1.7, stability: 4.2, refreshing: 4}
cramped: {light: 1.9, complex: 4.1, stability: 1.9, bright: 2.1}
compact: {complex: 1.8, light: 3.6, soft: 2.1, strong: 3.5}
miniature: {light: 4.6, strong: 1.5, complex: 3.6}
mini: {light: 4.5, strong: 1.5, energetic: 3.6}
teeny: {light: 4.8, strong: 1.2, soft: 3.9}
petite: {light: 4.5, strong: 1.6, soft: 4}
microscopic: {light: 4.8, strong: 1.2, vague: 3.9}
puny: {strong: 1.2, light: 4.5, energetic: 1.9}
slim: {light: 4.5, strong: 2, complex: 1.8}
slender: {light: 4.5, strong: 1.8, soft: 3.9}
skinny: {light: 4.6, strong: 1.5, soft: 2}
lean: {light: 4.2, soft: 1.9, strong: 3.6}
lanky: {light: 4.3, strong: 1.8, energetic: 2.2}
scrawny: {strong: 1.3, light: 4.5, soft: 1.8}
spindly: {light: 4.7, strong: 1.3, soft: 2}
bony: {soft: 1.3, light: 4.2, strong: 1.9}
wiry: {soft: 1.7, light: 4.3, strong: 3.8}
fat: {light: 1.3, soft: 4.3, strong: 3.8, energetic: 1.8}
chubby: {soft: 4.7, light: 1.7, warm: 4.1, strong: 2.3}
plump: {soft: 4.7, light: 1.8, warm: 4}
chunky: {light: 1.4, strong: 4.3, soft: 2.2, complex: 1.9}
stout: {light: 1.5, strong: 4.2, energetic: 2.2}
stocky: {light: 1.5, strong: 4.3, soft: 2}
stubby: {light: 2, complex: 1.7, soft: 3.7, strong: 2.5}
bulky: {light: 1.3, strong: 4.2, energetic: 1.8}
hefty: {light: 1.3, strong: 4.4, soft: 2.1}
weighty: {light: 1.2, strong: 4.3, energetic: 1.8}
leaden: {light: 1.2, energetic: 1.3, bright: 1.6, soft: 1.8}
ponderous: {light: 1.2, energetic: 1.3, strong: 4}
swollen: {light: 1.7, soft: 4.1, warm: 3.9}
bloated: {light: 1.5, soft: 4.1, energetic: 1.7}
weightless: {light: 4.8, strong: 1.3, soft: 4.3, energetic: 2}
lightweight: {light: 4.8, strong: 1.8}
airy: {light: 4.7, soft: 4.4, bright: 4.2, strong: 1.6, refreshing: 4.3}
buoyant: {light: 4.7, energetic: 4.2, delight: 4.3, bright: 4.3}
shallow: {light: 4.3, strong: 1.7, complex: 1.7}
gargantuan: {strong: 4.8, light: 1.2, complex: 3.6}
jumbo: {light: 1.3, strong: 4.4, delight: 3.8}
oversized: {light: 1.5, strong: 4.2, stability: 2.2}
minuscule: {light: 4.8, strong: 1.2, also: [miniscule]}
wee: {light: 4.6, strong: 1.5, soft: 4}
gaunt: {strong: 1.5, light: 4.3, soft: 1.5, bright: 1.9}
muscular: {strong: 4.7, light: 1.6, soft: 1.7, energetic: 4.2}
burly: {strong: 4.5, light: 1.4, soft: 1.8}

# Texture
smooth: {soft: 5, complex: 1, strong: 1}
rough: {soft: 1, complex: 3, strong: 3}
fluffy: {soft: 4.8, light: 4.7, warm: 4.2, vague: 4, strong: 1.6, energetic: 2.1}
fuzzy: {vague: 4.5, soft: 4.5, warm: 3.9, strong: 1.9}
silky: {soft: 4.8, light: 4.3, complex: 1.6, strong: 1.7, energetic: 2}
bumpy: {soft: 1.9, complex: 4.1, energetic: 3.8}
furry: {soft: 4.7, warm: 4.4, vague: 3.7, complex: 3.6}
hairy: {complex: 4.1, soft: 3.8, warm: 3.9}
shaggy: {soft: 4.2, complex: 4.3, warm: 4, vague: 3.8}
woolly: {soft: 4.6, warm: 4.5, vague: 4.1, also: [wooly]}
fleecy: {soft: 4.8, warm: 4.5, light: 4.3, strong: 1.7}
downy: {soft: 4.8, light: 4.7, strong: 1.3, warm: 4.1}
feathery: {light: 4.8, soft: 4.7, strong: 1.4}
cottony: {soft: 4.8, light: 4.5, vague: 3.9, strong: 1.6}
velvety: {soft: 4.8, warm: 4.2, strong: 2, energetic: 1.7, light: 2.4}
satiny: {soft: 4.6, bright: 4.2, complex: 1.6, energetic: 2}
silken: {soft: 4.7, light: 4.4, strong: 1.7, bright: 3.9}
plush: {soft: 4.8, warm: 4.3, light: 2.3, energetic: 1.8}
puffy: {soft: 4.7, light: 4.3, vague: 3.7, strong: 1.8}
pillowy: {soft: 4.8, light: 4.1, energetic: 1.5, strong: 1.6}
cushioned: {soft: 4.7, strong: 1.9, stability: 4.2, energetic: 1.7}
padded: {soft: 4.5, light: 2.3, strong: 2.1, vague: 3.7}
cuddly: {soft: 4.8, warm: 4.7, strong: 1.7, delight: 4.2, stability: 4.3}
sleek: {soft: 3.9, complex: 1.5, bright: 3.9, vague: 1.6, warm: 2.1}
slick: {soft: 3.9, bright: 4, complex: 1.7, energetic: 3.8}
slippery: {soft: 4.1, warm: 1.9, energetic: 3.8, stability: 1.7}
polished: {bright: 4.3, complex: 1.7, soft: 2.4, vague: 1.5}
glassy: {soft: 1.5, bright: 4.3, warm: 1.6, vague: 1.6, light: 4}
waxy: {soft: 3.7, energetic: 1.8, complex: 1.8, bright: 3.5}
leathery: {soft: 2, strong: 3.9, light: 2.1, warm: 3.6}
rubbery: {soft: 4, energetic: 3.7, light: 2.4}
papery: {light: 4.6, strong: 1.5, soft: 2.4}
coarse: {soft: 1.4, strong: 3.9, complex: 3.8, light: 2.1}
gritty: {soft: 1.4, strong: 4.1, complex: 4, bright: 2}
grainy: {complex: 4, soft: 1.9, vague: 4.1}
granular: {complex: 4.2, soft: 2, light: 3.7}
sandy: {soft: 1.9, warm: 3.9, light: 3.8, complex: 3.6}
gravelly: {soft: 1.4, light: 1.7, strong: 4, complex: 3.9}
pebbly: {soft: 1.7, complex: 4, light: 2.4}
rocky: {soft: 1.2, strong: 4.3, light: 1.5, complex: 3.8}
stony: {soft: 1.2, warm: 1.7, light: 1.5, strong: 4.2, energetic: 1.6}
craggy: {soft: 1.2, strong: 4.4, complex: 4.2, light: 1.6}
rugged: {soft: 1.3, strong: 4.5, light: 1.7, complex: 3.7}
ragged: {soft: 1.7, complex: 4.2, strong: 2.2, stability: 1.9}
uneven: {complex: 4, soft: 1.9, stability: 1.8}
lumpy: {complex: 3.8, soft: 3.3, light: 1.9, energetic: 2.1}
knobbly: {soft: 1.7, complex: 4, light: 2.2, also: [knobby]}
gnarled: {soft: 1.4, complex: 4.4, strong: 3.9, bright: 2}
ridged: {soft: 1.7, complex: 3.8, vague: 1.8}
ribbed: {complex: 3.7, soft: 2, vague: 1.8}
grooved: {soft: 1.8, complex: 3.7, vague: 1.9}
corrugated: {soft: 1.6, complex: 3.9, strong: 3.7}
textured: {complex: 4.1, soft: 2.2}
embossed: {complex: 3.8, soft: 1.9, vague: 1.9}
pitted: {soft: 1.7, complex: 4.1, bright: 2.2}
porous: {light: 4.2, complex: 4, strong: 2}
scaly: {soft: 1.6, complex: 4.1, warm: 1.9, eerie: 3.7}
crusty: {soft: 1.5, complex: 3.7, bright: 2.3}
flaky: {light: 4.3, strong: 1.6, soft: 2.3, complex: 3.7}
powdery: {light: 4.5, soft: 4.3, vague: 4.1, strong: 1.5}
chalky: {soft: 2.2, light: 4, vague: 3.8, bright: 4, strong: 2}
crumbly: {strong: 1.5, soft: 2.7, light: 4, complex: 3.8}
wrinkled: {complex: 4.2, soft: 2.5, strong: 1.9, energetic: 1.8}
wrinkly: {complex: 4.1, soft: 3.6, strong: 1.9}
crinkly: {complex: 4.2, light: 4.3, soft: 2.1, energetic: 3.7}
crumpled: {complex: 4.3, strong: 1.8, soft: 2.4, stability: 2}
creased: {complex: 3.8, soft: 2, strong: 2.3}
bristly: {soft: 1.3, complex: 4, strong: 3.8}
stubbly: {soft: 1.6, complex: 3.7, strong: 2.7}
prickly: {soft: 1.2, complex: 4, strong: 3.7, energetic: 3.8, anger: 3.7}
scratchy: {soft: 1.5, complex: 3.9, energetic: 3.7, light: 3.8}
abrasive: {soft: 1.2, strong: 4.4, anger: 4.1, energetic: 4}
frizzy: {complex: 4.4, light: 4.2, soft: 2.7, energetic: 3.9}
fibrous: {complex: 4.1, soft: 2.2, light: 3.7}
stringy: {light: 4.1, complex: 3.9, strong: 1.9}
wooden: {soft: 1.6, warm: 4, energetic: 2, complex: 1.9}
woody: {warm: 4.2, soft: 2, light: 2.3, stability: 4}
steely: {soft: 1.2, warm: 1.3, strong: 4.6, vague: 1.5}
bristling: {soft: 1.3, strong: 4.2, complex: 4.1, anger: 3.8}
knotty: {complex: 4.2, soft: 1.7, strong: 3.7}
splintered: {soft: 1.2, complex: 4.3, stability: 1.8}
frayed: {complex: 4.1, strong: 1.7, soft: 3, stability: 1.9}
shrivelled: {strong: 1.5, complex: 4, energetic: 1.5, soft: 2.2, also: [shriveled]}
fleshy: {soft: 4.4, light: 1.9, warm: 4.1}
pulpy: {soft: 4.4, complex: 3.7, light: 2.3}
mossy: {soft: 4.5, warm: 2.3, bright: 2.1, energetic: 1.6}
grassy: {refreshing: 4.3, soft: 4, bright: 3.9}
leafy: {refreshing: 4.3, complex: 4.1, soft: 4, bright: 3.8}
plastic: {soft: 2, light: 4.2, warm: 2.1, bright: 3.9}
blistered: {complex: 4.1, soft: 2.2, warm: 4.1, strong: 3}
brushed: {soft: 3.6, complex: 2.1, bright: 3.6, vague: 3.7}
calloused: {soft: 1.5, strong: 4, light: 2.1, also: [callused]}
chapped: {soft: 1.8, strong: 2.1, warm: 2, complex: 3.7}
chipped: {soft: 1.7, complex: 3.8, strong: 2.2, stability: 2}
crinkled: {complex: 4.2, soft: 2.3, light: 4.2, strong: 2}
dimpled: {soft: 4.2, complex: 3.6, strong: 2}
encrusted: {complex: 4.4, soft: 1.5, light: 1.7, strong: 3.8}
etched: {vague: 1.5, soft: 1.7, complex: 4.1, light: 3.9}
flinty: {soft: 1.3, warm: 1.7, strong: 4.2}
furrowed: {complex: 4, soft: 2, light: 2.1, bright: 2.1}
gauzy: {light: 4.7, vague: 4.4, soft: 4.5, strong: 1.3}
filmy: {light: 4.7, vague: 4.3, strong: 1.4, soft: 4.2}
gossamer: {light: 4.8, strong: 1.2, soft: 4.5, vague: 4.1}
lacquered: {bright: 4.2, soft: 2.3, complex: 1.6, vague: 1.6}
matted: {complex: 4.3, soft: 3.3, light: 2, bright: 2}
perforated: {light: 4.3, complex: 4, strong: 2, soft: 2.2}
pleated: {complex: 3.9, soft: 3.3, stability: 4, vague: 1.8}
pockmarked: {complex: 4.3, soft: 1.7, bright: 2, also: [pocked]}
puckered: {complex: 4, soft: 3, strong: 2.1, energetic: 2.2}
quilted: {soft: 4.5, warm: 4.4, complex: 3.6, stability: 4.3}
ruffled: {complex: 4.2, soft: 4.2, light: 4.2, energetic: 3.7}
rumpled: {complex: 4, soft: 4, strong: 1.9, energetic: 2}
scuffed: {soft: 2, bright: 2.1, complex: 3.6, strong: 2.3}
scarred: {soft: 1.7, complex: 3.9, strong: 3.9, bright: 1.9}
tufted: {soft: 4.4, complex: 3.8, light: 4.1, warm: 3.9}
veined: {complex: 4.3, light: 4, strong: 2.2}
warty: {complex: 4.1, soft: 2.1, bright: 1.9, light: 2.1}
bushy: {complex: 4.2, soft: 4, light: 2.3, strong: 3.5}
corroded: {soft: 1.8, bright: 1.7, complex: 4.1, strong: 2}
eroded: {strong: 1.9, complex: 3.8, vague: 3.9, energetic: 1.6}
charred: {bright: 1.3, warm: 4.2, soft: 1.8, energetic: 1.7}

# Light and shine
shiny: {bright: 4.7, soft: 2, vague: 1.7, energetic: 3.9}
sparkling: {bright: 4.8, light: 4.5, energetic: 4.3, refreshing: 4.5, delight: 4.3}
sparkly: {bright: 4.7, light: 4.5, energetic: 4.4, complex: 4, delight: 4.5}
glowing: {bright: 4.5, warm: 4.4, soft: 4.2, vague: 3.8}
dim: {bright: 1.6, strong: 1.7, vague: 4.2, energetic: 1.7}
dull: {bright: 1.8, energetic: 1.5, vague: 4, strong: 1.9}
brilliant: {bright: 4.8, strong: 4.3, energetic: 4.3, vague: 1.5}
radiant: {bright: 4.8, warm: 4.4, energetic: 4.2, delight: 4.5}
luminous: {bright: 4.7, light: 4.3, soft: 3.9, vague: 3.5}
dazzling: {bright: 4.8, strong: 4.5, energetic: 4.5}
blinding: {bright: 4.8, strong: 4.8, soft: 1.6, energetic: 4.3}
glaring: {bright: 4.7, strong: 4.5, soft: 1.5, anger: 3.8}
gleaming: {bright: 4.7, vague: 1.7, soft: 2.2, energetic: 3.7}
shining: {bright: 4.8, energetic: 4, strong: 3.9, delight: 4.1}
glittering: {bright: 4.7, complex: 4.2, energetic: 4.3, light: 4.3}
glittery: {bright: 4.7, complex: 4.3, energetic: 4.3, light: 4.3, delight: 4.3}
glistening: {bright: 4.5, light: 4.1, warm: 2.2, refreshing: 4}
glinting: {bright: 4.4, soft: 1.7, light: 4.2, vague: 1.7}
shimmering: {bright: 4.5, light: 4.5, vague: 4, soft: 4.1, energetic: 3.6}
glimmering: {bright: 4, strong: 1.7, vague: 4.2, light: 4.3}
twinkling: {bright: 4.5, light: 4.7, energetic: 3.9, strong: 1.8, delight: 4.2}
flickering: {stability: 1.7, energetic: 4, vague: 4, strong: 1.9, light: 4.2}
flashing: {bright: 4.6, energetic: 4.6, strong: 4.3, soft: 1.8}
blinking: {energetic: 4.1, bright: 4.2, vague: 1.9, light: 3.9}
strobing: {energetic: 4.8, bright: 4.5, strong: 4.4, stability: 1.5}
glossy: {bright: 4.4, soft: 3.8, complex: 1.7, vague: 1.7}
lustrous: {bright: 4.4, soft: 4, strong: 3.6}
iridescent: {bright: 4.5, complex: 4.3, vague: 3.8, light: 4.2}
pearly: {bright: 4.4, soft: 4.2, light: 4.1, strong: 2}
reflective: {bright: 4.2, warm: 2, energetic: 1.9, soft: 2.2}
fluorescent: {bright: 4.7, warm: 1.9, energetic: 4.2, strong: 4.1}
neon: {bright: 4.7, energetic: 4.5, strong: 4.3, warm: 2.3}
incandescent: {bright: 4.8, warm: 4.7, strong: 4.4}
illuminated: {bright: 4.6, vague: 1.7, warm: 3.8}
lit: {bright: 4.5, warm: 4, energetic: 3.7}
sunny: {bright: 4.8, warm: 4.5, delight: 4.5, energetic: 4.2}
sunlit: {bright: 4.7, warm: 4.4, stability: 4.1, refreshing: 4}
moonlit: {bright: 2.3, warm: 1.7, energetic: 1.5, stability: 4.2, soft: 4}
starry: {bright: 3.9, light: 4.3, complex: 3.9, warm: 2.1, energetic: 2.1}
candlelit: {warm: 4.5, bright: 2.3, soft: 4.3, energetic: 1.5, stability: 4.3}
matte: {bright: 2.1, energetic: 1.7, soft: 3.7, complex: 1.8, also: [matt]}
shadowy: {bright: 1.4, vague: 4.4, eerie: 4.2, warm: 1.9}
shady: {bright: 1.7, warm: 1.9, vague: 3.9, eerie: 3.6}
shaded: {bright: 1.9, vague: 3.7, energetic: 2}
dusky: {bright: 1.7, vague: 4.1, energetic: 1.7, warm: 3.5}
murky: {bright: 1.4, vague: 4.5, light: 1.7, eerie: 4}
dingy: {bright: 1.6, energetic: 1.7, refreshing: 1.3, vague: 3.8}
unlit: {bright: 1.2, energetic: 1.7, vague: 3.9}
pitch-black: {bright: 1.2, light: 1.5, strong: 4.3, terror: 4}
inky: {bright: 1.2, light: 1.7, strong: 4}
overcast: {bright: 1.8, vague: 4.2, energetic: 1.6, sadness: 3.8}
aglow: {bright: 4.5, warm: 4.5, soft: 4.3, energetic: 2.4}
beaming: {bright: 4.7, delight: 4.6, warm: 4.4, energetic: 4.1}
shimmery: {bright: 4.4, light: 4.5, vague: 4, soft: 4.2}
twinkly: {bright: 4.5, light: 4.7, delight: 4.3, energetic: 4}
burnished: {bright: 4.2, warm: 4.1, soft: 2.1}
glazed: {bright: 4.2, soft: 3.3, complex: 1.8}
frosted: {vague: 4.2, warm: 1.6, bright: 4.1}
pearlescent: {bright: 4.4, soft: 4.2, vague: 3.8, light: 4.2}
opalescent: {bright: 4.3, vague: 4.1, complex: 3.9, soft: 4.1}
phosphorescent: {bright: 4.3, warm: 1.9, eerie: 3.9, vague: 3.8}
holographic: {bright: 4.4, complex: 4.3, light: 4.3, warm: 1.9}
lacklustre: {energetic: 1.5, bright: 1.9, strong: 1.7, also: [lackluster]}
darkened: {bright: 1.5, energetic: 1.8, vague: 3.8}
pitch-dark: {bright: 1.2, vague: 4.2, terror: 4.1}

# Colour
colourful: {bright: 4.6, complex: 4.3, energetic: 4.5, delight: 4.4, also: [colorful]}
vivid: {bright: 4.6, vague: 1.3, strong: 4.4, energetic: 4.4}
pale: {strong: 1.5, bright: 4.1, light: 4.3, vague: 4, warm: 2.2}
red: {warm: 4.7, strong: 4.4, energetic: 4.4}
crimson: {warm: 4.3, strong: 4.5, bright: 2.1, light: 1.9}
scarlet: {warm: 4.6, strong: 4.5, energetic: 4.5, bright: 3.9}
maroon: {bright: 1.7, warm: 4.1, light: 1.7, energetic: 2.1}
orange: {warm: 4.7, bright: 4.3, energetic: 4.3}
amber: {warm: 4.5, bright: 3.9, energetic: 2.3}
yellow: {bright: 4.7, warm: 4.2, energetic: 4.3, light: 4.1}
golden: {bright: 4.6, warm: 4.5, strong: 3.9}
green: {refreshing: 4.2, stability: 4.2, warm: 2.4, energetic: 2.3, soft: 4}
emerald: {bright: 4, warm: 2, refreshing: 4.2, vague: 1.8}
blue: {warm: 1.5, energetic: 1.9, stability: 3.9, sadness: 3.7}
navy: {bright: 1.5, warm: 1.7, light: 1.8, strong: 3.9}
azure: {bright: 4.3, warm: 1.7, refreshing: 4.5, light: 4.2}
turquoise: {bright: 4.3, warm: 1.8, refreshing: 4.4}
teal: {warm: 1.8, bright: 2.7, stability: 4, energetic: 2.1}
cyan: {bright: 4.4, warm: 1.5, refreshing: 4.2}
indigo: {bright: 1.5, warm: 1.7, energetic: 1.8, light: 2}
purple: {bright: 2, eerie: 3.7, warm: 2.5, strong: 3.7}
violet: {bright: 2.2, warm: 2.2, soft: 3.9, energetic: 2}
lavender: {soft: 4.3, light: 4.2, strong: 1.7, bright: 4, stability: 4.2}
magenta: {bright: 4, energetic: 4.3, strong: 4.2, warm: 3.9}
pink: {soft: 4.5, warm: 4.2, bright: 4.3, light: 4.2, strong: 1.9}
rosy: {warm: 4.3, bright: 4.3, soft: 4.3, delight: 4.2}
brown: {warm: 4.1, bright: 1.9, light: 2, energetic: 1.9}
beige: {energetic: 1.7, strong: 1.8, warm: 3.8, soft: 4, bright: 3.8}
tan: {warm: 4.1, bright: 3.5, energetic: 2.2}
sepia: {warm: 4.1, bright: 2.2, vague: 4, energetic: 1.6, sadness: 3.8}
white: {bright: 4.8, light: 4.3, complex: 1.5}
ivory: {bright: 4.5, warm: 3.7, soft: 4, energetic: 2}
black: {bright: 1.2, light: 1.6, strong: 4.3}
grey: {bright: 2.1, energetic: 1.5, vague: 4, warm: 2, also: [gray]}
silver: {bright: 4.3, warm: 1.7, soft: 1.7}
silvery: {bright: 4.4, warm: 1.7, light: 4.3, refreshing: 4}
bronze: {warm: 4, soft: 1.7, light: 1.8, bright: 2.4}
blond: {bright: 4.4, warm: 4, light: 4, also: [blonde]}
vibrant: {energetic: 4.7, bright: 4.6, strong: 4.3, delight: 4.3}
saturated: {strong: 4.3, light: 1.9, bright: 3.8, energetic: 4}
desaturated: {strong: 1.7, energetic: 1.7, vague: 3.9, bright: 2.4}
pastel: {soft: 4.5, bright: 4.3, light: 4.4, strong: 1.6}
faded: {strong: 1.5, vague: 4.3, energetic: 1.6, sadness: 3.8}
washed-out: {strong: 1.5, vague: 4.3, bright: 4, energetic: 1.6}
bleached: {bright: 4.5, strong: 1.7, light: 4.3, warm: 2.3}
pallid: {strong: 1.4, warm: 1.7, energetic: 1.5, bright: 3.8}
ashen: {warm: 1.6, energetic: 1.3, strong: 1.6, bright: 2.3, terror: 3.7}
drab: {bright: 1.8, energetic: 1.4, strong: 1.8, complex: 1.7}
monochrome: {complex: 1.5, warm: 1.8, energetic: 1.7, vague: 1.9}
colourless: {energetic: 1.5, strong: 1.6, complex: 1.5, warm: 2, also: [colorless]}
multicoloured: {complex: 4.5, bright: 4.4, energetic: 4.4, also: [multicolored]}
tinted: {strong: 2, vague: 3.8, soft: 3.8}
garish: {bright: 4.5, strong: 4.5, energetic: 4.5, complex: 4.3, soft: 1.7}
gaudy: {complex: 4.5, bright: 4.5, energetic: 4.4, strong: 4.3}
flashy: {bright: 4.6, energetic: 4.6, strong: 4.4, complex: 4.2}
lurid: {strong: 4.5, bright: 4.1, eerie: 4, energetic: 4.2}
psychedelic: {complex: 4.8, energetic: 4.5, vague: 4.1, bright: 4.3, eerie: 3.9}
ruddy: {warm: 4.4, energetic: 3.9, bright: 3.6}
ruby: {warm: 4.3, bright: 3.6, strong: 4.1, vague: 1.7}
burgundy: {bright: 1.7, warm: 4, light: 1.7, strong: 3.8}
ochre: {warm: 4.2, bright: 2.7, energetic: 2, also: [ocher]}
khaki: {warm: 3.7, bright: 2.4, energetic: 1.9, strong: 2.4}
olive: {bright: 2.2, energetic: 1.9, warm: 3.5, stability: 3.9}
lilac: {soft: 4.3, light: 4.3, bright: 4.2, strong: 1.7}
mauve: {soft: 4.1, strong: 1.9, bright: 2.7, energetic: 1.8}
aqua: {refreshing: 4.5, warm: 1.7, bright: 4.4, soft: 4}
ebony: {bright: 1.2, soft: 1.7, light: 1.7}
coppery: {warm: 4.3, soft: 1.8, bright: 3.6}
gilded: {bright: 4.5, complex: 4.1, warm: 4.1}
verdant: {refreshing: 4.5, bright: 4, soft: 3.9, energetic: 3.7}

# Clarity
clear: {vague: 1.2, bright: 4.4, complex: 1.7, refreshing: 4.3}
blurry: {vague: 4.8, soft: 4.2, strong: 1.8}
faint: {strong: 1.3, vague: 4.5, light: 4.4, energetic: 1.7}
blurred: {vague: 4.7, soft: 4.1, strong: 1.9, energetic: 2.1}
hazy: {vague: 4.7, soft: 4.2, strong: 1.7, energetic: 1.7}
foggy: {vague: 4.8, warm: 1.9, energetic: 1.6, bright: 2.3}
misty: {vague: 4.6, light: 4.3, warm: 1.9, soft: 4.2, strong: 1.7}
cloudy: {vague: 4.3, bright: 2.1, soft: 3.9, energetic: 1.9}
smoky: {vague: 4.4, bright: 1.9, warm: 3.9, energetic: 2, also: [smokey]}
smudged: {vague: 4.5, soft: 3.8, bright: 2.1}
smeared: {vague: 4.4, complex: 3.7, bright: 2.3}
indistinct: {vague: 4.8, strong: 1.7}
unclear: {vague: 4.7, strong: 2}
unfocused: {vague: 4.6, strong: 1.8, energetic: 2}
obscure: {vague: 4.5, bright: 1.7, eerie: 3.8}
ambiguous: {vague: 4.8, complex: 3.8}
nebulous: {vague: 4.7, light: 4.2, soft: 4.2}
abstract: {vague: 4.3, complex: 3.8, warm: 2.3}
diffuse: {vague: 4.5, soft: 4.2, light: 4.2, strong: 1.8}
wispy: {light: 4.8, vague: 4.3, strong: 1.3, soft: 4.5}
subtle: {strong: 1.7, vague: 4.1, soft: 4, energetic: 1.9}
transparent: {light: 4.7, bright: 4.3, refreshing: 4.2, strong: 1.8}
translucent: {light: 4.4, vague: 4.1, bright: 4.1, soft: 3.9}
see-through: {light: 4.7, strong: 1.7, bright: 4.1}
sheer: {light: 4.7, strong: 1.8, soft: 4}
opaque: {light: 1.7, bright: 2, strong: 3.9}
invisible: {vague: 4.7, light: 4.7, strong: 1.3}
crystalline: {vague: 1.3, bright: 4.5, soft: 1.5, warm: 1.7, refreshing: 4.4}
crystal-clear: {vague: 1.2, bright: 4.6, refreshing: 4.7, light: 4.3}
defined: {vague: 1.3, strong: 3.9, soft: 2}
definite: {vague: 1.2, strong: 4.1, stability: 4.1}
precise: {vague: 1.2, soft: 1.7, warm: 2.1}
focused: {vague: 1.3, strong: 4, complex: 1.9}
obvious: {vague: 1.3, strong: 4, complex: 1.7}
prominent: {vague: 1.5, strong: 4.3, energetic: 3.8}
striking: {strong: 4.5, vague: 1.4, energetic: 4.2}
stark: {vague: 1.3, complex: 1.5, soft: 1.5, warm: 1.7, strong: 4.3}
high-contrast: {vague: 1.2, strong: 4.5, soft: 1.7}
legible: {vague: 1.4, complex: 1.8}
lucid: {vague: 1.3, bright: 4.3, stability: 4.1}
limpid: {vague: 1.3, bright: 4.3, refreshing: 4.5, light: 4.3}
veiled: {vague: 4.5, soft: 4.1, bright: 2.3, strong: 1.8}
clouded: {vague: 4.4, bright: 2, energetic: 1.9}
bleary: {vague: 4.5, energetic: 1.5, strong: 1.7}
imperceptible: {strong: 1.2, vague: 4.8, light: 4.5}
conspicuous: {vague: 1.3, strong: 4.3, bright: 4.1}

# Pattern and order
plain: {complex: 1.3, energetic: 1.8, strong: 2.2}
complicated: {complex: 4.8, vague: 3.7, soft: 2.1}
detailed: {complex: 4.7, vague: 1.7}
messy: {complex: 4.6, vague: 3.9, energetic: 4, stability: 1.7}
busy: {complex: 4.6, energetic: 4.5, stability: 1.9}
minimal: {complex: 1.2, light: 4.3, energetic: 1.8}
intricate: {complex: 4.8, light: 3.9, vague: 2}
elaborate: {complex: 4.7, strong: 3.6, bright: 3.7}
ornate: {complex: 4.8, bright: 4, soft: 3.6}
decorative: {complex: 4.4, bright: 4, delight: 3.8}
fancy: {complex: 4.3, bright: 4.3, energetic: 3.8, delight: 4}
baroque: {complex: 4.8, light: 1.9, strong: 4}
lacy: {complex: 4.5, light: 4.6, soft: 4.3, strong: 1.6, also: [lacey]}
frilly: {complex: 4.4, soft: 4.5, light: 4.4, strong: 1.7}
floral: {soft: 4.4, complex: 4.1, bright: 4.3, warm: 3.9}
flowery: {complex: 4.3, soft: 4.4, bright: 4.3, delight: 4.1}
patterned: {complex: 4.2, energetic: 3.5}
striped: {complex: 3.6, vague: 1.5, energetic: 3.8, soft: 2.1}
stripy: {complex: 3.6, energetic: 4, vague: 1.7, also: [stripey]}
dotted: {complex: 3.7, light: 4.2, soft: 3.8}
spotted: {complex: 4, soft: 3.6, energetic: 3.6}
spotty: {complex: 4, stability: 2.1, energetic: 3.6}
speckled: {complex: 4.3, light: 4, vague: 3.7}
freckled: {complex: 3.9, warm: 3.9, light: 4}
dappled: {complex: 4.1, vague: 4, soft: 4, bright: 3.9}
mottled: {complex: 4.2, vague: 4.2, bright: 2.3}
marbled: {complex: 4.2, vague: 3.9, soft: 3.8}
blotchy: {complex: 4, vague: 4.2, stability: 2}
patchy: {complex: 3.9, vague: 4, stability: 1.8, strong: 2}
streaky: {complex: 4, vague: 3.8, energetic: 3.8}
checkered: {complex: 3.9, soft: 1.5, vague: 1.4, energetic: 3.7, also: [chequered]}
plaid: {complex: 4.1, soft: 2.1, warm: 3.9}
woven: {complex: 4.2, warm: 3.9, soft: 3.8}
braided: {complex: 4.2, soft: 3.7, strong: 3.7}
knotted: {complex: 4.4, soft: 2, strong: 3.7}
tangled: {complex: 4.8, stability: 1.7, vague: 3.9}
layered: {complex: 4.3, light: 2.2}
fractal: {complex: 4.8, vague: 2, soft: 2.1}
symmetrical: {stability: 4.5, complex: 2, vague: 1.6, energetic: 2, also: [symmetric]}
asymmetrical: {stability: 1.9, complex: 4, energetic: 3.8, also: [asymmetric]}
regular: {stability: 4.4, complex: 1.7, energetic: 2.1, vague: 1.8}
irregular: {complex: 4.3, stability: 1.6, energetic: 3.8}
uniform: {complex: 1.3, stability: 4.5, energetic: 1.7}
repetitive: {complex: 1.7, energetic: 2.3, stability: 4}
random: {complex: 4.4, stability: 1.5, energetic: 4, vague: 3.9}
scattered: {complex: 4.1, light: 4.2, stability: 1.8, vague: 3.8}
cluttered: {complex: 4.7, light: 2, stability: 1.8}
crowded: {complex: 4.6, energetic: 4.1, light: 1.8}
chaotic: {complex: 4.8, energetic: 4.7, stability: 1.2, strong: 4.3}
jumbled: {complex: 4.6, stability: 1.6, vague: 4}
orderly: {stability: 4.5, complex: 1.7, vague: 1.5, energetic: 2}
neat: {complex: 1.6, vague: 1.5, stability: 4.2, refreshing: 4}
tidy: {complex: 1.5, vague: 1.6, stability: 4.3, refreshing: 4.1}
balanced: {stability: 4.7, complex: 2, energetic: 2}
basic: {complex: 1.3, strong: 2.7, vague: 1.9}
bare: {complex: 1.2, light: 4.3, warm: 2, energetic: 1.7}
austere: {complex: 1.4, warm: 1.7, soft: 1.6, energetic: 1.6}

# Temperature
hot: {warm: 4.8, strong: 4.4, energetic: 4.3}
cool: {warm: 1.7, refreshing: 4.3, energetic: 2.3, bright: 3.6}
icy: {warm: 1.2, soft: 1.4, bright: 4.1, vague: 1.8}
chilly: {warm: 1.5, energetic: 2.1, strong: 2.4}
chilled: {warm: 1.5, refreshing: 4.3, energetic: 1.8}
freezing: {warm: 1.2, strong: 4.3, soft: 1.7}
frozen: {warm: 1.2, soft: 1.2, energetic: 1.3}
frosty: {warm: 1.2, soft: 1.7, bright: 4.1, refreshing: 3.9}
frigid: {warm: 1.2, soft: 1.5, energetic: 1.5, strong: 3.9}
wintry: {warm: 1.3, bright: 2.7, energetic: 1.7, sadness: 3.7}
arctic: {warm: 1.2, strong: 4.2, bright: 4.1, soft: 1.7}
glacial: {warm: 1.2, energetic: 1.2, light: 1.5, strong: 4.1}
snowy: {warm: 1.3, bright: 4.5, soft: 4.2, energetic: 1.7}
nippy: {warm: 1.5, energetic: 3.8, refreshing: 3.9}
lukewarm: {warm: 3.7, strong: 1.7, energetic: 1.7, vague: 4}
tepid: {warm: 3.5, strong: 1.6, energetic: 1.6, vague: 3.9}
mild: {strong: 1.7, soft: 4.3, warm: 3.9, energetic: 1.8, stability: 4.3}
balmy: {warm: 4.3, soft: 4.4, stability: 4.4, energetic: 1.7}
toasty: {warm: 4.7, soft: 4.3, stability: 4.3, energetic: 1.9}
heated: {warm: 4.6, energetic: 4.3, strong: 4.2, anger: 4}
burning: {warm: 4.8, strong: 4.6, energetic: 4.4, bright: 4.1}
blazing: {warm: 4.8, strong: 4.7, energetic: 4.7, bright: 4.7}
fiery: {warm: 4.8, strong: 4.7, energetic: 4.7, anger: 4.2}
flaming: {warm: 4.8, energetic: 4.6, strong: 4.5, bright: 4.5}
scorching: {warm: 4.8, strong: 4.7, soft: 1.7, energetic: 4.2}
searing: {warm: 4.8, strong: 4.8, soft: 1.3, energetic: 4.3}
scalding: {warm: 4.8, strong: 4.5, soft: 1.7}
boiling: {warm: 4.8, energetic: 4.5, strong: 4.4, anger: 4}
sweltering: {warm: 4.8, light: 1.7, energetic: 2, refreshing: 1.2}
molten: {warm: 4.8, light: 1.6, soft: 4, strong: 4.3}
smouldering: {warm: 4.5, bright: 1.7, energetic: 2.1, strong: 3.9, anger: 4, also: [smoldering]}
tropical: {warm: 4.6, bright: 4.5, energetic: 4.2, delight: 4.3}
summery: {warm: 4.5, bright: 4.6, refreshing: 4.3, energetic: 4.1}
autumnal: {warm: 3.9, bright: 2.4, energetic: 1.7, sadness: 3.8}
feverish: {warm: 4.6, energetic: 4.4, stability: 1.6}
bracing: {refreshing: 4.6, warm: 1.5, strong: 4, energetic: 4.2}
ice-cold: {warm: 1.2, soft: 1.5, strong: 4.1, refreshing: 3.9}
red-hot: {warm: 4.8, strong: 4.7, energetic: 4.5, bright: 4.2}
roasting: {warm: 4.8, strong: 4.2, light: 2.1}
torrid: {warm: 4.8, strong: 4.4, energetic: 4.1}
melting: {soft: 4.7, warm: 4.2, vague: 4.1, strong: 1.7}

# Wetness
wet: {warm: 1.9, soft: 4, light: 2.2, bright: 2.3}
dry: {soft: 1.8, light: 4, energetic: 2.1, vague: 2}
damp: {warm: 1.8, bright: 2, energetic: 1.7, light: 2.1, soft: 3.8}
moist: {soft: 4.3, energetic: 2, light: 2.4, warm: 2.7}
soggy: {soft: 4.4, light: 1.7, energetic: 1.5, strong: 1.7}
soaked: {light: 1.7, warm: 1.7, soft: 3.9}
drenched: {light: 1.6, warm: 1.7, strong: 3.9}
sodden: {light: 1.5, energetic: 1.5, soft: 4, bright: 1.9}
watery: {light: 4.1, strong: 1.7, vague: 4.1, warm: 1.8, soft: 4.2}
dewy: {refreshing: 4.5, bright: 4.2, light: 4.3, soft: 4.2, warm: 2.1}
rainy: {warm: 1.8, bright: 1.9, sadness: 3.9, energetic: 2}
humid: {warm: 4.3, light: 1.8, refreshing: 1.4, energetic: 1.8}
muggy: {warm: 4.3, light: 1.7, refreshing: 1.2, energetic: 1.6}
steamy: {warm: 4.6, vague: 4.3, soft: 3.9}
clammy: {warm: 1.7, refreshing: 1.3, soft: 3.8, eerie: 3.9}
sweaty: {warm: 4.3, refreshing: 1.3, energetic: 3.9}
sticky: {soft: 3.9, light: 1.9, energetic: 1.8, refreshing: 1.5}
tacky: {soft: 3.6, refreshing: 1.6, bright: 3.9, complex: 4}
gooey: {soft: 4.7, light: 1.9, energetic: 1.7, warm: 3.7}
slimy: {soft: 4.4, warm: 1.8, eerie: 4.1, refreshing: 1.3}
greasy: {soft: 3.9, light: 1.8, refreshing: 1.2, bright: 2.3}
oily: {soft: 4.1, light: 2, refreshing: 1.5, bright: 3.6}
viscous: {light: 1.5, soft: 4.2, energetic: 1.5}
gelatinous: {soft: 4.7, vague: 3.8, light: 2.3, warm: 2.1}
muddy: {vague: 4.4, bright: 1.6, light: 1.6, soft: 3.9}
slushy: {soft: 4.2, warm: 1.4, vague: 3.9}
liquid: {soft: 4.5, warm: 2.1, energetic: 3.5}
fluid: {soft: 4.5, energetic: 3.7, light: 4, complex: 2.1}
runny: {soft: 4.3, light: 4.1, strong: 1.7}
foamy: {soft: 4.6, light: 4.6, bright: 4.1, vague: 3.8}
frothy: {light: 4.7, soft: 4.4, energetic: 3.9, bright: 4.2}
soapy: {soft: 4.3, bright: 4.2, light: 4.2, refreshing: 4.1}
arid: {warm: 4.3, soft: 1.7, energetic: 1.7, complex: 1.7}
parched: {warm: 4.4, soft: 1.7, strong: 2, energetic: 1.7}
sopping: {light: 1.7, soft: 4.2, warm: 1.8, energetic: 1.8}
waterlogged: {light: 1.3, energetic: 1.4, soft: 4, warm: 1.8}
dank: {warm: 1.6, bright: 1.5, refreshing: 1.2, eerie: 3.9}
drizzly: {warm: 1.8, vague: 4.2, strong: 1.7, sadness: 3.8}
sludgy: {light: 1.4, soft: 4.1, bright: 1.6, energetic: 1.4}
gummy: {soft: 4.2, light: 2.2, energetic: 2}
gloopy: {soft: 4.6, light: 1.8, energetic: 1.8, refreshing: 1.7}
fizzy: {energetic: 4.5, light: 4.5, refreshing: 4.5, bright: 4.3}
effervescent: {energetic: 4.5, light: 4.6, refreshing: 4.5, delight: 4.3}
clotted: {light: 1.7, soft: 3.6, complex: 3.9, energetic: 1.6}
congealed: {light: 1.7, energetic: 1.4, warm: 1.8, soft: 2.7}
goopy: {soft: 4.4, light: 1.8, energetic: 1.7, vague: 3.9}
oozing: {soft: 4.3, energetic: 1.7, light: 1.9, eerie: 3.8}
soupy: {soft: 4.3, vague: 4.3, light: 2, energetic: 1.7}
swampy: {light: 1.7, bright: 1.7, soft: 4.1, energetic: 1.5}

# Cleanness and age
clean: {complex: 1.5, bright: 4.4, vague: 1.5, refreshing: 4.5}
dirty: {bright: 1.7, complex: 4.1, soft: 2, refreshing: 1.3}
old: {bright: 2, energetic: 1.7, strong: 2.2, vague: 3.7}
new: {bright: 4.3, energetic: 4, vague: 1.8, refreshing: 4.2}
pure: {complex: 1.3, bright: 4.5, vague: 1.6, refreshing: 4.5, light: 4.2}
spotless: {bright: 4.6, complex: 1.3, vague: 1.4, refreshing: 4.4}
pristine: {bright: 4.5, vague: 1.4, refreshing: 4.5, complex: 1.5}
immaculate: {bright: 4.5, vague: 1.3, complex: 1.5, stability: 4.1}
sterile: {warm: 1.5, complex: 1.3, energetic: 1.6, bright: 4.2}
fresh: {refreshing: 4.8, bright: 4.4, energetic: 4.1, light: 4.2, warm: 2.2}
filthy: {bright: 1.4, refreshing: 1.2, complex: 4.1, strong: 3.9}
grimy: {bright: 1.5, refreshing: 1.2, soft: 2, complex: 3.8}
grubby: {bright: 1.8, refreshing: 1.4, complex: 3.7}
dusty: {vague: 4.1, bright: 2.1, energetic: 1.6, refreshing: 1.5}
sooty: {bright: 1.3, vague: 3.9, refreshing: 1.4}
stained: {bright: 2, complex: 3.8, refreshing: 1.6}
rusty: {soft: 1.6, bright: 2, energetic: 1.7, complex: 3.8, warm: 3.6}
tarnished: {bright: 1.8, energetic: 1.7, vague: 3.8, sadness: 3.7}
mouldy: {bright: 1.7, refreshing: 1.2, soft: 3.8, eerie: 3.8, also: [moldy]}
rotten: {refreshing: 1.2, bright: 1.5, soft: 3.9, eerie: 4}
decayed: {bright: 1.6, strong: 1.7, energetic: 1.5, eerie: 4, sadness: 3.8}
withered: {strong: 1.4, energetic: 1.3, sadness: 4.2, bright: 2}
shabby: {strong: 1.7, bright: 1.9, energetic: 1.7, complex: 3.7}
scruffy: {complex: 4.1, soft: 2.3, bright: 2.2, refreshing: 1.7}
tattered: {strong: 1.6, complex: 4.3, sadness: 3.8, bright: 2.1}
worn: {strong: 1.8, energetic: 1.7, vague: 3.8, bright: 2.2}
weathered: {soft: 1.9, bright: 2.2, energetic: 1.7, complex: 3.8}
cracked: {soft: 1.5, complex: 4, stability: 1.7, strong: 2.3}
broken: {stability: 1.4, complex: 4, soft: 1.7, strong: 1.9, sadness: 3.9}
shattered: {soft: 1.2, complex: 4.5, stability: 1.2, sadness: 4.1}
ancient: {energetic: 1.5, light: 1.7, bright: 2, strong: 3.9, vague: 3.8}
antique: {warm: 3.9, bright: 2.2, energetic: 1.7, complex: 4}
vintage: {warm: 4.2, energetic: 2, bright: 2.4, vague: 3.7}
old-fashioned: {energetic: 1.7, warm: 3.8, bright: 2.3}
aged: {energetic: 1.5, bright: 2.1, strong: 2.2, warm: 3.6}
young: {energetic: 4.3, bright: 4.3, light: 4.2, refreshing: 4.2}
youthful: {energetic: 4.5, bright: 4.5, refreshing: 4.3, delight: 4.2}
modern: {complex: 1.7, vague: 1.6, warm: 2.1, bright: 4}

# Loudness
loud: {strong: 4.8, energetic: 4.5, light: 1.8}
quiet: {strong: 1.5, energetic: 1.3, stability: 4.4, soft: 4.1}
noisy: {energetic: 4.5, strong: 4.4, complex: 4.5, stability: 1.6}
silent: {strong: 1.2, energetic: 1.2, stability: 4.2, complex: 1.3}
soundless: {strong: 1.2, energetic: 1.2, light: 4.4}
hushed: {strong: 1.4, energetic: 1.4, soft: 4.3, vague: 3.9}
muted: {strong: 1.6, vague: 4.1, energetic: 1.7, bright: 2.1, soft: 4.1}
muffled: {vague: 4.5, bright: 1.7, soft: 4.3, strong: 1.7}
subdued: {energetic: 1.5, strong: 1.7, bright: 2, soft: 4}
inaudible: {strong: 1.2, vague: 4.7, light: 4.5}
audible: {vague: 1.7, strong: 3.6}
distant: {vague: 4.4, strong: 1.5, energetic: 1.7, warm: 2.1}
deafening: {strong: 4.8, energetic: 4.6, light: 1.4, soft: 1.5}
thunderous: {strong: 4.8, light: 1.2, energetic: 4.5, bright: 1.9}
ear-splitting: {strong: 4.8, soft: 1.2, energetic: 4.7, light: 4.2, also: [earsplitting]}
blaring: {strong: 4.8, energetic: 4.6, soft: 1.4, bright: 4.2}
booming: {strong: 4.8, light: 1.2, energetic: 4.2, bright: 2.1}
roaring: {strong: 4.8, energetic: 4.6, light: 1.5, anger: 4.2}
resounding: {strong: 4.6, energetic: 4.1, vague: 1.8, light: 1.9}
raucous: {energetic: 4.7, strong: 4.5, soft: 1.5, complex: 4.2}
rowdy: {energetic: 4.7, strong: 4.4, stability: 1.5, complex: 4.1}
boisterous: {energetic: 4.8, strong: 4.4, delight: 4.3}
clamorous: {strong: 4.5, energetic: 4.6, complex: 4.5}
explosive: {strong: 4.8, energetic: 4.8, soft: 1.4, stability: 1.4}
noiseless: {strong: 1.2, energetic: 1.3, complex: 1.3, stability: 4.2}
soft-spoken: {soft: 4.5, strong: 1.5, energetic: 1.7, warm: 4}
amplified: {strong: 4.5, energetic: 4.1}
uproarious: {energetic: 4.8, strong: 4.6, delight: 4.4, complex: 4.3}
tumultuous: {energetic: 4.7, strong: 4.7, complex: 4.5, stability: 1.2}

# Pitch and timbre
high: {light: 4.6, bright: 4.3}
low: {light: 1.5, bright: 1.7}
deep: {light: 1.3, bright: 1.6, strong: 4.2, energetic: 2}
high-pitched: {light: 4.7, bright: 4.5, soft: 1.9, energetic: 4}
low-pitched: {light: 1.3, bright: 1.7, energetic: 2.1}
harsh: {soft: 1.2, strong: 4.5, energetic: 4.1, warm: 1.9, anger: 3.9}
metallic: {soft: 1.2, warm: 1.5, bright: 4, vague: 1.7}
shrill: {light: 4.5, soft: 1.2, strong: 4.3, bright: 4.4, energetic: 4.3}
piercing: {soft: 1.2, strong: 4.6, light: 4.3, vague: 1.3, bright: 4.4}
strident: {soft: 1.3, strong: 4.5, energetic: 4.3, anger: 3.9}
squeaky: {light: 4.7, soft: 2.1, energetic: 4, strong: 1.9, bright: 4.2}
reedy: {light: 4.3, soft: 2, strong: 2}
nasal: {light: 4, soft: 2.1, strong: 2.4, bright: 3.6}
husky: {soft: 2.5, vague: 4, warm: 4, light: 2, bright: 2}
hoarse: {soft: 1.7, vague: 3.9, strong: 2.1, bright: 2}
raspy: {soft: 1.5, complex: 3.8, bright: 2.2, strong: 3.5}
gruff: {soft: 1.5, light: 1.6, strong: 4.2, anger: 3.9}
throaty: {light: 1.7, warm: 3.9, strong: 3.8, bright: 2}
guttural: {light: 1.4, soft: 1.6, strong: 4.2, bright: 1.6}
croaky: {soft: 1.7, light: 2, strong: 2, bright: 2}
breathy: {vague: 4.3, light: 4.5, soft: 4.4, strong: 1.5}
whispery: {strong: 1.3, vague: 4.4, light: 4.5, soft: 4.4}
wheezy: {strong: 1.5, vague: 3.9, soft: 2.2, light: 4}
resonant: {strong: 4.2, light: 1.8, warm: 4, soft: 3.8}
sonorous: {light: 1.5, strong: 4.3, warm: 4.2, stability: 4.1}
reverberant: {vague: 4.3, strong: 3.7, soft: 3.9, light: 2.3}
echoey: {vague: 4.4, light: 3.7, eerie: 3.8, warm: 2.1}
cavernous: {light: 1.5, bright: 1.5, vague: 4.2, strong: 4}
mellow: {soft: 4.6, warm: 4.4, energetic: 1.6, stability: 4.5, strong: 2}
rich: {warm: 4.3, light: 1.7, strong: 4.1, complex: 4}
full-bodied: {light: 1.5, strong: 4.3, warm: 4.3}
lush: {soft: 4.4, complex: 4.2, warm: 4.1, strong: 3.7}
brassy: {bright: 4.4, strong: 4.4, soft: 1.7, energetic: 4.3}
melodic: {soft: 4.3, bright: 4, delight: 4.1, stability: 4}
melodious: {soft: 4.5, bright: 4.2, delight: 4.2, warm: 4}
tuneful: {bright: 4.2, soft: 4.1, delight: 4.3}
musical: {soft: 4, bright: 4, delight: 4.1, energetic: 3.7}
lyrical: {soft: 4.5, light: 4, warm: 4, energetic: 2.2}
harmonious: {stability: 4.7, soft: 4.4, warm: 4.1, bright: 4}
mellifluous: {soft: 4.8, warm: 4.3, stability: 4.3, energetic: 1.9}
dulcet: {soft: 4.7, warm: 4.2, strong: 1.7, stability: 4.3}
dissonant: {stability: 1.4, soft: 1.5, complex: 4.3, eerie: 4.2}
discordant: {stability: 1.3, soft: 1.4, complex: 4.4, anger: 3.8}
cacophonous: {complex: 4.8, strong: 4.6, energetic: 4.6, stability: 1.2}
atonal: {complex: 4.3, stability: 1.7, eerie: 4, warm: 1.9}
off-key: {stability: 1.6, vague: 3.8, complex: 3.7, strong: 2}
out-of-tune: {stability: 1.5, vague: 3.9, eerie: 3.7, strong: 2}
grating: {soft: 1.2, strong: 4.2, anger: 4.2, energetic: 3.9}
jarring: {soft: 1.3, stability: 1.3, strong: 4.3, energetic: 4.2}
rhythmic: {energetic: 4.3, stability: 4, vague: 1.8, delight: 3.9, also: [rhythmical]}
percussive: {soft: 1.5, energetic: 4.3, strong: 4.2, vague: 1.5}
staccato: {soft: 1.5, energetic: 4.3, vague: 1.3, light: 4.1}
legato: {soft: 4.6, energetic: 1.8, complex: 1.7, stability: 4.3}
monotone: {complex: 1.2, energetic: 1.4, bright: 2.2}
monotonous: {complex: 1.2, energetic: 1.3, bright: 2.1, stability: 4}
vocal: {strong: 4, energetic: 4, warm: 3.8}
talkative: {energetic: 4.4, light: 4, delight: 3.9}
squawky: {soft: 1.5, energetic: 4.2, light: 4}
screechy: {soft: 1.2, light: 4.3, strong: 4.3, energetic: 4.3}
whiny: {light: 4.3, soft: 2, strong: 1.9, anger: 3.8, also: [whiney]}
growly: {light: 1.5, soft: 1.7, strong: 4.2, anger: 4.1}
rumbly: {light: 1.3, strong: 4.1, vague: 4, bright: 1.7}
rasping: {soft: 1.3, strong: 3.8, complex: 3.8}
tuneless: {stability: 1.9, energetic: 1.8, vague: 4, bright: 2.1}
lilting: {light: 4.4, soft: 4.3, delight: 4.2, energetic: 3.7}
singsong: {light: 4.3, soft: 4.2, delight: 4, energetic: 3.8, also: [sing-song]}
piping: {light: 4.5, bright: 4.3, energetic: 3.9}

# Speed and movement
fast: {energetic: 4.7, light: 4.1, strong: 3.8}
slow: {energetic: 1.3, light: 2.1, soft: 3.8}
lively: {energetic: 4.7, bright: 4.4, delight: 4.5, strong: 3.9}
quick: {energetic: 4.6, light: 4.3, vague: 1.9}
rapid: {energetic: 4.7, strong: 3.9, light: 3.9}
swift: {energetic: 4.5, light: 4.4, soft: 3.7}
speedy: {energetic: 4.7, light: 4.3, delight: 3.8}
brisk: {energetic: 4.4, refreshing: 4.3, light: 4.1, vague: 1.7}
hurried: {energetic: 4.5, stability: 1.7, light: 3.7}
hectic: {energetic: 4.8, complex: 4.5, stability: 1.3}
frantic: {energetic: 4.8, stability: 1.2, terror: 4, strong: 4.2}
frenzied: {energetic: 4.8, stability: 1.2, strong: 4.5, complex: 4.4}
sudden: {energetic: 4.5, strong: 4.2, soft: 1.6, stability: 1.6}
abrupt: {soft: 1.4, energetic: 4.2, strong: 4, stability: 1.7}
gradual: {energetic: 1.7, soft: 4.2, stability: 4.2, strong: 2.1}
leisurely: {energetic: 1.5, stability: 4.5, soft: 4.3, delight: 3.8}
sluggish: {energetic: 1.2, light: 1.5, strong: 1.8}
stillness: {energetic: 1.2, stability: 4.5, strong: 1.9}
static: {energetic: 1.3, stability: 4.3, complex: 1.8}
motionless: {energetic: 1.2, stability: 4.2, soft: 2.1}
active: {energetic: 4.7, strong: 4, bright: 4}
dynamic: {energetic: 4.7, strong: 4.4, complex: 3.8}
agile: {energetic: 4.5, light: 4.5, strong: 3.3}
nimble: {light: 4.7, energetic: 4.5, strong: 2.3}
jumpy: {energetic: 4.3, stability: 1.4, terror: 3.9, light: 4}
jerky: {stability: 1.4, energetic: 4.1, soft: 1.6}
choppy: {stability: 1.6, soft: 1.7, energetic: 4.1, complex: 3.9}
shaky: {stability: 1.3, strong: 1.7, energetic: 3.7, terror: 3.8}
wobbly: {stability: 1.3, soft: 4.2, strong: 1.7, energetic: 3.5}
trembling: {stability: 1.4, strong: 1.6, terror: 4.3, energetic: 3.6}
shivering: {warm: 1.3, stability: 1.6, terror: 4, strong: 1.7}
quivering: {stability: 1.6, strong: 1.6, light: 4.2, energetic: 3.7}
vibrating: {energetic: 4.2, strong: 3.7, stability: 2}
pulsing: {energetic: 4.1, strong: 3.9, complex: 2.1}
pulsating: {energetic: 4.3, strong: 4.1, warm: 3.8}
rippling: {soft: 4.4, light: 4.2, energetic: 3.3, complex: 3.7, refreshing: 4.1}
flowing: {soft: 4.6, energetic: 3.3, light: 4, refreshing: 4.1}
floating: {light: 4.8, soft: 4.4, energetic: 1.7, vague: 4.1}
floaty: {light: 4.8, soft: 4.5, vague: 4.3, energetic: 1.7}
drifting: {vague: 4.3, light: 4.4, energetic: 1.6, soft: 4.2}
swaying: {soft: 4.3, energetic: 2.3, light: 3.9}
fluttering: {light: 4.7, energetic: 4.1, soft: 4.1, strong: 1.7}
swirling: {energetic: 4.2, complex: 4.3, soft: 4.2, vague: 3.9}
spinning: {energetic: 4.5, soft: 3.7, stability: 1.9}
rolling: {soft: 4.2, energetic: 3.8, light: 2.1}
soaring: {light: 4.5, energetic: 4.3, bright: 4.4, strong: 4.2, delight: 4.3}
rising: {energetic: 4.1, bright: 4.1, light: 4.1}
falling: {energetic: 2.4, bright: 2, sadness: 3.8, stability: 1.8}
fading: {strong: 1.5, vague: 4.4, energetic: 1.5, sadness: 3.9}
swelling: {strong: 4.2, energetic: 3.8, soft: 3.9}
surging: {strong: 4.5, energetic: 4.5, light: 1.9}
rushing: {energetic: 4.7, strong: 4.2, stability: 1.9}
turbulent: {stability: 1.2, energetic: 4.6, strong: 4.5, complex: 4.5}
stormy: {strong: 4.6, energetic: 4.5, bright: 1.5, stability: 1.3, anger: 4.1}
windy: {energetic: 4.1, warm: 1.8, light: 4.2, vague: 3.7}
breezy: {light: 4.6, refreshing: 4.6, energetic: 3.7, bright: 4.3}

# Character and manner
gentle: {soft: 4.7, strong: 1.6, energetic: 1.7, warm: 4.3, stability: 4.5}
powerful: {strong: 4.8, light: 1.5, energetic: 4.4}
intense: {strong: 4.7, energetic: 4.5, soft: 1.7}
pretty: {delight: 4.3, bright: 4.2, soft: 4.1, light: 4, strong: 2.1}
cute: {soft: 4.5, light: 4.3, bright: 4.3, warm: 4.2, strong: 1.7, delight: 4.4}
beautiful: {bright: 4.3, soft: 4.2, refreshing: 4.1, delight: 4.1}
elegant: {soft: 4.2, light: 4.1, energetic: 2, bright: 4, stability: 4.3}
mighty: {strong: 4.8, light: 1.4, energetic: 4.2}
forceful: {strong: 4.7, energetic: 4.3, soft: 1.6}
fierce: {strong: 4.7, energetic: 4.6, soft: 1.3, anger: 4.4}
ferocious: {strong: 4.8, energetic: 4.7, anger: 4.5, terror: 4.2, soft: 1.2}
violent: {strong: 4.8, energetic: 4.7, soft: 1.2, anger: 4.5, stability: 1.2}
brutal: {strong: 4.8, soft: 1.2, light: 1.5, anger: 4.3, terror: 4.2}
savage: {strong: 4.7, energetic: 4.6, soft: 1.2, anger: 4.4}
wild: {energetic: 4.7, strong: 4.5, stability: 1.4, complex: 4.2}
vigorous: {energetic: 4.7, strong: 4.5, warm: 3.8}
heroic: {strong: 4.7, bright: 4.3, energetic: 4.3, delight: 4}
epic: {strong: 4.8, complex: 4.2, energetic: 4.2, light: 1.6}
dramatic: {strong: 4.5, energetic: 4.3, complex: 4, stability: 1.9}
brave: {strong: 4.5, energetic: 4.2, bright: 4.1, stability: 4}
confident: {strong: 4.4, stability: 4.3, bright: 4.2, vague: 1.6}
serious: {light: 1.7, energetic: 1.9, soft: 1.8, bright: 2, strong: 4}
solemn: {energetic: 1.5, light: 1.6, bright: 1.8, stability: 4.2, sadness: 3.8}
stern: {soft: 1.3, strong: 4.3, warm: 1.7, anger: 3.9}
strict: {soft: 1.3, strong: 4.3, vague: 1.5, warm: 1.8}
severe: {soft: 1.2, strong: 4.5, warm: 1.7, bright: 1.8}
cruel: {warm: 1.3, soft: 1.2, strong: 4.4, anger: 4.1, terror: 4.1}
evil: {bright: 1.2, terror: 4.3, eerie: 4.3, strong: 4.3, warm: 1.6}
wicked: {bright: 1.5, eerie: 4.1, strong: 4.2, anger: 3.9}
feeble: {strong: 1.2, energetic: 1.5, light: 4.2}
timid: {strong: 1.4, energetic: 1.7, terror: 3.9, light: 4.1}
shy: {strong: 1.5, energetic: 1.7, soft: 4.2, warm: 3.7}
meek: {strong: 1.3, soft: 4.3, energetic: 1.6}
modest: {strong: 1.8, energetic: 1.8, complex: 1.7, stability: 4.1}
friendly: {warm: 4.5, soft: 4.3, bright: 4.3, delight: 4.3}
innocent: {bright: 4.4, soft: 4.3, light: 4.3, complex: 1.6, strong: 1.7}
childlike: {soft: 4.3, energetic: 4.2, bright: 4.3, light: 4.3, delight: 4.3}
silly: {delight: 4.4, energetic: 4.2, light: 4.3, soft: 4}
goofy: {delight: 4.4, energetic: 4.3, soft: 4.1, stability: 2}
funny: {delight: 4.6, energetic: 4.2, bright: 4.3, light: 4.2}
comical: {delight: 4.5, energetic: 4.3, light: 4.3, bright: 4.3}
quirky: {complex: 4, energetic: 4.1, delight: 4.1, stability: 2}
whimsical: {light: 4.5, delight: 4.3, complex: 3.9, bright: 4.3, soft: 4.1}
mischievous: {energetic: 4.3, delight: 4.2, light: 4.2, stability: 2}
crazy: {energetic: 4.7, stability: 1.2, complex: 4.4, strong: 4.3}
romantic: {warm: 4.5, soft: 4.5, delight: 4.1, energetic: 2.1}
sensual: {soft: 4.5, warm: 4.4, energetic: 2.1, bright: 2.3}
dreamy: {vague: 4.5, soft: 4.6, light: 4.4, energetic: 1.6, stability: 4.1}
magical: {bright: 4.3, light: 4.3, complex: 4.1, vague: 3.9, delight: 4.3}
ethereal: {light: 4.8, vague: 4.4, soft: 4.5, bright: 4.3, strong: 1.5}
heavenly: {bright: 4.7, light: 4.5, soft: 4.5, stability: 4.5, delight: 4.3}
angelic: {bright: 4.7, soft: 4.6, light: 4.5, stability: 4.4, strong: 1.8}
sacred: {stability: 4.4, bright: 4.2, energetic: 1.5, strong: 3.8}
urgent: {energetic: 4.7, strong: 4.3, stability: 1.4, terror: 3.9}
lenient: {soft: 4.4, strong: 1.7, warm: 4.1}
sentimental: {soft: 4.3, warm: 4.2, sadness: 4, strong: 1.9}
emotional: {warm: 4.2, strong: 4, sadness: 3.9, stability: 2}
noble: {strong: 4.2, stability: 4.3, bright: 4.1, energetic: 2}
stately: {strong: 4.3, light: 1.7, energetic: 1.7, stability: 4.5}
imposing: {strong: 4.6, light: 1.5, soft: 1.8}
overwhelming: {strong: 4.8, light: 1.5, energetic: 4.3, stability: 1.8}
aloof: {warm: 1.5, energetic: 1.7, soft: 2.1, strong: 2.5}
amiable: {warm: 4.5, soft: 4.4, bright: 4.2, delight: 4.1}
arrogant: {strong: 4.3, soft: 1.7, warm: 1.8}
assertive: {strong: 4.4, energetic: 4.2, vague: 1.5, soft: 1.9}
bashful: {strong: 1.5, soft: 4.3, warm: 4, energetic: 1.9}
brash: {strong: 4.3, energetic: 4.5, soft: 1.6, bright: 4}
brusque: {soft: 1.5, energetic: 4, warm: 1.7, strong: 3.9}
callous: {warm: 1.3, soft: 1.5, strong: 4}
cheeky: {energetic: 4.3, light: 4.3, delight: 4.1, bright: 4.1}
clumsy: {light: 1.8, stability: 1.6, energetic: 2.3, strong: 2.4}
compassionate: {warm: 4.7, soft: 4.6, stability: 4.3, strong: 2.3}
courageous: {strong: 4.6, energetic: 4.3, warm: 4.1, bright: 4.1}
cunning: {complex: 4.3, bright: 1.9, warm: 1.9, soft: 2.2}
daring: {strong: 4.3, energetic: 4.5, bright: 4, stability: 2}
demure: {strong: 1.6, energetic: 1.6, soft: 4.3, stability: 4.1}
dignified: {stability: 4.5, strong: 4.1, energetic: 1.7, light: 1.9}
docile: {strong: 1.5, soft: 4.4, energetic: 1.6, stability: 4.3}
earnest: {warm: 4, strong: 3.7, light: 2.1, stability: 4.1}
eccentric: {complex: 4.3, stability: 1.7, energetic: 4.1}
feisty: {energetic: 4.6, strong: 4.1, soft: 1.9, warm: 4.1}
frivolous: {light: 4.7, strong: 1.7, energetic: 4, delight: 3.9}
gallant: {strong: 4.3, bright: 4.3, energetic: 4.1, warm: 3.9}
genial: {warm: 4.5, soft: 4.3, bright: 4.3, delight: 4.2}
gracious: {soft: 4.4, warm: 4.3, stability: 4.3, energetic: 2}
haughty: {warm: 1.7, soft: 1.7, strong: 4, energetic: 2.2}
humble: {strong: 1.7, complex: 1.7, soft: 4.1, warm: 3.9}
impulsive: {energetic: 4.6, stability: 1.4, strong: 3.8}
naive: {complex: 1.5, soft: 4.3, strong: 1.7, bright: 4.1}
pompous: {light: 1.7, strong: 4.1, complex: 4.1, soft: 2.2}
reckless: {energetic: 4.7, stability: 1.3, strong: 4.3, soft: 1.8}
relentless: {strong: 4.7, energetic: 4.5, soft: 1.5}
ruthless: {strong: 4.6, warm: 1.3, soft: 1.3, terror: 4}
sassy: {energetic: 4.4, bright: 4.2, strong: 3.9, soft: 2.2}
sly: {bright: 1.9, complex: 4, vague: 3.9, energetic: 2.2}
sneaky: {strong: 1.8, vague: 4.1, bright: 1.9, energetic: 2.3}
stoic: {stability: 4.5, energetic: 1.5, soft: 1.7, strong: 4.1, warm: 2}
stubborn: {soft: 1.4, strong: 4.3, light: 1.7, energetic: 2.1}
suave: {soft: 4.4, stability: 4.2, energetic: 2.1, bright: 3.8}
surly: {anger: 4.1, bright: 1.7, warm: 1.7, soft: 1.7, energetic: 2.1}
unruly: {energetic: 4.5, stability: 1.4, complex: 4.3, strong: 4}
vivacious: {energetic: 4.7, bright: 4.6, delight: 4.5, light: 4.3}
witty: {light: 4.3, bright: 4.3, energetic: 4.1, delight: 4.2, soft: 2.4}
zany: {energetic: 4.7, complex: 4.3, delight: 4.3, stability: 1.6}

# Joy
happy: {delight: 4.8, bright: 4.6, warm: 4.3, energetic: 4.3, soft: 4.1}
cheerful: {delight: 4.7, bright: 4.7, energetic: 4.5, warm: 4.3, light: 4.2}
fun: {delight: 4.8, energetic: 4.5, bright: 4.5, light: 4.1}
joy: {delight: 4.8, bright: 4.7, energetic: 4.4, warm: 4.3}
joyful: {delight: 4.8, bright: 4.7, energetic: 4.5, warm: 4.3, light: 4.2}
joyous: {delight: 4.8, bright: 4.7, energetic: 4.5, warm: 4.4}
delighted: {delight: 4.8, bright: 4.6, energetic: 4.3, warm: 4.3}
delightful: {delight: 4.7, bright: 4.5, light: 4.2, warm: 4.2, soft: 4.1}
glad: {delight: 4.6, bright: 4.4, warm: 4.2, energetic: 3.8}
pleased: {delight: 4.5, bright: 4.2, warm: 4.1, stability: 4}
pleasure: {delight: 4.7, warm: 4.3, soft: 4.3, bright: 4.3}
pleasant: {delight: 4.3, soft: 4.3, bright: 4.2, stability: 4.3, refreshing: 4.1}
enjoyable: {delight: 4.6, bright: 4.3, energetic: 4, warm: 4}
enjoyment: {delight: 4.7, bright: 4.3, energetic: 4, warm: 4.1}
cheery: {delight: 4.7, bright: 4.7, energetic: 4.3, light: 4.3}
merry: {delight: 4.7, energetic: 4.5, bright: 4.5, warm: 4.3}
jolly: {delight: 4.7, energetic: 4.4, warm: 4.5, bright: 4.5}
jovial: {delight: 4.7, warm: 4.5, energetic: 4.3, bright: 4.3}
glee: {delight: 4.8, energetic: 4.6, bright: 4.5, light: 4.3}
gleeful: {delight: 4.8, energetic: 4.6, bright: 4.5, light: 4.3}
elated: {delight: 4.8, energetic: 4.6, bright: 4.7, light: 4.5}
elation: {delight: 4.8, energetic: 4.5, bright: 4.6, light: 4.5}
ecstatic: {delight: 4.8, energetic: 4.8, bright: 4.7, strong: 4.4}
ecstasy: {delight: 4.8, energetic: 4.6, strong: 4.4, bright: 4.5}
euphoric: {delight: 4.8, energetic: 4.5, bright: 4.7, light: 4.5}
euphoria: {delight: 4.8, bright: 4.7, energetic: 4.5, light: 4.5, vague: 3.8}
overjoyed: {delight: 4.8, energetic: 4.7, bright: 4.7, strong: 4.2}
jubilant: {delight: 4.8, energetic: 4.7, bright: 4.7, strong: 4.3}
exuberant: {energetic: 4.8, delight: 4.7, bright: 4.6, strong: 4.3}
exhilarating: {energetic: 4.8, delight: 4.7, refreshing: 4.5, strong: 4.3}
thrilled: {delight: 4.8, energetic: 4.7, bright: 4.4, strong: 4.1}
thrilling: {energetic: 4.7, delight: 4.3, strong: 4.3, terror: 3.7}
excited: {energetic: 4.8, delight: 4.5, bright: 4.4, strong: 4}
exciting: {energetic: 4.7, delight: 4.5, strong: 4.2, bright: 4.3}
excitement: {energetic: 4.8, delight: 4.5, strong: 4.1, bright: 4.3}
enthusiastic: {energetic: 4.7, delight: 4.5, warm: 4.3, strong: 4.2}
eager: {energetic: 4.5, delight: 4.1, bright: 4.1, strong: 3.8}
bliss: {delight: 4.8, stability: 4.5, soft: 4.5, bright: 4.5, warm: 4.3}
blissful: {delight: 4.8, stability: 4.5, soft: 4.6, bright: 4.5, energetic: 2.2}
playful: {delight: 4.6, energetic: 4.5, light: 4.4, bright: 4.4, soft: 4}
amused: {delight: 4.5, bright: 4.2, energetic: 3.8, light: 4.1}
amusing: {delight: 4.5, bright: 4.3, energetic: 4, light: 4.2}
hilarious: {delight: 4.8, energetic: 4.6, bright: 4.4}
upbeat: {delight: 4.6, energetic: 4.6, bright: 4.5, light: 4.2}
uplifting: {delight: 4.5, bright: 4.6, light: 4.3, energetic: 4.2, refreshing: 4.2}
festive: {delight: 4.7, energetic: 4.6, bright: 4.6, complex: 4.1}
celebratory: {delight: 4.8, energetic: 4.5, bright: 4.6, strong: 4.1}
triumphant: {delight: 4.6, strong: 4.7, bright: 4.5, energetic: 4.5}
victorious: {delight: 4.6, strong: 4.6, bright: 4.5, energetic: 4.3}
proud: {delight: 4.2, strong: 4.3, bright: 4.1, stability: 4}
hopeful: {delight: 4.2, bright: 4.5, warm: 4.1, light: 4.1}
optimistic: {delight: 4.4, bright: 4.6, energetic: 4, light: 4.2}
positive: {delight: 4.3, bright: 4.5, energetic: 4}
light-hearted: {delight: 4.5, light: 4.7, bright: 4.5, energetic: 3.9, also: [lighthearted]}
carefree: {delight: 4.4, light: 4.6, stability: 4.2, bright: 4.4, soft: 4.2}
bubbly: {delight: 4.6, energetic: 4.6, light: 4.5, bright: 4.5}
perky: {energetic: 4.5, delight: 4.4, light: 4.4, bright: 4.4}
peppy: {energetic: 4.7, delight: 4.5, bright: 4.4, light: 4.2}
chirpy: {delight: 4.5, energetic: 4.5, light: 4.5, bright: 4.5}
jaunty: {delight: 4.5, energetic: 4.4, light: 4.4, bright: 4.3}
spirited: {energetic: 4.7, strong: 4.2, delight: 4.3}
smiling: {delight: 4.6, bright: 4.5, warm: 4.4, soft: 4.3}
loving: {warm: 4.7, soft: 4.6, delight: 4.4, stability: 4.3}
affectionate: {warm: 4.7, soft: 4.6, delight: 4.3, stability: 4.2}
heartwarming: {warm: 4.8, delight: 4.4, soft: 4.5, stability: 4.3, also: [heart-warming]}
grateful: {delight: 4.3, warm: 4.5, stability: 4.2, soft: 4.2}
passionate: {warm: 4.7, strong: 4.5, energetic: 4.5, delight: 4}
wonderful: {delight: 4.7, bright: 4.5, warm: 4.1}
lucky: {delight: 4.5, bright: 4.4, light: 4.1}
invigorating: {refreshing: 4.7, energetic: 4.5, strong: 4.1, bright: 4.3}

# Sadness
sad: {sadness: 4.8, bright: 1.6, energetic: 1.5, strong: 1.7, warm: 2}
lonely: {sadness: 4.7, warm: 1.6, energetic: 1.4, strong: 1.6, bright: 1.7}
gloomy: {bright: 1.3, sadness: 4.4, energetic: 1.5, light: 1.7, warm: 1.9}
unhappy: {sadness: 4.6, bright: 1.7, energetic: 1.7, strong: 2}
sorrow: {sadness: 4.8, bright: 1.5, energetic: 1.4, light: 1.7}
sorrowful: {sadness: 4.8, bright: 1.5, energetic: 1.4, light: 1.8, strong: 2}
grief: {sadness: 4.8, bright: 1.3, light: 1.5, energetic: 1.6}
grieving: {sadness: 4.8, bright: 1.4, energetic: 1.5, light: 1.6}
mournful: {sadness: 4.8, bright: 1.5, energetic: 1.3, light: 1.7}
mourning: {sadness: 4.8, bright: 1.3, energetic: 1.3, light: 1.7}
melancholy: {sadness: 4.6, bright: 1.7, energetic: 1.4, soft: 3.9, vague: 3.9}
melancholic: {sadness: 4.6, bright: 1.7, energetic: 1.5, soft: 3.9, strong: 1.9}
miserable: {sadness: 4.8, bright: 1.4, energetic: 1.4, strong: 1.6, warm: 1.7}
misery: {sadness: 4.8, bright: 1.3, energetic: 1.5, light: 1.6}
depressed: {sadness: 4.7, energetic: 1.2, bright: 1.3, light: 1.5, strong: 1.5}
depressing: {sadness: 4.7, bright: 1.3, energetic: 1.3, light: 1.5}
depression: {sadness: 4.7, bright: 1.3, energetic: 1.2, light: 1.5}
despair: {sadness: 4.8, bright: 1.2, light: 1.5, energetic: 1.5, terror: 3.8}
despairing: {sadness: 4.8, bright: 1.2, energetic: 1.5, strong: 1.7}
hopeless: {sadness: 4.7, bright: 1.2, energetic: 1.3, strong: 1.5}
despondent: {sadness: 4.7, energetic: 1.2, bright: 1.5, strong: 1.5}
dejected: {sadness: 4.6, energetic: 1.3, strong: 1.5, bright: 1.7}
downcast: {sadness: 4.5, energetic: 1.4, bright: 1.7, strong: 1.7}
disheartened: {sadness: 4.4, energetic: 1.5, strong: 1.6, bright: 1.8}
discouraged: {sadness: 4.3, energetic: 1.5, strong: 1.6, bright: 1.9}
disappointed: {sadness: 4.3, energetic: 1.6, bright: 1.9, strong: 1.9}
disappointment: {sadness: 4.4, energetic: 1.6, bright: 1.8, strong: 1.9}
heartbroken: {sadness: 4.8, strong: 1.6, bright: 1.5, energetic: 1.5}
heartbreaking: {sadness: 4.8, bright: 1.6, strong: 3.7, energetic: 1.8}
heartache: {sadness: 4.7, bright: 1.7, energetic: 1.6, light: 1.9}
devastated: {sadness: 4.8, bright: 1.3, light: 1.5, stability: 1.4, energetic: 1.6}
anguish: {sadness: 4.8, strong: 4.3, bright: 1.4, soft: 1.6, stability: 1.5}
anguished: {sadness: 4.8, strong: 4.3, bright: 1.5, energetic: 3.8, stability: 1.5}
agony: {sadness: 4.5, strong: 4.7, soft: 1.3, bright: 1.4, terror: 4}
tragic: {sadness: 4.8, bright: 1.4, light: 1.6, strong: 4.1}
tearful: {sadness: 4.7, strong: 1.7, soft: 3.9, energetic: 1.9}
crying: {sadness: 4.8, strong: 2.2, energetic: 3.5, bright: 1.8}
weeping: {sadness: 4.8, strong: 1.7, energetic: 1.8, bright: 1.7, soft: 3.8}
sobbing: {sadness: 4.8, energetic: 3, strong: 2.1, bright: 1.7, stability: 1.7}
woeful: {sadness: 4.7, bright: 1.6, energetic: 1.6, strong: 1.8}
forlorn: {sadness: 4.7, strong: 1.5, energetic: 1.3, warm: 1.7}
desolate: {sadness: 4.7, warm: 1.5, energetic: 1.2, bright: 1.6, complex: 1.6}
bleak: {sadness: 4.4, bright: 1.5, warm: 1.4, energetic: 1.4}
dismal: {sadness: 4.4, bright: 1.3, energetic: 1.4, warm: 1.8}
dreary: {sadness: 4.2, bright: 1.6, energetic: 1.3, warm: 1.9}
sombre: {sadness: 4.3, bright: 1.5, energetic: 1.5, light: 1.7, also: [somber]}
glum: {sadness: 4.3, energetic: 1.5, bright: 1.7, light: 2}
morose: {sadness: 4.3, bright: 1.5, energetic: 1.4, anger: 3.7}
wistful: {sadness: 4.2, soft: 4.1, energetic: 1.6, vague: 4, strong: 1.7}
nostalgic: {sadness: 4, warm: 4.3, soft: 4.2, vague: 4, energetic: 1.7}
longing: {sadness: 4.2, warm: 3.8, energetic: 1.9, vague: 3.9, soft: 4}
homesick: {sadness: 4.4, energetic: 1.6, strong: 1.7, warm: 3.5}
lonesome: {sadness: 4.6, energetic: 1.4, warm: 1.7, strong: 1.7}
plaintive: {sadness: 4.6, strong: 1.7, light: 4, energetic: 1.7}
poignant: {sadness: 4.5, soft: 3.8, energetic: 1.9, strong: 3.6}
regretful: {sadness: 4.3, energetic: 1.7, bright: 1.9, light: 2}
regret: {sadness: 4.4, energetic: 1.7, bright: 1.8, light: 1.9}
remorse: {sadness: 4.5, light: 1.7, bright: 1.7, energetic: 1.7}
ashamed: {sadness: 4.2, strong: 1.6, bright: 1.8, energetic: 1.8}
guilty: {sadness: 4, light: 1.7, bright: 1.7, stability: 1.8}
hurt: {sadness: 4.4, strong: 1.9, bright: 1.9, anger: 3.7}
pitiful: {sadness: 4.5, strong: 1.3, energetic: 1.6}
pensive: {sadness: 3.8, energetic: 1.5, bright: 2.1, vague: 3.8, stability: 3.8}
brooding: {bright: 1.5, light: 1.6, sadness: 4, energetic: 1.7, eerie: 3.8}
moody: {bright: 1.7, sadness: 3.9, stability: 1.8, vague: 3.8}
upset: {sadness: 4.3, anger: 4, stability: 1.5, energetic: 3.8, bright: 1.9}

# Fear
scary: {terror: 4.8, bright: 1.4, strong: 4.2, eerie: 4.2, warm: 1.7}
afraid: {terror: 4.7, strong: 1.7, bright: 1.7, warm: 1.8, stability: 1.5}
fear: {terror: 4.8, bright: 1.5, warm: 1.7, stability: 1.4}
fearful: {terror: 4.7, strong: 1.7, bright: 1.6, stability: 1.5}
scared: {terror: 4.8, strong: 1.7, stability: 1.4, energetic: 3.8, bright: 1.7}
frightened: {terror: 4.8, strong: 1.7, energetic: 4, stability: 1.3, bright: 1.7}
frightening: {terror: 4.8, strong: 4.3, bright: 1.5, energetic: 4}
fright: {terror: 4.7, energetic: 4.3, stability: 1.3, bright: 1.7}
terrified: {terror: 4.8, energetic: 4.3, stability: 1.2, bright: 1.4, warm: 1.6}
terrifying: {terror: 4.8, strong: 4.7, bright: 1.3, energetic: 4.2}
petrified: {terror: 4.8, soft: 1.5, energetic: 1.6, warm: 1.5}
horror: {terror: 4.8, bright: 1.2, eerie: 4.5, strong: 4.4}
horrified: {terror: 4.8, bright: 1.4, stability: 1.3, strong: 3.9}
horrifying: {terror: 4.8, strong: 4.6, bright: 1.3, eerie: 4.3}
horrible: {terror: 4.3, bright: 1.5, strong: 4.2, refreshing: 1.3}
horrific: {terror: 4.8, strong: 4.7, bright: 1.2, soft: 1.5}
terrible: {terror: 4.2, bright: 1.5, strong: 4.2, sadness: 3.8}
awful: {bright: 1.6, terror: 3.9, sadness: 3.8, strong: 3.9, refreshing: 1.5}
dread: {terror: 4.7, bright: 1.3, light: 1.5, energetic: 1.9, eerie: 4.2}
dreadful: {terror: 4.5, bright: 1.4, light: 1.7, strong: 4.2}
panic: {terror: 4.7, energetic: 4.8, stability: 1.2, strong: 4.2}
panicked: {terror: 4.7, energetic: 4.8, stability: 1.2, complex: 4}
panicky: {terror: 4.5, energetic: 4.7, stability: 1.2, strong: 2.1}
alarmed: {terror: 4.4, energetic: 4.4, stability: 1.4, strong: 3.7}
alarming: {terror: 4.4, energetic: 4.5, strong: 4.3, soft: 1.6}
startled: {terror: 4.2, energetic: 4.5, stability: 1.5, soft: 1.9}
shocked: {terror: 4.2, energetic: 4.3, strong: 4.2, stability: 1.4}
shocking: {strong: 4.6, terror: 4.2, energetic: 4.4, soft: 1.5}
anxious: {terror: 4.3, stability: 1.3, energetic: 3.8, strong: 1.9, bright: 1.9}
anxiety: {terror: 4.4, stability: 1.3, bright: 1.7, energetic: 3.8, vague: 3.9}
nervous: {terror: 4.2, stability: 1.4, energetic: 4, strong: 1.8}
worried: {terror: 4.2, stability: 1.5, bright: 1.9, strong: 1.9, sadness: 3.8}
worry: {terror: 4.2, stability: 1.6, bright: 1.9, sadness: 3.7, vague: 3.8}
uneasy: {terror: 4.1, stability: 1.5, vague: 4, bright: 1.9, eerie: 4}
apprehensive: {terror: 4.2, stability: 1.7, strong: 1.9, bright: 2}
insecure: {stability: 1.4, terror: 4, strong: 1.5}
tense: {terror: 4.1, soft: 1.5, strong: 4, stability: 1.6, energetic: 3.8}
tension: {terror: 4.1, soft: 1.5, strong: 4.1, stability: 1.7}
stressed: {stability: 1.4, terror: 3.9, energetic: 4.1, soft: 1.7, anger: 3.8}
jittery: {stability: 1.3, energetic: 4.4, terror: 4, light: 4.1}
restless: {stability: 1.3, energetic: 4.3, terror: 3.6}
paranoid: {terror: 4.5, stability: 1.2, eerie: 4.1, energetic: 4, bright: 1.7}
suspenseful: {terror: 4.3, stability: 1.7, bright: 1.7, eerie: 4, strong: 3.8}
threatening: {terror: 4.5, strong: 4.5, bright: 1.5, anger: 4.1, soft: 1.5}
menacing: {terror: 4.5, strong: 4.5, bright: 1.3, light: 1.6, anger: 4}
intimidating: {terror: 4.4, strong: 4.6, light: 1.5, soft: 1.5}
dangerous: {terror: 4.5, strong: 4.5, soft: 1.5, stability: 1.5}
fearsome: {terror: 4.7, strong: 4.7, soft: 1.5, bright: 1.6}
chilling: {terror: 4.6, warm: 1.2, eerie: 4.5, bright: 1.6}
hair-raising: {terror: 4.7, energetic: 4.3, eerie: 4.3, warm: 1.7}
bloodcurdling: {terror: 4.8, strong: 4.6, warm: 1.4, soft: 1.3, also: [blood-curdling]}
nightmarish: {terror: 4.8, eerie: 4.6, bright: 1.2, complex: 4.1}
gruesome: {terror: 4.6, bright: 1.3, eerie: 4.3, strong: 4.3}
grim: {bright: 1.4, terror: 4, sadness: 4, soft: 1.6, light: 1.7}
desperate: {stability: 1.3, energetic: 4.3, terror: 4.2, sadness: 4.2, strong: 4}
helpless: {strong: 1.2, terror: 4.1, sadness: 4.3, energetic: 1.7}

# Anger
angry: {anger: 4.8, strong: 4.6, energetic: 4.5, soft: 1.4, warm: 4.1}
mad: {anger: 4.7, energetic: 4.5, strong: 4.4, soft: 1.5}
furious: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.3}
fury: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2}
rage: {anger: 4.8, strong: 4.8, energetic: 4.8, soft: 1.2, warm: 4.4}
raging: {anger: 4.8, strong: 4.8, energetic: 4.8, stability: 1.2}
enraged: {anger: 4.8, strong: 4.8, energetic: 4.7, soft: 1.2, stability: 1.3}
livid: {anger: 4.8, strong: 4.6, energetic: 4.5, soft: 1.3}
irate: {anger: 4.8, strong: 4.5, energetic: 4.5, soft: 1.5}
wrath: {anger: 4.8, strong: 4.8, light: 1.5, bright: 1.6, soft: 1.3}
wrathful: {anger: 4.8, strong: 4.8, bright: 1.7, soft: 1.3, energetic: 4.4}
outraged: {anger: 4.8, strong: 4.6, energetic: 4.6, soft: 1.5}
outrage: {anger: 4.8, strong: 4.6, energetic: 4.5, soft: 1.5}
infuriated: {anger: 4.8, energetic: 4.7, strong: 4.6, soft: 1.3}
infuriating: {anger: 4.8, energetic: 4.5, strong: 4.4, soft: 1.5}
incensed: {anger: 4.8, strong: 4.5, energetic: 4.4, warm: 4.3}
fuming: {anger: 4.7, warm: 4.4, strong: 4.3, energetic: 4.2}
seething: {anger: 4.7, strong: 4.3, warm: 4.3, energetic: 3.8, bright: 1.7}
indignant: {anger: 4.5, strong: 4.2, energetic: 4.1, soft: 1.7}
annoyed: {anger: 4.3, soft: 1.9, energetic: 3.7, stability: 1.9}
annoying: {anger: 4.3, soft: 1.8, energetic: 4, stability: 1.9}
annoyance: {anger: 4.3, soft: 1.9, energetic: 3.7, bright: 2.3}
irritated: {anger: 4.4, soft: 1.7, energetic: 4, stability: 1.7}
irritating: {anger: 4.3, soft: 1.5, energetic: 4, stability: 1.7}
irritation: {anger: 4.4, soft: 1.7, energetic: 3.9, stability: 1.7}
irritable: {anger: 4.3, soft: 1.7, stability: 1.5, energetic: 3.9}
frustrated: {anger: 4.4, stability: 1.7, energetic: 3.8, soft: 1.9, sadness: 3.7}
frustration: {anger: 4.4, stability: 1.7, energetic: 3.8, soft: 1.8, bright: 2}
exasperated: {anger: 4.5, energetic: 4, stability: 1.7, soft: 2}
aggravated: {anger: 4.5, energetic: 4.1, strong: 4, soft: 1.7}
agitated: {stability: 1.3, energetic: 4.5, anger: 4.1, soft: 1.8}
grumpy: {anger: 4.2, bright: 1.9, soft: 1.9, energetic: 2.1, light: 2}
cranky: {anger: 4.3, soft: 1.8, energetic: 3.6, stability: 1.8}
grouchy: {anger: 4.3, bright: 1.9, soft: 1.8, energetic: 2.3}
sullen: {anger: 4, bright: 1.6, energetic: 1.5, light: 1.8, sadness: 3.9}
sulky: {anger: 4, bright: 1.8, energetic: 1.7, sadness: 3.8}
resentful: {anger: 4.5, bright: 1.7, soft: 1.7, warm: 2}
resentment: {anger: 4.5, bright: 1.6, light: 1.7, soft: 1.7}
offended: {anger: 4.3, soft: 1.9, warm: 2.1, strong: 3.6}
hostile: {anger: 4.6, soft: 1.3, strong: 4.4, warm: 1.6}
hostility: {anger: 4.6, soft: 1.3, strong: 4.3, warm: 1.7}
aggressive: {anger: 4.5, strong: 4.7, energetic: 4.7, soft: 1.3}
hateful: {anger: 4.7, bright: 1.4, soft: 1.3, strong: 4.3, warm: 1.7}
hatred: {anger: 4.8, bright: 1.3, strong: 4.5, soft: 1.3}
spiteful: {anger: 4.5, soft: 1.4, warm: 1.6, bright: 1.7}
vengeful: {anger: 4.7, strong: 4.5, bright: 1.5, soft: 1.4}
vicious: {anger: 4.6, strong: 4.6, soft: 1.2, energetic: 4.4, terror: 4.1}
jealous: {anger: 4.2, bright: 1.8, stability: 1.7, sadness: 3.8}
disgusted: {anger: 4.3, refreshing: 1.2, bright: 1.7, strong: 3.8}
impatient: {anger: 4, energetic: 4.3, stability: 1.5}
defiant: {anger: 4.1, strong: 4.5, energetic: 4.2, soft: 1.5}

# Relief and calm
calm: {stability: 4.8, energetic: 1.3, soft: 4.3, strong: 2}
peaceful: {stability: 4.8, energetic: 1.4, soft: 4.5, warm: 4, bright: 4, strong: 1.8}
relaxed: {stability: 4.7, energetic: 1.5, soft: 4.5, strong: 1.9, warm: 3.9}
relief: {stability: 4.7, soft: 4.3, light: 4.3, energetic: 1.7, delight: 4, warm: 4}
relieved: {stability: 4.7, light: 4.3, soft: 4.3, energetic: 1.7, delight: 4}
reassured: {stability: 4.7, warm: 4.3, soft: 4.3, energetic: 1.7}
reassuring: {stability: 4.8, warm: 4.4, soft: 4.3, energetic: 1.7}
comfort: {stability: 4.7, soft: 4.6, warm: 4.5, energetic: 1.6}
comforting: {stability: 4.7, warm: 4.5, soft: 4.6, energetic: 1.6, strong: 2}
comfortable: {stability: 4.7, soft: 4.5, warm: 4.3, energetic: 1.7}
comfy: {stability: 4.6, soft: 4.7, warm: 4.4, energetic: 1.6}
cosy: {warm: 4.7, stability: 4.6, soft: 4.7, energetic: 1.6, also: [cozy]}
snug: {warm: 4.5, stability: 4.6, soft: 4.4, energetic: 1.7}
soothing: {stability: 4.8, soft: 4.7, energetic: 1.4, strong: 1.7, warm: 4}
soothed: {stability: 4.7, soft: 4.5, energetic: 1.4, warm: 4}
calming: {stability: 4.8, energetic: 1.4, soft: 4.5, strong: 1.8}
relaxing: {stability: 4.7, energetic: 1.4, soft: 4.5, warm: 4, strong: 1.8}
relaxation: {stability: 4.7, energetic: 1.3, soft: 4.5, strong: 1.8}
restful: {stability: 4.7, energetic: 1.2, soft: 4.5, strong: 1.7}
peace: {stability: 4.8, energetic: 1.4, soft: 4.4, bright: 4.1}
serene: {stability: 4.8, energetic: 1.3, bright: 4.2, soft: 4.3, refreshing: 4.1}
serenity: {stability: 4.8, energetic: 1.3, bright: 4.1, soft: 4.3}
tranquil: {stability: 4.8, energetic: 1.2, soft: 4.3, strong: 1.7, refreshing: 4}
tranquillity: {stability: 4.8, energetic: 1.2, soft: 4.3, strong: 1.7, also: [tranquility]}
placid: {stability: 4.7, energetic: 1.3, soft: 4.2, strong: 1.8}
safe: {stability: 4.7, warm: 4.2, soft: 4, energetic: 1.8}
secure: {stability: 4.8, strong: 3.9, energetic: 1.8, warm: 3.8}
stable: {stability: 4.8, energetic: 1.7, complex: 1.7, strong: 3.8}
steady: {stability: 4.8, energetic: 2, complex: 1.7, strong: 3.8}
settled: {stability: 4.7, energetic: 1.5, light: 2.2}
grounded: {stability: 4.7, light: 1.7, energetic: 1.7, strong: 3.8}
composed: {stability: 4.7, energetic: 1.7, vague: 1.9, warm: 2.4}
contented: {stability: 4.5, delight: 4.2, warm: 4.3, energetic: 1.7, soft: 4.3}
contentment: {stability: 4.6, delight: 4.2, warm: 4.3, energetic: 1.6}
satisfied: {stability: 4.4, delight: 4.3, warm: 4.1, energetic: 2}
at-ease: {stability: 4.7, energetic: 1.5, soft: 4.4, light: 4}
easygoing: {stability: 4.5, soft: 4.4, energetic: 1.8, light: 4.1, delight: 3.9, also: [easy-going]}
laid-back: {stability: 4.5, energetic: 1.5, soft: 4.4, light: 3.9}
chill: {stability: 4.5, energetic: 1.5, soft: 4.2, warm: 2.4}
untroubled: {stability: 4.7, light: 4.2, energetic: 1.6, bright: 4}
meditative: {stability: 4.7, energetic: 1.2, complex: 1.7, soft: 4.1}
healing: {stability: 4.6, soft: 4.5, warm: 4.2, refreshing: 4.2, energetic: 1.6}
refreshed: {refreshing: 4.8, stability: 4.2, bright: 4.3, light: 4.3, energetic: 3.8}

# The uncanny
creepy: {eerie: 4.8, terror: 4.3, bright: 1.5, warm: 1.7, energetic: 2}
spooky: {eerie: 4.7, terror: 4.2, bright: 1.5, vague: 4.2, warm: 1.8}
mysterious: {eerie: 4.2, vague: 4.5, bright: 1.8, complex: 4, energetic: 2}
uncanny: {eerie: 4.8, vague: 4.1, warm: 1.8, stability: 1.7}
ghostly: {eerie: 4.7, vague: 4.6, light: 4.4, warm: 1.5, strong: 1.7}
spectral: {eerie: 4.5, vague: 4.5, light: 4.5, warm: 1.5}
haunted: {eerie: 4.7, terror: 4.4, bright: 1.4, warm: 1.6}
haunting: {eerie: 4.4, sadness: 4.1, vague: 4.2, bright: 1.8, energetic: 1.7}
ominous: {eerie: 4.5, terror: 4.4, bright: 1.3, light: 1.5, energetic: 1.9}
sinister: {eerie: 4.6, terror: 4.4, bright: 1.2, warm: 1.6, strong: 4.1}
foreboding: {eerie: 4.5, terror: 4.4, bright: 1.4, light: 1.6, vague: 3.9}
macabre: {eerie: 4.7, terror: 4.3, bright: 1.2, warm: 1.6}
ghastly: {terror: 4.5, eerie: 4.5, warm: 1.5, bright: 1.7}
unsettling: {eerie: 4.5, stability: 1.4, terror: 4.1, vague: 3.9, bright: 1.9}
disturbing: {eerie: 4.5, terror: 4.3, stability: 1.4, bright: 1.6}
weird: {eerie: 4.3, complex: 4, stability: 1.8, vague: 3.8}
strange: {eerie: 4.2, vague: 4, complex: 3.8, stability: 2}
odd: {eerie: 3.9, stability: 2, complex: 3.8, vague: 4}
bizarre: {eerie: 4.4, complex: 4.4, stability: 1.6, energetic: 3.9}
surreal: {eerie: 4.3, vague: 4.3, complex: 4.2, stability: 1.9}
otherworldly: {eerie: 4.3, vague: 4.3, light: 4.2, warm: 1.9}
alien: {eerie: 4.3, warm: 1.7, complex: 4, stability: 2}
mystical: {vague: 4.3, eerie: 3.8, complex: 4, energetic: 1.8, light: 4}
hypnotic: {vague: 4.2, energetic: 1.8, eerie: 3.8, soft: 4.1}
suspicious: {eerie: 4.1, vague: 4.1, bright: 1.8, stability: 1.8}
demonic: {terror: 4.7, eerie: 4.5, bright: 1.2, strong: 4.6, anger: 4.2}
monstrous: {strong: 4.8, terror: 4.5, light: 1.3, eerie: 4.3}

# Tiredness and dullness
tired: {energetic: 1.3, strong: 1.6, light: 1.9, bright: 2}
sleepy: {energetic: 1.2, soft: 4.4, vague: 4.3, strong: 1.6, stability: 4.2}
drowsy: {energetic: 1.2, vague: 4.4, soft: 4.3, strong: 1.6}
weary: {energetic: 1.3, strong: 1.6, sadness: 4, light: 1.7}
exhausted: {energetic: 1.2, strong: 1.3, light: 1.7}
lazy: {energetic: 1.3, soft: 4.2, strong: 1.7, light: 2.2}
lethargic: {energetic: 1.2, strong: 1.5, light: 1.7}
listless: {energetic: 1.2, strong: 1.4, sadness: 3.9, bright: 2.1}
languid: {energetic: 1.3, soft: 4.3, strong: 1.7, warm: 3.8}
lifeless: {energetic: 1.2, strong: 1.4, warm: 1.7, bright: 1.8}
bored: {energetic: 1.4, bright: 2.1, strong: 1.9, complex: 1.8}
boring: {energetic: 1.4, complex: 1.5, bright: 2.1, strong: 1.9}

# Firmness
firm: {soft: 1.5, strong: 4.3, stability: 4.3, vague: 1.7}
stiff: {soft: 1.2, energetic: 1.7, strong: 3.9}
rigid: {soft: 1.2, strong: 4.3, energetic: 1.7, vague: 1.5}
tough: {strong: 4.7, soft: 1.3, light: 1.7}
sturdy: {strong: 4.5, soft: 1.5, light: 1.6, stability: 4.5}
robust: {strong: 4.6, light: 1.7, soft: 1.7, stability: 4.3}
durable: {strong: 4.4, soft: 1.6, stability: 4.4}
hardened: {soft: 1.2, strong: 4.4, warm: 2.1}
tight: {soft: 1.6, strong: 4, vague: 1.6}
taut: {soft: 1.5, strong: 4.1, energetic: 3.7, vague: 1.6}
loose: {soft: 4.3, strong: 1.7, vague: 4, energetic: 2.1}
slack: {soft: 4.2, strong: 1.5, energetic: 1.5}
limp: {strong: 1.2, soft: 4.4, energetic: 1.3}
floppy: {soft: 4.6, strong: 1.5, energetic: 2.2}
droopy: {energetic: 1.4, strong: 1.5, soft: 4.3, sadness: 3.9}
saggy: {soft: 4.3, strong: 1.5, energetic: 1.5, light: 2}
flabby: {soft: 4.5, strong: 1.5, light: 1.8, energetic: 1.5}
flexible: {soft: 4.4, energetic: 3.7, light: 3.9}
supple: {soft: 4.7, energetic: 3.3, light: 3.9, strong: 2.4}
pliable: {soft: 4.5, strong: 1.9, energetic: 2.3}
elastic: {soft: 4.2, energetic: 4.2, strong: 3.5}
stretchy: {soft: 4.4, energetic: 3.8, strong: 2.3}
springy: {energetic: 4.4, soft: 4.2, light: 4.3}
bouncy: {energetic: 4.6, soft: 4.3, light: 4.3, delight: 4.3}
spongy: {soft: 4.7, light: 4.1, strong: 1.7}
squishy: {soft: 4.8, strong: 1.7, energetic: 2.4}
squashy: {soft: 4.8, strong: 1.6, light: 2.4}
mushy: {soft: 4.7, strong: 1.5, vague: 4.1, energetic: 1.7}
doughy: {soft: 4.7, light: 2, energetic: 1.7, warm: 3.8}
chewy: {light: 1.9, soft: 3.8, strong: 3.6}
tender: {soft: 4.7, warm: 4.4, strong: 1.6, energetic: 1.8, stability: 4.2}
delicate: {strong: 1.4, light: 4.6, soft: 4.3, complex: 3.9}
fragile: {strong: 1.2, light: 4.5, soft: 2.4, stability: 1.8}
brittle: {soft: 1.4, strong: 1.6, light: 4.3, warm: 2}
flimsy: {strong: 1.2, light: 4.7, stability: 1.7}
frail: {strong: 1.2, light: 4.5, energetic: 1.5}
crisp: {vague: 1.3, soft: 1.7, light: 4.2, refreshing: 4.5, energetic: 4}
crispy: {soft: 1.6, light: 4.3, energetic: 4, vague: 1.7}
crunchy: {soft: 1.4, energetic: 4.1, strong: 3.9, complex: 3.8}
bendy: {soft: 4.5, strong: 1.8, energetic: 3.5, light: 4}
malleable: {soft: 4.5, strong: 1.9, energetic: 2}
pliant: {soft: 4.5, strong: 1.7, energetic: 1.9, light: 3.9}
lithe: {soft: 4.3, light: 4.4, energetic: 4.1, strong: 3}
resilient: {strong: 4.3, soft: 3.7, stability: 4.3, energetic: 3.9}
unyielding: {soft: 1.2, strong: 4.7, stability: 4.3, energetic: 2}
inflexible: {soft: 1.3, strong: 4.1, energetic: 1.7}
stiffened: {soft: 1.5, energetic: 1.7, strong: 3.7}
jiggly: {soft: 4.6, energetic: 4.1, strong: 1.7, stability: 1.8}
squidgy: {soft: 4.7, strong: 1.7, light: 2.5, energetic: 2.2}
rickety: {stability: 1.3, strong: 1.5, soft: 2, light: 4}
wilted: {strong: 1.3, energetic: 1.3, soft: 4.2, sadness: 3.9}

# Sounds as they go on
buzzing: {energetic: 4.2, soft: 1.9, complex: 3.8, strong: 3.7}
humming: {energetic: 2.1, soft: 4.1, strong: 1.9, stability: 4.2, light: 2.3}
droning: {energetic: 1.5, light: 1.7, complex: 1.5, bright: 1.9}
whirring: {energetic: 4.1, light: 3.9, soft: 2.4}
whizzing: {energetic: 4.7, light: 4.3, soft: 2.2}
rumbling: {light: 1.2, strong: 4.4, bright: 1.6, vague: 4}
thundering: {strong: 4.8, light: 1.2, energetic: 4.5}
thudding: {light: 1.3, bright: 1.7, strong: 4.1, soft: 2.7}
thumping: {light: 1.5, strong: 4.5, energetic: 4.3}
pounding: {strong: 4.7, light: 1.4, energetic: 4.5, soft: 1.7}
banging: {strong: 4.6, soft: 1.4, energetic: 4.5}
hammering: {soft: 1.2, strong: 4.5, energetic: 4.5}
crashing: {strong: 4.7, soft: 1.3, energetic: 4.6, complex: 4.3}
smashing: {strong: 4.7, soft: 1.2, energetic: 4.7}
clanging: {soft: 1.2, strong: 4.5, energetic: 4.3, bright: 4, warm: 1.7}
clanking: {soft: 1.2, light: 1.7, strong: 4.1, warm: 1.7}
clashing: {soft: 1.3, strong: 4.5, energetic: 4.5, stability: 1.4}
clattering: {soft: 1.4, energetic: 4.4, complex: 4.3, strong: 3.8}
rattling: {soft: 1.6, energetic: 4.3, complex: 4.1, stability: 1.7}
clinking: {soft: 1.5, light: 4.5, bright: 4.3, strong: 2}
clicking: {soft: 1.5, light: 4.3, vague: 1.4, strong: 2}
ticking: {vague: 1.5, light: 4.3, soft: 1.7, complex: 1.6, strong: 1.8}
tapping: {light: 4.3, strong: 1.9, soft: 2, energetic: 3.7}
knocking: {soft: 1.5, strong: 3.8, light: 2.1, vague: 1.7}
pattering: {light: 4.5, strong: 1.7, energetic: 3.8, soft: 3.8}
crackling: {soft: 1.7, complex: 4.2, energetic: 4, warm: 4, light: 4}
crunching: {soft: 1.4, strong: 4, complex: 3.9, energetic: 3.9}
snapping: {soft: 1.4, energetic: 4.3, vague: 1.4, strong: 3.9}
popping: {energetic: 4.4, light: 4.4, vague: 1.7, delight: 4.1}
sizzling: {warm: 4.7, energetic: 4.3, complex: 3.9, light: 3.9}
fizzing: {energetic: 4.3, light: 4.5, refreshing: 4.4, complex: 3.8}
hissing: {soft: 1.9, light: 4.1, vague: 3.9, anger: 3.7, warm: 2.2}
rustling: {light: 4.5, strong: 1.7, complex: 3.9, soft: 3.7, vague: 3.9}
swishing: {light: 4.4, energetic: 4, soft: 4, vague: 3.8}
whooshing: {energetic: 4.4, light: 4.2, vague: 4, soft: 3.8}
creaking: {soft: 1.7, eerie: 4.1, energetic: 2.1, strong: 2.3}
creaky: {soft: 1.7, eerie: 4, strong: 2, stability: 1.9}
squeaking: {light: 4.7, soft: 1.9, energetic: 4.1, strong: 2}
squealing: {light: 4.5, energetic: 4.5, strong: 4.2, soft: 1.5}
screeching: {soft: 1.2, strong: 4.6, energetic: 4.5, light: 4.2, terror: 4}
shrieking: {strong: 4.7, energetic: 4.7, soft: 1.2, terror: 4.5, light: 4.2}
screaming: {strong: 4.8, energetic: 4.7, terror: 4.4, soft: 1.3}
shouting: {strong: 4.7, energetic: 4.6, anger: 4.2, soft: 1.6}
yelling: {strong: 4.7, energetic: 4.7, anger: 4.4, soft: 1.5}
bellowing: {strong: 4.7, light: 1.4, anger: 4.2, energetic: 4.3}
howling: {strong: 4.4, energetic: 4.2, eerie: 4.2, warm: 1.7, sadness: 3.8}
wailing: {sadness: 4.6, strong: 4.2, energetic: 4.1, light: 3.9}
moaning: {sadness: 4.1, energetic: 1.8, light: 2, eerie: 3.9, bright: 1.8}
groaning: {light: 1.7, bright: 1.7, sadness: 3.9, energetic: 1.8}
growling: {anger: 4.5, light: 1.5, strong: 4.3, soft: 1.6, bright: 1.7}
snarling: {anger: 4.7, soft: 1.3, strong: 4.4, energetic: 4.3}
grunting: {light: 1.7, soft: 1.9, strong: 3.8, bright: 2.1}
barking: {strong: 4.3, energetic: 4.4, soft: 1.6, anger: 4}
purring: {soft: 4.6, warm: 4.4, stability: 4.5, energetic: 1.7, strong: 1.7}
cooing: {soft: 4.7, warm: 4.3, strong: 1.6, stability: 4.3}
chirping: {light: 4.7, bright: 4.5, energetic: 4.2, delight: 4.3, refreshing: 4.2}
twittering: {light: 4.7, energetic: 4.3, bright: 4.3, complex: 4}
warbling: {light: 4.3, soft: 4.1, complex: 3.9, stability: 2.2}
trilling: {light: 4.5, energetic: 4.2, bright: 4.3, complex: 3.8}
squawking: {soft: 1.4, energetic: 4.4, strong: 4.1, light: 3.9}
croaking: {soft: 1.8, light: 1.9, bright: 2}
whistling: {light: 4.5, bright: 4.3, energetic: 3.8, vague: 1.9}
whispering: {strong: 1.3, soft: 4.4, vague: 4.3, light: 4.5, energetic: 1.6}
murmuring: {strong: 1.5, vague: 4.5, soft: 4.4, energetic: 1.7, stability: 4.2}
mumbling: {vague: 4.7, strong: 1.6, energetic: 1.7, bright: 2.1}
muttering: {vague: 4.3, strong: 1.7, bright: 1.9, anger: 3.8}
babbling: {energetic: 4, light: 4.3, complex: 4, vague: 3.9, refreshing: 4}
chattering: {energetic: 4.4, complex: 4.2, light: 4.2}
giggling: {delight: 4.7, light: 4.5, energetic: 4.3, bright: 4.4}
laughing: {delight: 4.8, energetic: 4.5, bright: 4.5, warm: 4.2}
sighing: {energetic: 1.5, strong: 1.6, sadness: 4.1, soft: 4.1}
gasping: {energetic: 4.1, terror: 4, stability: 1.6, strong: 2.3}
panting: {energetic: 4.3, warm: 4, stability: 1.8}
snoring: {light: 1.7, energetic: 1.5, soft: 3.3}
whining: {light: 4.2, strong: 2, sadness: 3.8, anger: 3.7, soft: 2}
whimpering: {strong: 1.3, sadness: 4.5, terror: 4, light: 4.2}
ringing: {bright: 4.3, vague: 1.7, light: 4.1, soft: 1.8, strong: 3.9}
chiming: {bright: 4.5, light: 4.4, refreshing: 4.3, vague: 1.7}
tinkling: {light: 4.8, bright: 4.5, strong: 1.6, refreshing: 4.3}
jingling: {bright: 4.5, light: 4.5, energetic: 4.3, delight: 4.4}
tolling: {light: 1.5, energetic: 1.6, sadness: 4.1, strong: 4.1, bright: 1.8}
beeping: {light: 4.3, vague: 1.4, complex: 1.5, warm: 2, bright: 4.1}
honking: {strong: 4.3, energetic: 4.2, soft: 1.7}
echoing: {vague: 4.3, eerie: 3.7, light: 3.6, energetic: 2.2}
bubbling: {energetic: 4.1, light: 4.3, soft: 4.2, delight: 4}
gurgling: {soft: 4.1, complex: 3.9, energetic: 3.6, light: 2.3}
splashing: {energetic: 4.4, refreshing: 4.4, warm: 1.9, complex: 4}
dripping: {warm: 1.9, light: 4.1, energetic: 2, strong: 1.7}
trickling: {light: 4.5, strong: 1.5, refreshing: 4.3, soft: 4.1, energetic: 2.1}
squelching: {soft: 4.4, light: 1.9, refreshing: 1.4}
scraping: {soft: 1.3, strong: 3.9, complex: 3.8}
scratching: {soft: 1.5, energetic: 3.9, light: 3.8, complex: 3.8}
grinding: {soft: 1.2, strong: 4.4, light: 1.6, complex: 4}
sputtering: {stability: 1.5, energetic: 3.9, complex: 4, strong: 2}
stuttering: {stability: 1.5, energetic: 3.8, complex: 4, soft: 2}
blasting: {strong: 4.8, energetic: 4.7, soft: 1.4}
clapping: {energetic: 4.3, soft: 1.8, delight: 4.2, vague: 1.7}
clacking: {soft: 1.3, vague: 1.5, energetic: 4, light: 3.8}
jangling: {soft: 1.5, complex: 4.3, energetic: 4.3, bright: 4.1, stability: 1.8}
pinging: {light: 4.5, bright: 4.4, vague: 1.4, soft: 1.8}
bleeping: {light: 4.3, vague: 1.5, energetic: 3.8, warm: 1.9}
pealing: {bright: 4.5, strong: 4.3, energetic: 4.1, delight: 4.1}
drumming: {energetic: 4.3, strong: 4.1, light: 1.9}
stomping: {light: 1.3, strong: 4.5, energetic: 4.2, anger: 3.8}
slamming: {strong: 4.7, soft: 1.2, energetic: 4.5, anger: 4.1}
cracking: {soft: 1.3, strong: 4.2, energetic: 4.1, vague: 1.5}
ripping: {soft: 1.3, strong: 4.3, energetic: 4.3}
sloshing: {soft: 4.2, light: 2.1, energetic: 3.7, warm: 2}
lapping: {soft: 4.4, energetic: 1.7, stability: 4.4, strong: 1.7}
gushing: {energetic: 4.5, strong: 4.3, warm: 2.1, refreshing: 4}
hooting: {soft: 4, light: 2.5, eerie: 3.8, energetic: 3.3, bright: 2}
yelping: {energetic: 4.4, light: 4.2, soft: 1.7, terror: 3.8}
bleating: {light: 4, strong: 1.9, stability: 2.1}
cackling: {energetic: 4.3, soft: 1.5, eerie: 4.2, delight: 3.8}
chuckling: {delight: 4.5, warm: 4.2, energetic: 3.7, soft: 4}
cheering: {delight: 4.7, energetic: 4.7, strong: 4.4, bright: 4.5}
crooning: {soft: 4.6, warm: 4.4, energetic: 1.7}
grumbling: {anger: 4, light: 1.7, bright: 1.9, energetic: 2.2}
wheezing: {strong: 1.5, soft: 2.1, vague: 3.9, stability: 1.9}

# Sound design
punchy: {strong: 4.5, energetic: 4.5, vague: 1.5, soft: 1.7}
boomy: {light: 1.3, strong: 4.3, vague: 4.1, bright: 1.8}
bassy: {light: 1.2, strong: 4.3, bright: 1.7, warm: 3.8}
bass-heavy: {light: 1.2, strong: 4.5, bright: 1.7}
trebly: {light: 4.6, bright: 4.5, soft: 1.8}
tinny: {light: 4.7, soft: 1.6, strong: 1.7, warm: 1.7}
twangy: {soft: 2, bright: 4.2, energetic: 4.1, light: 4}
jangly: {bright: 4.3, soft: 1.7, complex: 4.1, energetic: 4.2}
buzzy: {soft: 1.8, energetic: 4.1, complex: 3.8, bright: 3.8}
crackly: {complex: 4.1, soft: 1.8, light: 3.9, vague: 3.7}
hissy: {light: 4.2, vague: 4, soft: 2, bright: 3.9}
sibilant: {light: 4.4, soft: 1.7, bright: 4.3}
clicky: {soft: 1.5, vague: 1.3, light: 4.3, energetic: 3.8}
clunky: {light: 1.6, soft: 1.6, energetic: 2.1, stability: 2.1}
snappy: {energetic: 4.5, vague: 1.4, light: 4.2, soft: 1.7}
plucky: {energetic: 4.3, light: 4.1, bright: 4.2, strong: 3.8}
splashy: {energetic: 4.4, bright: 4.3, complex: 4.1, vague: 3.7}
beefy: {strong: 4.6, light: 1.3, warm: 3.9}
meaty: {light: 1.5, strong: 4.4, warm: 4}
distorted: {soft: 1.4, strong: 4.4, complex: 4.3, stability: 1.6}
overdriven: {strong: 4.6, soft: 1.5, energetic: 4.4, warm: 4}
clipped: {soft: 1.5, vague: 1.7, strong: 3.8}
compressed: {strong: 4.1, light: 1.9, soft: 2.2}
glitchy: {stability: 1.3, complex: 4.5, energetic: 4.2, soft: 1.5, warm: 1.8}
lo-fi: {vague: 4.2, warm: 4.2, energetic: 1.7, bright: 2.2, soft: 4, also: [lofi]}
hi-fi: {vague: 1.3, bright: 4.2, complex: 3.6, also: [hifi]}
8-bit: {soft: 1.6, complex: 1.7, energetic: 4.2, bright: 4.2, delight: 4.1, also: [eight-bit]}
bitcrushed: {soft: 1.4, complex: 3.8, energetic: 3.9, warm: 1.9}
detuned: {stability: 1.7, vague: 4.1, eerie: 3.9}
ambient: {energetic: 1.4, vague: 4.4, soft: 4.3, stability: 4.3, strong: 1.7}
atmospheric: {vague: 4.3, energetic: 1.7, soft: 4, complex: 3.7}
spacey: {vague: 4.4, light: 4.3, eerie: 3.8, warm: 2, also: [spacy]}
cinematic: {strong: 4.4, complex: 4.1, light: 1.8, energetic: 3.8}
orchestral: {complex: 4.4, strong: 4.3, warm: 3.9}
acoustic: {warm: 4.3, soft: 4.1, energetic: 2.2, stability: 4}
electronic: {warm: 1.7, soft: 2, energetic: 4, vague: 1.8}
electric: {energetic: 4.7, bright: 4.4, strong: 4.3, soft: 1.7}
synthetic: {warm: 1.7, soft: 2.2, vague: 1.9}
digital: {warm: 1.6, soft: 1.7, vague: 1.4}
analogue: {warm: 4.3, soft: 4.1, vague: 3.7, also: [analog]}
mechanical: {soft: 1.4, warm: 1.6, complex: 3.9, energetic: 3.6}
robotic: {warm: 1.5, soft: 1.5, vague: 1.7, energetic: 2.4}
industrial: {soft: 1.3, light: 1.5, strong: 4.4, warm: 1.7, bright: 1.8}
funky: {energetic: 4.5, delight: 4.4, complex: 4, warm: 4}
groovy: {energetic: 4.3, delight: 4.4, warm: 4.1, soft: 3.8}
jazzy: {energetic: 4.2, complex: 4.2, delight: 4.2, warm: 3.9}
bluesy: {sadness: 4.1, warm: 3.9, bright: 2, energetic: 2}
catchy: {delight: 4.3, energetic: 4.3, bright: 4.3, complex: 2}

# Graphic style
minimalist: {complex: 1.2, light: 4.2, energetic: 1.7, vague: 1.7, also: [minimalistic]}
retro: {warm: 4.1, energetic: 2.7, bright: 3.5, complex: 2.2}
futuristic: {warm: 1.7, bright: 4.1, vague: 1.7, energetic: 4}
sci-fi: {warm: 1.7, complex: 4, eerie: 3.7, energetic: 3.8}
pixelated: {soft: 1.4, complex: 3.3, vague: 3.7, also: [pixellated]}
sketchy: {vague: 4.1, light: 4.3, complex: 3.8, strong: 1.9}
hand-drawn: {warm: 4.3, soft: 4.2, light: 4.1, vague: 3.7}
cartoony: {delight: 4.4, soft: 4.2, energetic: 4.3, bright: 4.3, complex: 1.9, also: [cartoonish]}
grungy: {bright: 1.7, soft: 1.6, complex: 4.3, strong: 4.1}
gothic: {bright: 1.3, eerie: 4.2, complex: 4.3, soft: 1.7, light: 1.7}
rustic: {warm: 4.3, soft: 2.2, complex: 2.2, energetic: 1.9}
natural: {soft: 4.2, warm: 4, stability: 4.2, refreshing: 4.1}
artificial: {warm: 1.7, soft: 1.9, vague: 1.9}
stylish: {bright: 3.9, vague: 1.7, complex: 2.1, energetic: 3.6}
chic: {complex: 1.8, energetic: 2.1, light: 4, vague: 1.8}
classic: {stability: 4.3, energetic: 1.9, warm: 3.7, complex: 2.3}
formal: {soft: 1.7, energetic: 1.7, stability: 4.3, warm: 2}
casual: {soft: 4.1, light: 4.2, warm: 3.9, stability: 3.9}
luxurious: {complex: 4.3, bright: 4.2, soft: 4.2, light: 2, warm: 3.9}
glamorous: {bright: 4.5, complex: 4.2, energetic: 4.1, strong: 4}
sophisticated: {complex: 4.1, energetic: 2, warm: 2.3, vague: 1.9}
edgy: {soft: 1.4, strong: 4.2, energetic: 4.2, stability: 1.8}

# Pain and bodily feeling
painful: {strong: 4.3, soft: 1.4, sadness: 4, bright: 1.8}
sore: {soft: 2.1, strong: 3.5, warm: 3.9, sadness: 3.7, energetic: 1.9}
aching: {sadness: 4.2, light: 1.9, energetic: 1.7, strong: 3.6}
achy: {light: 1.9, energetic: 1.7, strong: 2.4, sadness: 3.8}
throbbing: {strong: 4.2, energetic: 4, warm: 4, light: 1.9}
stinging: {soft: 1.2, strong: 4.1, energetic: 4, light: 3.9}
stabbing: {soft: 1.2, strong: 4.6, energetic: 4.3, vague: 1.4}
biting: {soft: 1.2, warm: 1.4, strong: 4.3}
raw: {soft: 1.6, strong: 4.2, complex: 2.4, warm: 3.5}
itchy: {soft: 2, energetic: 3.8, stability: 1.7, light: 4}
ticklish: {light: 4.5, energetic: 4.1, soft: 4.2, delight: 4.1}
tickly: {light: 4.6, soft: 4.2, energetic: 3.9, strong: 1.7}
tingling: {light: 4.4, energetic: 4, strong: 2, complex: 3.8}
tingly: {light: 4.5, energetic: 4.1, refreshing: 3.9, strong: 1.9}
numb: {energetic: 1.3, vague: 4.3, warm: 1.6, strong: 1.7}
dizzy: {stability: 1.3, vague: 4.4, energetic: 3.7, light: 4}
queasy: {stability: 1.5, vague: 4, strong: 1.7, refreshing: 1.3}
sick: {strong: 1.6, energetic: 1.5, bright: 1.9, refreshing: 1.3}
sickly: {strong: 1.4, energetic: 1.5, refreshing: 1.3, eerie: 3.8}
healthy: {energetic: 4.3, strong: 4.1, bright: 4.3, refreshing: 4.3}
breathless: {energetic: 4.3, stability: 1.7, strong: 2.2}
suffocating: {light: 1.4, strong: 4.3, bright: 1.6, terror: 4.1, refreshing: 1.2}
stuffy: {refreshing: 1.2, light: 1.8, warm: 4, energetic: 1.7}
excruciating: {strong: 4.8, soft: 1.2, terror: 4, sadness: 4.1}
prickling: {soft: 1.5, light: 4.1, energetic: 3.8, strong: 2.4}
bruised: {bright: 1.8, strong: 1.9, sadness: 3.9, soft: 3.6}
agonising: {strong: 4.7, soft: 1.3, sadness: 4.3, terror: 4, also: [agonizing]}
nauseous: {refreshing: 1.2, stability: 1.5, strong: 1.9, vague: 3.9}

# Taste and smell
sweet: {soft: 4.5, warm: 4.2, bright: 4.2, delight: 4.3, strong: 2}
sugary: {soft: 4.3, bright: 4.3, light: 3.9, delight: 4.1}
syrupy: {soft: 4.5, light: 1.7, energetic: 1.7, warm: 4}
sour: {soft: 1.7, strong: 3.9, energetic: 3.8, warm: 2.1}
tart: {soft: 1.7, refreshing: 4.1, energetic: 3.9, bright: 4}
tangy: {energetic: 4.2, bright: 4.2, refreshing: 4.2, soft: 2}
zesty: {energetic: 4.5, refreshing: 4.5, bright: 4.5}
acidic: {soft: 1.4, strong: 4.2, bright: 3.9}
bitter: {bright: 1.7, soft: 1.7, strong: 4, anger: 3.9, sadness: 3.9}
bittersweet: {sadness: 4.2, warm: 3.8, soft: 3.9, energetic: 1.9, delight: 3.5}
salty: {soft: 2, strong: 3.9, energetic: 3.5}
savoury: {warm: 4.2, strong: 3.8, light: 2.2, also: [savory]}
spicy: {warm: 4.5, strong: 4.4, energetic: 4.4, soft: 1.7}
peppery: {warm: 4.2, energetic: 4.2, soft: 1.8, strong: 4}
minty: {refreshing: 4.8, warm: 1.5, light: 4.3, bright: 4.3}
fruity: {bright: 4.3, refreshing: 4.2, delight: 4.1, soft: 4}
citrusy: {refreshing: 4.7, bright: 4.5, energetic: 4.1, light: 4.2}
juicy: {soft: 4.2, refreshing: 4.2, bright: 4.1, energetic: 3.8}
creamy: {soft: 4.7, warm: 4, light: 2.3, energetic: 1.8}
buttery: {soft: 4.7, warm: 4.3, light: 2.2, strong: 2.2}
milky: {soft: 4.5, vague: 4.2, bright: 4.2, strong: 1.8}
nutty: {warm: 4.1, soft: 2.3, light: 2.3, energetic: 3.3}
earthy: {warm: 4.2, light: 1.8, bright: 2.1, stability: 4.2}
bland: {strong: 1.5, energetic: 1.5, complex: 1.5, vague: 3.9}
delicious: {delight: 4.5, warm: 4.2, soft: 4, bright: 4}
tasty: {delight: 4.3, warm: 4, bright: 4}
fragrant: {refreshing: 4.3, soft: 4.2, light: 4.2, bright: 4}
aromatic: {warm: 4.1, refreshing: 4, strong: 3.7, soft: 3.9}
pungent: {strong: 4.5, soft: 1.6, refreshing: 1.5}
acrid: {soft: 1.3, strong: 4.3, refreshing: 1.2}
smelly: {refreshing: 1.2, strong: 4, bright: 1.9}
stinky: {refreshing: 1.2, strong: 4.2, bright: 2}
musty: {refreshing: 1.3, bright: 1.8, energetic: 1.6, vague: 3.9}
stale: {refreshing: 1.2, energetic: 1.5, strong: 1.9, bright: 2.1}
rancid: {refreshing: 1.2, strong: 4.2, bright: 1.7}
burnt: {bright: 1.5, warm: 4.3, soft: 1.7, also: [burned]}
perfumed: {soft: 4.2, bright: 4, light: 4, complex: 3.8}
scented: {soft: 4, refreshing: 4.1, light: 4.1}
lemony: {refreshing: 4.5, bright: 4.5, energetic: 4, light: 4.2}
herbal: {refreshing: 4.3, stability: 4.1, strong: 2}
briny: {warm: 1.9, strong: 3.9, refreshing: 3.8}
astringent: {soft: 1.5, strong: 3.9, warm: 2}
insipid: {strong: 1.4, energetic: 1.5, complex: 1.5, vague: 4}
putrid: {refreshing: 1.2, bright: 1.5, strong: 4.3, eerie: 4}

# Beauty and ugliness
lovely: {delight: 4.4, soft: 4.4, warm: 4.3, bright: 4.3}
gorgeous: {bright: 4.5, strong: 4, complex: 4.1, delight: 4.3}
handsome: {strong: 4, bright: 4, vague: 1.7, soft: 2.3}
attractive: {bright: 4.2, delight: 4.1, warm: 3.9}
adorable: {soft: 4.7, warm: 4.4, delight: 4.5, strong: 1.6, light: 4.3}
charming: {delight: 4.3, bright: 4.3, warm: 4.2, soft: 4.2}
graceful: {soft: 4.5, light: 4.3, energetic: 2.1, stability: 4.3}
dainty: {light: 4.7, strong: 1.4, soft: 4.3, bright: 4.1}
exquisite: {complex: 4.3, bright: 4.3, light: 4.1, vague: 1.7}
refined: {vague: 1.7, energetic: 1.9, soft: 3.8, light: 4, stability: 4.2}
stunning: {bright: 4.5, strong: 4.4, delight: 4.3, energetic: 4.1}
splendid: {bright: 4.5, strong: 4.2, delight: 4.4}
magnificent: {strong: 4.6, bright: 4.4, complex: 4.1, light: 1.8}
majestic: {strong: 4.6, light: 1.5, energetic: 2.2, stability: 4.3, bright: 4}
grand: {strong: 4.5, light: 1.6, bright: 4, complex: 3.8}
ugly: {bright: 1.7, soft: 1.9, refreshing: 1.5, complex: 3.8}
hideous: {bright: 1.5, strong: 4.3, terror: 4, eerie: 4.2, soft: 1.7}
grotesque: {eerie: 4.6, complex: 4.4, bright: 1.5, terror: 4}
gross: {refreshing: 1.2, bright: 1.8, eerie: 3.9, soft: 3.7}
disgusting: {refreshing: 1.2, bright: 1.6, strong: 4.2, anger: 4, eerie: 3.9}
nasty: {bright: 1.7, soft: 1.7, anger: 4, refreshing: 1.3, strong: 4}
yucky: {refreshing: 1.2, bright: 2, soft: 3.8}

# Surprise and confusion
surprised: {energetic: 4.4, bright: 4, stability: 1.7, strong: 3.7}
surprising: {energetic: 4.3, strong: 3.9, stability: 1.8, bright: 3.9}
amazed: {energetic: 4.3, delight: 4.3, bright: 4.3, strong: 4}
astonished: {energetic: 4.4, strong: 4.1, stability: 1.7, bright: 4}
confused: {vague: 4.5, complex: 4.3, stability: 1.5}
confusing: {complex: 4.5, vague: 4.4, stability: 1.6}
uncertain: {vague: 4.5, stability: 1.6, strong: 1.7}
hesitant: {strong: 1.6, vague: 4.2, energetic: 1.8, stability: 1.8}
embarrassed: {warm: 4.2, stability: 1.7, strong: 1.7, energetic: 3.5}
awkward: {stability: 1.7, soft: 2, complex: 3.8, strong: 2}

# Length. Where items have a length these ask for it, and their levels are not used.
short: {light: 4.3, complex: 1.9}
brief: {light: 4.3, complex: 1.7}
long: {light: 2, complex: 3.7}
