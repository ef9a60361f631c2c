# Acts on things that no author scripted. The tags are the thing's nature and the player's verb.
another_way: "There may be another way to go about it. For a nudge, type: hint"
described: "You look {thing} over. {text}"
deed: You {deed}.
in_hand: You have {item} to hand.

handle.use: ["You {deed}, but nothing comes of it.", "You {deed}. It changes nothing that you can see."]
handle.use fire: You {deed}, and are a little warmer for it.
handle.use water: You {deed}. The water is cold, and soon settles.
handle.use animal: You {deed}. {thing} ~puts up with it.
handle.use machine: You {deed}, and nothing happens that is any help to you.
handle.use being: You {deed}. {thing} ~watches you do it.
handle.use own: You {deed}.
handle.use self: You {deed}, and feel no different.
handle.use plainly: You try {thing} this way and that, but {thing.they} ~is no help with anything here.
handle.use plainly self: You try {thing} on yourself, and feel no different.
handle.use plainly with: You try {tool} on {thing}, and nothing comes of it.

handle.touch: You {deed}, and learn nothing that your eyes had not told you.
handle.touch fire: You {deed}, briefly. The heat is real enough.
handle.touch water: You {deed}. It is cold.
handle.touch animal: You {deed}. {thing} ~allows it.
handle.touch being: You {deed}. {thing} ~is not so easily won over.
handle.touch own: You {deed}.
handle.touch self: You {deed}.
handle.knock: You {deed}. Nothing answers.
handle.knock vast: You {deed}. {thing} ~sounds solid right through.
handle.knock container: You {deed}. There is a hollow sound, and nothing knocks back.

handle.open: You look for a way to open {thing}, but {thing.they} ~is all of a piece.
handle.open container: You look inside {thing}. {thing.they} ~holds nothing else of note.
handle.open portal: You get {thing} open far enough to see that there is no way on there.
handle.open paper: You open {thing} out.
handle.open own: You open {thing}.
handle.open scripted: "{thing} ~does not open just like that."
handle.take scripted: "{thing} ~is not to be carried off just like that."
handle.close: There is nothing about {thing} to close.
handle.close portal: You {deed}.
handle.close container: You {deed}.
handle.close paper: You {deed}.
handle.close own: You {deed}.
handle.unlock: You find no lock on {thing} to work at.

handle.pull: You {deed}, but nothing gives.
handle.pull line: You {deed}. It takes the strain, and nothing comes of it.
handle.pull machine: You {deed}, and nothing happens that is any help to you.
handle.pull animal: "{thing} ~leans the other way, and ~stays put."
handle.pull paper: You {deed}.
handle.pull own: You {deed}.
handle.heave: You {deed}, and find nothing behind or beneath {thing.them}.
handle.heave vast: You put your back into it, but {thing} ~is not going anywhere.
handle.heave fixed: You put your back into it, but {thing} ~is not going anywhere.
handle.heave fire: "{thing} ~is too hot to get a grip on."
handle.heave animal: "{thing} ~leans the other way, and ~stays put."
handle.heave water: You get wet hands, and that is all.
handle.heave mark: There is nothing there to get hold of.
handle.heave line: You {deed}. It takes the strain, and nothing comes of it.
handle.heave own: You {deed}.

handle.force: You could do {thing} some damage, but it would gain you nothing, and you leave {thing.them} whole.
handle.force vast: You {deed}. {thing} ~comes off better than you do.
handle.force fire: You {deed}, and get a few sparks for your trouble.
handle.force water: You make a splash.
handle.force ground: You {deed}, and leave a mark.
handle.force animal: "{thing} ~has done nothing to deserve it, and you think again."
handle.force own: You may want {thing} yet, so you leave {thing.them} whole.
handle.kick: You {deed}. It makes a noise, and relieves your feelings.
handle.kick animal: "{thing} ~has done nothing to deserve it, and you think again."
handle.throw: You {deed}. Nothing comes of it.
handle.throw animal: You {deed}. {thing} ~moves off a little, offended.
handle.throw water: You {deed}. The rings spread, and nothing rises.
handle.dig: You scrape about in {thing}, and turn up nothing but more of the same.
handle.dig vast: "{thing} ~is too hard to dig."

