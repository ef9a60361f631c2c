hunting_knife: {damage: 2d6+2, skill: knife_fighting}
hatchet: {damage: 2d6+5, skill: axe}
razor: {damage: 1d6+3, skill: knife_fighting}
blackjack: {aliases: [sap, cosh], damage: 2d6, skill: club, tags: [stun]}
automatic_9mm: {name: 9mm automatic, aliases: [gun, pistol], damage: 3d6, skill: pistol, tags: [firearm], shots: 8}
revolver_38: {name: .38 revolver, aliases: [gun, pistol], damage: 3d6, skill: pistol, tags: [firearm], shots: 6}
automatic_45: {name: .45 automatic, aliases: [gun, pistol], damage: 4d6, skill: pistol, tags: [firearm], shots: 7}
submachine_gun: {aliases: [smg], damage: 4d6, skill: submachine_gun, tags: [firearm], shots: 30}
rifle: {aliases: [gun], damage: 5d6, skill: rifle, tags: [firearm], shots: 5}
assault_rifle: {aliases: [gun], damage: 6d6, skill: rifle, tags: [firearm], shots: 20}
spare_ammunition: {aliases: [ammo, clip, magazine, bullets], tags: [2 ammo]}
jacket: {name: leather jacket, tags: [1 armor]}
light_vest: {tags: [4 armor]}
heavy_vest: {tags: [7 armor]}
first_aid_kit: {aliases: [bandages, medkit], tags: [3 uses, slow], heals: 1d6+1}
lighter: {tags: [fire]}
flashlight: {aliases: [torch], tags: [light]}
