# The parts that a thing has whether or not its author lists them, by the words for the whole.
# `*` stands for whatever was last spoken of.

"*": >
  rim edge lid handle back underside inside bottom top side base lining seam stitch cover page label
  hinge corner frame surface name writing handwriting inscription date signature marking content
  entry title spine margin text word drawer compartment knot rest front leg lock catch clasp tip
  print bolt screw nail rivet strap point end hilt pommel blade
car coupe sedan truck van lorry cab snowplough: >
  hood bonnet trunk boot tire tyre wheel glovebox compartment seat dashboard plate engine bumper
  windshield windscreen ignition door window
boat punt skiff launch dinghy: oar hull bow stern thwart keel bilge tiller deck engine motor
bed bunk cot: mattress pillow blanket sheet cover bedding bedclothes quilt headboard
couch sofa armchair chair throne: cushion upholstery seat stuffing
desk bureau dresser cabinet table counter: drawer pigeonhole
door gate hatch trapdoor: handle knob doorknob keyhole hinge latch bolt threshold frame
window: sill windowsill pane glass latch ledge
book ledger diary log register notebook daybook: page cover spine margin entry flyleaf
coat jacket overcoat cloak uniform: pocket lining sleeve collar cuff hem button
chest box trunk crate coffin barrel strongbox suitcase casket case locker safe: lid hinge bottom hasp lock keyhole
bookcase bookshelf shelf shelves library: spine book volume title
sink bath tub basin: plug plughole drain tap
boiler furnace: door firebox gauge
fire stove hearth fireplace brazier: ash ember coal grate flue chimney
tree willow oak: branch bough trunk root bark leaf twig
statue idol saint: plinth pedestal base face foot inscription
body corpse bones skeleton: pocket clothes clothing wound skull finger belt boot
cake pie loaf bread cheese ham roast ox: slice wedge hunk chunk piece crust
telephone phone: receiver dial cord mouthpiece
