# The words of a query that are neither impressions nor subjects. docs/lexicon.md explains each section.

commands:
  next: [next, next page, next one, next ones, next results, the next page, the next one, something else, another, another one, others, other ones,
    anything else, what else, skip, skip these]
  previous: [previous page, the previous page, previous results, page back, back a page, go back a page, go back one page, go to the previous page, go back to the previous page, back to the previous page, back to the last page,
    the page before]
  widen: [search more, show more, show me more, find more, more results, show more results, show me more results, see more, widen, widen the search,
    search wider, more options, get more options, more choices, more matches]
  undo: [undo, undo that, back, go back, step back, go back one, go back one step, go back a step, scratch that, previous, the previous one, never mind, take that back]
  alternative: [the other one, other one, the other word, i meant the other one, that's not what i said, you misheard]
  reset: [reset, start over, start again, restart, new search, clear all, clear everything, from the beginning, from the start, from scratch, start from scratch,
    start again from scratch, start over from scratch]
  play: [play, play it, play that, play this, play again, play it again, play that again, replay, again, let me hear it, listen]
  quit: [quit, exit, stop, stop listening, goodbye, good bye, bye, done, i'm done, i am done, that's all, that's all for today, that's it, that's enough, finish]
  reverse: [the other way, other way, the opposite, opposite, too much, too far, not so much, not that much]
  less: [tone it down, turn it down, a bit much, that's a bit much, these are a bit much]
  none: [stop playing, wait a second, wait a minute, hold on, hold on a second, hang on, give me a second, give me a minute, just a second,
    can you hear me, well done, no more, no less, no further, not more, not any more, not anymore, no more than that]
  pick: [this one, that one, i'll take it]

# A sentence whose only content is among these words is that command. Those under `none` go with either.
hints:
  undo: [back, go back to, back to, previous, earlier, before, undo, revert, return]
  next: [none of, variation, variations, variant, variants, next, other, others, else, different, alternatives, alternative, another]
  none: [few, results, result, options, option, page, batch, set, lot, bunch, five, suggestions, ideas, choices, matches, step, way, see, bring, liked, preferred, keep,
    going, totally, entirely]

# Regular expressions, where {n} and {from} are numbers, and {amount} is one with a unit, or a size such as 32x32.
quantities:
  number: ['(?:\bnumber|\bno\.|\bresult|\bitem|\boption|#|^pick|^choose|^select|^like|\b(?:go|run) with) ?{n}(?:''s)?\b', '\b(?=\d){n}(?:st|nd|rd|th)\b(?! (?:place|prize|floor|century|birthday))', '^{n}\W*$', '^(?!a\b){n}(?:''s\b|(?= (?:is|was|has|sounds|looks)\b|,? but\b))', '\b(?:stay|stick) with {n}\b',
    '\blike {n}(?= ?(?:$|[,.!?]|but\b))', '(?<=^play ){n}\b',
    '\b(?:the )?(?=first|second|third|[a-z]+th\b|\d){n} (?:one|result|sound|picture|pattern|icon|option)(?:''s)?\b',
    '\bthe (?=first|second|third|[a-z]+th\b){n}(?:''s\b|(?= ?(?:$|[,.;!?]|is\b|has\b|was\b|but\b|please\b|only\b)))']
  between: ['\b(?:(between )|from )?{from} ?(?:{unit} ?)?(?(1)and|(?:to|-|–|~)) ?{n} ?(?P<unit>{unit})\b(?: long\b)?']
  at_most: ['\b(?:under|below|within|at most|up to|(?:less|shorter|smaller|slower|fewer) than|max(?:imum)?(?: of)?) {amount}\b(?: long\b)?',
    '\b{amount} (?:or (?:less|shorter|smaller|slower|under)|max|at most|tops)\b']
  at_least: ['\b(?:over|above|at least|(?:more|longer|larger|bigger|faster) than|minimum(?: of)?) {amount}\b(?: long\b)?', '\b{amount} (?:or (?:more|longer|larger|bigger|faster|over)|and up|minimum)\b']
  about: ['\b(?:(?:about|around|roughly) )?{amount}\b(?: long\b)?']
points: [point]
numerals: {zero: 0, half a: 0.5, a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, hundred and: 100, thousand: 1000,
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}

degree: {very: 1.3, really: 1.3, extremely: 1.4, super: 1.4, ultra: 1.4, incredibly: 1.4, highly: 1.3, deeply: 1.3, terribly: 1.3, awfully: 1.3,
  totally: 1.3, completely: 1.3, utterly: 1.4, absolutely: 1.4, seriously: 1.3, especially: 1.3, particularly: 1.2, overly: 1.3, most: 1.4, much: 1.3, many: 1, a lot: 1.3,
  way: 1.3, far: 1.3, quite: 1.1, rather: 0.8, fairly: 0.8, moderately: 0.7, somewhat: 0.6, slightly: 0.5, mildly: 0.5, faintly: 0.4, a bit: 0.55,
  a little: 0.55, a little bit: 0.55, a tiny bit: 0.4, a touch: 0.5, a tad: 0.5, a smidge: 0.5, a hair: 0.5, a shade: 0.5, bit: 0.55, little bit: 0.55, kind of: 0.7, kinda: 0.7, sort of: 0.7, sorta: 0.7}
degree_or_term: {pretty: 0.9, little: 0.55}
as_much: {so: 1.2, as: 1.1, quite so: 1.2, quite as: 1.1, quite that: 1.2}
utterly: {at all: 1.3}
more: {more: 1, make it: 1, make them: 1, make that: 1, make this: 1, making it: 1, turn up: 1, crank up: 1, dial up: 1, pump up: 1, amp up: 1, ramp up: 1, increase: 1, boost the: 1, raise the: 1, any more: 1, keep going: 1, push it further: 1, go further: 1, even further: 1}
less: [less, fewer, tone down, turn down, reduce, decrease, ease off, lower the, dial back, dial it back, dial it down, tone it down, rein it in, cut down on, back off]
not: [not, non, never, neither, nor, isn't, aren't, don't, doesn't, shouldn't, isnt, dont, hardly, barely, nothing, anything but, can't, couldn't, cannot,
  far from, least, opposite of]
without: ["no", without, except, excluding, minus, avoid, instead of, rather than, other than, apart from, none with, get rid of, cut out, take out, swap out, take away, skip the, ditch the, remove the, leave out, lose the, drop the,
  skip all the, trade the, swap the, enough of the, exclude, none of, forget, forget about, forget the, not just, enough with the]
without_after: [out of it, out of there]
# As in "not bright or warm".
or: [or]
too: [too]
enough_after: [enough]

hold: [same, just as, equally, keep the, keeping the, keep its, leave the, maintain, maintain the, preserve the, don't change, do not change, don't touch,
  without changing, without losing, don't lose, hold on to, hang on to, hold onto, stay with that, stay with this]
hold_after: [unchanged, as is, as it is, is fine, is good, is right, is ok, is okay, is perfect, is great, is just right]
keep: [keep it, keep them, keep that, keep this, keeping it, keep, still, stay, staying]
instead: [instead, actually, on second thought, on second thoughts, i mean, i meant, change it to, switch to, go back to, back to, in favour of, in favor of, stick to]
add: [same idea, and, also, plus, but, add]
add_after: [as well, only]
# Terms that say how much of an attribute there is, beside its name: "a longer tail".
magnitudes: {high: 1, low: -1, long: 1, short: -1, big: 1, large: 1, small: -1, strong: 1, weak: -1, fast: 1, slow: -1, heavy: 1, deep: -1}
# Terms and subjects that are only a reaction when they open a sentence: "Cool, now make it softer".
reactions: [right, close, closer, closest, promising, cool, sweet, fine, almost, lovely, brilliant, awesome, neat, beautiful, amazing, interesting, excellent, listen, wow, "no", nope]
# With these, a thing is a quality of what is being looked for.
flavours: [with, ish, shaped, style, themed]
# These open a new request, however it goes on.
afresh: [moving on, next up, forget that, scrap that, scratch that, new search, different idea, different thing, never mind that, start over]
# Beside the number of a result, these rule it out.
rejections: [drop, remove, skip, hide, lose, ditch, wrong, bad, delete]
pointers: [this, that, these, those, this one, that one, that's, the top one]
last: [last one, last one's, bottom one, bottom one's]
like: [like, similar, than, resembling]
play: [play, hear, can i hear, listen to]
# A file's name after one of these is an example to search by.
before_example: [like, similar to, close to, closer to, same as, based on, than, like the file]
kinds:
  sounds: [sound, sounds, sound effect, sound effects, sounding, audio, sfx]
  pictures: [shape, shapes, pattern, patterns, picture, pictures, image, images, icon, icons, symbol, symbols, graphic, graphics, sprite, sprites,
    illustration, illustrations, drawing, drawings, photo, photos, emoji]
generic: [something, anything, effect, effects,
  thing, things, one, ones, stuff, feel, feels, feeling, vibe, vibes, itself, mood, tone, texture, design, looking, look, looks, style, file, files,
  clip, direction, vein, tones, colour, colours, color, colors, edges]
request: [find, got, got any, i'll take, let's go with, can i get, can i have,
   search, search for, show, give, get, want, need, i want, i need, i'd like, i would like, i like, looking for, i'm looking for, i am looking for, look for,
  do you have, is there, how about, why not, what about, pick, choose, select, take,
  wants, wanted, needs, needed, likes, prefer, prefers, would like, asked, asked for, says, said, thinks, we'd like, i'd prefer, i'd love, i'd rather, i'm after,
  searching for, trying to find, have you got, are there, why don't you, can't you, couldn't you, can't it, can't we, see if, let me have, can i see, let's see, help me find, i was thinking, i'm thinking, thinking of, any chance, in the mood for, i could use, going for, i fancy, happen to have, suggest, recommend, hoping for, bring up, pull up]
glue: [a, an, the, some, any, of, with, for, to, in, made of, "on", at, from, that, which, that's, it, it's, its, this, these, those, them, yet, even,
  then, while, though, ish, being, by, into, onto, about, under, over, through, across, around, during, after, before, between, against, along, near, behind,
  inside, because, if, each, every, all, both, such, other, another, out, "off", the top one, its own, one's, kind, sort, type, lots of, lot of, version]
filler: [um, uh, er, erm, hmm, ah, oh, well, okay, ok, "yes", yeah, hey, now, please, thanks, thank you, me, us, can you, could you, would you, let's, make, try, go,
  maybe, perhaps, just, basically, simply, definitely, obviously, hopefully, i think, you know, good, nice, be, should, overall,
  oops, wait, would, could, great, let me think, let me see, alright, so um, probably, ideally, preferably, might, must, possible,
  i guess, i suppose, i reckon, i feel like, i wonder, i was wondering, perfect, better, best, ideal, not bad, sure, yep,
  different thing, moving on, next up, forget that, scrap that, scratch that, new search, different idea, never mind that, start over, along the lines of, along those lines, along these lines,
  right before, right after, shows up, show up, nearly, gimme, nah, whoa, yikes, meh, ugh, huh, yay, else, ooh, whole, general, couple, already, coming, making, taking, bring, seen, underneath, exactly, if you have them, if you can, shaped, tell, everywhere, anywhere, somewhere, put, showing, shows, pointing, facing, makes me, you know what, if possible, as possible, use, used, using, suitable, suit, suits, fit, fits, work, works, anyway, honestly, right now, here, again, for me, to be]
# Words that describe nothing, but tell a sentence from a bare query.
predicate: [is, are, am, has, have, do, does, will, can, there, there's, was, were, did, had, went, been, gets, getting, goes, makes, seems, got to]
person: [i, i'm, i've, i'd, i'll, you, you're, you've, you'd, he, he's, she, she's, we, we're, we've, they, they're, my, your, his, her, our, their, him,
  someone, somebody, everyone]
time: [today, yesterday, tomorrow, tonight, last night, last week, next week, this week, this morning, this afternoon, this weekend, this time]
chat: [where, where's, when, who, why, how, what, what's, whenever, hello, hi, good morning, sorry]
# What a file is for, or who asks for it. After "for" or before "wants", these say nothing about the file.
purposes: [website, site, web site, web page, webpage, page, homepage, landing page, blog, app, application, game, project, video, movie, film, trailer,
  podcast, stream, channel, youtube, presentation, slide, deck, poster, flyer, brochure, newsletter, banner, advert, ad, commercial, campaign, brand, company,
  business, shop, store, product, portfolio, scene, level, client, customer, director, producer, designer, manager, team, colleague, friend, editor,
  intro, outro, slideshow, daughter, son, kid]
before_purpose: [for, when, as, put, use, used]
# Subjects that say more about a thing, or where it stands, than what it is.
qualifiers: [people, background, backdrop, button, item, silhouette, voice, up, down, left, right, upward, downward, leftward, rightward, screen, menu, character, skill, ambience, noise]
# Nouns that stand for a term where there is to be more, less, the same or none of them. So does an unlisted noun with a term in -y or -ful.
qualities: {punch: punchy, bounce: bouncy, weight: heavy, detail: detailed, details: detailed, movement: dynamic, motion: dynamic, speed: fast, size: big, contrast: crisp, colour: colourful,
  color: colourful, colours: colourful, colors: colourful, texture: textured, impact: powerful, bass: low, corners: angular, angles: angular, curves: curved,
  tension: tense, drama: dramatic, depth: deep, heat: hot, life: lively, glow: glowing, distortion: distorted, chaos: chaotic, mystery: mysterious,
  aggression: aggressive, urgency: urgent, excitement: exciting, danger: dangerous, blur: blurry, clutter: cluttered}
# Words that only look like a form of a term.
not_derived: [number, finish, business, news, blues, lately, nearly, shortly, largely, fully, naturally, clearly, lowly, flower, corner, liver, letter, slipper,
  shower, tower, drawer, rubber, paper, matter, manner, banner, winner, dinner, summer, computer, prayer, player, selfish, means, goods, freezer, dryer]
