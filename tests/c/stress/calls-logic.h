/* Part of calls.h: ratings, hints and steps. */

static void note_rating(trial *t, const sudoku_rating *rating) {
    note_bytes(t, rating, offsetof(sudoku_rating, level) + sizeof rating->level);
}

static sudoku_status rate_one(trial *t, const char *puzzle) {
    sudoku_rating *rating = unnoted_output(t, 1, sizeof *rating);
    TRY(LIB(rate)(given(t, puzzle), rating, options(t)));
    note_rating(t, rating);
    return SUDOKU_OK;
}

static const char *chains(trial *t) { return t->takes_long ? NEEDS_NESTED_CHAINS : NEEDS_CHAINS; }

static sudoku_status rate(trial *t) { return rate_one(t, chains(t)); }

static sudoku_status rate_nested_chains(trial *t) { return rate_one(t, NEEDS_NESTED_CHAINS); }

static sudoku_status rate_batch(trial *t) {
    size_t size = batch_size(t);
    sudoku_rating *ratings = unnoted_output(t, size, sizeof *ratings);
    TRY(LIB(rate_batch)(sealed(t, grids(t, REFERENCE REFERENCE_SOLUTION, size)), size, statuses(t), ratings,
                        options(t)));
    for (size_t i = 0; i < size; i++) note_rating(t, &ratings[i]);
    return SUDOKU_OK;
}

/* Notes each step, draws the hardest in every style, and frees them. */
static sudoku_status draw_steps(trial *t, sudoku_steps *steps) {
    const sudoku_step *hardest = LIB(steps_get)(steps, 0);
    for (size_t i = 0; i < LIB(steps_count)(steps); i++) {
        const sudoku_step *step = LIB(steps_get)(steps, i);
        note_bytes(t, step->explanation, strlen(step->explanation));
        if (step->rating > hardest->rating) hardest = step;
    }
    EXPECT(hardest && !LIB(steps_mistake)(steps, 0));
    sudoku_status status = SUDOKU_BUFFER_TOO_SMALL;
    for (sudoku_style style = 0; style <= SUDOKU_STYLE_SVG && status == SUDOKU_BUFFER_TOO_SMALL; style++)
        status = LIB(format_step)(hardest, style, output(t, 30, 1), 30, NULL);
    LIB(steps_free)(steps);
    return status == SUDOKU_BUFFER_TOO_SMALL ? SUDOKU_OK : status;
}

static sudoku_status hint(trial *t) {
    sudoku_steps *steps;
    const uint16_t *kept = t->takes_long ? NULL : marks(t, EMPTY);
    TRY(LIB(hint)(given(t, chains(t)), given(t, EMPTY), kept, &steps, options(t)));
    return draw_steps(t, steps);
}

static sudoku_status mistakes(trial *t) {
    uint8_t *entries = grid(t, REFERENCE);
    entries[0] = entries[80] = 2;
    return LIB(mistakes)(given(t, REFERENCE), entries, marks(t, EMPTY), output(t, 81, sizeof(sudoku_mistake)),
                         output(t, 1, sizeof(size_t)));
}

static sudoku_status explain_one(trial *t, const char *puzzle) {
    sudoku_steps *steps;
    TRY(LIB(explain)(given(t, puzzle), &steps, options(t)));
    return draw_steps(t, steps);
}

static sudoku_status explain(trial *t) { return explain_one(t, chains(t)); }

static sudoku_status explain_nested_chains(trial *t) { return explain_one(t, NEEDS_NESTED_CHAINS); }
