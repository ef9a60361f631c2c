# The night, and the hour after the signal. `pickup` counts that hour's quarters: Dacey is overhead
# at 2, the half-track starts at 3, and the reserve tank is opened at 4.
# A long act can overshoot a step, so each call gives the time left only as an upper bound.
fronts:
  night:
    name: The night
    deadline: Barometer must be out by seven.
    if: not called
    every: 180
    pace: 1
    miss: 0
    rest: 0
    portents:
      - ["{if hours == 3}Far down the valley, the church clock has struck one. A third of the night is spent.{end}"]
      - - if: hours < 9 and not in sawmill
          then:
            - Four o'clock has gone. The men who were given leave are back, sore-headed and wide awake.
            - {if: heat < 2, then: [add: heat]}
    doom: [goto: left_behind]
  pickup:
    name: Dacey's hour
    deadline: >-
      Dacey leaves an hour after the signal.{if with_ilka and not rolling} The half-track will be
      moving a quarter of an hour before that.{end}
    if: called
    every: 15
    pace: 1
    miss: 0
    rest: 0
    portents:
      - - The first quarter of Dacey's hour has gone.
        - if: with_ilka
          then:
            - The guardroom has rung the instrument hut, as it does every quarter of an hour, and nobody has answered.
            - add: heat
      - - >-
          {if not in ice}Half the hour has gone, and there is an engine overhead: Dacey, circling
          until he sees you on the ice.{end}{if with_ilka and not rolling} The Colonel has heard it
          too. In the pines by the lake, a blowlamp is lit under a frozen half-track. They need until
          the three-quarters to thaw it.{end}
      - - >-
          {if not in ice}Dacey is into his last quarter of an hour. {end}{if with_ilka and not
          rolling}Among the pines the half-track coughs, and catches. {if in ice}Two headlamps come
          down the bank, with a machine gun between them.{else}It will be a race now.{end}{end}
        - set: rolling
    doom:
      - if: visited glacier or visited cable_car
        then:
          - >-
            {if not in ice}The hour is up. The engine falters, and picks up again: Dacey has seen
            that you are off the top, and opened the tank that was to get you home. There is a
            quarter of an hour in it, at most.{end}
          - {if: not in ice, then: [set: overdue]}
        else: [goto: left_behind]
  # It runs from the signal, so that one long wait cannot begin it afresh.
  reserve:
    name: Dacey's reserve tank
    deadline: "{if overdue}Dacey is on his reserve tank.{end}"
    if: called and not in ice
    every: 15
    pace: 1
    miss: 0
    rest: 0
    portents: [[], [], [], []]  # the four quarters of the hour
    doom: [goto: left_behind]
  skis:
    name: Dacey's skis
    deadline: The plane is down, and must go before its skis freeze on.
    if: in ice
    every: 5
    pace: 1
    miss: 0
    rest: 0
    portents: [['"The skis are freezing on!" yells Dacey. "Five minutes, tops, and I come and get you!"']]
    doom: ["Dacey gets out, says something Australian, and throws you in like a mailbag.", draw: take_off]
  # A knock-out makes this much time pass in a fight with Lazar. So do fifteen rounds of getting nowhere.
  beaten:
    name: Captain Lazar
    if: in gallery and not clear
    every: 15
    pace: 1
    miss: 0
    rest: 0
    portents: [[draw: arrest]]

triggers:
  - if: hours >= 8 and not called
    do: ["{if hours == 8}The church clock has struck six, and there are dogs barking at the valley station. It is the last hour.{end}"]

tables:
  signal:
    - - if: not called
        then:
          - set: called
          - >-
            You press the bleeper. Dacey will be over the lake in half an hour, and gone in an hour,
            with you or without.
          - if: with_ilka
            then:
              - >-
                "The Colonel will hear him, and start thawing his half-track," says Ilka. "So I should
                call it forty-five minutes, and the way down is thirty-five. Let us not chat."
          - goal: plane
