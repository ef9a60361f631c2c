# Verbs that do the same job on a thing, so that one reaches a `say` phrase written with another.
# A second word is a particle or a result, anywhere after the verb: "set the bird free".
# `*` stands for any verb.

fasten: >
  attach, fasten, hook, tie, connect, rig, hitch, lash, secure, clip, couple, link, hang, fit,
  mount, affix, shackle, belay, chain, moor, make fast, join, fix onto, fix to
restore: >
  replace, reunite, refit, reattach, rehang, reinstall, restore, reinsert, put back, set back, hang back,
  hook back, fit back, lift back, heave back, slot back
mend: fix, repair, mend, patch, caulk, restore, rebuild
loosen: >
  untie, undo, unfasten, unhook, unknot, loosen, unbind, unclip, unhitch, detach, release, unscrew,
  slacken, ease out, disconnect, uncouple, * loose
free: >
  free, release, rescue, liberate, unchain, uncage, unshackle, untie, extricate, let go, let out,
  * free, * loose
remove: >
  remove, extract, unstick, unscrew, withdraw, dislodge, peel, take out, take off, take down,
  pull out, pull off, pull down, yank out, yank off, yank down, tear off, tear down, tear out,
  rip off, rip down, rip out, pry out, pry off, prise out, prise off, knock out, knock away, kick out, kick away, lift off, strip,
  work out, ease out, draw out, lever out, lever off, * loose, * free
gather: >
  take, pick, pluck, gather, collect, harvest, scoop, mine, quarry, raid, steal, pinch, nick, swipe,
  chip off, chip out, hack out, hack off, break off, pry loose, pry out, dig out, pull off,
  help myself, pick up, grab, snatch, reach for, knock loose, knock off, chip loose, break loose
lift: lift, whisk off, whip off, raise, hoist, heft, upend, pick up, tip over, tip up, turn over, flip over
shift: move, shift, slide, budge, * aside
uncover: uncover, unveil, lift, pull back, draw back, fold back, turn back, turn down, peel back
open: open, unlatch, unbolt, unseal, unscrew, uncork, unstopper, slide out, * open
stop: >
  stop, halt, disable, deactivate, kill, turn off, switch off, shut off, shut down, power down
sabotage: sabotage, doctor, rewire, disable, jam, wreck, tamper, cripple, nobble, rig, short, gum up
start: >
  start, activate, restart, turn on, switch on, fire up, power up, boot up, * going, * running,
  * started, * working, * moving, * motion
light: >
  light, ignite, kindle, relight, rekindle, spark, set fire, * going, * lit, * alight, * ablaze, * blazing,
  * burning
douse: dim, turn down, douse, extinguish, puff out, nip, snuff, quench, smother, put out, blow out, pinch out, stamp out
wake: wake, waken, rouse, awaken, * awake
jog: shake, nudge, prod, poke, jostle, jog, jiggle, tap, rattle
caress: >
  pet, pat, stroke, scratch, ruffle, fuss, cuddle, hug, embrace, tickle, caress, nuzzle, fondle,
  tousle, rub
clasp: hold, squeeze, clasp, grip
calm: calm, soothe, settle, quiet, quieten, hush, shush, reassure, comfort, console, tame, gentle
shoo: >
  shoo, scare, frighten, startle, spook, flap, chase off, chase away, drive off, drive away,
  wave off, wave away, swat away
smear: >
  rub, smear, spread, slather, lather, plaster, grease, lubricate, daub, coat, apply, dab, massage, anoint, work in,
  work into
knock: knock, rattle, flick, rap, tap, bang, pound, hammer, thump
wind: wind, crank, turn, winch, spin, rotate, reel, twist
haul: pull, haul, heave, tug, yank, drag
wade: wade, slosh, splash across, splash through, splash over, splash into, paddle, ford
creep: creep, sneak, inch, edge, crawl, slink, tiptoe, sidle, shuffle, slither, wriggle,
  squeeze past, squeeze by, slip past, slide past, ease past
run: run, sprint, dash, rush, race, bolt, charge, hurry, dart, barrel, hurtle, tear
scale: climb, abseil, rappel, scale, clamber, scramble, shin, shinny, ascend, start up
board: ride, board, mount, get in, get into, get on, hop in, hop on, climb in, climb into, * aboard
guide: help, lead, guide, escort, assist, steer, support, usher
write: write, chalk, inscribe, scribble, scrawl, carve, etch, pen
record: jot, sketch, photograph, copy, film, note, trace, measure
pray: pray, prayer, worship
sing: sing, song, ballad, tune, chant, hum, croon
refuse: >
  refuse, decline, reject, return, turn down, give back, hand back, push back, slide back, pass back,
  push away, wave away
break: break, smash, crack, shatter, bust, wreck, destroy, split, demolish
spoil: scuff, erase, smudge, scatter, disturb, smear, rub out, wipe out, wipe away, sweep away
cut: cut, slash, slice, snip, sever, slit, saw, shear
deflate: flatten, deflate, puncture, let down
fold: fold, tuck, flatten, bend, * flat
probe: test, probe, prod, poke, gauge, measure, plumb
spring: trigger, trip, spring, set off
phone: call, phone, telephone, ring, dial
key: enter, dial, type, input, key in, punch in, tap in, spin to, set to, turn to
sit: sit, rest on, settle down, seat, plant on, flop, slump, perch, settle into, sink into, plonk
lie: lie, recline, sprawl, lay down, stretch out
feed: feed, scatter for, toss for, throw for
bail: bail, bale, drain, empty, scoop out
rent: rent, book, hire, reserve
wager: gamble, bet, wager, play, roll
challenge: challenge, dare, duel
imitate: imitate, mimic, impersonate, impression
follow: >
  follow, set along, head along, walk along, track, trail, pursue, go after, head after, run after,
  keep after, stick to, keep to
rummage: >
  rummage, rifle, ransack, empty, reach in, reach into, reach inside, fish in, fish around, feel in,
  feel inside, feel around, grope, dig in, root in, root through, clean out, turn out, look inside,
  stick in, slide into, plunge in, plunge into, sink into, thrust into, stick into, go through
block: >
  block, plug, ram down, ram into, muffle, jam, wedge, clog, stuff, cram, bung, chock, obstruct, stop up, seal, bar, bolt, cork,
  slide under, shove under, stick under
avoid: avoid, skirt, bypass, sidestep, circle, berth, go around, go round, walk around, walk round
beat: beat, drum, bang, thump, pound, hit, strike, sound
sound: sound, clang, clank, peal, ring, toll, blow, play, strum, honk, toot
bow: bow, curtsy, kneel, genuflect
queue: queue, line up, wait in, stand in, get in
taste: taste, sample, sip, lick, nibble
fiddle: fiddle, tinker, tweak, wiggle, jiggle, waggle, toy, manipulate, mess, play with, try out
pay: pay, spend, cough up
work: work, pump, man, operate, squeeze
cover: cover, drape, shroud, veil, lay over, spread over, place over
topple: topple, overturn, upset, tip over, tip into, kick over, kick into, knock over, push over
treat: treat, bandage, dress, tend, nurse, see to, patch up, bind up
moan: moan, wail, groan, howl, keen
brew: brew, boil, mash
shine: polish, buff, dust
oil: oil, grease, lubricate
wash: wash, clean, rinse, splash, bathe, scrub
