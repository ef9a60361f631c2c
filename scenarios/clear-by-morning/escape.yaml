# The two ways down.
scenes:
  shed:
    title: The Shed
    known: visited yard or visited hall or visited boiler_room or visited winch_room
    text: >-
      A rescue sledge points at a pair of doors, and the doors open on the glacier. There is a chart
      on the wall, over a row of broken skis and {if heat >= 3}an open{else}a bolted{end} kennel.
    sound: "{if heat < 3}Something large, dreaming in the kennel.{else}The doors, banging.{end}"
    smell: Ski wax and dog.
    enter:
      - {if: with_ilka, then: [send: {ilka: shed}]}
      - {if: with_hradek, then: [send: {hradek: shed}]}
    things:
      sledge: {name: rescue sledge, aliases: [brake, runners], tags: [cover, fixed], text: "The sledge has room for two. It is a quarter of an hour to the lake, with luck, and the brake is a matter of opinion."}
      chart: {aliases: [map, wall, route], text: "The chart shows the glacier, with one great
        crevasse. A snow bridge crosses it. Marker poles go the long way round."}
      skis: {aliases: [ski, wax], article: some, text: "Eleven skis, and no two alike."}
      kennel:
        aliases: [cage, Comrade]
        tags: [fixed]
        text: >-
          The name over the kennel is COMRADE. {if heat < 3}They let him out for lockdowns.{else}The
          bolt works from the guardroom.{end}
      glacier: {aliases: [doors], text: "The glacier goes down like a staircase with the carpet
        rucked, and the moon on it."}
      sleeper:
        name: sleeping dog
        aliases: [dog, hound, wolfhound]
        if: heat < 3
        tags: [fixed]
        text: About eight feet of dog, asleep, and running after somebody.
    actions:
      - say: [ride the sledge, take the sledge, get on the sledge, jump on the sledge, push off,
              push the sledge, launch the sledge, sledge down the glacier, ski down, shove off,
              put Ilka on the sledge, settle Ilka on the sledge, load Ilka onto the sledge]
        if: (with_ilka or with_hradek) and clear
        else: "{if not clear}Not with that dog on you.{else}It only goes one way. Not without Barometer.{end}"
        do: [&push_off "You run, shove, and fall aboard. The observatory goes up behind you like a lift.", time: 10, goto: glacier]
      - say: [let the dog out, open the kennel, feed the dog, pet the dog]
        if: heat < 3
        do:
          - >-
            A hundredweight of Alsatian, and the only volunteer in the garrison. One lip lifts in his
            sleep as you touch the bolt, and you think better of it.
      - say: [jam the kennel shut, wedge the kennel, block the kennel, jam the kennel bolt]
        if: heat < 3
        do:
          - >-
            The bolt is worked from the guardroom, and he has eaten better wedges than that. Better
            to see that there is no lockdown.
      - say: [bar the door, barricade the door, lock the door behind us, block the yard door]
        do:
          - >-
            You put a ski through the handle of the yard door. It would hold anybody who did not
            push.
      - say: [wax the runners, wax the sledge, grease the runners]
        do:
          - >-
            The runners are good for one more descent. The brake comes off in your hand, and you put
            it back.
      - say: [take the skis, put on the skis, take a pair of skis]
        do:
          - >-
            There is no pair among them. It is the sledge or nothing.
      - say: [tie Ilka to the sledge, strap Ilka to the sledge, strap Ilka in]
        if: with_ilka and clear
        do:
          - >-
            She does up the stretcher straps herself, and then one round the geranium. It only wants
            a push.
      - say: [take the chart, memorise the chart, memorise the route]
        do:
          - >-
            The chart is soon learned: ten minutes to the crevasse, then five by the snow bridge or
            fifteen by the poles.
      - say: [shoot the dog, kill the dog]
        if: heat < 3
        do:
          - >-
            He is asleep, behind bars, and the only one here who likes his work. Keep the mountain
            open and he will stay so.
    exits:
      yard: {to: yard, aliases: [out, outside]}
      glacier:
        to: glacier
        aliases: [down, doors, lake]
        if: with_ilka or with_hradek
        else: It only goes one way. Not without Barometer.
        minutes: 10
        do: [*push_off]

  glacier:
    title: The Glacier
    tags: [high]
    text: >-
      You drag the sledge to a stop, a length short of a crevasse. A snow bridge crosses it, about as
      wide as a door. You could rush it, and be at the lake in five minutes. The marker poles go
      round, which is fifteen.
    sound: "The ice, shifting in its sleep."
    smell: Nothing has ever smelled of less.
    enter:
      - {if: with_ilka, then: [send: {ilka: glacier}]}
      - {if: with_hradek, then: [send: {hradek: glacier}]}
    first:
      - draw: signal
      - if: with_ilka and heat >= 2 and not defeated lookout
        then:
          - The searchlight finds you from the tower, and a spent bullet comes down the beam.
          - damage: d6+1
    things:
      crevasse: {aliases: [crack, gap, chasm, ice, glacier], tags: [deep], text: "The crevasse is blue, then navy, then nothing."}
      bridge: {name: snow bridge, aliases: [snow], tags: [fixed], text: The snow bridge would bear
        something quick. A rope would help.}
      poles: {name: marker poles, aliases: [markers, pole], article: some, text: "The poles are red and white, and in no hurry."}
      sledge: {aliases: [brake], tags: [fixed], text: Most of the sledge is still here.}
      lake: {text: The lake is close enough to count the pines round it.}
      observatory:
        aliases: [summit, searchlight, tower, mountain, pursuit]
        tags: [fixed]
        text: >-
          The observatory is a long way up already{if heat >= 1}, with every lamp lit{end}. Nobody
          is following. They had only the one sledge.
    actions:
      - say: [rush the bridge, cross the bridge, cross the crevasse, jump the crevasse,
              ride the sledge across, take the bridge, go over the bridge, rush it, use the rope,
              risk the bridge, go for it, full speed ahead, go over, rope together and cross,
              cross on foot, say hold tight, let go of the brake, release the brake]
        obvious: true
        test: {stat: luck, skills: [climbing, driving], level: 1}
        success: [The bridge falls in behind you with a sigh. Somebody is whooping. It is not you., time: 5, goto: boathouse]
        failure:
          - The bridge goes, and the sledge with it. You land on the far lip, on your ribs, with a fistful of somebody's collar. You walk the rest, and it takes twenty minutes.
          - damage: {dice: d3, tags: [unarmed, ignores armor]}
          - time: 20
          - goto: boathouse
      - say: [follow the poles, follow the markers, take the long way, go round the crevasse, go around, play it safe]
        do: [&long_way "It is safe, and it takes every one of the fifteen minutes.", time: 15, goto: boathouse]
      - say: [test the bridge, probe the bridge, test the bridge with a pole, prod the snow]
        do:
          - >-
            A marker pole goes in two feet, and then there is no more bridge. It would bear
            something quick.
      - say: [send the sledge over empty, push the sledge across empty]
        do:
          - >-
            The bridge has one crossing in it. It would be a pity to spend that on the sledge.
      - say: [pull up a marker pole, take a pole]
        do:
          - >-
            It comes up like a carrot. You put it back, for whoever is chasing you next year.
    hints: [{text: "Check your watch. Rush the bridge if time is short, or follow the poles."}]
    exits:
      long way: {to: boathouse, aliases: [round, around, poles, down, lake], minutes: 15, do: [*long_way]}

  cable_car:
    title: The Cable Car
    tags: [high]
    text: >-
      {if braked}The car hangs at the last pylon.{else}The summit slides away.{end} Below, {if heat >= 1}torches are gathering at the valley
      station{else}the valley station is a mile from where you need to be{end}. But at the last
      pylon the car passes ten feet over a snowdrift, just above the lake. There is a hatch in the
      floor, and a brake handle. Jump, and you are at the lake in five minutes; by the pylon's ladder
      it is twelve.
    sound: "The wheels, counting pylons."
    smell: Other people's cigarettes.
    first:
      - draw: signal
      - >-
        {if with_ilka}Ilka has her nose against the glass. "So that is where the cloud goes," she
        says.{else}The Professor waves to somebody on the platform, and then pretends that he was
        stretching.{end} Ten minutes go by, and eleven pylons. The next is the last.
      - time: 10
    enter:
      - {if: with_ilka, then: [send: {ilka: cable_car}]}
      - {if: with_hradek, then: [send: {hradek: cable_car}]}
    things:
      hatch: {aliases: [trapdoor, floor], text: The hatch is for emergencies. It does not say whose.}
      brake: {name: brake handle, aliases: [handle, lever, emergency brake], text: "{if braked}The brake is hard on.{else}The brake would stop the car at the pylon.{end} Climbing down is slower than jumping but kinder."}
      pylon: {aliases: [ladder, tower, cable], tags: [fixed], text: "The pylon is iron, with a
        ladder down one leg."}
      snowdrift: {aliases: [drift, snow, lake], text: "The drift is deep, and probably all snow."}
      torches: {aliases: [station, valley station, valley, window, summit], article: the, text: "{if heat >= 1}A dozen torches wait at the valley station, in a half circle, where the door will open.{else}The valley station is all quiet, and the wrong side of the village.{end}"}
      bulb:
        aliases: [light, light bulb, lamp]
        tags: [fixed]
        text: The bulb makes you the best-lit thing in the valley.
      roof:
        aliases: [ceiling, seats]
        tags: [fixed]
        text: >-
          The car has six seats, and a roof with an inch of ice on it. The hatch is in the floor.
    actions:
      - say: [jump, jump out, jump into the snowdrift, drop through the hatch,
              jump through the hatch, drop into the drift, drop, drop down, let go]
        obvious: true
        test: {stat: luck, skills: [acrobatics], level: 1}
        success: ["You drop together, and the drift is snow all the way down. {if not braked}The car
          goes on down to meet its public.{else}The car hangs above you with its light on.{end}", time: 5, goto: boathouse]
        failure: ["You drop together, and the drift has a fence post in it. Digging out and limping
          down take twelve minutes.", damage: {dice: d3, tags: [unarmed, ignores armor]}, time: 12, goto: boathouse]
      - say: [pull the brake, use the brake, stop the car, brake the car, haul on the brake,
              pull the handle, brake, hit the brakes]
        if: not braked
        else: It is as stopped as it will get.
        do:
          - >-
            The car shrieks to a stop at the last pylon, and swings, with the ladder beside it and
            the drift below.
          - set: braked
      - say: [climb down the pylon, climb down the rungs, climb down the ladder, climb down,
              take the ladder, climb out]
        obvious: true
        do: [&rungs "{if not braked}You haul on the brake, and the car shrieks to a stop at the
          pylon. {end}The ladder has forty iced rungs, and you take them one at a time. It costs
          twelve minutes.", time: 12, goto: boathouse]
      - say: [ride to the bottom, stay in the car, ride to the station]
        do: [The station is no good to you. It is the hatch or the brake.]
      - say: [lower a rope through the hatch, climb down the rope, use the rope, rope down, abseil,
              lower Ilka on the rope, lower Ilka down, lower us on the rope, lower us into the drift]
        if: has climbing_kit
        else: The rope is on the saw bench. It is the ladder, or the drop.
        do:
          - >-
            You make the rope fast to a seat, lower your passenger through the hatch like a parcel,
            and slide down after. The drift takes you both to the waist.
          - time: 5
          - goto: boathouse
      - say: [smash the bulb, unscrew the bulb, turn off the light, duck below the windows]
        do:
          - >-
            Now it is an empty car going down in the dark. The pylon is {if braked}an arm's length off{else}coming up{end}.
      - say: [open the hatch, lift the hatch, unbolt the hatch]
        do:
          - >-
            The hatch drops open on a great deal of cold air. The drift is {if braked}ten feet
            below{else}coming up{end}.
      - say: [wait for the last pylon, wait for the pylon, wait for the drift]
        if: not braked
        do:
          - >-
            Here comes the twelfth, with the drift under it.
      - say: [climb onto the roof, get on the roof]
        do:
          - >-
            It has an inch of ice on it, and is farther from the ground. The hatch is in the floor.
      - say: [tie the rope round Ilka, tie the rope round her waist, tie the rope to a seat,
              tie off the rope]
        if: has climbing_kit
        do:
          - >-
            You make it fast, and lean on the knot. It will do to go down by.
    hints: [{text: "Jump, which is quick, or climb down the pylon, which is safe."}]
    exits:
      pylon: {to: boathouse, aliases: [down, ladder, out, lake], minutes: 12, do: [*rungs]}
