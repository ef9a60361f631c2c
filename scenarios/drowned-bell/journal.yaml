goals:
  silence: Reach the drowned church tower and stop the tolling.
  tankard: Bring Dorrit her husband's tankard from the attic of the old inn.
  cap: Get Wick's cap back from the weirmen.
  rescue: Wind Nessa up before her air fails.
  justice: Make Reeve Crake answer for Old Sallow.
  rite: Put out the candle on the market roof before it burns down to the sexton's name.

clues:
  pin: Crake wants the pin knocked out of the windlass, and the chain on no account wound up.
  left: Nessa the cooper is said to have left town on the night the tolling began.
  boots: Nessa left without her boots, which have her savings in them.
  barrel: Nessa built a huge copper-clad barrel with a window and no bottom.
  signals: "The signals for a rope are one for DOWN, two for HOLD, three for UP."
  unpumped: Wick left Nessa at the tower and ran from the pump. Somebody else must be working it.
  tiring: Whatever rings the bell is getting tired.
  seen: On the night of the flood Dorrit saw Crake leave the church with something long in a sack.
  clapper: The church bell's clapper has been locked in Crake's strongbox for twenty years.
  ledger: Crake kept the money owed to every household that drowned.
  dumb_bell: The church bell is dry and silent. Something else is tolling, under the water.
  sprat: The sexton never drank, and he called his daughter Sprat.
  unrung: No weapon can hurt the Sexton until the church bell has been rung.
  rite: >-
    An exorcist is laying the drowned from the market roof. Her rite ends if the candle goes out.
  rite_paid: Crake is paying an exorcist to be rid of the sexton, without fail.
  told: The Company told Crake that the gates would shut a day early, and left the warning to him.
  knock: Three knocks will get you up the Knocker's ladder.
  hush: Crake has been paying Sull to keep quiet about a woman.
  diver: The drowned bell is a diving bell. Nessa is inside it, alive, knocking to be pulled up.

hints:
  - if: rescued and (has ledger or has clapper or rung or witness)
    text: You have what you need. Go to the landing, by the skiff or from the green, and accuse Crake.
  - if: rescued
    text: >-
      Crake waits at the landing. To make a charge stick, bring what is in the counting room in the
      dam, or give Dorrit her tankard.
  - if: hauled and not defeated dean
    text: The eel is in the way. Fight it, feed it, or topple the counterweight on it.
  - if: hauled or trusted or defeated sexton
    text: Wind the windlass in the ringing chamber, and keep winding.
  - if: visited chamber and rung
    text: Tell the Sexton why you have come. He can also be hurt, now that the bell is rung.
  - if: visited chamber and knows diver
    text: >-
      Tell the Sexton you have come to help, or sneak to the windlass. To fight him, first ring the
      bell in the belfry with the clapper from the counting room.
  - if: visited chamber
    text: Why would a ghost need bellows? Listen to the hose, or climb up and see the belfry.
  - if: visited water_gate
    text: >-
      The tower is north, over the roofs. The cottage and the old inn are worth a visit on the
      way{if not snuffed and not laid}, and so is the candle on the market roof{end}.
  - if: visited winding_house
    text: From the winding house, cross the market roof and go southwest to the roofs. The tower is north of them.
  - if: visited coffin_stone
    text: The mine is behind Marl's bothy. It comes up in the old town, by the Knocker's ladder or the stope.
  - if: visited gallery
    text: >-
      The water gate is north of the gallery. Opening the sluices would buy time, and the counting
      room above them holds Crake's secrets.
  - if: visited dam
    text: >-
      Two ways lead into the dam: past the weirmen in the gatehouse, by steel, stealth or talk, or
      down the spillway and through its grating.
  - if: met crake
    text: >-
      Ask at the inn, where there is help for hire, and look round the cooperage. The shop is down the
      lane. Then go north to the dam, or south and the long way round by the moor.
  - text: Talk to the reeve. He is the one with the purse.
