"""Verbs, nouns and sayings, and the plain words that they stand for. Written as in `terms`."""

# Verbs, by the word that they ask for. Their -ing and -ed forms are made by rule.
VERBS = {
    "light": "lighten, lift",
    "dark": "darken, crush",
    "bold": "embolden, bolden",
    "bright": "brighten, illuminate",
    "deep": "deepen",
    "soft": "soften",
    "muted": "mute, subdue, dampen, deaden",
    "desaturated": "desaturate, desat, unsaturate, de saturate",
    "saturated": "saturate, resaturate, re saturate",
    "vivid": "intensify, enliven, liven, energize, energise, vivify, invigorate, revive",
    "rich": "enrich, richen",
    "faded": "fade",
    "neutral": "neutralize, neutralise",
    "fresh": "freshen, refresh",
    "sweet": "sweeten",
    "modern": "modernize, modernise",
    "elegant": "elevate, refine",
    "white": "whiten",
    "black": "blacken",
    "red": "redden",
    "bleached": "bleach",
    "aged": "age",
    "diluted": "dilute",
    "flat": "flatten",
    "weak": "weaken",
    "quiet": "quieten",
}

# Verbs that are finished by a later word ("tone it *down*"), by what the two then say.
PHRASAL_VERBS = {
    "lower": """
        tone|turn|dial|bring|take|knock|scale|pull|ratchet|ramp|bump|play|tamp|ease|cut|notch ...
        down, step|drop ... down,
        tone|dial|take|knock|scale|pull|ease|cut|hold|pare|rein|reel|push|roll ... back,
        strip|wind ... back, ease|back ... off, ease ... up, rein|reign|reel ... in
    """,
    "raise": """
        turn|dial|bring|take|kick|crank|ramp|pump|amp|bump|punch|step|play|push|notch ... up,
        ratchet|beef|scale|boost|pull|jack ... up, bring|draw ... out
    """,
    "vivid": "jazz|spice|pep|perk|wake|juice|zhuzh|sex|spruce|zing|hype ... up",
    "remove": "take|pull|cut|strip|leave|get|suck|drain|knock|cancel ... out, take ... away|off",
    "add": "bring|put|add ... back",
    "washed out": "wash ... out",
    "diluted": "water ... down",
    "warm": "heat ... up",
    "calm": "chill ... out, settle|simmer ... down",
    "cheerful": "cheer ... up",
    "light": "light|open ... up",
    "is": "on ... side",
}

# Nouns, by the word that they measure. Those in -ness are found by rule.
NOUNS = {
    "light": "lightness, luminance, luminosity, value, exposure",
    "bright": "brightness, brilliance",
    "saturated": "saturation, chroma, sat, colorfulness, pigment",
    "vivid": """
        vibrancy, vibrance, intensity, punch, oomph, zing, pizzazz, pizazz, zip, kick, bite, life,
        vitality, impact, wow factor, pep, presence, personality, character, spark, zest, volume,
        welly
    """,
    "energetic": "energy",
    "warm": "warmth, heat, temperature",
    "deep": "depth, weight, body",
    "dramatic": "drama",
    "elegant": "elegance, class",
    "sophisticated": "sophistication",
    "serious": "gravitas, authority",
    "subtle": "subtlety",
    "clear": "clarity",
}

