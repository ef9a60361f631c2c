heroes:
  solheim:
    name: Marit Solheim
    text: Culled reindeer for the Norwegian government, then other things. Climbs, creeps, and shoots once.
    class: mercenary
    stats: {str: 13, luck: 14, int: 13, dex: 16, con: 15, cha: 9, speed: 14}
    skills: {rifle: 2, sniping: 1, stealth: 2, climbing: 2, pistol: 1, knife_fighting: 1}
    gear: [silenced_pistol, hunting_knife, spare_ammunition, light_vest, first_aid_kit, bleeper, watch]
    coins: 20
  adair:
    name: Felix Adair
    text: Has been a bishop, a dentist and twice a widower, all on expenses. Prefers to be shown in.
    class: spy
    stats: {str: 10, luck: 15, int: 15, dex: 14, con: 14, cha: 16, speed: 13}
    skills: {confidence: 2, bureaucracy: 1, diplomacy: 1, lockpicking: 1, safecracking: 1, pistol: 2,
             martial_arts: 1, stealth: 1}
    gear: [silenced_pistol, spare_ammunition, light_vest, first_aid_kit, lockpicks, bleeper, watch]
    coins: 60
  tavake:
    name: Sergeant Joe Tavake
    text: Twenty years in other people's armies. Regards a wall as a door that has not been asked properly.
    class: mercenary
    stats: {str: 17, luck: 13, int: 12, dex: 14, con: 18, cha: 11, speed: 11}
    skills: {submachine_gun: 2, brawling: 2, demolitions: 1, fire_control: 1, intimidation: 1, rifle: 1,
             weightlifting: 1}
    gear: [submachine_gun, brass_knuckles, spare_ammunition, light_vest, first_aid_kit, bleeper, watch]
    coins: 20
