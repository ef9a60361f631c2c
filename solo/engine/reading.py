"""What a typed line means, and what the parser may know when it decides."""

from enum import StrEnum

from msgspec import Struct


class Action(StrEnum):
    """What the player is trying to do, before the rules say which move that is."""

    MELEE = "melee"
    RANGED = "ranged"
    CAST = "cast"
    DEFEND = "defend"
    EVADE = "evade"
    EXERT = "exert"
    SNEAK = "sneak"
    STUDY = "study"
    RECALL = "recall"
    TALK = "talk"
    PERSUADE = "persuade"
    GO = "go"
    FLEE = "flee"
    TAKE = "take"
    DROP = "drop"
    GIVE = "give"
    USE = "use"
    HEAL = "heal"
    REST = "rest"
    WAIT = "wait"
    NONE = "none"


class Sense(StrEnum):
    """The particular act within an action. It usually goes with the action it is listed under."""

    # melee
    ATTACK = "attack"  # no weapon or method named: the rules pick melee or ranged
    STRIKE = "strike"
    PUNCH = "punch"  # any unarmed blow
    GRAPPLE = "grapple"
    TRIP = "trip"
    SHOVE = "shove"
    DISARM = "disarm"
    SUBDUE = "subdue"  # knock out, tie up, spare
    # ranged
    SHOOT = "shoot"
    THROW = "throw"
    AIM = "aim"  # without shooting
    BLIND = "blind"  # sand in the face, a cloak over the head
    # cast
    CAST = "cast"
    # defend
    GUARD = "guard"
    PARRY = "parry"
    # evade
    DODGE = "dodge"
    COVER = "cover"
    RESIST = "resist"  # endure, shake off, clear one's head
    STAND = "stand"  # get back up
    DEFY = "defy"  # a roll asked for by name: "defy danger with dex", "luck save"
    # exert
    CLIMB = "climb"
    JUMP = "jump"
    SWIM = "swim"
    FORCE = "force"  # break, smash, pry
    HEAVE = "heave"  # lift, drag, shift something heavy
    TOPPLE = "topple"
    BAR = "bar"  # barricade, wedge shut
    STRUGGLE = "struggle"  # break free
    DIG = "dig"
    CUT = "cut"
    # sneak
    HIDE = "hide"
    CREEP = "creep"
    STEAL = "steal"
    PICK_LOCK = "pick_lock"
    DISABLE = "disable"  # a trap, an alarm, a bomb
    TAIL = "tail"
    DISGUISE = "disguise"
    # study
    LOOK = "look"  # at the whole place
    EXAMINE = "examine"
    SEARCH = "search"
    LISTEN = "listen"
    SMELL = "smell"
    ASSESS = "assess"  # size up, read a person or a situation
    # recall
    RECALL = "recall"
    # talk
    GREET = "greet"
    ASK = "ask"
    TELL = "tell"
    SHOUT = "shout"
    THANK = "thank"  # also praise and apology
    INSULT = "insult"  # also taunt
    # persuade
    CONVINCE = "convince"
    THREATEN = "threaten"
    BRIBE = "bribe"
    LIE = "lie"
    CALM = "calm"
    DISTRACT = "distract"
    ACCUSE = "accuse"
    SURRENDER = "surrender"  # the hero's own
    # go
    GO = "go"
    BACK = "back"  # to the previous scene
    APPROACH = "approach"
    WITHDRAW = "withdraw"  # open the range without leaving
    # flee
    FLEE = "flee"
    # take
    TAKE = "take"
    LOOT = "loot"
    BUY = "buy"
    # drop
    DROP = "drop"
    PUT = "put"
    # give
    GIVE = "give"
    SHOW = "show"
    SELL = "sell"
    # use
    USE = "use"
    OPEN = "open"
    CLOSE = "close"
    UNLOCK = "unlock"
    PULL = "pull"
    PUSH = "push"
    TURN = "turn"
    READ = "read"
    CONSUME = "consume"
    EQUIP = "equip"  # draw, wield, wear
    STOW = "stow"  # sheathe, holster, take off
    RELOAD = "reload"
    UNJAM = "unjam"
    BURN = "burn"  # also light
    DOUSE = "douse"
    KNOCK = "knock"
    TIE = "tie"
    TOUCH = "touch"
    GESTURE = "gesture"  # nod, kneel, pray, dance: acts that only an author gives a result
    # heal
    HEAL = "heal"
    # rest
    REST = "rest"
    SLEEP = "sleep"
    # wait
    WAIT = "wait"
    # none
    NEGATION = "negation"
    CHATTER = "chatter"  # table talk, hypotheticals, dice talk
    UNKNOWN = "unknown"


