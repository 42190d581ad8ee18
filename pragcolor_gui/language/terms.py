"""The words that give a phrase its shape, by the part that they play.

Each list is split at commas. Within an entry, `a|b` is either word, and `|a` is an optional one.
Contractions are written out, as the lexer leaves them: "do not", "it is".
"""

from enum import Enum, auto

from pragcolor_gui.color.contrast import AA, AA_LARGE, AAA
from pragcolor_gui.language import small_talk
from pragcolor_gui.language.reading import PLAIN, SLIGHTLY, VERY


class Kind(Enum):
    # What a remark is about.
    WORD = auto()  # "dusty", or any text that is in no list
    COMPARATIVE = auto()  # "dustier"
    VERB = auto()  # "darken"
    NOUN = auto()  # "warmth"
    HUE = auto()
    COLOR = auto()  # "#1a73e8"
    EXACT = auto()
    CONTRAST = auto()
    READABLE = auto()
    GRADE = auto()  # "AA", "7:1"
    # How much, and which way.
    DEGREE = auto()
    PERCENT = auto()
    ANGLE = auto()
    NUMBER = auto()
    SHARE = auto()
    MORE = auto()
    LESS = auto()
    ADD = auto()
    REMOVE = auto()
    RAISE = auto()  # With nothing after it, this and LOWER are about saturation.
    LOWER = auto()
    UP = auto()
    DOWN = auto()
    LIKE = auto()
    TOWARD = auto()
    AWAY = auto()
    BECOME = auto()
    # Whether it is wanted, complained of, or to be kept.
    ASK = auto()
    IS = auto()
    TOO = auto()
    MUCH = auto()
    ENOUGH = auto()
    LACK = auto()
    NOT = auto()
    NO = auto()
    SO = auto()
    KEEP = auto()
    STILL = auto()
    CHANGE = auto()
    PRAISE = auto()
    # Which colors.
    PART = auto()
    ONLY = auto()
    EXCEPT = auto()
    ALL = auto()
    REST = auto()
    GROUND = auto()  # "on white"
    # Glue.
    JOIN = auto()
    THAN = auto()
    BECAUSE = auto()
    A = auto()
    THE = auto()
    IT = auto()
    PREPOSITION = auto()
    HUSK = auto()  # a noun that adds nothing: "a warmer *shade*"
    FILLER = auto()


_BITS = "bit|touch|tad|shade|smidge|smidgen|notch|step|stop|fraction|nudge|tick|trifle|mite|peg"
_HINTS = "bit|touch|tad|hint|dash|splash|drop|pinch|dab|tinge|trace|smidge|smidgen|note|spot"
_DOSES = "shot|hit|burst|jolt|dose|injection|kiss|whiff|breath|sprinkle|blast|pop|wash"
_STEPS = "shades|steps|notches|stops|tones|clicks|levels"
_WE = "i|we|they|he|she"
_SEEMS = "feels|looks|seems|appears|reads|sounds|looked|felt|seemed|leans|skews"

# What each multiplies its word's degree by.
DEGREES = {
    0.25: """
        barely, hardly, very slightly, ever so slightly,
        |by |a|the tiny|teeny|tiniest|slightest |little bit|touch|amount |of, a hair, a whisker,
        a whisper |of, the tiniest|slightest|faintest hint|touch of, half a shade|step|notch|stop,
        imperceptibly, fractionally, a teensy bit, only just
    """,
    SLIGHTLY: f"""
        slightly, slight, |a bit, |a little |bit, a|one|1 {_BITS}, a wee|small bit|amount,
        |a {_HINTS} of, a|an {_DOSES} of, a|one hint|dash|pinch, tad, smidge, a little bit of,
        a lil |bit, faintly, subtly, mildly, gently, marginally, ish, a tone, a tiny, a tinge,
        vaguely, a little of, abit |of, alittle, lowkey, a skosh|scooch|squidge|midge
    """,
    0.75: """
        somewhat, fairly, rather, moderately, kind|sort of, kinda, sorta, some |of, partly,
        partially, semi, almost, nearly, borderline
    """,
    PLAIN: f"two|2|couple {_STEPS}, a couple|few |of {_STEPS}, a {_BITS} or two, any",
    1.25: "quite, even, noticeably, distinctly, clearly, a fair|good bit|amount |of, decidedly",
    VERY: f"""
        very, v, |a lot |of, lots|loads|heaps|tons|plenty |of, a ton|bunch|load |of, far, way,
        really, super, most |of, considerably, significantly, substantially, quite a bit|lot |of,
        a whole lot, a great|good deal, three|3|four|4|five|5|several|many {_STEPS}, heavily,
        strongly, greatly, seriously, highly, deeply, intensely, hugely, massively, dramatically,
        drastically, a mile, miles, at all, big time, alot |of, hella, mega, uber
    """,
    2.0: "twice |as, double, 2x",
    2.4: """
        extremely, ultra, incredibly, insanely, radically, completely, totally, entirely, fully,
        utterly, as possible, as |it can be|go|get, as you can, to the max, max, maximum, maximally
    """,
}

