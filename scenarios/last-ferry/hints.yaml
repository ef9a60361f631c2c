hints:
  - if: case_made and (has satchel or raided)
    text: You have it all. Read your journal, see whose crossing never happened, and accuse them.
  - if: case_made
    text: >-
      You have enough to accuse. The money is on Cannery Road, past the bridge, with a gunman. Take
      him by surprise, or ask Sergeant Bloom about a raid.
  - if: hours >= 4
    text: The boat sails within the hour. Read your journal and accuse somebody.
  - if: not knows casing and not knows his_gun
    text: Start where he died. Search the pay office, on the pier, and look under the radiator.
  - if: not (knows amory_story and knows report)
    text: Read the case file at the police station, uptown. It has the report and everyone's alibi.
  - if: not knows deer
    text: Somebody's alibi is the eleven o'clock boat. Read the log in her wheelhouse.
  - if: not knows dead_men
    text: >-
      Lisko had been writing to the pensioners. Read the letters at his house, up the hill from the
      square, or open his locker aboard the ferry.
  - if: not knows certified
    text: >-
      Somebody vouches for those dead men. Try the file room behind Mrs Crane's office, or Lisko's
      locker. His widow has the key, but it can be forced.
  - text: >-
      Who owns a .32? The pawnshop on the square sells cartridges and keeps a register. The gun
      itself is on Cannery Road, past the bridge.
