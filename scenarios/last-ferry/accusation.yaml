mystery:
  culprit: amory
  suspects: [nora, dutch, crane, amory]
  proof: case_made
  solved: &solved
    - achieve: killer
    - text: >-
        You give it to Sergeant Bloom in order. Eleven dead men drew pensions, and Amory signed for
        them, in the same green ink as his report.
        Lisko found out, and poured him a coffee, and asked him to explain. Amory
        owns a .32, so he wrote .38 in the report. And he had his ticket punched, walked off by the
        freight gate, and swore to a quiet crossing on the one night in thirty years that the
        Marguerite stopped for a deer.
    - {if: has satchel or raided, then: [goto: paid_in_full], else: [goto: arrest]}
  unproven: &unproven
    - text: >-
        Sergeant Bloom hears you out.
        {if not (knows dead_men and knows certified and knows report)}"Why would he? Bring me a
        reason, with his handwriting on it."
        {elif not (knows amory_story and knows deer)}"He's got a punched ticket, and you haven't
        shown me he wasn't on that boat."
        {else}"With what? You can't put a gun in his hand."{end}
        You have nothing to say to that, and he is through listening.
    - goto: unproven
  wrong: &crane [goto: wrong_name]
  innocent:
    nora: &nora [set: nora_named, goto: wrong_name]
    dutch: &dutch [set: dutch_named, goto: wrong_name]

# Naming the killer in a plain statement is an accusation too.
actions:
  - say: [have Amory arrested, arrest Amory, name Amory to the police,
          Amory killed Lisko, Amory shot Lisko,
          Amory did it, it was Amory, Amory is the killer, Amory is the murderer,
          the killer is Amory, the murderer is Amory, the doctor did it, it was the doctor,
          the doctor is the killer, the doctor is the murderer, the killer is the doctor,
          the murderer is the doctor, Doctor Amory did it, it was Doctor Amory,
          Doctor Amory is the killer, Doctor Amory is the murderer, the killer is Doctor Amory,
          the murderer is Doctor Amory]
    if: clear
    do:
      - ask:
          question: You will only get to do this once. Are you sure?
          options:
            accuse:
              say: [Accuse Doctor Amory, "yes", sure]
              do: [{if: case_made, then: *solved, else: *unproven}]
            wait: &wait {say: [Not yet, "no", never mind], do: [You keep it to yourself for now.]}
  - say: [have Nora arrested, arrest Nora, name Nora to the police,
          Nora killed Lisko, Nora shot Lisko,
          Nora did it, it was Nora, Nora is the killer, Nora is the murderer, the killer is Nora,
          the murderer is Nora, the widow did it, it was the widow, the widow is the killer,
          the widow is the murderer, the killer is the widow, the murderer is the widow]
    if: clear
    do:
      - ask:
          question: You will only get to do this once. Are you sure?
          options:
            accuse:
              say: [Accuse Nora Lisko, "yes", sure]
              do: *nora
            wait: *wait
  - say: [have Dutch arrested, arrest Dutch, name Dutch to the police,
          Dutch killed Lisko, Dutch shot Lisko,
          Dutch did it, it was Dutch, Dutch is the killer, Dutch is the murderer,
          the killer is Dutch, the murderer is Dutch, Kessler did it, it was Kessler,
          Kessler is the killer, Kessler is the murderer, the killer is Kessler,
          the murderer is Kessler]
    if: clear
    do:
      - ask:
          question: You will only get to do this once. Are you sure?
          options:
            accuse:
              say: [Accuse Dutch Kessler, "yes", sure]
              do: *dutch
            wait: *wait
  - say: [have Mrs Crane arrested, arrest Mrs Crane, name Mrs Crane to the police,
          Mrs Crane killed Lisko, Mrs Crane shot Lisko,
          Mrs Crane did it, it was Mrs Crane, Mrs Crane is the killer, Mrs Crane is the murderer,
          the killer is Mrs Crane, the murderer is Mrs Crane, Crane did it, it was Crane,
          Crane is the killer, Crane is the murderer, the killer is Crane, the murderer is Crane]
    if: clear
    do:
      - ask:
          question: You will only get to do this once. Are you sure?
          options:
            accuse:
              say: [Accuse Mrs Crane, "yes", sure]
              do: *crane
            wait: *wait