# The part of the way to a color.
SHARES = {
    0.25: "|a|one quarter |of |the way",
    1 / 3: "|a|one third |of |the way",
    0.5: """
        halfway, half way, midway, half, |somewhere between, in between, fifty fifty, 50 / 50,
        split the difference, part way, partway, part of the way, |the midpoint, average
    """,
    2 / 3: "two thirds |of |the way",
    0.75: "three quarters |of |the way, most of the way",
    1.0: "all the way, match, matching",
}

GRADES = {
    AA: "aa, wcag, wcag aa, level aa, double a, a11y, ada, compliant, compliance",
    AAA: "aaa, triple a",
    AA_LARGE: "aa large |text, large text aa, aa for large text, aa for headings|icons",
}

OPERATIONS = {
    "grayscale": """
        grayscale, grayscaled, gray scale, monochrome, monochromatic, achromatic, b &|/ w, bw,
        black and|& white, no|zero|0 color|colors|saturation|chroma,
        fully|completely|totally desaturate|desaturated,
        desaturate |it fully|completely|totally|entirely, without |any color, shades of gray,
        remove|strip the color, remove|drain|strip|kill all |of |the saturation
    """,
    "inverted": "inverted, invert, inverse, inversion, negative, negate, reversed, reverse",
    "complementary": """
        complementary, complement, complimentary, opposite |hue, flip the hue,
        the other side of the |color wheel
    """,
    "analogous": "analogous",
    "triadic": "triadic, triad",
    "dark mode": "dark|night mode|theme |friendly|ready, darkmode, dark ui",
    "light mode": "light|day mode|theme, lightmode, light ui",
}

