// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.

/**
 * A step number or a counter's value: an integer in Python, a string in JSON. These pass 2^53, so
 * JavaScript computes with `BigInt(count)`.
 * @typedef {string} Count
 */

/**
 * One of the palette's meanings; "ink" is plain emphasis.
 * @typedef {"ink" | "teal" | "red" | "blue" | "amber" | "violet" | "berry"} Tone
 */

/**
 * All that is needed to show one step.
 * @typedef {object} Frame
 * @property {Count} step
 * @property {"start" | "call" | "return" | "test" | "choice" | "action" | "end"} kind
 * @property {number} line of the listing, from 1; a call is at its routine's first line
 * @property {string} say
 * @property {([string, Tone | null])[]} phrases `say`, cut where its colour changes
 * @property {any} state the exhibit's own, whose scene has the type
 * @property {StackEntry[]} stack outermost first; on a return, the returning call is still on top
 * @property {Verdict[]} checks
 * @property {Measure | null} measure
 * @property {Guard[]} guards those last evaluated, while their truth is still relevant
 * @property {Record<string, Count>} counters with `actions`, `printed`, `failures` and `choices`
 * @property {string | null} output
 * @property {Choice | null} choice where the viewer chooses
 * @property {End | null} end
 * @property {Count} [gap] In a file, the first of the steps that it leaves out just before this
 *   one.
 */

/**
 * @typedef {object} End
 * @property {"done" | "waiting" | "stuck" | "limit"} reason
 * @property {string} message
 */

/**
 * @typedef {object} Input
 * @property {"integer" | "option" | "text" | "stdin" | "hidden"} type
 * @property {string} [placeholder] shown in a text field that is empty
 * @property {number} [min]
 * @property {number} [max]
 * @property {Offered[]} [options]
 * @property {string} name
 * @property {string} label
 * @property {string} default
 * @property {string} allowed what may be typed, in words
 */

/**
 * @typedef {object} Exhibit
 * @property {string} name
 * @property {string} title
 * @property {string} topic
 * @property {string} blurb
 * @property {string} scene the name of a folder in static/js/scenes
 * @property {Input[]} inputs
 * @property {Preset[]} presets
 * @property {Flaw[]} flaws
 * @property {Preset[]} comparisons
 * @property {Offered[]} roles what `me` may be; an id may hold commas
 * @property {Offered[]} strides finest first
 * @property {string} stride the player's when the link has none
 * @property {Offered[]} counters those worth showing and going to
 * @property {string[]} panels all that apply
 * @property {string[]} opens the panels that are open when the link names none
 * @property {boolean} blank whether it is there to be written in
 * @property {boolean} derivable whether it has a guided derivation
 * @property {string} explanation HTML of our own, whose links lead to steps
 */

/**
 * @typedef {object} Listing
 * @property {string} language "python", "c" or "guarded"
 * @property {string[]} languages what `lang` may be here
 * @property {string[]} lines
 * @property {number[]} stops the lines at which a step can be
 * @property {number[]} changed the lines that a flaw wrote
 * @property {string[]} sound the lines that a flaw removed or replaced
 * @property {Record<string, Tone>} tones the colours of names
 */

/**
 * What all the frames of a run share.
 * @typedef {object} Run
 * @property {Exhibit} exhibit
 * @property {string} link its address, spelled canonically, with no step, stride or panels
 * @property {Record<string, string>} inputs spelled canonically
 * @property {string | null} flaw
 * @property {string[]} me
 * @property {string[]} choices
 * @property {string | null} source the text of the program, if the exhibit is one
 * @property {string | null} starter if it is not, a link to its listing as a program of one's own
 * @property {Listing} listing
 * @property {any} constants the exhibit's own data that no step changes
 */

/**
 * Consecutive frames at one stride, and what the open panels need to show any of them.
 * @typedef {object} Excerpt
 * @property {Frame[]} frames may be fewer than were asked for, when stacks are deep
 * @property {number} index of the frame that the link names
 * @property {Run} run
 * @property {Extent} extent
 * @property {Record<string, Frame[]>} tails By counter (`printed`, `iterations`): for each frame,
 *   the last twelve at which that counter rose, merged in order, without stacks or checks.
 * @property {Branch[] | null} tree around these frames' stacks, if the tree panel is open
 * @property {Cost | null} cost if the cost panel is open
 * @property {string} link As it was asked for.
 */

/**
 * @typedef {object} Exposure
 * @property {boolean | null} shows None if the search gave up first
 * @property {Count} searched steps
 */

/**
 * Answered by `frames` with an Excerpt, or by `refused`. `progress` may come first.
 * @typedef {object} Seek
 * @property {string} link with no stride, frames are at every step
 * @property {number} [count] from the link's step on
 * @property {number} [before] frames before it
 * @property {"over" | "out" | number} [then] move on first: over a call, out of one, or to a line
 * @property {boolean} [usual] whether a link with no stride has its exhibit's
 * @property {number} [lane] a seek cancels the last in its own lane alone
 * @property {number} [id] comes back in every answer
 */

