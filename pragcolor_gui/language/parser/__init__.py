"""The stages by which `phrases.read_phrase` turns text into clauses, in order.

| Modules                  | "Thanks Amber! The greens are a bit too like wet sand, ship it"     |
|--------------------------|---------------------------------------------------------------------|
| shorthand, lexer         | Terms: runs of words, each of a `Kind`                              |
| names, swaps             | "Amber" goes                                                        |
| grounds, senses, spans   | "Wet sand" becomes one term                                         |
| sentences, asides, parts | A `Sentence` about the greens, with a `Remark` whose head is "wet   |
|                          | sand" and whose marks are "are", "a bit", "too" and "like"          |
| chatter, signs           | "Ship it" is passed over                                            |
| reader                   | Each sentence goes to the clause for its parts, where:              |
| intents                  | the remark is found to be a complaint,                              |
| measures, clauses        | and becomes a step, or a constraint: "a bit less like wet sand"     |

In comments, *stars* mark the words that an example is about.
"""
