# Entries for looking up. A name in braces is a figure, filled in as the scenario has it.
rules:
  attributes:
    also: [attribute, triples, strength, luck, intelligence, dexterity, constitution, charisma, speed]
    text: >-
      Strength, Luck, Intelligence, Dexterity, Constitution, Charisma and Speed are 3d6 each. A triple
      adds 2d6, once. None goes over 30. Damage comes off Constitution.
  skills:
    also: [skill, skill points]
    text: >-
      A new character has as many skill points as Intelligence, and each skill has a least
      Intelligence. Each level costs {skill_cost_factor} times the last. Every skill that bears on a
      roll adds its level.
  saving roll:
    also: [saving rolls, doubles]
    text: >-
      Attribute + skills + 2d6 must reach {save_base} + {save_step} for each level. Doubles add and roll
      again, without limit. Dice that total under 5 always fail.
  advantage:
    also: [forward, edge]
    text: Each point of advantage, from a trick, an opening or know-how, adds {edge} to one roll.
  combat adds:
    also: [adds]
    text: >-
      Added to every hand-to-hand roll: +1 for each point over 12 and −1 for each point under 9, in
      each of Strength, Dexterity and Luck.
  missile adds:
    text: "Added to the damage of shots and throws: +1 for each point of Luck over 12, −1 for each under 9."
  order of combat:
    also: [combat, round]
    text: >-
      First strikes, then your shot, then the foes' shots, then hand-to-hand. Foes without a gun close
      by their Speed in yards. Anyone reached in the round they fire has a hand-to-hand total of 0.
  hand-to-hand:
    also: [hand to hand, melee]
    text: >-
      Each side rolls weapon dice + weapon adds + skill + combat adds; doubles do not roll on. The
      loser takes the difference, less armor. Fists are {fists_dice}d6, {brawling_dice}d6 with
      brawling and {martial_arts_dice}d6 with martial arts.
  groups:
    also: [group fights, allies]
    text: Each side adds up its hand-to-hand totals, and the losers share the difference evenly.
  first strike:
    text: >-
      A martial artist who begins within 6 feet of a shooter makes a level {first_strike_level} Speed
      roll with the skill. On a success the shooter does not fire and fights unarmed. Foes do it too.
  shots:
    also: [shot, shooting, range]
    text: >-
      A Dexterity saving roll with the weapon's skill: level 1 to {level_1_yards} yards, 2 to
      {level_2_yards}, 3 beyond. Add {shooter_moving} on the move, and for the target {target_moving} if
      moving, {target_dodging} if dodging, {target_small} if small or in cover, {target_tiny} if tiny
      and {target_huge} if huge. Throws reach {throw_yards} yards.
  jams:
    also: [jam]
    text: Dice under 5 miss and jam the gun. Clearing it takes a round, unless a gunsmith's roll is made.
  reloading:
    also: [reload]
    text: Reloading takes a round and one use of spare ammunition, and fills the gun.
  aiming:
    also: [aim]
    text: >-
      A round spent aiming gives {aim_edge} points of advantage and {aim_damage} more damage on your
      next shot at that foe. Being hurt, or rolling to do something else, loses it. A foe with a
      scope aims too, beyond {level_1_yards} yards.
  cover:
    text: >-
      A shot at anyone in cover is {target_small} level harder, unless the shooter is within reach.
      Getting into cover under fire takes a Dexterity roll.
  automatic fire:
    also: [burst]
    text: >-
      A burst spends {burst_rounds} rounds on each of up to {burst_targets} targets, with a roll for
      each at −{burst_sweep} for every target after the first. One more round hits for each
      {burst_margin} that a roll is made by.
  armor:
    text: >-
      The best armor worn comes off the damage of each hit. In hand-to-hand a protective skill comes
      off instead, if it is higher.
  movement:
    text: Anyone closes or opens the range by their Speed in yards each round.
  death:
    also: [dying, treatment]
    text: >-
      At Constitution 0 you die, unless someone present makes a level {treatment_level} Intelligence roll
      with their medical skills. A survivor is out for {convalescence_days} days. You can do the same
      for a fallen foe within {treatment_minutes} minutes.
  knock-outs:
    also: [knock-out, knockout]
    text: Unarmed damage never kills. It puts you out for {knockout_minutes} minutes.
  healing:
    also: [rest]
    text: >-
      Unarmed damage heals {bruises_per_hour} an hour, and wounds {wounds_per_week} a week. Without a
      kit, a first aid roll heals {first_aid_heals}, once for each injury.
  know-how:
    also: [know how, field]
    text: >-
      Recall or size up something in the field of one of your skills, for one level {know_how_level}
      Intelligence roll. Success tells you something true of it, and gives {know_how_edge} advantage.
  disguise:
    text: >-
      With a disguise to hand, a level {disguise_level} Charisma roll gives {disguise_edge} advantage
      on your next roll to persuade or sneak.
  tools:
    text: A tag such as "+2 lockpicking" adds to every saving roll that the skill bears on, trained or not. Only the best tool counts.
  adventure points:
    also: [ap, experience]
    text: >-
      A saving roll earns its dice times its level, once for each problem. A beaten foe earns its
      Strength + Intelligence + Constitution.
  levels:
    also: [level, level up]
    text: >-
      Levels come at {level_2_points:,}, {level_3_points:,}, {level_4_points:,}, {level_5_points:,},
      {level_6_points:,} and {level_7_points:,} adventure points. Each gives {attribute_points}
      attribute points, spent when you rest or say "level up".
  skill growth:
    also: [practice]
    text: >-
      A successful use earns a skill {practice_points} points. It rises on earning
      {practice_per_level} for each level that it has.
tags:
  firearm: Fired with a Dexterity saving roll. It can jam, and is heard in the next scene.
  automatic: Can fire a burst, at one target or several.
  silenced: Not heard in the next scene, nor in this one if the shot fells its target.
  scope: Divides the range of an aimed shot by {scope_factor}.
  spread: One point of advantage within {spread_yards} yards, and half damage beyond.
  piercing: Ignores that many points of armor.
  thrown: Made for throwing, up to {throw_yards} yards.
  explosive: A good throw hurts every foe within {blast_yards} yards of its target. It cannot be thrown that close to you.
  stun: Its damage counts as unarmed, so it knocks out and heals fast.
  ammo: Each use reloads one gun.
  slow: Takes minutes, so cannot be used in a fight.
  uses: How many times it can be used.
  fire: Can set things alight.
  small: Shots at it are {target_small} level harder.
  tiny: Shots at it are {target_tiny} levels harder.
  huge: Shots at it change by {target_huge} level, and it cannot be wrestled.
  dodging: Shots at it are {target_dodging} level harder while it is alert.
  trigger happy: Fires bursts from an automatic weapon.
  ally: A person who joins your side in hand-to-hand while friendly.