KINDS = {
    Kind.WORD: """
        still water|waters|life|lake|pond|air|morning|night, little black dress,
        colorblind |safe|friendly, color blind |safe|friendly, drop shadow|shadows
    """,
    Kind.HUE: "hue, hues, hue angle, color family",
    Kind.CONTRAST: """
        contrast, contrasty, contrasting, contrast ratio, stand|stands|standing out, separation
    """,
    Kind.READABLE: """
        readable, legible, accessible, visible, readability, legibility, accessibility, visibility,
        to read, easy to read|see, read, be seen|read, show|shows up
    """,
    Kind.MORE: "more, extra, further, greater, additional",
    Kind.LESS: "less, fewer, half as, not as|that, not quite so|as|that, nowhere near as|so",
    Kind.ADD: """
        add, inject, infuse, introduce, put, mix, blend, tint with, warm with,
        throw|work|bring|stir in, breathe, sprinkle, tinted|tinged with, restore,
        mixed|thrown|added in
    """,
    Kind.REMOVE: """
        remove, lose, drop, cut, kill, ditch, eliminate, strip, drain, subtract, minus, get rid of,
        rid of, avoid, cancel, counteract, suppress, sacrifice, go easy|easier on, easy on, lay off,
        banish, erase, fix, correct, stop, nix, scrap, minimize, de, un, non, anti, loss |of|in,
        go light on, easy|careful with, watch, sans, free of, loose the|that|some
    """,
    Kind.RAISE: """
        raise, increase, boost, enhance, amplify, maximize, heighten, improve, emphasize,
        accentuate, strengthen, bump, crank, amp, pump, ramp, higher
    """,
    Kind.LOWER: """
        lower, reduce, decrease, lessen, diminish, tame, temper, curb, downplay, ease, de emphasize,
        deemphasize, restrain, soften up on, bring it|this back, let up |on
    """,
    Kind.UP: "up, upward, high",
    Kind.DOWN: "down, back, downward, low",
    Kind.LIKE: """
        like, similar to, reminiscent|suggestive|evocative of, inspired by, akin to, think |of,
        as in|if|though, as a|an|the, the|a color|shade of a|an|the, the color of, evoke, evoking,
        evokes, resemble, resembling, resembles, along the lines of, in the style|spirit|vein of,
        channel, channeling, imagine, picture|envision|visualize a|an, remind me|you|us of, a la,
        suitable|appropriate|fit|right for, suited to|for, somewhere around|near,
        in the ballpark|region|realm|family of, straight out of, à la, convey, conveys, communicate,
        remind people of, |i|we |am|are|was|were picturing|imagining|envisioning|envisaging,
        dreaming of
    """,
    Kind.TOWARD: """
        toward, towards, closer|close|nearer|near to, nearer, in the direction of, in line with,
        approach, approaching
    """,
    Kind.AWAY: """
        |further|farther away from, further|farther|far from, different|distinct from, unlike
    """,
    Kind.BECOME: """
        change|switch|turn|convert|set|swap |it|this to|into, go with, use, turn into,
        swap|trade |it|this for, replace |it|this with
    """,
    Kind.ASK: f"""
        make, making, please, pls, plz, can|could|would|will you|we|i|u|it|this|that,
        can|could|would|should not you|we|it|this, should, could, would, must, can, might, ought to,
        has|have|got to, gotta, need|needs|needed |to, want|wants|wanted |to, wanna, let us, let,
        try, trying, how|what about, what if, why not, why do not you|we, maybe, perhaps,
        {_WE} would like|love|prefer|rather, would like|love|prefer, prefer, prefers, wish,
        hoping|looking|going |for, aim|aiming for, asked|asking for, is it possible,
        is there a|any way, any chance, would not mind|hurt, would you mind, could do with,
        could use|stand, give, giving it, go, get, have it, be, being, become, becoming, getting it,
        turn, turning, take, bring, push, pull, nudge, move, lean, skew, dial, tweak, adjust,
        rotate, spin, do, something, something that|which, feel, look, seem, appear, show me,
        see it, set, needs to feel|look|be, is better, is what i want, going, looking, feeling,
        edge, steer, swing, help, expected, expecting, imagined, pictured, had in mind,
        thought it would, supposed|meant to, wants to be, cries out for, benefit from, is there,
        do you have, i am after, we are after, any way, any chance of, veer, err, adapt,
        is it ok|okay to, do not be afraid|scared|shy |to, no harm in, can|could not hurt |to,
        do not mind, would not say no to, do not hesitate to, would|will not kill you|us to, may,
        shall, suppose, see, worth, come, did, i|we fancy, explore, consider,
        people|users|customers|visitors to feel|think, is|are the way forward, is|are the way to go
    """,
    Kind.IS: f"""
        is, are, was, were, {_SEEMS}, it|this|that|they is|are|was|has|{_SEEMS}, its, there is|are,
        has, has got|gone|become|turned,
        is|are|its looking|feeling|getting|going|giving|leaning|reading|turning,
        it|this is looking|feeling|getting|going|giving|leaning|reading|turning,
        |it comes|came|coming across|out|off|up |as, |it reads as, does, it|this does,
        why is |it|this, i|we find |it|this,
        |the|my |client|boss|team find|finds|found|called|calls it|this,
        |is veering|drifting|creeping|straying|skewing,
        it|this is veering|drifting|creeping|straying|skewing, strikes me as, turned out,
        it|this went|got, i am seeing|getting, i see, is not it|this|that, are not they,
        does not it|this look|seem|feel, is it|this, is|its starting|beginning to |look|feel,
        it is starting|beginning to |look|feel, why
    """,
    Kind.TOO: """
        too, overly, excessively, unnecessarily, needlessly, painfully, uncomfortably, awfully,
        terribly, horribly, annoyingly, blindingly, ridiculously, depressingly, hate, hates,
        dislike, do|does not |really like|love, can not stand, not |a fan of, not keen|sold on,
        not loving|liking, not crazy|sure about, tired|sick of, excess, excessive
    """,
    Kind.MUCH: "much |of",
    Kind.ENOUGH: """
        enough, sufficiently, sufficient, adequate, as i|we would like|want|hoped,
        as i|we wanted|hoped|expected|want, as it should|could be, as it needs to be
    """,
    Kind.LACK: """
        lack, lacks, lacking |in, lack of, missing, too little, short on|of, insufficient,
        insufficiently, in need of, crying out for, lost |its, poor, under, devoid|starved of, miss,
        is gone|absent, not coming through, do not see, not seeing
    """,
    Kind.NOT: """
        not, never, nothing, without, neither, nor, rather than, instead of, anything but,
        i|we do not think|feel, i am not sure, nowhere near, no longer, no need to|for,
        forget |about, |it|this does not have|need to, steer|stay|keep clear of,
        stay|keep|steer away from
    """,
    Kind.NO: "no, zero, none of",
    Kind.SO: "so, such, as",
    Kind.KEEP: """
        keep, keeps, keeping, preserve, preserving, maintain, maintaining, retain, retaining, hold,
        holding, lock, locked, leave, leaving, stay, stays, staying, remain, remains, remaining,
        same, identical, equal, equally, just as, unchanged, untouched, intact, constant, fixed,
        alone, as |it is, as they are, where it is, protect, protecting, spare, stick with|to,
        every bit as, hands off
    """,
    Kind.STILL: "still",
    Kind.CHANGE: """
        change, changing, touch, touching, affect, affecting, alter, altering, shift, shifting,
        moving, mess|messing with, budge
    """,
    Kind.PRAISE: f"""
        {_WE} |really|do like|love|likes|loves, love, loving, liking, happy with,
        is|are fine|good|great|perfect|right|ok|okay|nice|lovely, is|are spot on, it is the right,
        the right, spot on
    """,
    Kind.ONLY: "only, just",
    Kind.EXCEPT: """
        except |for, excluding, apart|aside from, other than, save for, besides, ignore, ignoring,
        skip, everything|all|everywhere but, not including, bar the, barring, with the exception of
    """,
    Kind.ALL: """
        everything, overall, all, everywhere, all over, across the board,
        |the whole|entire thing|palette|theme|picture|image|photo
    """,
    Kind.REST: "the rest, everything else, |all |the others, |all |the other colors",
    Kind.JOIN: """
        and, but, then, yet, also, plus, or, though, although, however, while, whilst,
        so that|it|they|we|i, as long as, provided, until, and / or, n, as well as
    """,
    Kind.THAN: "than, compared to|with, next to, beside, relative to",
    Kind.BECAUSE: """
        because, since, cause, cos, coz, cuz, bc, otherwise, for my|our taste|liking|brand
    """,
    Kind.A: "a, an",
    Kind.THE: "the, this, that, these, those, my, our, your, their, his, her",
    Kind.IT: "it, them, ours, things, this|that one, em",
    Kind.PREPOSITION: """
        of, in, on, at, for, with, against, over, to, into, from, by, after, before, behind, across,
        through, onto, vs, versus, around, beneath, above, during, inside, under a|the
    """,
    Kind.HUSK: """
        color, colors, colored, coloring, shade, shades, tone, tones, toned, undertone, undertones,
        tint, family, range, spectrum, tinge, cast, version, variant, option, vibe, vibes, mood,
        aesthetic, style, one, palette, scheme, inspired, themed, side, direction, territory,
        quality, thing, effect, y, er, esque, level, levels, amount, swatch, ratio, filter, hued,
        equivalent, counterpart
    """,
    Kind.FILLER: f"""
        i, we, you, me, us, he, she, they, i am, we are, hmm, hm, hmmm, um, uh, oh, ah, ugh, eh,
        meh, yeah, yes, yep, nope, well, sorry, lol, actually, honestly, basically, simply,
        literally, probably, possibly, definitely, ideally, kindly, personally, frankly, generally,
        tbh, imo, now, right now, at the moment, currently, again, here, there, as well, somehow,
        anyway, instead, {_WE} think|feel|guess|reckon|thinks|feels|suppose|believe, i|we feel like,
        i am thinking|afraid, we are thinking, can not help |but feel|feeling|think|thinking,
        i|we was|were thinking|wondering|hoping, i wonder, if, whether, if possible,
        if you can|could|would, if you do not mind, if that makes sense, if that is ok|okay|alright,
        when you get a chance|moment, to|for me|us, to my eye|eyes, to be honest, in my opinion,
        you know, i mean, or so|something, for now,
        |the|my|our client|clients|boss|team|ceo|customer|manager|director|stakeholders
        |says|said|thinks|feels|finds,
        feedback, how, what, which, who, both, at least, minimum, min, about, roughly,
        approximately, exactly, precisely, out, off, away, {small_talk.COMPLIMENTS}, nicer, better,
        wow, not bad, almost|nearly there, close, looks|looking good|great|nice,
        not quite right|there, nice and, |pretty sure, make sure, ensure, pass, passes, passing,
        meet, meets, meeting, hit, hits, reach, fail, fails, failing, check, checks, standard,
        standards, guidelines, requirements, test, work, works, in it, to it, on it,
        on|to the eye|eyes, been, will, am, have, had, getting, gets, too please, wheel,
        color wheel, |the same time, for a change, when, where, could be worse,
        do|would not you think|say, do you think, anything, got, never mind,
        on my|the|a screen|monitor|phone|laptop|site|page, in print|person, if anything,
        that is all, for sure, right, though, thing is, the only thing is, love to, a|one thought,
        quick one|note|tweak, wrong, bad, awful, terrible, horrible, on|off brand,
        not right|working, not it, went, gone, say, go ahead |and, do me a favor, feel free |to,
        see if, mind, end, made, makes, found,
        the last|previous|first|new|current|old version|one|option,
        my|our wife|husband|partner|colleague|designer|cofounder|users|audience,
        in|on the mockup|mock|design|layout|homepage|website|app|comp|deck|preview, not only|just,
        either, first, duper, practically, whoa, woah, yikes, oof, ooh, argh, gosh, omg, haha,
        regarding, re, as for, team, issue, issues, problem, {small_talk.GREETINGS},
        {small_talk.SIGN_OFFS}, {small_talk.REPORTS}, {small_talk.SECOND_THOUGHTS},
        {small_talk.ASIDES}
    """,
}