class Manner(StrEnum):
    QUIET = "quiet"
    CAREFUL = "careful"
    MOVING = "moving"  # charging in, or firing on the run
    NONLETHAL = "nonlethal"
    BURST = "burst"
    EVASIVE = "evasive"  # a dodge or a parry goes with the blow


class Gist(StrEnum):
    """What a remark comes to, when it asks for no particular fact."""

    HELLO = "hello"
    FAREWELL = "farewell"
    THANKS = "thanks"
    SORRY = "sorry"  # apology or sympathy
    COMFORT = "comfort"
    PRAISE = "praise"
    YES = "yes"
    NO = "no"
    NOTED = "noted"  # "I see"
    MORE = "more"
    WHY = "why"
    DETAIL = "detail"  # any other question about what was just said
    WHO = "who"
    HOW = "how"
    WANT = "want"
    NEWS = "news"
    ADVICE = "advice"
    WARES = "wares"
    WAY = "way"
    HERE = "here"
    INVITE = "invite"
    # for the GM
    EXITS = "exits"
    GOALS = "goals"
    TIME = "time"
    COMPANY = "company"
    UNMET = "unmet"
    SHEET = "sheet"
    INVENTORY = "inventory"
    HELP = "help"
    STUCK = "stuck"
    DEADLINE = "deadline"
    HEALTH = "health"
    PURSE = "purse"
    PLACE = "place"
    MAP = "map"
    FOES = "foes"
    REPEAT = "repeat"
    REGRET = "regret"  # a wish to take a turn back


class Purport(StrEnum):
    """What a speech is for, whatever it is about. One speech may have several."""

    QUESTION = "question"
    INQUIRY = "inquiry"  # it ends by asking for a plain fact
    PROMPT = "prompt"  # "talk!"
    AGAIN = "again"
    ORDER = "order"
    WARNING = "warning"  # "don't touch it"
    CALMING = "calming"  # an order that costs nothing to obey
    STAY = "stay"
    DISMISSAL = "dismissal"
    FAVOUR = "favour"
    LEAVE = "leave"  # "mind if I smoke?"
    PLAN = "plan"
    VOW = "vow"
    OFFER = "offer"
    CHARGE = "charge"
    SUSPICION = "suspicion"
    REPROACH = "reproach"
    REPORT = "report"
    INTRODUCTION = "introduction"
    SELF = "self"
    GRUMBLE = "grumble"
    CLAIM = "claim"  # to have a right to be here
    ARGUMENT = "argument"  # a speech of some length
    PRICING = "pricing"  # asks what a favour would cost
    HAGGLE = "haggle"
    HANDING = "handing"  # "here you go"
    MONEY = "money"
    FOOD = "food"


class Kind(StrEnum):
    """What sort of thing a noun names. An id is unique within its kind."""

    FOE = "foe"
    PERSON = "person"
    CARRIED = "carried"
    ITEM = "item"  # lying in the scene
    THING = "thing"  # the author's scenery
    EXIT = "exit"  # the id is the exit's word: "north", "cellar"
    PLACE = "place"  # a scene that the hero could find
    SPELL = "spell"
    SCENERY = "scenery"  # only mentioned in the description; the id is its words there
    SELF = "self"


class Ref(Struct, frozen=True):
    kind: Kind
    id: str


# Tags for the foe that last hit the hero, and the one that the hero last attacked.
ASSAILANT, QUARRY = "assailant", "quarry"


def foe_of(follower: str) -> str:
    """The tag for the foe that this follower is fighting."""
    return f"foe_of:{follower}"


class Noun(Struct, frozen=True):
    """Something the player could mean.

    Tags are the author's, plus `melee`, `ranged`, `thrown`, `firearm`, `wielded`, `armor` and
    `healing` on items, and `fallen`, `unaware`, `helpless` and `threat` on foes. A person
    may be a `follower` or `for_hire`, and the hero has each plight, and is `troubled` by any
    of those or a threat. An exit is `handy` if it is a step to somewhere harmless.
    """

    kind: Kind
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    tags: frozenset[str] = frozenset()
    pronoun: str = "it"
    yards: int = 0
    health: float = 1.0  # the share left


