// What the server sends. The Python side of each type is in webapp/engine.

/**
 * A step number or a counter's value. These pass 2^53, so compute with `BigInt(count)`.
 * @typedef {string} Count
 */

/**
 * One of the palette's meanings; "ink" is plain emphasis.
 * @typedef {"ink" | "teal" | "red" | "blue" | "amber" | "violet" | "berry"} Tone
 */

/**
 * The snapshot after one step.
 * @typedef {object} Frame
 * @property {Count} step
 * @property {"start" | "call" | "return" | "test" | "choice" | "action" | "end"} kind
 * @property {number} line Counts from 1 in the listing. A call is at its routine's first line.
 * @property {string} say
 * @property {[string, Tone | null][]} phrases `say`, cut where its colour changes.
 * @property {any} state The exhibit's own; its scene has the type.
 * @property {StackEntry[]} stack Outermost first. On a return, the returning call is still on top.
 * @property {Verdict[]} checks
 * @property {Measure | null} measure
 * @property {Guard[]} guards The guards last evaluated, while their truth is still relevant.
 * @property {Record<string, Count>} counters With `actions`, `printed`, `failures` and `choices`.
 * @property {string | null} output
 * @property {Choice | null} choice Where the viewer chooses.
 * @property {End | null} end
 * @property {Count} [gap] In a file, the first of the steps that it leaves out just before this one.
 */

/**
 * @typedef {object} StackEntry
 * @property {string} name
 * @property {Record<string, any>} args
 * @property {Record<string, any>} locals
 * @property {number} line Where the call is, or waits.
 * @property {Count} step The step that made the call, which is also its id in the tree.
 * @property {string} contract What the call promises, in words.
 * @property {string} [result] On its return, if it has a result.
 */

/**
 * A check, as it stands at one step.
 * @typedef {object} Verdict
 * @property {string} name
 * @property {"precondition" | "invariant" | "assertion" | "postcondition" | "contract" | "measure"
 *   | "defined"} role
 * @property {string} formula
 * @property {string} words
 * @property {boolean | null} holds Null where it is not due.
 * @property {Tone} tone Ties it to its part of the picture.
 * @property {string} [values] The formula with the values put in.
 * @property {string} [witness] What makes it false, or why it is true of an empty range.
 * @property {any} [region] Its part of the picture, in terms that the scene knows. For a program,
 *   a Region.
 */

/**
 * With a `riddle`, the measure starts hidden behind that question.
 * @typedef {{formula: string, value: Count, words: string, riddle?: string}} Measure
 */

/** @typedef {{line: number, text: string, holds: boolean}} Guard */
/** @typedef {{reason: "done" | "waiting" | "stuck" | "limit", message: string}} End */

/**
 * `taken` is null on the last frame of a run that waits. `counters.choices` includes a choice that
 * was taken, so to choose anew there, keep one fewer than that.
 * @typedef {object} Choice
 * @property {string} who
 * @property {{id: string, text: string}[]} [options]
 * @property {[number | string, number | string]} [range] Both ends included, in place of options.
 * @property {string | null} taken
 */

/**
 * @typedef {object} Input
 * @property {string} name
 * @property {string} label
 * @property {string} default
 * @property {string} allowed What may be typed, in words.
 * @property {"integer" | "option" | "text"} type
 * @property {string} [placeholder] Shown in a text field that is empty.
 * @property {number} [min]
 * @property {number} [max]
 * @property {{id: string, text: string}[]} [options]
 */

/** @typedef {{title: string, link: string}} Preset */

/**
 * @typedef {object} Exhibit
 * @property {string} name
 * @property {string} title
 * @property {string} topic
 * @property {string} blurb
 * @property {string} scene The name of a module in scenes/.
 * @property {Input[]} inputs
 * @property {Preset[]} presets
 * @property {Preset[]} comparisons
 * @property {{name: string, title: string, link: string}[]} flaws Each link is a run that fails.
 * @property {{id: string, text: string}[]} roles What `me` may be; an id may hold commas.
 * @property {{id: string, text: string}[]} strides Finest first.
 * @property {string} stride The player's stride when the link has none.
 * @property {{id: string, text: string}[]} counters Those worth showing and going to.
 * @property {string[]} panels All that apply: listing, stack, tree, checks, output, counters, cost,
 *   explanation.
 * @property {string[]} opens The panels that are open when the link names none.
 * @property {boolean} blank Whether it is there to be written in.
 * @property {boolean} derivable Whether it has a guided derivation.
 * @property {string} explanation HTML of our own, whose links lead to steps.
 */

