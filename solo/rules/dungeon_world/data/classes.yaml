# Maximum HP is `hp` + Constitution, and load is `load` + the STR modifier.
fighter:
  text: Hits hardest and lasts longest.
  hp: 10
  damage: d10
  load: 12
  stats: [str, con, dex, wis, cha, int]
  races: {dwarf: fighter_dwarf, human: fighter_human, elf: fighter_elf, halfling: fighter_halfling}
  alignments:
    neutral: {text: Beat a foe worth beating., deed: notable}
    good: {text: Stand guard over someone weaker., deed: protected}
    evil: {text: Kill a foe who cannot fight back., deed: merciless}
  bonds:
    - I mean to bring {name} home alive.
    - "{name} has not yet seen me fight in earnest."
    - "{name} would be dead without me, and knows it."
    - I would have {name} at my back before anyone.
  gear: [dungeon_rations]
  choices:
    defenses:
      options:
        scale: {text: Scale mail (2 armor), gear: scale_mail}
        chain: {text: Chainmail (1 armor) and adventuring gear, gear: [chainmail, adventuring_gear]}
    supplies:
      choose: 2
      options:
        potions: {text: Two healing potions, gear: [healing_potion, healing_potion]}
        shield: {text: A shield (+1 armor), gear: shield}
        remedies: {text: "Antitoxin, rations and poultices", gear: [antitoxin, dungeon_rations, poultices]}
        coins: {text: 22 coins, coins: 22}
  moves: [bend_bars, armored, signature_weapon, weapon_enhancements]
  advanced: [merciless, iron_hide, scent_of_blood, armor_mastery, improved_weapon, heirloom,
    seeing_red, interrogator, multiclass_dabbler, blacksmith, bloodthirsty, steel_hide,
    taste_of_blood, armored_perfection, evil_eye, fighter_multiclass, through_deaths_eyes,
    eye_for_weaponry, superior_warrior]
ranger:
  text: Settles most arguments from a distance, with an animal's help.
  hp: 8
  damage: d8
  load: 11
  stats: [dex, wis, str, con, int, cha]
  races: {human: ranger_human, elf: ranger_elf}
  alignments:
    good: {text: Put down something unnatural., deed: unnatural}
    neutral: {text: End a fight with a beast without killing it., deed: spared_beast}
    chaotic: {text: Set someone free to follow you., deed: freed}
  bonds:
    - "{name} would not last a night out here without me."
    - I am teaching {name} to walk quietly.
    - My animal likes {name}, which is enough.
    - "{name} has earned a place at my fire."
  gear: [dungeon_rations, leather_armor, arrows, hunters_bow, adventuring_gear]
  choices:
    blade:
      options:
        sword: {text: A short sword, gear: short_sword}
        spear: {text: A spear, gear: spear}
    supplies:
      options:
        arrows: {text: More arrows, gear: arrows}
        rations: {text: More rations, gear: dungeon_rations}
  moves: [hunt_and_track, called_shot, animal_companion, animal_nature, command]
  advanced: [blot_out_the_sun, mans_best_friend, vipers_strike, wild_empathy, familiar_prey,
    camouflage, well_trained, god_amidst_the_wastes, follow_me, a_safe_place, half_elven,
    wild_speech, hunters_prey, vipers_fangs, smaugs_belly, strider, a_safer_place, observant,
    special_trick, unnatural_ally]
thief:
  text: Quick hands, quiet feet, thin skin.
  hp: 6
  damage: d8
  load: 9
  stats: [dex, int, con, cha, str, wis]
  races: {halfling: thief_halfling, human: thief_human}
  alignments:
    neutral: {text: Get somewhere unseen., deed: unseen}
    chaotic: {text: Try something reckless in a fight., deed: reckless}
    evil: {text: Get out of trouble by deceit., deed: deceived}
  bonds:
    - "{name} has not yet missed what I took."
    - "{name} knows enough to hang me."
    - "{name} and I have a scheme going."
    - When it goes wrong, {name} stays.
  gear: [dungeon_rations, leather_armor]
  coins: 10
  choices:
    arms:
      options:
        rapier: {text: A rapier (precise), gear: rapier}
        blades: {text: A dagger and a short sword, gear: [dagger, short_sword]}
    ranged weapon:
      options:
        daggers: {text: Three throwing daggers, gear: [throwing_dagger, throwing_dagger, throwing_dagger]}
        bow: {text: A ragged bow and arrows, gear: [ragged_bow, arrows]}
    supplies:
      options:
        potion: {text: A healing potion, gear: healing_potion}
        gear: {text: Adventuring gear, gear: adventuring_gear}
  moves: [trap_expert, tricks_of_the_trade, backstab, poisoner]
  advanced: [cheap_shot, underdog, cautious, wealth_and_taste, shoot_first, poison_master, envenom,
    brewer, connections, dirty_fighter, serious_underdog, extremely_cautious, alchemist, evasion,
    strong_arm_true_aim, escape_route, disguise, heist]
