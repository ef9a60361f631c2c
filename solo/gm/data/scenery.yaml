# What scenery is good for, by its name, where the author gave it no tags.
hot: [brazier, fire, campfire, bonfire, hearth, fireplace, forge, furnace, stove, cauldron, embers, coals]
deep: [pit, chasm, well, cliff, shaft, abyss, ravine, drop, ledge, river, harbour, harbor, canal]
sharp: [spikes, stakes, thorns, brambles, railings, hooks, stalagmites]
flammable: [straw, hay, tapestry, tapestries, curtain, curtains, drapes, webs, web, cobwebs, oil, rags,
            banner, banners, bales, thatch]
heavy: [statue, bookcase, bookshelf, shelves, wardrobe, cabinet, table, barrel, barrels, crate, crates,
        bench, benches, cart, rack, idol, chandelier]
loose: [brazier, cauldron, chair, chairs, stool, stools, ladder, candelabra, stove]
fragile: [bottle, bottles, vase, mirror, jar, jars, urn, urns]
cover: [table, desk, bar, counter, pillar, pillars, column, columns, boulder, boulders, rock, rocks, tree,
        trees, wall, altar, crate, crates, barrel, barrels, cart, car, truck, statue, sofa, pew, pews, bales]
climbable: [tree, trees, table, ladder, rope, boulder, boulders, rocks, crates, statue, scaffold,
            scaffolding, rigging, rafters, ivy, altar, cart]
