hints:
  - if: case_made and (has satchel or money_safe)
    text: You have it all. Read your journal, see whose gun it was, and accuse them.
  - if: case_made and hours >= 5
    text: You have enough, and the boat sails within the hour. Read your journal and accuse somebody.
  - if: case_made
    text: >-
      You have enough to accuse. The money is on Cannery Road, past the bridge, with a gunman. Take
      him by surprise, or ask Sergeant Bloom about a raid.
  - text: >-
      {if hours >= 5}The boat sails within the hour.{end} Bloom still needs
      {if not motive_shown}a motive{if not gun_traced and not alibi_broken}, {elif not gun_traced or not alibi_broken} and {end}{end}{if not gun_traced}the gun's owner{if not
      alibi_broken} and {end}{end}{if not alibi_broken}a broken alibi{end}.
      {if not knows casing and not gun_traced}Start where Lisko died. Search the pay office, on
      the pier, and look under the radiator.
      {elif not alibi_broken and not knows amory_ticket and not knows amory_story}Read the case file
      at the police station, uptown. It has everyone's story, in brief.
      {elif not alibi_broken and not knows deer}Find out what sort of crossing the eleven o'clock
      boat had. Read the log in her wheelhouse.
      {elif not alibi_broken}The file leaves out the details. Ask the suspects yourself where they
      were last night: at the union hall, the company office and the surgery.
      {elif not knows dead_men}Lisko had been writing to the pensioners. Read the letters at his
      house, up the hill from the square, or open his locker aboard the ferry.
      {elif not motive_shown}Somebody vouches for those dead men. Try the file room behind Mrs
      Crane's office, or Lisko's locker. His widow has the key, but it can be forced.
      {elif not knows three_guns}Find out who has a .32. The pawnshop keeps a register, and there is
      a plaque on the statue in the square.
      {elif not knows dutch_gun}Account for the three pistols. Look at the gavel in the union hall.
      {else}Account for Major Crane's pistol. Ask the undertaker about the Major.{end}
