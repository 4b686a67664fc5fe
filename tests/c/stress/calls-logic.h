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

static sudoku_status effort(trial *t) {
    return LIB(shape_effort)(NULL, given(t, chains(t)), output(t, 1, sizeof(uint32_t)), options(t));
}

static sudoku_status effort_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(effort_batch)(sealed(t, grids(t, REFERENCE REFERENCE_SOLUTION, size)), size, statuses(t),
                             output(t, size, sizeof(uint32_t)), options(t));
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
    if (status == SUDOKU_BUFFER_TOO_SMALL)
        status = LIB(render_step)(hardest, NULL, SUDOKU_REVEAL_TECHNIQUE, NULL, SUDOKU_STYLE_SVG, output(t, 30, 1), 30, NULL);
    LIB(steps_free)(steps);
    return status == SUDOKU_BUFFER_TOO_SMALL ? SUDOKU_OK : status;
}

static sudoku_status hint(trial *t) {
    sudoku_steps *steps;
    const uint16_t *kept = t->takes_long ? NULL : marks(t, EMPTY);
    TRY(LIB(hint)(given(t, chains(t)), given(t, EMPTY), kept, &steps, options(t)));
    return draw_steps(t, steps);
}

/* A request about a grid of candidates. */
static const sudoku_request *request(trial *t, const sudoku_language *language) {
    sudoku_request asked = SUDOKU_REQUEST_INIT;
    asked.candidates = marks(t, chains(t));
    asked.without = string(t, "uniqueness");
    asked.language = language;
    asked.flags = SUDOKU_REQUEST_ALL | SUDOKU_REQUEST_MESSAGES;
    return input(t, &asked, 1, sizeof asked);
}

static sudoku_status request_rate(trial *t) {
    sudoku_rating *rating = unnoted_output(t, 1, sizeof *rating);
    TRY(LIB(request_check)(request(t, NULL), output(t, 10, 1), 10));
    TRY(LIB(request_rate)(request(t, NULL), rating, options(t)));
    note_rating(t, rating);
    return SUDOKU_OK;
}

static sudoku_status request_effort(trial *t) {
    return LIB(request_effort)(request(t, NULL), output(t, 1, sizeof(uint32_t)), options(t));
}

static sudoku_status request_explain(trial *t) {
    sudoku_steps *steps;
    TRY(LIB(request_explain)(request(t, NULL), &steps, options(t)));
    return draw_steps(t, steps);
}

/* Every step, in Japanese, and the first of them played. */
static sudoku_status request_hint(trial *t) {
    sudoku_language *language;
    sudoku_steps *steps;
    TRY(LIB(language_new)(string(t, "ja"), &language));
    sudoku_status status = LIB(request_hint)(request(t, language), &steps, options(t));
    LIB(language_free)(language);
    TRY(status);
    uint16_t *kept = memset(output(t, 81, sizeof *kept), 0, 81 * sizeof *kept);
    EXPECT(LIB(step_apply)(LIB(steps_get)(steps, 0), grid(t, EMPTY), kept, SUDOKU_NOTES_FULL) == SUDOKU_OK);
    EXPECT(!LIB(steps_solved)(steps) && !LIB(steps_mistake_text)(steps, 0));
    return draw_steps(t, steps);
}

static sudoku_status enter_and_save(trial *t) {
    sudoku_request game = SUDOKU_REQUEST_INIT;
    uint8_t *entries = grid(t, EMPTY);
    uint16_t *kept = memset(output(t, 81, sizeof *kept), 1, 81 * sizeof *kept);
    game.givens = given(t, REFERENCE);
    game.entries = entries;
    game.marks = kept;
    TRY(LIB(enter)(NULL, game.givens, entries, kept, 0, 1));
    return LIB(request_save)(input(t, &game, 1, sizeof game), output(t, 1000, 1), 1000, NULL);
}

static sudoku_status own_language(trial *t) {
    const char text[] = "lesson.last-cell = Eine Zelle ist leer.";
    sudoku_language *language;
    sudoku_techniques *list;
    note(t, LIB(technique_named)(string(t, "y-wing")));
    TRY(LIB(language_parse)(input(t, text, strlen(text), 1), strlen(text), &language, NULL));
    sudoku_status status = LIB(techniques_new)(language, &list);
    LIB(language_free)(language);
    TRY(status);
    const char *lesson = LIB(techniques_get)(list, 0)->lesson;
    note_bytes(t, lesson, strlen(lesson));
    LIB(techniques_free)(list);
    return SUDOKU_OK;
}

static sudoku_status practice(trial *t) {
    sudoku_technique technique = t->takes_long ? SUDOKU_TECHNIQUE_NESTED_CHAINS : SUDOKU_TECHNIQUE_POINTING;
    sudoku_position *position;
    TRY(LIB(practice)(technique, 1, 0, UINT64_MAX, &position, options(t)));
    note_bytes(t, position->marks, 81 * sizeof *position->marks);
    LIB(position_free)(position);
    return SUDOKU_OK;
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