class Subject(Struct, frozen=True):
    """Something that a person can be asked about."""

    id: str
    say: tuple[str, ...] = ()
    answer: str = ""  # empty for a secret not yet told
    told: bool = False
    secret: bool = False
    more: bool = False  # they have something to add to it
    evaded: bool = False  # a secret that they have been asked for, and kept
    sequel: str = ""  # what they add when asked for more


class Scope(Struct, frozen=True):
    """The scene as the parser sees it. The default is no scene at all."""

    # Foes keep the scene's order, the fallen included, so "the second goblin" never shifts.
    nouns: tuple[Noun, ...] = ()
    description: str = ""
    # Authored actions on offer, most local first: id to `say` phrases.
    phrases: dict[str, tuple[str, ...]] = {}
    # Named moves beyond the basic ones: id to the phrases that call for it.
    moves: dict[str, tuple[str, ...]] = {}
    # The ruleset's skills: id to the words that bring it to bear.
    skills: dict[str, tuple[str, ...]] = {}
    # The author's own words: new word or phrase to one the game knows.
    vocabulary: dict[str, str] = {}
    # What earlier lines referred to, newest first, for "him" and "the other one".
    recent: tuple[Ref, ...] = ()
    fighting: bool = False
    # Names from elsewhere in the scenario, which are not typos.
    known: tuple[str, ...] = ()
    # The scenes that the hero could find, by their names and those of the people there.
    places: dict[str, tuple[str, ...]] = {}
    here: str = ""
    # Details that the player has been shown here, beyond the description.
    shown: str = ""
    # Everyone in the scenario, what is for sale here, and what each foe carries.
    cast: tuple[Noun, ...] = ()
    wares: tuple[Noun, ...] = ()
    held: dict[str, tuple[Noun, ...]] = {}
    # What each person here, or met before, can be asked about.
    topics: dict[str, tuple[Subject, ...]] = {}
    # Who spoke last and of which topic or ware, while the talk lasts.
    listener: str = ""
    subject: str = ""
    question: str = ""  # what the hero has just been asked
    mystery: bool = True  # whether naming a culprit who is not here is an accusation


class Reading(Struct, frozen=True, omit_defaults=True):
    """One act. Whatever the line left unsaid is empty, for the rules to fill in."""

    action: Action
    sense: Sense
    sure: bool = True
    # Whom or what the act is done to: the foe hit, the item taken, the exit, the person given to.
    targets: tuple[Ref, ...] = ()
    # What it is done with: the weapon, the key, the spell, the thing thrown, given or put.
    tool: Ref | None = None
    # Words for a target or tool that match nothing here.
    missing_target: str = ""
    missing_tool: str = ""
    # What is asked about, said or searched for, in the player's words.
    topic: str = ""
    # Who answers, with the topic of theirs that the line is about, if any.
    subjects: dict[str, str] = {}
    # Other topics of theirs that the same speech asks about first.
    earlier_subjects: tuple[str, ...] = ()
    gist: Gist | None = None
    purports: tuple[Purport, ...] = ()
    # The place or thing that a question is about.
    about: Ref | None = None
    # Who could answer it, when the one asked cannot.
    referral: str | None = None
    # What a question is about when nobody here knows, as the GM would say it: "the moon".
    matter: str = ""
    # A deed that the line asks of the person spoken to: "pull the pin".
    bidden: str = ""
    # A flourish as the GM would tell it back: "tip your hat".
    retold: str = ""
    # Those that lead into another act, which are told before it.
    flourishes: tuple[str, ...] = ()
    # The act's own text, for moves that take a free-form choice such as a shape or an order.
    words: str = ""
    # The ware or person that the line names, who need not be present.
    named: str | None = None
    # Each ware that the line buys, with how many.
    order: dict[str, int] = {}
    # From the manner, or named outright: str, dex, con, int, wis, cha, luck or speed.
    stat: str | None = None
    skills: tuple[str, ...] = ()
    manner: tuple[Manner, ...] = ()
    # A move called by name: `hack_and_slash`, `volley`, `defy_danger`, or a key of `Scope.moves`.
    move: str | None = None
    # The key of `Scope.phrases` that the line reaches.
    authored: str | None = None
    # How long, for "rest for two days" or "wait an hour".
    minutes: int = 0
    # The times of day that "wait until ten" may mean, in minutes after midnight.
    until: tuple[int, ...] = ()
    # Typos, as (typed, read as).
    mended: tuple[tuple[str, str], ...] = ()
    # When not sure: the two to four complete readings to ask between, likeliest first.
    rivals: tuple["Reading", ...] = ()

    @property
    def target(self) -> Ref | None:
        return self.targets[0] if self.targets else None
