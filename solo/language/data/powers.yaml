# Class moves and spells, as a player describes them. Each has a list of ways to say it. A way is
# groups of words, split by "+", and the line needs a word from each, in order and close together.
# The first that the hero has is meant. A way that starts with "?" is also heard in a question, and
# one with "!" only in a fight. One with "~" is heard only in words that mean nothing else.
# A word that starts with ' is heard only inside quotation marks, and any other only outside them.
# One with "^" prevails over an author's action whose own phrases do not say as much.

arcane_art:
  - sing strum chant croon serenade yodel
  - >
    hum play strike pluck belt whistle weave perform pick launch break raise blow start begin use
    + song tune chord melody ballad jig air lullaby march anthem hymn music verse note reel shanty dirge
  - play pluck + lute mandolin fiddle pipe harp string something
  - start begin keep + play
  - play hum + for to + while bit moment steady calm heal soothe cheer
  - inspire
turn_undead:
  - raise hold thrust brandish present lift show wave shove flourish + symbol
  - hold keep ward fend + off back bay away + symbol
  - turn + undead dead
  - ^ drive push force ward + back off away + faith symbol
  - rebuke banish repel exorcise + undead dead unliving ghost spirit
  - "! back away + name + god goddess"
  - command order bid + begone
  - "! begone"
change_back:
  - drop shed leave abandon end lose release + shape form skin
  - ^ back return become be again + myself human elf normal
  - myself human + again
  - enough stop quit + being
shapeshifter:
  - >
    become turn shift change transform morph shrink swell shape form fours into as go
    + bear wolf boar lion bison panther crocodile hyena shark squid spider snake scorpion hawk eagle
    owl heron gull vulture bat mouse rat fox bull dog cat
  - ^ become turn shift change transform + a an + bear wolf boar hawk owl mouse bull dog cat
  - change shift + shape
  - become + a an + animal beast bird fly moth bee ant beetle frog toad fish eel otter crow raven
  - turn shift change transform morph + into + something animal beast bird
  - bear wolf boar lion panther hawk eagle owl + spirit shape form skin
  - grow sprout lend give + claw fang wing fur talon feather
  - "~ bear wolf boar lion bison panther crocodile hyena spider snake hawk eagle owl mouse fox"
  - let + bear wolf boar lion panther beast + take out loose
  - "? what which + animal shape form beast creature + can could"
  - "? what + can could + turn shift change + into"
studied_essence:
  - take learn copy + its his her + shape form essence
take_wing:
  - fly swoop soar flap glide circle wheel + over past above overhead up ahead
  - scout + ahead around
slip_away:
  - scurry scamper scuttle dart slither creep sneak + past under between behind by
  - hide
scent:
  - sniff smell + around about air ahead out
  - scout + ahead around
  - follow pick + scent
rake:
  - peck claw rake scratch slash dive go + eye face
bring_down:
  - drag pull knock bear bowl bring take + down over
  - leap spring lunge go + throat
  - pounce
shrug_off:
  - stand hold + ground firm + take shrug + hit blow
  - stand hold + ground firm
  - take shrug + hit blow off
  - brace
trample:
  - gore stomp flatten
charming_and_open:
  - level + with
  - honestly frankly openly + what + want
  - put lay + card + table
quest:
  - swear take make + holy sacred solemn + vow oath quest
  - vow swear + to + cleanse purge slay rid
i_am_the_law:
  - order command demand + by with on + authority god goddess holy divine law
  - by + holy divine + authority
  - "! order command + you"
  - "! 'order 'command + 'you"
  - "! 'by + 'authority + 'leave 'stand 'yield 'halt 'surrender 'stop 'drop 'kneel 'begone 'put 'hand"
  - call use + god goddess divine holy + authority
  - "! by name + oath god goddess law crown + stand yield halt surrender stop drop lay kneel"
spellbook:
  - memorise memorize relearn refresh regain recover restore change swap + spell
commune:
  - ^ pray ask + for + spell
  - refresh regain recover restore change swap + spell
paladin_human:
  - "? sense feel detect pray whether any anything is are + evil"
  - divine holy + sense sight
  - check search scan look + for + evil
hunt_and_track:
  - study read check examine search scan look find + footprint spoor hoofprint track pawprint
  - read + ground
  - for + track footprint
  - pick + up + trail
  - sign + of + passage
apply_poison:
  - smear rub daub dab wipe put + poison venom bloodweed + on along over onto
  - dip coat + in with + poison venom bloodweed
  - slip pour tip drop + poison venom bloodweed goldenroot tagit + in into
trap_expert:
  - "? trapped"
  - for + needle tripwire plate snare

magic_missile:
  - >
    send hurl fire shoot throw launch fling loose unleash blast streak fly
    + bolt dart spark missile orb + force light energy glow glowing arcane magic magical finger fingertip
  - send hurl fire shoot throw launch fling loose + glowing arcane magical shining + bolt dart
  - streak leap shoot fly burst crackle + finger fingertip
  - throw hurl fling sling use cast + spell magic + at against
  - "! use turn + magic + on"
  - "! same + spell"
  - send hurl fire shoot throw launch fling unleash + arcane magical eldritch + energy force power
unseen_servant:
  - ^ invisible unseen + servant helper porter
invisibility:
  - fade melt slip wink + sight view
  - fade + away
  - make turn render + myself + unseen invisible
light:
  - light + staff wand
  - light + tip end + staff wand
  - make will set + staff wand crystal mace symbol hand shield hammer + glow shine
  - pray prayer time call + for on + light
  - staff wand + glow shine
detect_magic:
  - "? anything something it this that any + magical enchanted"
  - "? is + it this that + magic"
  - "? any + magic + on in here about"
  - check search scan feel look probe sense + enchantment aura
  - check search scan feel probe sense + for + magic
detect_alignment:
  - "? sense feel + evil"
words_of_stone:
  - ask question consult + stone rock wall
  - speak talk listen whisper commune + to with + stone rock
contact_spirits:
  - call summon contact consult speak ask + spirit
prestidigitation:
  - do perform show conjure + magic little small + trick
  - use cast do try with + cantrip
  - make conjure create + ghostly phantom illusory spectral + voice sound noise light footstep
  - entertain amuse impress delight + spark magic trick
lay_on_hands:
  - pray + heal healing
  - wound cut side injury + pray prayer god goddess
  - ^ god goddess deity + close heal mend knit staunch cure
cure_light_wounds:
  - healing + prayer word spell magic chant
  - ^ pray prayer + wound cut side hurt injury bleed whole heal healing
  - ^ god goddess deity lord lady + close heal mend knit staunch cure
  - cast + heal
  - wound cut side injury + pray prayer whisper murmur
bless:
  - ask beg pray + god goddess + protect shield watch
  - say speak murmur give + blessing
  - "! pray prayer + strength victory courage aid help favour favor luck"
  - pray prayer + for + protection
  - "! guide strengthen + hand arm"
  - "! god goddess lady + help aid strength protection"
sanctify:
  - make render + holy pure clean
  - pray bless + water food well fountain
guidance:
  - ask beg + god goddess deity + what where which way
  - pray + for + help aid wisdom guidance
  - god goddess + show + way
  - ask beg + for + sign omen
