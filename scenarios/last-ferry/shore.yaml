scenes:
  bridge:
    title: The Bridge Approach
    text: >-
      A mile of new steel with a ribbon across it. On the near tower, in red letters a yard high,
      somebody has got as far as THIS BRIDGE EATS ME. The watchman's brazier glows by the toll
      booth. Cannery Road drops away to the shore.
    people: [watchman]
    things:
      letters:
        aliases: [paint, graffiti, tower, lettering, red letters, can]
        article: the
        text: &paint_text >-
          Red lead, still tacky. He was going for MEN when he ran out. The can lies below, stencilled
          LOCAL 9, KESSLER, beside a patrol slip: "11:20, shouted at same. Same kept painting."
        search: &paint [*paint_text, clue: dutch_clear]
      ribbon: {text: Two governments will cut it at nine.}
      brazier: {aliases: [fire], tags: [hot, loose], text: An oil drum with holes in it.}
      booth:
        name: toll booth
        aliases: [roster]
        tags: [cover]
        text: 'The roster for opening day is up. Lane two is "N. Lisko."'
    actions:
      - say: [examine the paint, read the letters]
        do: *paint
    exits:
      cannery road: {to: cannery, aliases: [cannery, shore, down, seamen's rest, boathouse], minutes: 6}
      waterfront: {to: front_street, aliases: [shore road, front street, town, street], minutes: 15}

  cannery:
    title: Cannery Road
    tags: [dark]
    text: >-
      The Seamen's Rest turns out to be a mailbox nailed to a boathouse. A grey coupe is parked
      under the fuse box.
      {if raided or defeated sayer}Nothing stirs behind the window.
      {elif lights_out}The window is dark, and a man with a gun is swearing behind it.
      {else}Through the window you can see a thin man with a big pistol. One bullet from that would
      about finish you.{end}
    sound: "{if raided or defeated sayer}Only the tide.{else}A man whistling the same four bars.{end}"
    things:
      mailbox:
        aliases: [mail, seamen's rest, names]
        text: Eleven names on one box. It would be a squeeze even for men in their condition.
        search: [Eleven pension envelopes for November. Each has been slit with something very fine.]
      coupe:
        aliases: [car, tires, tyres]
        tags: [cover, fixed]
        text: Rented, in the name of Sayer{if tyres_flat}, and going nowhere{end}.
        search:
          - 'In the glove box is a note in green ink: "Friday, midnight. Bring the bag across."'
      boathouse:
        aliases: [shed]
        tags: [fixed]
        text: "Tar paper on piles, with one door and one window."
      fuses:
        name: fuse box
        aliases: [fuse, fuses, power, lights]
        text: "{if lights_out}One fuse short.{else}One pull would put the boathouse in the
          dark.{end}"
      window:
        tags: [fragile]
        text: >-
          {if raided or defeated sayer}A launch, and some oil drums.{else}He has his back to the
          door, and a satchel between his feet. You could get the drop on him. Or you could let the
          police earn their pay.{end}
    actions:
      - say: [pull the fuse, cut the power, cut the lights, turn off the lights, open the fuse box,
          use the fuse box, smash the fuse box]
        if: not lights_out
        else: The fuse is already in the weeds.
        do: [set: lights_out, The boathouse goes black. Your eyes will be used to it before his
            are., forward: 1]
      - say: [let the air out of the tires, let the air out of the coupe's tires, slash the tires,
          flatten the tires, let down the tyres, disable the coupe, sabotage the coupe]
        if: not tyres_flat
        else: It is already on its rims.
        do: [set: tyres_flat, The coupe sighs and kneels. Nobody will be driving it at you tonight.]
    hints:
      - if: not raided and not defeated sayer
        text: Pull the fuse, go in, and get the drop on him. Or ask Sergeant Bloom for a raid, which
            takes an hour.
    exits:
      boathouse: {to: boathouse, aliases: [in, inside, door], minutes: 1}
      bridge: {to: bridge, aliases: [up, road], minutes: 6}

  boathouse:
    title: The Boathouse
    text: >-
      {if lights_out}Only the glow from the bridge gets in.{else}One lamp burns.{end} A fast launch
      rocks in the slip, between a row of oil drums and a {if not net_down}hanging {end}net. There are no beds, and no
      seamen.
    smell: Gasoline.
    enemies:
      - {enemy: sayer, state: unaware, range: 6}
    things:
      launch:
        aliases: [boat]
        tags: [cover, fixed]
        text: Fuelled for a crossing. The running lights have been taped over.
      drums:
        name: oil drums
        aliases: [drum, barrels]
        article: some
        tags: [cover, heavy]
        text: "Full of sand, luckily. They would stop a bullet."
      net:
        aliases: [rope, salmon net]
        tags: [loose, climbable]
        text: "A salmon net, {if net_down}in a heap{else}big enough to drop on a man{end}."
      slip: {aliases: [water], tags: [deep], text: "Black, and cold enough to end an argument."}
      lamp: {tags: [fragile], text: "A bulb in a tin shade{if lights_out}, dead{end}."}
    actions:
      - say: [get the drop on Sayer, hold Sayer at gunpoint, stick up Sayer, tell Sayer to freeze,
          tell Sayer to drop the gun, say hands up, arrest Sayer, surprise Sayer]
        if: not clear
        obvious: true
        test: {stat: dex, skills: [stealth, intimidation], level: 1, bonus: -4}
        success:
          - You are at his collar before he can turn. He thinks about his wages, and puts up his hands.
          - calm: sayer
        failure: [A plank squeals. He comes round with the pistol already level., noise: false]
      - say: [say the doctor sent me, tell Sayer that Amory sent me, tell Sayer that Amory will
          blame him, bluff Sayer, lie to Sayer]
        if: not clear
        obvious: true
        test: {stat: cha, skills: [confidence], level: 1, bonus: -2}
        success:
          - >-
            You say that you have come from the doctor, who is telling the police about a thin man
            with a launch. Sayer works it through. "I'm not hanging for sixty a week," he says.
          - calm: sayer
        failure: ['"Nobody sent you," he says, and thumbs off the safety.', noise: false]
      - say: [drop the net on Sayer, throw the net over Sayer, pull the net down on Sayer, drop the
          net, cut down the net, pull down the net, use the net on Sayer, net Sayer]
        if: not clear and not net_down
        else: "{if net_down}The net is down already.{else}There is nobody left to catch.{end}"
        test: {stat: dex, level: 1, bonus: -1}
        success:
          - set: net_down
          - >-
            Sixty pounds of wet net comes down on Sayer. The more he hunts for his trigger, the more
            of it he wears. "All right," he says, from inside.
          - calm: sayer
        failure: [set: net_down, The net lands a yard short. He looks to see who threw it., noise: false]
    hints:
      - if: not clear
        text: Get the drop on Sayer, drop the net on him, or say the doctor sent you. If he starts
            shooting, take cover behind the drums, or run.
      - if: not raided and not (knows money and knows engraved)
        text: Take the satchel and the engraved automatic.
    exits:
      road: {to: cannery, aliases: [out, outside, door, cannery road], minutes: 1}
