# Gunplay.
burst one: ["You [hold the trigger down|lean into it], and your {item.name} [~hammers|~chatters|~bucks] at {foe}."]
burst several: ["You [sweep|rake|walk] a long burst across {foe}."]
burst.again:
  - "[Another round|The next round|One more] [finds|hits|goes into] {foe}."
  - "The muzzle climbs, and one more round catches {foe} on the way up."
foe_bursts: ["{foe} [~lets go a burst|~opens up|~holds the trigger down]."]
foe_misses covered:
  - "{foe} ~fires, and the bullet [buries itself in|whines off|chews a piece out of] your cover."
  - "{foe} ~fires. Your cover jumps, and grit goes down your collar."
foe_strikes: ["{foe} ~forgets about shooting and [~clubs you|~drives a knee into you|~hits you in the face]."]
foe_out_of_ammo: ["{foe's} gun is empty, and {foe.they} ~has nothing to feed it."]
aim.spoiled: Your aim is gone.
unjam.quick: ["Your hands know the fault. Your {item.name} is clear before anyone can make use of it."]
blast: ["Your {item.name} ~lands [where you meant it to|true], and [goes off with a flat crack|the air jumps]."]
blast.wide: ["Your {item.name} [~falls short|~bounces wide] and ~goes off where it hurts nobody."]
refuse.too_close_to_throw: "{foe} ~is so close that the blast would take you too. Open the range first."
refuse.aimed_already: You have {foe} in your sights already. Fire when you like.
ally_joins: ["{person} ~wades in beside you."]
ally_hurt up: ["{person} ~takes [some of it|a share of the punishment|a blow meant for you]."]
ally_hurt down: ["{person} ~goes down, and ~is out of this fight."]

# Going down and getting up.
left_to_bleed: ["{foe} ~sees you fall and ~wastes nothing more on you."]
treatment.fails: "{person} ~does everything {person.they} can, and it is not enough."
hospital: You live. It is {days} days of white ceilings before you can stand.
hospital.return alone: You go back to where you fell, to pick up the thread.
hospital.return foes: You go back to where you fell. {foe} ~is there, and ~believes that you are dead.

# Know-how.
know_how: ["You know your {skill}, and {subject} ~tells you a thing or two."]
know_how.nothing: ["Your {skill} [gets you nowhere with|tells you nothing new about] {subject}."]
know_how.secret: "{subject} ~is keeping quiet on one subject: {topic}."
know_how.price: "{subject} can be bought, for {price}."
know_how.open: "{subject} ~is keeping nothing back just now."
know_how.hidden: There is more to {subject} than shows. A search would find it.
know_how.bare: A search of {subject} would turn up nothing.
know_how.worth: "{subject} would cost about {price}."
disguise good: A few minutes' work, and a stranger looks back at you.
disguise poor: You look exactly like yourself in a disguise, and take it off again.
refuse.disguised_already: You are somebody else already.
refuse.no_time_to_disguise: They are looking right at you. A disguise would fool nobody now.

# Growth.
level_up: You are not the beginner that you were.
refuse.no_level_due: You have {points} adventure points, and the next level takes {needed}.
refuse.no_level_due top: You have reached the highest level there is.
refuse.no_time_to_train: That will have to wait until things are quiet.
