"""What people say around a request. Written as in `terms`, and none of it changes a color."""

# A name may follow these.
GREETINGS = """
    hi, hey, hello, hiya, heya, howdy, yo, dear, good morning|afternoon|evening, thanks, thank you,
    thx, ty, tnx, cheers, ta, sorry, happy monday|tuesday|wednesday|thursday|friday,
    happy birthday|holidays|weekend, happy new year, happy easter, merry christmas|xmas
"""
# A name may follow these after a comma, at the very end.
SIGN_OFFS = """
    |kind|best|warm|warmest regards, best|warm wishes, warmly, yours, ciao, all the best, best,
    sincerely, many thanks, thanks, thanks |so|very much, thanks a lot|bunch|million|ton,
    thanks in advance, thank you |so|very much, cheers, tia, |much appreciated, appreciate it
"""
# And one may stand before these.
REPORTS = "says, said, thinks, reckons, reckon, suggests, suggested, mentioned, thought"
# These praise what follows, if a fault is then found: "nice blue, but too dark".
COMPLIMENTS = """
    nice, lovely, good, great, perfect, fine, beautiful, gorgeous, awesome, amazing, wonderful,
    stunning, superb, smashing, fab, fabulous, fantastic, excellent, terrific, ok, okay
"""
# At the very start, and before more talk, these only show approval.
CHEERS = "cool, sweet, brilliant, neat, rad, sick, ace, grand, solid, magic"

# After one of these, a request takes the place of its opposite.
SECOND_THOUGHTS = """
    actually, wait, no wait, actually no, hang|hold on, sorry, oops, i mean|meant, scratch that,
    on second thought|thoughts, or rather, now, instead, this time
"""

# What people write to each other about, and figures of speech in which a color's word means none.
# A description that is one of these, or ends in one, is talk unless it follows "like".
TOPICS = """
    email, message, note, reply, call, chat, meeting, standup, catchup, news, update, feedback,
    comment, question, answer, thought, idea, opinion, point, request, ask, suggestion, nitpick,
    favor, reminder, change, tweak, edit, revision, round, draft, improvement, progress, effort,
    job, stuff, detail, option, start, file, folder, attachment, screenshot, pdf, png, doc,
    document, slide, copy, brief, report, invoice, budget, quote, cost, price, discount, payment,
    contract, order, deadline, schedule, plan, launch, campaign, brochure, flyer, newsletter,
    project, presentation, review, approval, subject, time, minute, week, weekend, month, quarter,
    soon, later, earlier, yesterday, tonight, delay, rush, hurry, luck, care, wish, wishes, hug,
    regard, greeting, congrats, travel, trip, bye, goodbye, patience, help, lunch, sleep, break,
    traffic, printer, laptop, computer, wifi, inbox, colleague, trouble, supplier, courier, term,
    gray area, red flag|tape|alert|herring, black friday, white lie, golden rule|opportunity,
    silver lining|bullet, deep breath|dive, cold feet, clean slate, fresh eyes, piece of cake
"""

ASIDES = """
    the fact that,
    |came|comes out of the blue, once in a blue moon, with flying colors, shed|sheds |some light,
    in light of, shot|stab|you|us|me in the dark, hot take, bold move, loud and clear, fair enough,
    mate, bro, bruh, buddy, pal, fam, hun, y'all, my friend, ngl, fr, imho, idk, btw, fyi, fwiw,
    tbf, lmao, lmk, pretty please, if poss, asap, damn, dang, darn, freaking, frickin, friggin,
    effing, fucking, bloody|oh hell, jeez, geez, oh my god, good lord|grief, blimey, crikey,
    to be fair|frank|clear, in all honesty, at the end of the day, long story short,
    for what it is worth, by the way, on reflection, come to think of it, that said,
    having said that, in other words, in short, in general, on the whole, all in all, of course,
    believe it or not, call me crazy|picky|fussy, no worries|rush|problem|pressure|offense,
    no worries if not, no big deal, not a big deal, no biggie, if not, i|we do not know, dunno,
    sorry to be |a pain|nuisance|bother|picky|fussy|difficult, sorry to bother|bug|pester you,
    hate to be |a pain|picky|fussy|difficult, hate to say it|this, one last|more|other|small thing,
    good|great|nice job|work|start|effort|stuff, well done, my gut |says|feeling|reaction,
    if you get|know|see|catch what i mean, if you get|catch my drift, you know what i mean,
    let me|us know, when you can, when you have a|the moment|minute|sec|second|chance|time,
    hope you are well, hope that helps, hope that makes sense, as discussed, as per, today,
    this morning|afternoon|evening|week, last night|time|week, tomorrow,
    by|on monday|tuesday|wednesday|thursday|friday|tomorrow|tonight|eod, next time, you are,
    while you|we are at it, while you|we are in there, do|does the trick|job,
    |as per our|my|the call|email|chat|meeting|conversation|note|notes, apologies, back and forth,
    the other way, with sugar on top,
    be grand|fab|ace|brilliant|ideal|super|fantastic|excellent|sweet|handy|helpful|appreciated,
    on|in the|my|a projector|tv|tablet|ipad|iphone|printout|proof|pdf|slides, everyone, guys,
    if that|it is not too much trouble, where this|it is heading|going,
    on mobile|desktop|screen|web
"""