# Sayings, by a plainer way to say them.
SAYINGS = {
    "vivid": """
        pop, pops, popping, sing, sings, come alive|to life, to life, jump|jumps|leap out,
        jump|leap off the page|screen, in your|my|the face, attention grabbing, grab attention,
        catch the eye, shouty, full on
    """,
    "less vivid": "take|knock the edge off, take the sting out",
    "more vivid": "more wow",
    "too vivid": """
        over the top, ott, hurts|burns|hurting|burning my|the|your eyes,
        hard|harsh on the|my eye|eyes, eye searing|watering|bleeding, screams, screaming, shouts,
        shouting, yells, yelling, blinding, glaring, jarring, gives|giving me a headache,
        an eyesore, makes my eyes hurt|bleed|water, my eyes hurt,
        burns|burning|sears|searing my retinas, need sunglasses, oof|ow|ouch|ah|argh my |poor eyes
    """,
    "not enough vivid": "do not pop, falls|fall flat",
    "more muted": """
        softer|easier|gentler|kinder|easy|gentle|soft on|to the|my eye|eyes, recede,
        fade|sink|blend into the background, sit back, easier to look at
    """,
    "too much": """
        overwhelming, overpowering, overdone, overkill, heavy on, a bit|little|tad|touch much,
        dominant, overdo, overdoing, overboard, too far, go crazy|nuts|mad, overpowers, overwhelms,
        dominates, dominating, drowns|drowning |out, overshot, that|it|this is a lot,
        bothers|bugs|annoys me, bothering|bugging|killing me, distracting, annoying, oppressive,
        is a|the problem|issue, enough with
    """,
    "too saturated": "oversaturated, over saturated",
    "lacks saturated": "undersaturated",
    "not readable": """
        unreadable, illegible, inaccessible, invisible, hard|difficult|impossible|tough to read|see,
        hard|difficult to make out, can barely|hardly read|see, can not see, can not make |it out,
        barely|hardly readable|legible|visible, struggle|struggling to read|see, disappears,
        disappearing, vanishes, gets|getting|is lost, is getting lost, blends in,
        nobody|noone can read|see, no one can read|see, have to squint
    """,
    "not readable on": "blends|fades|melts|disappears into",
    "more readable": "easier to read|see",
    "readable on": "work|works|usable on|against|over, hold|holds up on|against",
    "readable with": "work|works with",
    "more contrast on": "pop|pops on|against|off",
    "less contrast": "blend in |more",
    "keep hue": """
        same color|shade, keep |it the same color|shade, keep the color, same color family
    """,
    "50% less saturation": "half the saturation, halve the saturation, half as saturated",
    "100% more saturation": "double the saturation, twice the saturation, twice as saturated",
    "aa": "pass|passes|passing|meet|meets|fail|fails|failing |the contrast",
    "not too much": "nothing crazy|drastic|major|extreme|dramatic, within reason",
    "way too": "much too",
    "is slightly": """
        looking|feeling a bit|little|tad|touch, looking|feeling kinda|rather|pretty,
        verging|bordering|borders|verges on
    """,
    "too bright": "over bright, overbright",
    "down contrast": "low contrast",
    "up contrast": "high contrast",
    "33%": "a third",
    "25%": "a quarter",
    "10%": "a tenth",
    "is like": "reminds me|us of, makes me think of",
    "is too": "screams of",
    "but still": "that|which still is|looks|feels|reads |as, should|must still read|look|feel |as",
    "too": "too bloody",
    "too cold": "brr",
    "change hue": "hue drift|drifting|wander|wandering",
    "is not it": "innit",
    "is not": "not exactly, not what i would call, is the opposite of what",
    "slightly not": "not quite",
    "much not": "not nearly",
    "add into": "mix|blend|mixed|blended |it with",
}

# Words that a complaint turns into another word. The rest become "less" of themselves.
REMEDIES = {
    "light": "dark, dim, black, heavy, deep, gloomy",
    "dark": "light, white",
    "deep": "pale, faint",
    "dim": "bright",
    "casual": "corporate, formal, businesslike, stuffy, stiff, buttoned up",
    "warm": "cool, cold, chilly, icy, frosty, frigid, wintry, arctic, glacial, sterile, clinical",
    "cool": "warm, hot, toasty, balmy, sultry, fiery, summery, sunbaked, scorching, sweltering",
    "vivid": """
        dull, muted, gray, drab, flat, bland, boring, lifeless, desaturated, dusty, weak, dead,
        plain, subtle, blah, safe, timid, tired, dreary, subdued, quiet, muddy, murky, dingy,
        washed out, faded, wishy washy, anemic, chalky, drained
    """,
    "muted": """
        vivid, vibrant, saturated, loud, garish, harsh, intense, strong, neon, gaudy, bold,
        aggressive, flashy, electric, fluorescent
    """,
}

