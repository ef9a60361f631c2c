# A first visit to a place that people name. The game itself knows the way to places already seen.
# A phrase is matched by its last noun, so none may end in "office" or "road". The scenes on the way
# are entered once, which leaves the hero knowing the way back.
# Only the first trip to a district crosses town, or the simulator would ride the streetcar all night.
actions:
  - say: [go to the pier, go to the dock]
    if: >-
      clear and not visited pier and not in front_street and not (in square or in station or in
      cells or in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery or
      in boathouse)
    do: [draw: to_waterfront, goto: pier]
  - say: [go to the pay, go to the scene of the crime, go to the crime scene, go see the scene of
          the crime]
    if: >-
      clear and not visited pay_office and not in pier and not (in square or in station or in cells
      or in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery or in
      boathouse)
    do:
      - draw: to_waterfront
      - {if: not visited pier, then: [goto: pier]}
      - goto: pay_office
  - say: [go to the union hall, visit Dutch]
    if: >-
      clear and not visited union_hall and not in front_street and not (in square or in station or
      in cells or in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery
      or in boathouse)
    do: [draw: to_waterfront, goto: union_hall]
  - say: [go to the company, visit Mrs Crane]
    if: >-
      clear and not visited company_office and not in front_street and hours < 4 and not (in square
      or in station or in cells or in surgery or in pawnshop or in house or in churchyard or in
      bridge or in cannery or in boathouse)
    do: [draw: to_waterfront, goto: company_office]
  - say: [go to the ferry, go to the Marguerite]
    if: >-
      clear and not visited car_deck and not in pier and not (in square or in station or in cells or
      in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery or in
      boathouse)
    do:
      - draw: to_waterfront
      - {if: not visited pier, then: [goto: pier]}
      - goto: car_deck
  - say: [go to the wheelhouse, visit the captain]
    if: >-
      clear and not visited wheelhouse and not in car_deck and not (in square or in station or in
      cells or in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery or
      in boathouse)
    do:
      - draw: to_waterfront
      - {if: not visited pier, then: [goto: pier]}
      - {if: not visited car_deck, then: [goto: car_deck]}
      - goto: wheelhouse
  - say: [go to the purser's cabin]
    if: >-
      clear and not visited cabin and not in car_deck and not (in square or in station or in cells
      or in surgery or in pawnshop or in house or in churchyard or in bridge or in cannery or in
      boathouse)
    do:
      - draw: to_waterfront
      - {if: not visited pier, then: [goto: pier]}
      - {if: not visited car_deck, then: [goto: car_deck]}
      - goto: cabin
  - say: [go to the police station, visit Bloom, visit the cops, drop in on the cops]
    if: >-
      clear and not visited station and not in square and (not visited square or in square or in
      station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do: [draw: to_uptown, goto: station]
  - say: [go to the cells, go to the jail, visit Teo]
    if: >-
      clear and not visited cells and not in station and (not visited square or in square or in
      station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do:
      - draw: to_uptown
      - {if: not visited station, then: [goto: station]}
      - goto: cells
  - say: [go to the surgery, visit the doctor, visit Amory, pay the doctor a visit]
    if: >-
      clear and not visited surgery and not in square and hours < 4 and (not visited square or in
      square or in station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do: [draw: to_uptown, goto: surgery]
  - say: [go to the pawnshop, visit Feld]
    if: >-
      clear and not visited pawnshop and not in square and (not visited square or in square or in
      station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do: [draw: to_uptown, goto: pawnshop]
  - say: [go to Lisko's house, visit Nora, visit the widow]
    if: >-
      clear and not visited house and not in square and (not visited square or in square or in
      station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do: [draw: to_uptown, time: 5, goto: house]
  - say: [go to the churchyard, go to the cemetery]
    if: >-
      clear and not visited churchyard and not in square and (not visited square or in square or in
      station or in cells or in surgery or in pawnshop or in house or in churchyard)
    do: [draw: to_uptown, goto: churchyard]
  - say: [go to the bridge]
    if: >-
      clear and not visited bridge and not in front_street and (not visited bridge or in bridge or
      in cannery or in boathouse)
    do: [draw: to_bridge, goto: bridge]
  - say: [go to the cannery, go to the Seamen's Rest]
    if: >-
      clear and not visited cannery and not in bridge and (not visited bridge or in bridge or in
      cannery or in boathouse)
    do:
      - draw: to_bridge
      - time: 6
      - {if: not visited bridge, then: [goto: bridge]}
      - goto: cannery

# Each has one entry: the time that the walk would take by the exits.
tables:
  to_waterfront:
    - - &street {if: not visited front_street, then: [goto: front_street]}
      - &last_steps {time: 3}
  to_uptown:
    - - *street
      - if: &shore in bridge or in cannery or in boathouse
        then: &shore_road [You walk the shore road., time: 15]
      - if: not visited square
        then: [You take the streetcar., time: 15, goto: square]
      - *last_steps
  to_bridge:
    - - *street
      - if: in square or in station or in cells or in surgery or in pawnshop or in house or in churchyard
        then: [You take the streetcar., time: 15]
      - {if: *shore, then: [], else: *shore_road}
      - *last_steps