paladin:
  text: Well armored and hard to refuse.
  hp: 10
  damage: d10
  load: 12
  stats: [str, cha, con, wis, int, dex]
  races: {human: paladin_human}
  alignments:
    good: {text: Stand guard over someone weaker., deed: protected}
    lawful: {text: Refuse mercy to a beaten foe., deed: merciless}
  bonds:
    - I fear for the soul of {name}.
    - "{name} held the line with me."
    - "{name} is wrong about the gods, and good company."
    - I could learn courage from {name}.
  gear: [dungeon_rations, scale_mail, holy_symbol]
  choices:
    weapon:
      options:
        sword: {text: A long sword and a shield, gear: [long_sword, shield]}
        halberd: {text: A halberd, gear: halberd}
    supplies:
      options:
        potion: {text: Rations and a healing potion, gear: [dungeon_rations, healing_potion]}
        gear: {text: Adventuring gear, gear: adventuring_gear}
  moves: [lay_on_hands, armored, i_am_the_law, quest]
  advanced: [hospitaller, smite, holy_protection, divine_favor, bloody_aegis, exterminatus, charge,
    staunch_defender, setup_strike, voice_of_authority, evidence_of_faith, holy_smite, ever_onward,
    impervious_defender, tandem_strike, paladin_protection, divine_authority, perfect_hospitaller,
    indomitable, perfect_knight]
