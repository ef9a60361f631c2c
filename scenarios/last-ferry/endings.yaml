scenes:
  paid_in_full:
    title: Paid in Full
    ending: win
    text: >-
      {if hours < 5}Bloom lets Amory finish packing and pay a man to carry the trunk down. {end}They
      take the doctor off the car deck with the band playing.{if knows deer and knows amory_story
      and not knows caught_out} "What deer?" he keeps asking.{end} The Marguerite sails eleven
      minutes late, and on the way over Mrs Crane sits at a card table and pays out the pension
      fund, by name, to the living. Teo Vidal handles the bow line. Rosa never mentions it again,
      and you never again get a bill for pie.
  arrest:
    title: One Passenger Short
    ending: win
    text: >-
      They take Amory {if hours < 5}among his bare shelves{else}at the gangway{end}, and Teo Vidal
      is home by one. But while the whistle is blowing a launch slips out from Cannery Road with no
      lights, and {if knows money}forty-one thousand dollars{else}the pension fund, which you never
      found,{end} goes over the border in it. The crew get a speech and a commemorative ashtray. You
      were hired to find a killer, you tell yourself, and you found one.
  unproven:
    title: Knowing Is Not Proving
    ending: lose
    text: >-
      At midnight Doctor Amory stands at the stern rail, and this time he really is aboard. He picks
      you out on the pier and lifts his hat. Teo Vidal gets twenty years. Every Christmas you get a
      postcard from somewhere warm, unsigned, in a doctor's handwriting.
  wrong_name:
    title: The Wrong Name
    ending: lose
    text: >-
      {if nora_named}Bloom takes Nora Lisko out of her kitchen in front of the neighbours. By
      morning a deckhand has sworn that she was in the middle of the Sound when the shot was fired.
      {elif dutch_named}It takes five men to bring Dutch Kessler in. By morning the bridge watchman
      has sworn to where he was, and the charge is down to spoiling paintwork.
      {else}Mrs Crane goes to the station in her own hat and gloves. By morning the pawnbroker has
      brought in his register, and the whole town knows that she is innocent, and broke.{end}
      So they go back to Teo Vidal. The last ferry has sailed by then, and somebody who was on it
      never does come back.
  sailed:
    title: Midnight
    ending: lose
    text: >-
      At midnight the whistle blew, one long and two short, and the Marguerite took her lights into
      the fog with the answer aboard. They charged Teo Vidal before the wake had settled. You leave
      thirty dollars under a saucer at Rosa's, and go home by the bridge.
