# English words that sound alike, of which one is a term, a command or a subject. A recogniser may write any of them.
# Japanese homophones need no list, since each word's reading is known.
en: [airy aerie eyrie, arc ark, axe acts, bare bear, base bass, bee be, bell belle, berry bury, bizarre bazaar, blue blew, boar bore, board bored,
  bold bowled, bread bred, break brake, bye buy by, callous callus, cannon canon, ceiling sealing, chic sheik, chilly chili, chord cord, coarse course,
  creak creek, cymbal symbol, dear deer, diffuse defuse, earnest ernest, eerie erie, faint feint, fairy ferry, feet feat, finish finnish, flea flee,
  flower flour, fur fir, grim grimm, groan grown, hair hare, hairy harry, hay hey, heal heel, heart hart, high hi, hoarse horse, hole whole, holy wholly,
  hostile hostel, jeans genes, knight night, knot not, leak leek, lean lien, light lite, loop loupe, loot lute, low lo, mail male, maze maize, meat meet,
  merry marry mary, minor miner, mist missed, morning mourning, new knew gnu, next necks, nose knows, oar ore, pale pail, paws pause, peace piece,
  peak peek, pear pair, pier peer, plain plane, pole poll, rain reign rein, red read, road rode, rose rows, rough ruff, sea see, sheer shear, sick sic,
  slow sloe, sore soar, stationary stationery, steel steal, straight strait, sun son, sunny sonny, sweet suite, tail tale, taut taught, tea tee,
  throne thrown, toe tow, undo undue, veil vale, weak week, weight wait, wet whet, whiny winey, white wight, witch which, wood would, worn warn]