# These remedies serve for "less" too. The model's "toasty" is also dark and dull, and its
# "corporate" is hardly more than a blue, so a step back from either would miss the point.
OPPOSITES = ("warm", "cool", "casual")

# To say that a color is one of these is praise, where "it is cold" is a complaint.
VIRTUES = """
    elegant, premium, expensive, luxurious, luxe, classy, sophisticated, refined, modern, fresh,
    clean, calm, calming, cozy, friendly, inviting, welcoming, cheerful, happy, fun, professional,
    trustworthy, natural, pretty, timeless, rich, confident, soothing, relaxing, approachable
"""

# Amid talk, nobody asks for these.
INSULTS = "dingy, drab, bland, boring, lifeless, dreary, garish, gaudy, cheap, ugly, sickly, dated"
# "Kind of" and "so" make a complaint of these, where "a bit" asks for them.
FAULTS = f"""
    {INSULTS}, dull, flat, muddy, murky, dirty, washed out, gloomy, harsh, loud, cold, dark, pale,
    bright
"""

# Said of a noun, these only measure it: "the contrast is *weak*".
HIGH = "strong, intense, harsh, heavy, extreme, aggressive, stark"
LOW = "weak, faint, subtle, soft, flat"

# A span that ends in one of these names a color, whether or not the model lists it.
COLOR_WORDS = """
    red, orange, yellow, green, blue, purple, pink, brown, gray, black, white, teal, cyan, magenta,
    violet, turquoise, aqua, indigo, navy, beige, tan, maroon, burgundy, crimson, scarlet, mauve,
    lilac, lavender, taupe, khaki, ochre, gold, olive, coral, sage, terracotta, fuchsia, lime
"""

# Parts of a palette or a picture, wherever they stand.
PARTS = """
    background|backgrounds|bg, foreground, text, button|buttons, link|links, border|borders,
    accent|accents, heading|headings, headline|headlines, header|headers, footer, logo, icon|icons,
    sidebar, navbar, surface|surfaces, cta, highlight|highlights, midtone|midtones, shadows,
    neutrals, pastels, mid tones, body text|copy, call to action,
    warm|cool|dark|light|bright colors|tones
"""
# And words that are parts only after "the" or a comparative, since they describe colors too.
THINGS = """
    primary, secondary, tertiary, brand, card, cards, chart, charts, page, font, type, shadow,
    darks, lights, mids, sky, skies, grass, foliage, trees, leaves, water, clouds, wall, walls,
    hero, banner, nav, menu, panel, badge, input, error, success, warning, danger, destructive
"""

# What may follow a color to say that it lies behind, or on top of, the user's own.
GROUNDS = """
    background, backgrounds, bg, backdrop, page, surface, text, type, lettering, font, card, header,
    footer, banner, panel, button
"""
# Where a color is read, when that says nothing about what it is read on.
PLACES = "screen, screens, mobile, phone, desktop, site, website, web, app, print, users, top, ui"

# Qualities of a design that are not its color. A guess at one of them would mislead.
NOT_COLOR = """
    opacity, opaque, alpha, transparent, transparency, size, big, large, small, wide, narrow, tall,
    short, long, round, thick, blur, blurry, italic, padding, spacing, margin, gradient, left, top,
    colorblind |safe|friendly, color blind |safe|friendly, drop shadow|shadows,
    white|negative space, whitespace, kerning, alignment, layout, outline, underline, animation,
    undo, redo, pantone, cmyk
"""

# Words of other languages that come up in color feedback, and lie a slip from an English one.
FOREIGN = """
    moins, trop, peu, chaud, froid, clair, fonce, foncé, vif, rouge, vert, jaune, mas, más, menos,
    muy, poco, oscuro, claro, calido, cálido, frio, frío, rojo, verde, azul, mais, escuro, quente,
    piu, più, meno, scuro, chiaro, caldo, freddo, rosso, mehr, weniger, etwas, zu, bitte, dunkel,
    dunkler, heller, wärmer, kälter, blau, blauer, grün, gelb, meer, minder, donker, donkerder,
    lichter, mer, lite, mörkare, varmare, ljusare, bardziej, daha, lebih
"""