/**
 * How far a long seek has got.
 * @typedef {object} Progress
 * @property {string} link
 * @property {Count} step
 * @property {boolean} waiting for its turn
 * @property {number} [preparing] the percentage of a set-up that it waits for
 */

/**
 * Any of these errors, as a client is told of it.
 * @typedef {object} Refusal
 * @property {string | null} input
 * @property {string} message
 * @property {number} [retry] seconds after which the same request may work
 */

/**
 * A program's number is a string beyond 2^53, and None until it is assigned.
 * @typedef {number | string | boolean | (number | string)[] | null} Value
 */

/**
 * What one step of a program did.
 * @typedef {object} ProgramStep
 * @property {"start" | "assign" | "swap" | "skip" | "print" | "choice" | "guard" | "exit" | "call"
 *   | "return" | "back" | "suppose" | "end" | "stuck" | "limit"} happening
 * @property {string} text the statement, or the guard that is taken, as typeset
 * @property {string[]} locals which variables belong to the innermost call
 * @property {Record<string, Value>} was the earlier value of each variable that this step changed
 * @property {[string, number, number] | null} swapped an array and two indices
 * @property {Record<string, number[]>} origins for each array that has had a swap, where each
 *   element began
 * @property {[string, number][]} reads the arrays and indices that this step's guards look at
 * @property {number | null} loop the line of the loop whose invariant is among the checks
 * @property {boolean} inside whether this is mid-body, where the invariant is being restored
 * @property {number | string | number[] | null} previous the measure as this iteration began
 */

/**
 * A program's `constants.program`.
 * @typedef {object} Outline
 * @property {string[]} given the variables that have a value at the start
 * @property {Record<string, string[]>} markers for each array, the variables that index it
 * @property {LoopOutline[]} loops
 * @property {string[]} postcondition
 */

/**
 * @typedef {"initially" | "preserved" | "sufficient" | "decreases" | "bounded" | "assertion" |
 *   "defined"} Obligation
 */

/**
 * @typedef {object} Report
 * @property {"holds" | "fails"} verdict it fails if there is any failure or anything missing
 * @property {string} bound what was tried, in words
 * @property {Failure[]} failures at most one for each obligation, those on real runs first
 * @property {Gap[]} missing
 * @property {Finding[]} obligations all seven, in order
 * @property {string} message the verdict, as a sentence
 * @property {number} tried how many inputs
 * @property {boolean} proved for every input that meets the precondition
 * @property {boolean} proving whether these are the trials alone, and proofs will follow
 * @property {Gap[]} hints worth saying, but no bar to the verdict
 * @property {Row[]} rows
 */

/**
 * @typedef {object} StackEntry
 * @property {string} name
 * @property {any} args
 * @property {any} locals
 * @property {number} line where the call is, or waits
 * @property {Count} step that made the call, which is also its id in the tree
 * @property {string} contract what the call promises, in words
 * @property {string} [result] on its return, if it has a result
 */

/**
 * A check, as it stands at one step.
 * @typedef {object} Verdict
 * @property {string} name
 * @property {"precondition" | "invariant" | "assertion" | "postcondition" | "contract" | "measure"
 *   | "defined"} role
 * @property {string} formula
 * @property {string} words
 * @property {boolean | null} holds None where it is not due
 * @property {Tone} tone ties it to its part of the picture
 * @property {string} [values] the formula with the values put in
 * @property {string} [witness] what makes it false, or why it is true of an empty range
 * @property {any} [region] Its part of the picture, in terms that the scene knows. A program's has
 *   an `array`, and either the `cells` that it reads, or a band `from` one index `to` just before
 *   another, with the index that makes it false as `witness`.
 */

/**
 * @typedef {object} Measure
 * @property {string} formula
 * @property {Count} value
 * @property {string} words
 * @property {string} [riddle] the question behind which the measure starts hidden
 * @property {Count[]} [later] the parts of a lexicographic measure after the first, its `value`
 * @property {Count[]} [tested] in Python or C, its values at the last few tests of this loop
 */

/**
 * @typedef {object} Guard
 * @property {number} line
 * @property {string} text
 * @property {boolean} holds
 * @property {number} statement the first line of its `if` or `do`
 */

/**
 * `counters.choices` includes a choice that was taken, so to choose anew, keep one fewer.
 * @typedef {object} Choice
 * @property {string} who
 * @property {string | null} taken None on the last frame of a run that waits
 * @property {Offered[]} [options]
 * @property {(number | string)[]} [range] its two ends, both included, in place of options
 */

/**
 * One of several things to pick from.
 * @typedef {object} Offered
 * @property {string} id
 * @property {string} text
 */

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} link
 */

/**
 * @typedef {object} Flaw
 * @property {string} name
 * @property {string} title
 * @property {string} link to a run that fails
 */

/**
 * How much is known of a run's length.
 * @typedef {object} Extent
 * @property {Count | null} last the last step, once it is known
 * @property {Count} reached the furthest step that anyone has reached
 * @property {Record<string, Count> | null} totals the counters at the last step
 * @property {Mark[]} marks notable steps, in order
 * @property {Count} [first] In a file, which may hold only a range of steps.
 */

