# The words of setting out. A list with commas holds phrases, and any other holds single words.

# What the hero says before a verb of going, or a heading, beyond the usual hedges.
resolving: >
  i would best, we would best, i had best, we had best, i would best be, we would best be,
  i would better be, we would better be, i had better be, we had better be, i must be, we must be,
  i should be, we should be, i ought to, we ought to, i ought to be, it is, now it is,
  it is time to, time to, it is time to be, i will be, we will be
# Each of these takes a destination as "go to" does.
guiding: >
  take me, take us, lead me, lead us, lead the way, lead on, guide me, guide us, walk me, walk us,
  show me the way, show us the way, get me, get us, bring me, bring us, escort me, escort us
staying: >
  i am for, i will be at, we will be at, i will be over at, you will find me at, you can find me at
parting: >
  let us go, let us get going, let us get moving, let us get out of here, let us be off, let us move,
  let us be going, let us leave, we must be going, i must be going, i must be off, we must be off,
  i am leaving
thither: >
  that is where i am going, that is where we are going, that is where i am headed,
  that is where we are headed, that is where i will go, that is where we will go,
  i go and find out, let us go and find out, i will go and find out, i go and see, let us go and see
retracing: >
  way i came, way we came, previous room, last room, room before, room i came from, room we came from,
  where i came from, where we came from
that_way: there, that way, this way, that direction, that route, that one, down it, up it, along it
returning: >
  out the way we came, out the way i came, out the way we came in, out the way i came in,
  back the way we came, back the way i came, back the way we came in, back the way i came in
proceeding: now to
forwarding: it to her, it to him, them to her, them to him
in_turn: now next first then
heading: off back over down up out on across round away along
# With one of these, a journey is only spoken of.
conditions: if unless or until whether otherwise when once suppose
some_day: tonight tomorrow later soon sometime someday eventually afterwards often always usually never
afterward: then after afterwards next back return again there later
presently: in a minute, in a moment, in a bit, in due course, in good time, some other time
excuses: if you will excuse me, if you need me, if you do not mind, if you want me, if that is all, if anyone wants me
farewells: goodbye goodbyes goodnight farewell bye thanks cheerio
# An order that starts with one of these may well go on to send its hearer somewhere.
readying: go get take fetch grab drop run come leave pack hurry stop

buildings: house cottage hut shed cabin barn tower shop inn tavern church chapel mill barracks
footways: step stair staircase ramp path road lane track passage corridor tunnel
# Ways with nothing to open.
openings: arch archway opening gap doorway gateway entrance exit
nooks: corner shadow cover hiding alcove recess doorway
setting_out: go head walk run pop nip
carrying: take bring carry run get return deliver lug haul walk ferry cart rush drop hand
handing: return deliver hand
# These mean a visit, when their object is someone elsewhere.
calling: check consult question interview confront
tidings: this that it everything what news word evidence proof story case findings
# One may do these to or through a place without stirring.
from_afar: call phone telephone radio ring write signal point wire aim
# To go back to one of these is to speak of it again.
subjects: subject question matter topic point business conversation talk
