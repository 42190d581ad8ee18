"""What people say around a request. Written as in `terms`, and none of it changes a color."""

# A name may follow these.
GREETINGS = """
    hi, hey, hello, hiya, heya, howdy, yo, dear, good morning|afternoon|evening, thanks, thank you,
    thx, ty, tnx, cheers, ta, sorry, happy monday|tuesday|wednesday|thursday|friday,
    happy birthday|holidays|weekend, happy new year, merry christmas
"""
# A name may follow these after a comma, at the very end.
SIGN_OFFS = """
    |kind|best|warm regards, best wishes, all the best, best, sincerely, many thanks, thanks,
    thanks |so|very much, thanks a lot|bunch|million|ton, thanks in advance,
    thank you |so|very much, cheers, tia, |much appreciated, appreciate it
"""
# And one may stand before these.
REPORTS = "says, said, thinks, reckons, reckon, suggests, suggested, mentioned, thought"
# At the very start, and before more talk, these only show approval.
CHEERS = "cool, sweet, brilliant, neat, rad, sick, fab, ace, grand, fantastic, excellent, solid"

ASIDES = """
    mate, bro, bruh, buddy, pal, fam, hun, y'all, my friend, ngl, fr, imho, idk, btw, fyi, fwiw,
    tbf, lmao, lmk, pretty please, if poss, asap, damn, dang, darn, freaking, frickin, friggin,
    effing, fucking, bloody|oh hell, jeez, geez, oh my god, good lord|grief, blimey, crikey,
    to be fair|frank|clear, in all honesty, at the end of the day, long story short,
    for what it is worth, by the way, on second thought|thoughts, on reflection,
    come to think of it, that said, having said that, in other words, in short, in general,
    on the whole, all in all, of course, believe it or not, call me crazy|picky|fussy,
    no worries|rush|problem|pressure|offense, no worries if not, no big deal, not a big deal,
    no biggie, if not, i|we do not know, dunno,
    sorry to be |a pain|nuisance|bother|picky|fussy|difficult, sorry to bother|bug|pester you,
    hate to be |a pain|picky|fussy|difficult, hate to say it|this, one last|more|other|small thing,
    good|great|nice job|work|start|effort|stuff, well done, my gut |says|feeling|reaction,
    if you get|know|see|catch what i mean, if you get|catch my drift, you know what i mean,
    let me|us know, when you can, when you have a|the moment|minute|sec|second|chance|time,
    hope you are well, hope that helps, hope that makes sense, as discussed, as per, today,
    tomorrow, by monday|tuesday|wednesday|thursday|friday|tomorrow|tonight|eod, this time,
    next time, you are, while you|we are at it, while you|we are in there, do|does the trick|job,
    |as per our|my|the call|email|chat|meeting|conversation|note|notes, apologies, back and forth,
    the other way, with sugar on top,
    be grand|fab|ace|brilliant|ideal|super|fantastic|excellent|sweet|handy|helpful|appreciated,
    on|in the|my|a projector|tv|tablet|ipad|iphone|printout|proof|pdf|slides, everyone, guys,
    if that|it is not too much trouble, where this|it is heading|going, on mobile|desktop|screen|web
"""