/**
 * A call, or an attempt that was pruned before it became one. Parents come before children.
 * @typedef {object} Branch
 * @property {Count} step
 * @property {Count | null} parent
 * @property {string} label
 * @property {boolean} open whether its children are listed; if not, it stands for its whole subtree
 * @property {boolean} pruned
 * @property {Count | null} end the step at which it returns, if that is known
 * @property {Record<string, Count>} counts what it adds to the counters, once `end` is known
 * @property {string | null} result
 */

/**
 * @typedef {object} Cost
 * @property {string} recurrence
 * @property {string} growth its solution, in words and symbols
 * @property {string} size what is on the plot's horizontal axis
 * @property {string} counter what is on its vertical axis
 * @property {Level[]} levels the recurrence unrolled, root first
 * @property {Point[]} points counted on real runs
 * @property {Guide[]} guides
 */

/**
 * @typedef {object} LoopOutline
 * @property {number} line
 * @property {string[]} invariant
 * @property {string} stop
 * @property {boolean} concludes whether it comes last, so that its invariant and `stop` give the
 *   result
 */

/**
 * A smallest counterexample.
 * @typedef {object} Failure
 * @property {Obligation} obligation
 * @property {number} line in the listing
 * @property {any} state the frame's
 * @property {string | null} link to the failing step; None where the invariant is too weak
 * @property {string} message
 * @property {[number, number] | null} place in the text as typed
 * @property {Frame} frame the failing step, or else the state that the invariant wrongly allows
 * @property {Run} run for drawing the frame
 * @property {Offer | null} offer
 */

/**
 * An annotation that is lacking, a precondition that no input meets, or an unfinished check.
 * @typedef {object} Gap
 * @property {Obligation[]} obligations those that cannot be stated without it
 * @property {string} message
 * @property {number | null} line
 * @property {[number, number] | null} place
 * @property {boolean} untried whether it says only that the trials fell short, which a proof mends
 */

/**
 * @typedef {object} Finding
 * @property {Obligation} name
 * @property {string} words
 * @property {"holds" | "fails" | "missing" | "unchecked" | "none"} standing "missing" lacks its
 *   annotation, "unchecked" was not reached, and "none" does not apply.
 * @property {boolean} proved for every input that meets the precondition, given the other
 *   obligations
 */

/**
 * What one way through the program must show, for one obligation.
 * @typedef {object} Row
 * @property {Obligation} obligation
 * @property {number} line in the listing
 * @property {[number, number]} place in the text as typed
 * @property {string} title
 * @property {"proved" | "tried" | "open" | "failed"} strength
 * @property {Assumed[]} assumed
 * @property {string[]} changes as in "⟦r+1⟧ in place of r"
 * @property {Demand[]} demands
 * @property {boolean} impossible whether its assumptions contradict each other, so that no run
 *   comes this way
 * @property {RowSketch | null} sketch
 */

/**
 * @typedef {object} Mark
 * @property {Count} step
 * @property {string} text
 * @property {boolean} failure
 */

/**
 * One level of the call tree, and its line of the unrolled recurrence.
 * @typedef {object} Level
 * @property {string} calls
 * @property {string} text
 */

/**
 * @typedef {object} Point
 * @property {number} size
 * @property {Count} count
 * @property {boolean} current
 */

/**
 * A curve to compare the points with.
 * @typedef {object} Guide
 * @property {string} name
 * @property {number[]} counts at each point's size
 */

/**
 * A precondition that rules out a counterexample from beyond an input's declared range.
 * @typedef {object} Offer
 * @property {string} precondition
 * @property {string} program the text that was checked, with it added
 */

/**
 * In a formula, ⟦ and ⟧ enclose what has been put in place of a variable.
 * @typedef {object} Assumed
 * @property {string} formula
 * @property {string} source as in "the invariant"
 * @property {Tone} tone
 */

/**
 * One clause to be shown.
 * @typedef {object} Demand
 * @property {string} formula
 * @property {Tone} tone
 * @property {"proved" | "tried" | "open" | "failed"} strength
 * @property {number[] | null} needs which of the row's assumptions its proof used, if that is known
 * @property {boolean} unchanged whether it is one of those assumptions, word for word
 */

/**
 * One array that the assumptions allow, before the command and after it.
 * @typedef {object} RowSketch
 * @property {number} cells
 * @property {SketchSide} before
 * @property {SketchSide} after
 */

/**
 * @typedef {object} SketchSide
 * @property {SketchBand[]} bands
 * @property {SketchMarker[]} markers
 * @property {SketchBand[]} seen the cells that the guards look at, each with its guard's tone
 */

/**
 * @typedef {object} SketchBand
 * @property {number} start
 * @property {number} stop
 * @property {Tone} tone
 */

/**
 * @typedef {object} SketchMarker
 * @property {string} text
 * @property {number} at
 * @property {number} was where it stood before the command
 */

export {};