/**
 * @typedef {object} Listing
 * @property {string} language "python", "c" or "guarded".
 * @property {string[]} languages What `lang` may be here.
 * @property {string[]} lines
 * @property {number[]} stops The lines at which a step can be.
 * @property {number[]} changed The lines that a flaw wrote.
 * @property {string[]} sound The lines that a flaw removed or replaced.
 * @property {Record<string, Tone>} tones The colours of names.
 */

/**
 * What all the frames of a run share.
 * @typedef {object} Run
 * @property {Exhibit} exhibit
 * @property {string} link Its address, spelled canonically, with no step, stride or panels.
 * @property {Record<string, string>} inputs Spelled canonically.
 * @property {string | null} flaw
 * @property {string[]} me
 * @property {string[]} choices
 * @property {string | null} source The text of the program, if the exhibit is one.
 * @property {Listing} listing
 * @property {any} constants The exhibit's own data that no step changes.
 */

/**
 * How much is known of a run's length.
 * @typedef {object} Extent
 * @property {Count} [first] In a file, which may hold only a range of steps.
 * @property {Count | null} last The last step, once it is known.
 * @property {Count} reached The furthest step that anyone has reached.
 * @property {Record<string, Count> | null} totals The counters at the last step.
 * @property {{step: Count, text: string, failure: boolean}[]} marks Notable steps, in order.
 */

/**
 * A call, or an attempt that was pruned before it became one. Parents come before children.
 * @typedef {object} Branch
 * @property {Count} step
 * @property {Count | null} parent
 * @property {string} label
 * @property {Count | null} end The step at which it returns, if that is known.
 * @property {boolean} open Whether its children are listed; if not, it stands for its whole subtree.
 * @property {boolean} pruned
 * @property {Record<string, Count>} counts What it adds to the counters, once `end` is known.
 * @property {string | null} result
 */

/**
 * @typedef {object} Cost
 * @property {string} recurrence
 * @property {string} growth Its solution, in words and symbols.
 * @property {string} size What is on the plot's horizontal axis.
 * @property {string} counter What is on its vertical axis.
 * @property {{calls: string, text: string}[]} levels The recurrence unrolled, root first.
 * @property {{size: number, count: Count, current: boolean}[]} points Counted on real runs.
 */

/**
 * Consecutive frames at one stride, and what the open panels need to show any of them.
 * @typedef {object} Excerpt
 * @property {string} link As it was asked for.
 * @property {Frame[]} frames May be fewer than were asked for, when stacks are deep.
 * @property {number} index Which of them the link names.
 * @property {Run} run
 * @property {Extent} extent
 * @property {Record<string, Frame[]>} tails By counter (`printed`, `iterations`): for each frame,
 *   the last twelve at which that counter rose, merged in order, without stacks or checks.
 * @property {Branch[] | null} tree Around these frames' stacks, if the tree panel is open.
 * @property {Cost | null} cost If the cost panel is open.
 */

/**
 * A program's number is a string beyond 2^53, and null until it is assigned.
 * @typedef {number | string | boolean | (number | string)[] | null} Value
 */

/**
 * The `state` of a program: each variable in scope under its own name, the given ones first, then
 * whatever the exhibit adds, and `$`. A frame carries at most 2,000 elements of arrays.
 * @typedef {{$: ProgramStep} & Record<string, any>} ProgramState
 */

