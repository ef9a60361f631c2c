# Acts that cost nothing because they cannot be done. Each says why, and what might work.
refuse.absent: You see nothing like that here ("{what}").
refuse.already_down: "{foe} ~is already out of the fight."
refuse.already_here: You are there already.
refuse.cannot_afford: It would take {price}, which is more than you have.
refuse.cannot_speak: "{foe} ~has nothing to say that you could follow."
refuse.covets: "{person} cannot stop looking at {item}. You could give {item.them} to {person.them}."
refuse.done_already: You have done that already.
refuse.empty_handed: You are carrying nothing.
refuse.endless_effects: >-
  The adventure's effects set each other off without end in the scene '{scene}', so that
  was not done. This is a fault in the adventure.
refuse.have_already: You already have {thing}.
refuse.pocketed: Whatever money you have found is already in your pocket. You have {purse}.
refuse.jammed: Your {item.name} is jammed. Clear the jam first, which takes a round.
refuse.lock_holds force: You look it over for a weak point and find none. Force will not open this way.
refuse.lock_holds pick: No pick will open this way. There must be some other means.
refuse.mindless: "{foe} ~has no mind to work on. It will take something more solid."
refuse.needs_an_object: Say what you want to do that with, or to.
refuse.no_ammo: You have nothing left to load your {item.name} with.
refuse.no_cover: There is nothing here worth sheltering behind, and nothing to shelter from.
refuse.no_danger: Nothing threatens you just now.
refuse.no_disguise: You have nothing at hand that would fool anyone. You might bluff instead.
refuse.no_exits: You can see no way out of here.
refuse.no_fire: You have no flame to do it with.
refuse.foe_elsewhere: 'You cannot get at {foe} from here. That would be from {place}: you could "go {way}".'
refuse.no_foe: There is nobody here to fight. If you mean to attack someone, name them.
refuse.no_lock: You see no lock here that needs picking.
refuse.no_lock disable: You find nothing here to disarm.
refuse.no_magic: You know no spell that would do that.
refuse.no_patient: They are in no need of your doctoring.
refuse.no_quarter: Nothing here takes prisoners. You could run.
refuse.no_remedy: You have nothing to treat yourself with. Rest would help.
refuse.no_remedy fighting: You have no remedy quick enough to use in a fight.
refuse.no_remedy treated: You have done what you can for these wounds. The rest is up to time.
refuse.hour_gone: "It is already {time}."
refuse.no_rest: You cannot rest with danger so near.
refuse.no_route: You know no open way to {place} from here.
refuse.no_such_way: "You know no way there from here. Ways out: {exits}."
refuse.no_time_to_search: There is no searching anything until this fight is over.
refuse.no_trade: Nobody here is trading.
refuse.no_way_back: "There is no going straight back from here. Ways out: {exits}."
refuse.no_weapon_to_take: "{foe} ~has no weapon for you to knock away."
refuse.nobody_here: There is nobody here to hear you.
refuse.not_an_act: That is not something to do.
refuse.not_carried: You have no {what}.
refuse.not_fighting: "{foe} ~is not fighting you."
refuse.not_jammed: Nothing of yours is jammed.
refuse.not_now: You cannot do that as things stand.
refuse.not_yourself: There are others who will do that for you.
refuse.nothing_to_bar: There is no open way there for you to bar.
refuse.nothing_to_dig: There is nowhere here that looks worth digging.
refuse.nothing_to_loot: There is nothing here worth taking.
refuse.nothing_to_reload: Nothing of yours needs reloading.
refuse.nothing_to_shoot: You have nothing to shoot with.
refuse.nothing_to_steal: You see nothing there to steal.
refuse.nothing_to_take: There is nothing here to take.
refuse.nothing_to_throw: You have nothing made for throwing. Name something, and you can try it anyway.
refuse.nowhere_to: That would get you nowhere here.
refuse.nowhere_to climb: Climbing that would get you nowhere.
refuse.nowhere_to swim: There is nowhere here to swim to.
refuse.nowhere_to_hide bare: "{foe} ~is looking right at you, and there is nothing to hide behind. A distraction might do it."
refuse.nowhere_to_hide close: "{foe} ~is too close to lose sight of you. Back away first, or distract {foe.them}."
refuse.on_your_feet: You are on your feet already.
refuse.out_of_range: "{foe} ~is too far off for that. Get closer first."
refuse.out_of_reach: "{foe} ~is out of reach. Get closer first."
refuse.past_help: It is too late for that.
refuse.past_talking: "{foe} ~is past talking."
refuse.pick_up_first: "{item} ~is on the ground. Pick {item.them} up first."
refuse.plight.cornered: You are cornered. Break out or shove your way clear first.
refuse.plight.held: You are held fast. Break free first, or strike at what holds you.
refuse.plight.prone: You are on the ground. Get up first.
refuse.poor_cover: "{thing} would not shelter you."
refuse.ready_already: You have {item} ready already.
refuse.take_person: "{thing} would have something to say about that."
refuse.too_late_to_bar: It is late for that, with the trouble already in here.
refuse.too_mighty: You might as well try that on a wall as on {foe}.
refuse.too_slow: Using {item} takes minutes, and nobody here will give you them.
refuse.unhurt: There is nothing wrong with you that it would mend.
refuse.unloaded: Your {item.name} is not loaded. Reload first.
refuse.unwanted: "{person} ~looks at {item}, and ~leaves {item.them} with you."
refuse.one_at_a_time: You would not part with everything. Say what you hand over or show.
refuse.unwanted show: "{person} ~looks at {item} and ~has nothing to say about {item.them}."
refuse.wrong_key: "{key} ~does not open it. {shut}"
refuse.way_shut: That way is shut.
refuse.undaunted: "{foe} ~is past being frightened."
refuse.will_not_listen: "{foe} ~is beyond the reach of words."
refuse.within_reach: You are already within reach of {foe}.
refuse.wrecked_already: There is nothing more to be done with what is left of {thing}.
refuse.accused_already: You have made your accusation, and must live with it.
refuse.holds_tongue: You keep it to yourself for now.
refuse.no_offer: Nobody here will give you anything for your {item.name}.
refuse.no_suspects: You have met nobody yet whom you could accuse.
refuse.not_a_suspect: Nothing that you know points at {person}.
refuse.not_held: Nothing is holding you.
refuse.person_absent: "{person} ~is not here."
refuse.thinks_better: You keep your hands to yourself.
refuse.no_room: Held this close, you cannot bring your {item.name} to bear. Break free, or use something shorter.
refuse.no_answer: "{thing} ~makes no answer."
refuse.nobody_here aloud: You say it aloud, and get no answer.
refuse.nobody_here wondering: You see nothing here to say so.
refuse.only_told heard: 'That is not here. You have only the words to go on: "{sentence}"'
refuse.only_told seen: "{sentence} There is nothing to be done about that from here."
refuse.holds_out: "{person} ~looks at the money and ~leaves it lying. It would take {price}."