cleric:
  text: Heals, blesses, and has words with the dead.
  hp: 8
  damage: d6
  load: 10
  stats: [wis, str, con, cha, int, dex]
  races: {human: cleric_human, dwarf: cleric_dwarf}
  alignments:
    good: {text: "Heal a follower, or heal under attack.", deed: healed}
    lawful: {text: Put down something that offends your god., deed: unnatural}
    evil: {text: Show your god's strength by harming with a spell., deed: smote}
  bonds:
    - "{name} needs more looking after than most."
    - I will make a believer of {name} yet.
    - "{name} said a thing about my god that I have not forgotten."
    - I would trust {name} with the temple keys.
  gear: [dungeon_rations, holy_symbol]
  choices:
    defenses:
      options:
        chain: {text: Chainmail (1 armor), gear: chainmail}
        shield: {text: A shield (+1 armor), gear: shield}
    weapon:
      options:
        mace: {text: A mace, gear: mace}
        hammer: {text: A warhammer, gear: warhammer}
        staff: {text: A staff and bandages, gear: [staff, bandages]}
    supplies:
      options:
        potion: {text: A healing potion, gear: healing_potion}
        gear: {text: Adventuring gear and rations, gear: [adventuring_gear, dungeon_rations]}
  moves: [deity, divine_guidance, turn_undead, commune]
  advanced: [first_aid, divine_intervention, invigorate, chosen_one, serenity, penitent, empower,
    the_scales_of_life_and_death, orison_for_guidance, divine_protection, devoted_healer, anointed,
    apotheosis, reaper, providence, greater_first_aid, divine_invincibility, martyr, divine_armor,
    greater_empower, cleric_multiclass]
  casting: wis
  spells: [light, sanctify, guidance, cure_light_wounds, bless, magic_weapon, cause_fear,
    detect_alignment, sanctuary, speak_with_dead, cure_moderate_wounds, hold_person, animate_dead,
    darkness, resurrection, cure_critical_wounds, revelation, divination, contagion,
    words_of_the_unspeaking, divine_true_seeing, trap_soul, heal, harm, word_of_recall, sever,
    mark_of_death, control_weather, storm_of_vengeance, repair, divine_presence, consume_unlife,
    plague]
bard:
  text: Would sooner talk, and can sing a wound shut.
  hp: 6
  damage: d6
  load: 9
  stats: [cha, dex, con, int, wis, str]
  races: {human: bard_human, elf: bard_elf}
  alignments:
    neutral: {text: End a fight without killing., deed: defused}
    good: {text: Use your art to help., deed: aided}
    chaotic: {text: Talk someone into something., deed: spurred}
  bonds:
    - "{name} is going to be the second verse."
    - "{name} has heard all my jokes, mostly as their subject."
    - "{name} told me something that I have not put in a song."
    - "{name} is right not to trust me."
    - I knew the stories about {name} before we met.
    - "{name} and I have been thrown out of the same places."
  gear: [dungeon_rations]
  choices:
    instrument:
      options:
        lute: {text: A lute, gear: lute}
        mandolin: {text: A mandolin, gear: mandolin}
        pipes: {text: Pipes, gear: pipes}
        horn: {text: A horn, gear: horn}
        fiddle: {text: A fiddle, gear: fiddle}
        songbook: {text: A songbook, gear: songbook}
    clothing:
      options:
        leather: {text: Leather armor (1 armor), gear: leather_armor}
        finery: {text: Ostentatious clothes, gear: ostentatious_clothes}
    arms:
      options:
        rapier: {text: A dueling rapier (precise), gear: dueling_rapier}
        bow: {text: "A worn bow, arrows and a short sword", gear: [ragged_bow, arrows, short_sword]}
    supplies:
      options:
        bandages: {text: Bandages, gear: bandages}
        gear: {text: Adventuring gear, gear: adventuring_gear}
        pipeleaf: {text: Halfling pipeleaf, gear: pipeleaf}
        coins: {text: 3 coins, coins: 3}
  moves: [arcane_art, bardic_lore, charming_and_open, port_in_the_storm]
  advanced: [healing_song, metal_hurlant, duelists_parry, vicious_cacophony, it_goes_to_eleven,
    a_little_help_from_my_friends, eldritch_tones, bamboozle, multiclass_dabbler,
    multiclass_initiate, healing_chorus, vicious_blast, unforgettable_face, reputation,
    eldritch_chord, an_ear_for_magic, devious, duelists_block, con, multiclass_master]
druid:
  text: Needs no food, and is sometimes a bear.
  hp: 6
  damage: d6
  load: 6
  stats: [wis, con, str, dex, int, cha]
  races: {human: druid_human, elf: druid_elf, halfling: druid_halfling}
  alignments:
    neutral: {text: Put down something unnatural., deed: unnatural}
    good: {text: Help a follower along., deed: aided}
    chaotic: {text: Wreck something that was built., deed: wrecked}
  bonds:
    - "{name} moves like something that gets eaten."
    - The crows have been talking about {name}.
    - "{name} has seen a rite that no outsider should."
    - "{name} and I have mixed our blood."
  gear: [token]
  choices:
    defenses:
      options:
        hide: {text: Hide armor (1 armor), gear: hide_armor}
        shield: {text: A wooden shield (+1 armor), gear: wooden_shield}
    weapon:
      options:
        spear: {text: A spear, gear: spear}
        shillelagh: {text: A shillelagh, gear: shillelagh}
        staff: {text: A staff, gear: staff}
    supplies:
      options:
        poultices: {text: Poultices and herbs, gear: poultices}
        gear: {text: Adventuring gear, gear: adventuring_gear}
        pipeleaf: {text: Halfling pipeleaf, gear: pipeleaf}
        antitoxin: {text: Three antitoxins, gear: [antitoxin, antitoxin, antitoxin]}
  moves: [born_of_the_soil, by_nature_sustained, spirit_tongue, shapeshifter, studied_essence]
  advanced: [red_of_tooth_and_claw, barkskin, shed, balance, elemental_mastery, hunters_brother,
    communion_of_whispers, eyes_of_the_tiger, thing_talker, formcrafter, embracing_no_form,
    blood_and_thunder, doppelgangers_dance, the_druid_sleep, world_talker, stalkers_sister,
    formshaper, chimera, weather_weaver]
wizard:
  text: Clever, dangerous and very breakable.
  hp: 4
  damage: d4
  load: 7
  stats: [int, con, dex, wis, cha, str]
  races: {human: wizard_human, elf: wizard_elf}
  alignments:
    neutral: {text: Find something magical., deed: divined}
    good: {text: Help a follower., deed: aided}
    evil: {text: Harm with a spell., deed: smote}
  bonds:
    - I have seen {name} in the smoke, doing something that matters.
    - There is something that {name} is not telling me.
    - "{name} believes a great deal of nonsense, which I am correcting."
  gear: [spellbook, dungeon_rations]
  choices:
    defenses:
      options:
        leather: {text: Leather armor (1 armor), gear: leather_armor}
        books:
          text: A bag of books and three healing potions
          gear: [bag_of_books, healing_potion, healing_potion, healing_potion]
    weapon:
      options:
        staff: {text: A staff, gear: staff}
        dagger: {text: A dagger, gear: dagger}
    supplies:
      options:
        potion: {text: A healing potion, gear: healing_potion}
        antitoxin: {text: Three antitoxins, gear: [antitoxin, antitoxin, antitoxin]}
  moves: [spellbook, spell_defense, ritual]
  advanced: [arcane_ward, empowered_magic, prodigy, logical, fount_of_knowledge, know_it_all,
    expanded_spellbook, enchanter, counterspell, quick_study, arcane_armor, master,
    greater_empowered_magic, enchanters_soul, highly_logical, ethereal_tether,
    mystical_puppet_strings, spell_augmentation, self_powered]
  casting: int
  spellbook: true
  spells: [light, unseen_servant, prestidigitation, magic_missile, charm_person, invisibility,
    detect_magic, contact_spirits, telepathy, alarm, fireball, sleep, mirror_image, dispel_magic,
    visions_through_time, mimic, cage, summon_monster, contact_other_plane, polymorph, dominate,
    true_seeing, shadow_walk, contingency, cloudkill, antipathy, alert, soul_gem, shelter,
    perfect_summons]