handle.consume: You think about it, but {thing} ~is not for eating or drinking.
handle.consume food: You {deed}. It does you no harm, and no great good.
handle.consume water: You {deed}. It is cold, and it is wet.
handle.consume container: There is nothing in {thing} that you would care to swallow.
handle.consume lick: You {deed}, and wish that you had not.
handle.consume lick food: You {deed}. It tastes as it should.

handle.burn: You could try to set {thing} alight, but {thing.they} would not burn to any purpose.
handle.burn fire: You see to {thing}, and {thing.they} ~burns a little brighter.
handle.burn light: You see to {thing}. The light shows you nothing new.
handle.douse: There is no flame on {thing} to put out.
handle.douse fire: It would only leave the place colder, so you let {thing} be.
handle.douse light: It would only leave you in the dark, so you let {thing} be.
handle.douse own: You {deed}.
handle.tie: You {deed}, see nothing to be gained by it, and undo the knot.
handle.tie own: You {deed}.

handle.climb: You try it, but {thing} ~leads nowhere that you need to be.
handle.climb furniture: You {deed}, see nothing new from there, and get down again.
handle.climb container: You {deed}, find that it gains you nothing, and get clear again.
handle.climb line: You {deed}. It bears your weight, and brings you back to where you began.
handle.climb water: You would only get wet. There is nothing that way to reach.
handle.climb animal: "{thing} ~steps out from under you."

handle.take: You see no call to carry {thing} about, and leave {thing.them} where {thing.they} ~is.
handle.piece: You take {piece}, for what it is worth.
handle.take lifted: You lift {thing}, look {thing.them} over, and put {thing.them} back.
handle.take worn: You try {thing} on, think better of it, and put {thing.them} back.
handle.take vast: "{thing} ~is far more than you could carry."
handle.take fixed: You cannot very well make off with {thing}.
handle.take furniture: "{thing} ~is too much to carry about with you."
handle.take container: You heft {thing}, see no call to carry {thing.them} about, and put {thing.them} back.
handle.take machine: "{thing} ~is fixed in place."
handle.take portal: "{thing} ~is fixed in place."
handle.take fire: "{thing} ~is too hot to carry."
handle.take water: It runs out between your fingers.
handle.take ground: You take up a handful, find nothing in it, and let it fall.
handle.take mark: You cannot take {thing} with you, but you will remember {thing.them}.
handle.take paper: You look {thing} over, and put {thing.them} back.
handle.take animal: "{thing} ~has no wish to come with you."
handle.put: You {deed}.
handle.put back: You leave {thing} as you found {thing.them}.
handle.shoot: You have no clear shot at {thing} that would do any good, and you hold your fire.
handle.smell: "{thing} ~smells much as you would expect."
handle.hide: You try {thing} as a hiding place. It would do, but nobody is looking for you.

cannot_see magic: If there is magic in it, it is not the kind that shows.
cannot_see poison: If it has been tampered with, there is no telling by eye.
sniff: You sniff {thing}, and can smell only what the whole place smells of.
peer named: "{sentence} You would have to go that way to see more."
recall.plain: You know no more of {thing} than you can see.
peer empty: You can see a little way in, and nothing moves there.
peer people: You can see a little way in, and there is somebody there.
knock heard: You knock. Somebody stirs inside, but nobody comes to let you in.
search body: You go through what {foe} ~has, and find nothing more.
peer lurking: You look through without showing yourself, and can make out {foes}.
search container: You go through {thing}. {thing.they} ~holds nothing else of note.
refuse.foes_first: There will be time for {thing} when you have the place to yourself. For now, you could try to use {thing.them} against a foe.
refuse.have_already ammo: You have what is left of {thing}. Whatever you shot is lost or broken.
refuse.not_yours: "{person} ~glances at {thing}, and ~leaves {thing.them} where {thing.they} ~is."
refuse.none_to_hand: You look about for {what}, and find none that you could take.
left_be: You leave {thing} where {thing.they} ~is. You have learnt what you needed.
gift.returned: "{person} ~hands {item} back."
gift.held_out: You hold out {item}.
no_more_to_see: You can tell no more than that.
refuse.nothing_to_eat: You have nothing with you to eat.
fails evade stand: You get as far as one knee.
