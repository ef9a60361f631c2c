scenes:
  bridge:
    title: The Bridge Approach
    known: true
    text: >-
      A mile of new steel with a ribbon across it. On the near tower, in red letters a yard high,
      somebody has got as far as THIS BRIDGE EATS ME. The watchman's brazier glows by the toll
      booth. Cannery Road drops away to the shore.
    people: [watchman]
    things:
      letters:
        aliases: [paint, graffiti, tower, lettering, red letters, can, patrol slip, slip]
        article: the
        text: &paint_text >-
          The letters are in red lead, still tacky. He was going for MEN when he ran out. The can
          lies below, stencilled LOCAL 9, KESSLER, beside a patrol slip: "11:20, shouted at same.
          Same kept painting."
        search: &paint [*paint_text, clue: dutch_clear]
      ribbon: {text: Two governments will cut the ribbon at nine.}
      brazier: {aliases: [fire], tags: [hot, loose], text: The brazier is an oil drum with holes in
        it.}
      booth:
        name: toll booth
        aliases: [roster]
        tags: [cover]
        text: 'The roster for opening day is up. Lane two is "N. Lisko."'
        search: ['A stool, a till with no money in it yet, and the roster. Lane two is "N. Lisko."']
      span:
        name: steel span
        aliases: [steel, girders]
        tags: [fixed]
        text: The span goes up into the fog and, one is assured, comes down again.
      uniform:
        name: watchman's uniform
        aliases: [uniform, report]
        tags: [fixed]
        text: >-
          The uniform was cut for the man they hoped to get. His report sticks out of the pocket,
          and he would love to be asked.
    actions:
      - say: [examine the paint, read the letters]
        do: *paint
      - say: [cut the ribbon, duck under the ribbon, walk across the bridge, cross the bridge]
        do:
          - >-
            "Not till nine!" The watchman has turned out to be quite quick. Your business is on this
            side, anyhow.
      - say: [climb the tower]
        do:
          - >-
            Forty feet, and Dutch took the ladder home. You can read it well enough from here.
    exits:
      cannery road:
        to: cannery
        aliases: [cannery, shore, down, seamen's rest, boathouse]
        minutes: 6
        text: "Cinders, going down into the dark. There is one light at the bottom."
      waterfront: {to: front_street, aliases: [shore road, front street, town, street], minutes: 8}
    first:
      - >-
        "She's not open till nine," says the watchman. "You can look for free."

  cannery:
    title: Cannery Road
    known: true
    aliases: [Seamen's Rest]
    tags: [dark]
    text: >-
      The Seamen's Rest turns out to be a mailbox nailed to a boathouse. A grey coupe is parked
      under the fuse box, and outside steps climb to a loft.
      {if raided or defeated sayer}Nothing stirs behind the window.
      {elif lights_out}The window is dark, and a man with a gun is swearing behind it.
      {else}Through the window you can see a thin man with a big pistol. One bullet from that would
      about finish you.{end}
    sound: "{if raided or defeated sayer}Only the tide.{else}A man whistling the same four bars.{end}"
    things:
      mailbox:
        aliases: [mail, names, envelopes]
        text: >-
          The mailbox has eleven names on it, and eleven November pension envelopes inside. Each has
          been slit and emptied.
      coupe:
        aliases: [car, tires, tyres, glove box, plates, note, licence number, license plate,
              licence plate, number, horn]
        tags: [cover, fixed]
        text: >-
          The coupe is rented, in the name of Sayer{if tyres_flat}, and going nowhere{end}. You take
          the number.
        search:
          - 'In the glove box is a note in green ink: "Friday, midnight. Bring the bag across."'
          - clue: green_note
      boathouse:
        aliases: [shed]
        tags: [fixed]
        text: The boathouse is tar paper on piles, with one door and one window.
      fuses:
        name: fuse box
        aliases: [fuse, fuses, power, lights]
        text: >-
          {if lights_out}The fuse box is one fuse short.{else}One pull at the fuse box would put the
          boathouse in the dark.{end}
      window:
        tags: [fragile]
        text: >-
          {if raided or defeated sayer}The window shows a launch, and some oil drums.{else}Behind
          the window a thin man has his back to the door, and a satchel between his feet. You could
          get the drop on him. Or you could let the police earn their pay.{end}
      gunman:
        name: thin man
        aliases: [man, Sayer, pistol, gun, satchel]
        if: not raided and not defeated sayer
        tags: [fixed]
        text: >-
          The thin man sits with his back to the door and a .45 on his knee, cleaning his nails. The
          satchel is between his feet.
      mud:
        name: the mud
        aliases: [ground, tracks, footprints, weeds]
        tags: [fixed]
        text: >-
          A narrow leather heel came down the road last night and went in. It did not come out by
          land.
      steps:
        name: outside steps
        aliases: [stairs]
        tags: [fixed]
        text: >-
          The steps are tarred planks, sound enough if you keep to the wall side. They end at a door
          with no lock.
      door:
        tags: [fixed]
        text: The door is shut, but not locked. He is not expecting anyone who would knock.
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
      - say: [shoot the thin man, shoot through the window, shoot him through the window]
        if: not raided and not defeated sayer
        do: [The glass is wired and the angle is bad. A miss would be the last thing you did. It will have to be from inside.]
      - say: [kick in the door, break down the door, burst through the door]
        if: not raided and not defeated sayer
        do:
          - ask:
              question: It is not locked, and the noise would turn a .45 your way. How do you go in?
              options:
                quiet: {say: [Quietly, softly, sneak, open], do: [goto: boathouse]}
                loud: {say: [Kick it in anyway, kick, loud], do: [noise: false, goto: boathouse]}
                stay: {say: [Not yet, wait, "no", stay], do: [You put your foot back down.]}
      - say: [knock on the door, call out to the thin man]
        if: not raided and not defeated sayer
        once: true
        again: He heard you the first time.
        do: ['The whistling stops. "We''re full," says a voice, and you hear a slide go back.', noise: false]
      - say: [call Bloom, phone the police, call for backup, fetch Bloom, go for the police]
        if: not raided and not defeated sayer
        do:
          - >-
            The only telephone on Cannery Road is in there with him. Bloom is at the station, and
            would bring men if you asked him for a raid.
      - say: [take the note, pocket the note]
        if: knows green_note
        do:
          - You copy the note and put it back. It will tell Bloom more from Sayer's glove box than from your pocket.
      - say: [take the envelopes, open the envelopes, open the mailbox]
        do:
          - >-
            Aho, Brisco, Quill and eight more, all slit and all empty. You leave them for Bloom to
            find.
      - say: [sneak round the back]
        do:
          - >-
            The back is all water. There is the door, and there are the steps to the loft, which
            must have a way down.
      - say: [lure him out, throw a stone, honk the horn, make a noise, create a distraction,
              throw a rock at the window]
        if: not raided and not defeated sayer
        once: true
        again: >-
          He has decided that it is rats.
        do:
          - >-
            The whistling stops, and a chair creaks round to face the window. He is not paid to come
            out and look, but he has his back to the door worse than ever.
          - forward: 1
      - say: [swim under the boathouse]
        do:
          - >-
            In November? You would arrive too cold to hold a gun. The door is not even locked.
      - say: [set fire to the boathouse, burn the boathouse, smoke him out]
        do:
          - >-
            Tar paper over gasoline. It would take about a minute, and your evidence is inside.
      - say: [hotwire the coupe, steal the coupe, drive the coupe]
        do:
          - >-
            He has the rotor arm in his pocket. It is that kind of town, or he is that kind of man.
    hints:
      - if: not raided and not defeated sayer
        text: Pull the fuse, go in, and get the drop on him. Or ask Sergeant Bloom for a raid, which
            takes an hour.
    exits:
      boathouse: {to: boathouse, aliases: [in, inside, door], minutes: 1}
      loft:
        to: loft
        aliases: [steps, stairs, outside steps, upstairs]
        minutes: 1
        text: >-
          A door with no lock, at the top of the outside steps. It is right over the boathouse.
      bridge: {to: bridge, aliases: [up, road], minutes: 6}

  loft:
    title: The Net Loft
    tags: [dark]
    text: >-
      The Seamen's Rest has one bed, and a row of dead gulls on the sill. A diary lies on the pillow,
      across ten feet of loose boards. {if raided or defeated sayer}A trapdoor opens on the
      boathouse.{else}Through the trapdoor you can see the top of a thin man's hat. Those boards
      would not stop a bullet.{end}
    sound: "{if raided or defeated sayer}The launch, nudging the slip.{else}Whistling, right under your feet.{end}"
    things:
      diary:
        aliases: [pillow, book, journal]
        text: A gunman's diary is his pension plan. It is out of reach from here.
      bed:
        aliases: [cot, mattress]
        tags: [cover]
        text: The bed is an army cot, made up for one. So much for eleven bedridden seamen.
        search:
          - One blanket, one spare collar and a carton of .45s. Nobody else has ever slept here.
      gulls:
        aliases: [gull, birds, sill, window]
        article: the
        text: Six gulls, each shot once, on the wing. Think about that before you draw on him.
      boards:
        aliases: [floor, floorboards, board]
        article: the
        tags: [fixed]
        text: The boards are half an inch of rotten fir, and every one has something to say.
      hat:
        name: thin man
        aliases: [hat, man, Sayer, gunman, pistol]
        if: not raided and not defeated sayer
        tags: [fixed]
        text: >-
          The thin man is directly under the trapdoor, with a .45 on his knee. From here you would
          have the jump on him.
    actions:
      - say: &diary [read the diary, take the diary, examine the diary, cross the boards, sneak across the boards,
          creep across, creep over to the bed, search the bed, grab the diary]
        if: not diary_read and not raided and not defeated sayer
        obvious: true
        test: {stat: dex, skills: [stealth], level: 1}
        success: [You keep to the nail heads and the boards keep quiet., draw: diary]
        failure:
          - A board cracks. So does the .45, and a furrow of floor goes through your calf. You land by the bed.
          - damage: d6+1
          - noise: false
          - draw: diary
      - say: *diary
        if: diary_read or raided or defeated sayer
        do: [draw: diary]
      - say: [drop through the trapdoor, jump through the trapdoor, jump on the thin man, drop on the thin man]
        do:
          - >-
            {if raided or defeated sayer}You drop to the boathouse floor.{else}He is further out
            than he looked. You land soft on a heap of net, a few yards behind his chair, with the
            next move yours.{end}
          - draw: from_above
          - goto: boathouse
      - say: [shoot the thin man, shoot through the trapdoor, shoot him through the trapdoor]
        if: not raided and not defeated sayer
        do:
          - A beam is in the way of everything but his hat. You let yourself down behind him for a clear shot.
          - draw: from_above
          - goto: boathouse
      - say: [look down the trapdoor, look through the trapdoor, examine the trapdoor]
        do:
          - >-
            {if raided or defeated sayer}Eight feet down to the boathouse floor.{else}Eight feet down, a thin
            man sits with a .45 on his knee and a satchel between his feet. You would land behind him.{end}
      - say: [hold up the thin man, say hands up, tell Sayer to drop the pistol,
              aim down through the trapdoor, point my gun at the thin man, hands up]
        if: not raided and not defeated sayer
        test: {stat: cha, skills: [intimidation, pistol], level: 1}
        success:
          - >-
            He looks up, into your muzzle, and works out that he cannot raise the .45 in time. You
            climb down while he holds the ceiling up.
          # He is taken out and put back, so that the room does not describe him as unaware.
          - remove: {enemy: sayer, scene: boathouse}
          - send: {prisoner: boathouse}
          - goto: boathouse
          - spawn: sayer
          - draw: sayer_caught
        failure:
          - >-
            He is out of the chair and under the loft before you finish. Now he knows where you are,
            and the boards will not stop a bullet. The steps are behind you.
          - noise: false
    hints:
      - if: not diary_read
        text: Read the diary, if you trust your feet. The trapdoor is a good way to surprise him.
    exits:
      road: {to: cannery, aliases: [out, outside, steps, stairs, cannery road], minutes: 1}
      trapdoor: {to: boathouse, aliases: [hatch, boathouse], minutes: 1, do: [draw: from_above]}

  boathouse:
    title: The Boathouse
    text: >-
      {if lights_out}Only the glow from the bridge gets in.{else}One lamp burns.{end} A fast launch
      rocks in the slip, between a row of oil drums and a {if not net_down}hanging {end}net. There
      are no beds, and no seamen.
    smell: Gasoline.
    enemies:
      - {enemy: sayer, state: unaware, range: 6}
    things:
      launch:
        aliases: [boat]
        tags: [cover, fixed]
        text: The launch is fuelled for a crossing. The running lights have been taped over.
        search:
          - Full tanks, a chart of the far shore, and under the stern seat a doctor's grey glove.
      drums:
        name: oil drums
        aliases: [drum, barrels]
        article: some
        tags: [cover, heavy]
        text: The drums are full of sand, luckily. They would stop a bullet.
        search: [The drums hold sand. Somebody has been planning for a siege.]
      net:
        aliases: [rope, salmon net]
        tags: [loose, climbable]
        text: "A salmon net, {if net_down}in a heap{else}big enough to drop on a man{end}."
      slip: {aliases: [water], tags: [deep], text: "The water in the slip is black, and cold enough
        to end an argument."}
      lamp: {tags: [fragile], text: "The lamp is a bulb in a tin shade{if lights_out}, dead{end}."}
      lights:
        name: running lights
        aliases: [tape]
        tags: [fixed]
        text: >-
          The running lights are under black tape, three layers. It has been on long enough to
          crack.
      chair:
        name: kitchen chair
        aliases: [stool, cartons]
        tags: [fixed]
        text: >-
          The chair is set to face the water, since that is where he expects the law from. Round it
          lie empty .45 cartons.
      glove:
        aliases: [grey glove, chart, stern seat]
        tags: [fixed]
        text: >-
          The glove is grey kid, from under the stern seat. It smells of carbolic. The chart beside
          it has one course pencilled, round behind the point.
      telephone:
        aliases: [phone, receiver]
        tags: [fixed]
        text: The telephone is on the wall, with one number pencilled beside it. It is the surgery.
    actions:
      - say: [get the drop on Sayer, hold Sayer at gunpoint, stick up Sayer, tell Sayer to freeze,
          tell Sayer to drop the gun, say hands up, arrest Sayer, surprise Sayer, freeze, hands up,
          freeze drop the gun, "don't move", drop it, point my gun at Sayer]
        if: not clear
        obvious: true
        test: {stat: dex, skills: [stealth, intimidation], level: 1, bonus: -4}
        success:
          - You are at his collar before he can turn. He thinks about his wages, and puts up his hands.
          - draw: sayer_caught
        failure: [A plank squeals. He comes round with the pistol already level., noise: false]
      - say: [say the doctor sent me, tell Sayer that Amory sent me,
              tell Sayer that Amory will blame him, bluff Sayer, lie to Sayer,
              say Amory sold you out, say the doctor is blaming you, offer Sayer a deal]
        if: not clear
        obvious: true
        test: {stat: cha, skills: [confidence], level: 1, bonus: -2}
        success:
          - >-
            You say that you have come from the doctor, who is telling the police about a thin man
            with a launch. Sayer works it through. "I'm not hanging for sixty a week," he says.
          - draw: sayer_caught
        failure: ['"Nobody sent you," he says, and thumbs off the safety.', noise: false]
      - say: [drop the net on Sayer, throw the net over Sayer, pull the net down on Sayer,
              drop the net, cut down the net, pull down the net, use the net on Sayer, net Sayer,
              pull the net down over Sayer, pull the hanging net down, drag the net over Sayer]
        if: not clear and not net_down
        else: "{if net_down}The net is down already.{else}There is nobody left to catch.{end}"
        test: {stat: dex, level: 1, bonus: -1}
        success:
          - set: net_down
          - >-
            Sixty pounds of wet net comes down on Sayer. The more he hunts for his trigger, the more
            of it he wears. "All right," he says, from inside.
          - draw: sayer_caught
        failure: [set: net_down, The net lands a yard short. He looks to see who threw it., noise: false]
      - say: [disable the launch, sabotage the launch, sink the launch, pull the spark plugs,
              drain the tanks]
        if: clear
        else: >-
          Not with Sayer and his .45 in the room.
        once: true
        again: >-
          It is a rowing boat now.
        do:
          - >-
            You drop the spark plugs in the slip, one at a time. Nobody is going abroad in that.
      - say: [take the glove, pocket the glove]
        if: clear
        do:
          - >-
            It has no name in it, and half the county wears grey. You leave it where Bloom will find
            it.
    hints:
      - if: not clear
        text: Get the drop on Sayer, drop the net on him, or say the doctor sent you. If he starts
            shooting, take cover behind the drums, or run.
      - if: not raided and not (knows money and knows engraved)
        text: Take the satchel and the engraved automatic.
    exits:
      road: {to: cannery, aliases: [out, outside, door, cannery road], minutes: 1}

tables:
  from_above:
    - - {if: not raided and not defeated sayer, then: [forward: 2]}
  diary:
    - - set: diary_read
      - >-
        Sayer keeps his diary like a taxi meter. "1st, Doc A. for the envelopes. Thurs., ran Doc A.
        across, 11:35, no lights. Told to sink his little gun. Did not." You leave it where Bloom
        will find it.
      - clue: sayer_talked
      - clue: launch
