hunting_knife: {damage: 2d6+2, skill: knife_fighting, price: 15}
razor: {damage: 1d6+3, skill: knife_fighting, price: 5}
switchblade: {aliases: [knife], damage: 2d6, skill: knife_fighting, price: 8}
throwing_knife: {damage: 2d6, skill: knife_fighting, tags: [thrown], price: 10}
hatchet: {damage: 2d6+5, skill: axe, price: 20}
machete: {damage: 3d6, skill: axe, price: 18}
sword_cane: {aliases: [sword, cane], damage: 3d6+1, skill: fencing, price: 60}
blackjack: {aliases: [sap, cosh], damage: 2d6, skill: club, tags: [stun], price: 5}
nightstick: {aliases: [baton, truncheon, club], damage: 2d6+1, skill: club, tags: [stun], price: 8}
crowbar: {aliases: [jemmy], damage: 2d6+1, skill: club, tags: [+2 weightlifting], price: 6}
brass_knuckles: {aliases: [knuckleduster], damage: 2d6+2, skill: brawling, tags: [stun], price: 6}
derringer: {aliases: [gun, pistol], damage: 2d6, skill: pistol, tags: [firearm], shots: 2, price: 25}
automatic_9mm: {name: 9mm automatic, aliases: [gun, pistol], damage: 3d6, skill: pistol, tags: [firearm], shots: 8, price: 70}
revolver_38: {name: .38 revolver, aliases: [gun, pistol], damage: 3d6, skill: pistol, tags: [firearm], shots: 6, price: 50}
automatic_45: {name: .45 automatic, aliases: [gun, pistol], damage: 4d6, skill: pistol, tags: [firearm], shots: 7, price: 90}
magnum: {name: .357 magnum, aliases: [gun, pistol, revolver], damage: 4d6, skill: pistol, tags: [firearm, 2 piercing], shots: 6, price: 120}
silenced_pistol: {aliases: [gun], damage: 2d6+2, skill: pistol, tags: [firearm, silenced], shots: 8, price: 130}
shotgun: {aliases: [gun], damage: 5d6, skill: shotgun, tags: [firearm, spread], shots: 5, price: 90}
sawed_off_shotgun: {name: sawed-off shotgun, aliases: [gun], damage: 5d6, skill: shotgun, tags: [firearm, spread], shots: 2, price: 60}
submachine_gun: {aliases: [smg, tommy gun], damage: 4d6, skill: submachine_gun, tags: [firearm, automatic], shots: 30, price: 200}
rifle: {aliases: [gun], damage: 5d6, skill: rifle, tags: [firearm], shots: 5, price: 110}
sniper_rifle: {aliases: [gun], damage: 5d6, skill: rifle, tags: [firearm, scope], shots: 5, price: 240}
assault_rifle: {aliases: [gun], damage: 6d6, skill: rifle, tags: [firearm, automatic], shots: 20, price: 300}
machine_gun: {damage: 6d6, skill: machine_gun, tags: [firearm, automatic, 2 piercing], shots: 50, price: 600}
grenade: {damage: 5d6, tags: [thrown, explosive], price: 40}
dynamite: {name: stick of dynamite, damage: 4d6, tags: [thrown, explosive], price: 15}
spare_ammunition: {article: some, aliases: [ammo, clip, magazine, bullets], tags: [2 ammo], price: 6}
jacket: {name: leather jacket, tags: [1 armor], price: 20}
light_vest: {tags: [4 armor], price: 120}
heavy_vest: {tags: [7 armor], price: 300}
helmet: {tags: [+1 armor], price: 25}
first_aid_kit: {aliases: [bandages, medkit], tags: [3 uses, slow, +1 first aid], heals: 1d6+1, price: 15}
doctors_bag: {name: doctor's bag, aliases: [medical bag], tags: [4 uses, slow, +3 first aid], heals: 1d6+3, cures: [poisoned], price: 80}
antidote: {aliases: [antivenin], cures: [poisoned], price: 20}
smelling_salts: {tags: [3 uses], cures: [stunned], price: 2}
lighter: {tags: [fire], price: 2}
flashlight: {aliases: [torch], tags: [light, +1 observation], price: 3}
binoculars: {aliases: [field glasses], tags: [+2 tactics], price: 30}
magnifying_glass: {aliases: [lens], tags: [+2 observation], price: 8}
fingerprint_kit: {tags: [+2 forensics], price: 25}
camera: {tags: [+2 photography], price: 45}
lockpicks: {aliases: [picks], tags: [+2 lockpicking], price: 20}
stethoscope: {tags: [+2 safecracking], price: 12}
tool_kit: {aliases: [tools], tags: [+2 mechanics, +1 electronics], price: 20}
rope: {tags: [+2 climbing], price: 4}
soft_shoes: {name: crepe-soled shoes, tags: [+1 stealth], price: 12}
disguise_kit: {aliases: [makeup, wig], tags: [disguise, 3 uses], price: 30}
false_papers: {tags: [+1 confidence], price: 50}