/**
 * @typedef {object} ProgramStep
 * @property {"start" | "assign" | "swap" | "skip" | "print" | "choice" | "guard" | "exit" | "call"
 *   | "return" | "back" | "suppose" | "end" | "stuck" | "limit"} happening
 * @property {string} text The statement, or the guard that is taken, as typeset.
 * @property {string[]} locals Which variables belong to the innermost call.
 * @property {Record<string, Value>} was The earlier value of each variable that this step changed.
 * @property {[string, number, number] | null} swapped An array and two indices.
 * @property {Record<string, number[]>} origins For each array that has had a swap, the index at
 *   which each element began.
 * @property {[string, number][]} reads The arrays and indices that this step's guards look at.
 * @property {number | null} loop The line of the loop whose invariant is among the checks.
 * @property {boolean} inside Whether this is mid-body, where the invariant is being restored.
 * @property {number | string | null} previous The measure as this iteration began.
 */

/**
 * A band, from a quantifier's range: `from` is in it and `to` is not, and `witness` is the index
 * that makes it false. A clause with no quantifier has the `cells` that it reads in their place.
 * @typedef {object} Region
 * @property {string | null} array
 * @property {number | string} [from]
 * @property {number | string} [to]
 * @property {number | string} [witness]
 * @property {(number | string)[]} [cells]
 */

/**
 * A program's `constants.program`.
 * @typedef {object} Outline
 * @property {string[]} given The variables that have a value at the start.
 * @property {Record<string, string[]>} markers For each array, the variables that index it.
 * @property {{line: number, invariant: string[], stop: string, concludes: boolean}[]} loops The
 *   one that `concludes` comes last, so its invariant and `stop` should give the postcondition.
 * @property {string[]} postcondition
 */

/**
 * The socket's `seek`, answered by `frames` with an Excerpt or by `refused` with
 * `{link, error: Refusal}`; `progress` and `cancel` may come between.
 * @typedef {object} Seek
 * @property {string} link With no stride, frames are at every step.
 * @property {number} [count] Frames from the link's step on.
 * @property {number} [before] Frames before it.
 * @property {"over" | "out" | number} [then] Move on first: over a call, out of one, or to a line.
 * @property {boolean} [usual] With no stride, frames are at the exhibit's usual one.
 * @property {number} [lane] From 0 to 7. A seek cancels the last in its own lane alone.
 * @property {number} [id] Comes back in every answer.
 */

/**
 * The socket's `check`, `{link, id?}`, is acknowledged with `{}` or `{error: Refusal}`. Then
 * come `checking` `{id, percent, waiting}` if it takes long, and `checked` `{id, report}` or
 * `{id, error}`. Another `check`, or `cancel-check`, ends it.
 * @typedef {object} Report
 * @property {"holds" | "fails"} verdict It fails if there is any failure or anything missing.
 * @property {string} bound What was tried, in words.
 * @property {string} message The verdict, as a sentence.
 * @property {Finding[]} obligations All seven, in order.
 * @property {Failure[]} failures At most one for each obligation, those on real runs first.
 * @property {Gap[]} missing
 */

/**
 * @typedef {"initially" | "preserved" | "sufficient" | "decreases" | "bounded" | "assertion"
 *   | "defined"} Obligation
 */

/**
 * "missing" lacks its annotation; "unchecked" was not reached; "none" does not apply.
 * @typedef {object} Finding
 * @property {Obligation} name
 * @property {string} words
 * @property {"holds" | "fails" | "missing" | "unchecked" | "none"} standing
 */

/**
 * A smallest counterexample.
 * @typedef {object} Failure
 * @property {Obligation} obligation
 * @property {string} message
 * @property {string | null} link To the failing step. Null where the invariant is too weak.
 * @property {Frame} frame The failing step, or else the state that the invariant wrongly allows.
 * @property {Run} run For drawing the frame.
 * @property {Record<string, any>} state The frame's.
 * @property {number} line In the listing.
 * @property {[number, number] | null} place Line and column in the text as typed.
 */

/**
 * An annotation that is lacking, a precondition that no input meets, or an unfinished check.
 * @typedef {object} Gap
 * @property {Obligation[]} obligations Those that cannot be stated without it.
 * @property {string} message
 * @property {number | null} line
 * @property {[number, number] | null} place
 */

/** @typedef {{link: string, step: Count, waiting: boolean}} Progress */
/**
 * With `retry`, nothing is wrong with the request, which may work in that many seconds.
 * @typedef {{input: string | null, message: string, retry?: number}} Refusal
 */

export {};
