/* Part of calls.h: boards of other shapes. */

typedef sudoku_status shape_use(trial *t, const sudoku_shape *shape, size_t cell_count);

static sudoku_status use_and_free(trial *t, sudoku_shape *shape, shape_use *use) {
    size_t size = LIB(shape_size)(shape);
    note(t, LIB(shape_box_width)(shape) + LIB(shape_box_height)(shape) + LIB(shape_has_diagonals)(shape));
    note_bytes(t, LIB(shape_regions)(shape), size * size);
    sudoku_status status = use(t, shape, size * size);
    LIB(shape_free)(shape);
    return status;
}

static sudoku_status with_boxes(trial *t, uint32_t width, uint32_t height, shape_use *use) {
    sudoku_shape *shape;
    TRY(LIB(shape_new)(width, height, t->takes_long ? SUDOKU_SHAPE_DIAGONALS : 0, &shape, NULL));
    return use_and_free(t, shape, use);
}

static uint8_t *empty_board(trial *t, size_t cell_count) {
    return memset(output(t, cell_count, 1), 0, cell_count);
}

static sudoku_status fill_board(trial *t, const sudoku_shape *shape, size_t cell_count) {
    uint8_t *cells = empty_board(t, cell_count);
    TRY(LIB(shape_solve)(shape, cells, options(t)));
    return LIB(shape_check)(shape, cells, NULL);
}

static sudoku_status count_fillings(trial *t, const sudoku_shape *shape, size_t cell_count) {
    return LIB(shape_count)(shape, sealed(t, empty_board(t, cell_count)), t->takes_long ? UINT64_MAX : 3,
                            output(t, 1, sizeof(uint64_t)), options(t));
}

static bool count_visit(void *t, const uint8_t *solution) {
    ((trial *)t)->digest += solution[0];
    return true;
}

static sudoku_status list_fillings(trial *t, const sudoku_shape *shape, size_t cell_count) {
    return LIB(shape_enumerate)(shape, sealed(t, empty_board(t, cell_count)), count_visit, t, options(t));
}

static sudoku_status make_puzzle(trial *t, const sudoku_shape *shape, size_t cell_count) {
    return LIB(shape_generate)(shape, output(t, cell_count, 1), output(t, cell_count, 1), 1, 2, options(t));
}

static sudoku_status write_and_read(trial *t, const sudoku_shape *shape, size_t cell_count) {
    uint8_t *cells = empty_board(t, cell_count);
    cells[cell_count - 1] = 1;
    char *text = output(t, 1 << 14, 1);
    const char *symbols = cell_count == 625 ? string(t, "ABCDEFGHIJKLMNOPQRSTUVWXY") : NULL;
    size_t length;
    TRY(LIB(shape_format)(shape, cells, symbols, SUDOKU_STYLE_GRID, text, 1 << 14, &length));
    TRY(LIB(shape_parse)(shape, bare_text(t, text), length, symbols, output(t, cell_count, 1), NULL));
    TRY(LIB(shape_format_game)(shape, cells, cells, symbols, NULL, SUDOKU_STYLE_SVG, output(t, 1 << 15, 1),
                               1 << 15, NULL));
    TRY(LIB(shape_export)(shape, cells, cells, string(t, "title"), SUDOKU_EXPORT_LINK, text, 1 << 14, &length,
                          NULL));
    TRY(LIB(shape_parse)(shape, bare_text(t, text), length, NULL, output(t, cell_count, 1), NULL));
    FILE *file = stream(text, 1 << 14, "w");
    if (!file) return SUDOKU_NO_MEMORY;
    sudoku_status status = LIB(shape_print)(shape, cells, symbols, SUDOKU_STYLE_WIDE, file);
    fclose(file);
    return status;
}

static sudoku_status rate_and_explain(trial *t, const sudoku_shape *shape, const uint8_t *puzzle) {
    sudoku_request asked = {sizeof asked, .shape = shape, .givens = puzzle};
    sudoku_rating *rating = unnoted_output(t, 1, sizeof *rating);
    sudoku_steps *steps;
    TRY(LIB(shape_rate)(shape, puzzle, rating, options(t)));
    note_rating(t, rating);
    /* An input lasts only until the next callback, so each call gets its own. */
    asked.strategy = string(t, "coach");
    TRY(LIB(request_hint)(&asked, &steps, options(t)));
    TRY(draw_steps(t, steps));
    asked.strategy = string(t, "coach");
    TRY(LIB(request_explain)(&asked, &steps, options(t)));
    return draw_steps(t, steps);
}

static sudoku_status explain_new_puzzle(trial *t, const sudoku_shape *shape, size_t cell_count) {
    uint8_t *puzzle = output(t, cell_count, 1);
    TRY(LIB(shape_generate)(shape, puzzle, output(t, cell_count, 1), 1, 2, options(t)));
    return rate_and_explain(t, shape, puzzle);
}

static sudoku_status shape_logic(trial *t) {
    if (t->takes_long) return rate_and_explain(t, NULL, given(t, NEEDS_NESTED_CHAINS));
    return with_boxes(t, 4, 2, explain_new_puzzle);
}

/* The largest board that has hints, whose sets of cells take the most room on the stack. */
static sudoku_status hint_on_largest(trial *t, const sudoku_shape *shape, size_t cell_count) {
    uint8_t *puzzle = output(t, cell_count, 1);
    TRY(LIB(shape_generate)(shape, puzzle, NULL, 1, 2, options(t)));
    const sudoku_request asked = {sizeof asked, .shape = shape, .givens = puzzle, .flags = SUDOKU_REQUEST_ALL};
    sudoku_steps *steps;
    TRY(LIB(request_hint)(&asked, &steps, options(t)));
    return draw_steps(t, steps);
}

static sudoku_status largest_logic(trial *t) { return with_boxes(t, 4, 4, hint_on_largest); }

static sudoku_status shape_solve(trial *t) { return with_boxes(t, 5, 5, fill_board); }

static sudoku_status shape_count(trial *t) { return with_boxes(t, 4, 4, count_fillings); }

static sudoku_status shape_enumerate(trial *t) { return with_boxes(t, t->takes_long ? 8 : 2, 2, list_fillings); }

static sudoku_status shape_generate(trial *t) { return with_boxes(t, t->takes_long ? 8 : 2, 3, make_puzzle); }

static sudoku_status shape_generate_largest(trial *t) { return with_boxes(t, 5, 5, make_puzzle); }

static sudoku_status shape_text(trial *t) { return with_boxes(t, 5, 5, write_and_read); }

static sudoku_status jigsaw(trial *t) {
    sudoku_shape *shape;
    TRY(LIB(shape_new_jigsaw)((const uint8_t *)bare_text(t, JIGSAW), strlen(JIGSAW), 0, &shape, NULL));
    return use_and_free(t, shape, write_and_read);
}

static sudoku_status describe_and_fill(trial *t, const sudoku_shape *shape, size_t cell_count) {
    size_t last = LIB(shape_constraint_count)(shape) - 1;
    TRY(LIB(shape_format_constraint)(shape, last, output(t, 64, 1), 64, NULL));
    TRY(LIB(shape_cages)(shape, output(t, cell_count, sizeof(uint16_t)), output(t, cell_count, sizeof(uint16_t))));
    return fill_board(t, shape, cell_count);
}

static sudoku_status constraints(trial *t) {
    const char *texts[] = {string(t, "anti-knight"), string(t, "thermometer r1c1 r1c2 r2c3")};
    sudoku_shape *shape;
    TRY(LIB(shape_with_constraints)(NULL, texts, 2, &shape, NULL));
    return use_and_free(t, shape, describe_and_fill);
}

static sudoku_status note_conflicts(trial *t, const sudoku_shape *shape, size_t cell_count) {
    sudoku_conflicts *all;
    TRY(LIB(find_conflicts)(shape, sealed(t, memset(output(t, cell_count, 1), 1, cell_count)), &all));
    for (size_t i = 0; i < LIB(conflicts_count)(all); i++) {
        const sudoku_conflict_details *one = LIB(conflicts_get)(all, i);
        note_bytes(t, one->cells, one->cell_count * sizeof *one->cells);
        note_bytes(t, one->message, strlen(one->message));
    }
    LIB(conflicts_free)(all);
    return SUDOKU_OK;
}

static sudoku_status conflicts(trial *t) {
    sudoku_shape *shape;
    TRY(LIB(shape_from_regions)(memset(output(t, 81, 1), SUDOKU_NO_REGION, 81), 81, 0, &shape, NULL));
    return use_and_free(t, shape, note_conflicts);
}

/* A board with a constraint of each primitive kind. */
static sudoku_status with_variant(trial *t, shape_use *use) {
    const char *texts[] = {string(t, "cage r1c1 r1c2 r2c1 sum=12"), string(t, "arrow r3c2 r4c3 bulb=r3c1"),
                           string(t, "sandwich from=r6c1 direction=right sum=5"), string(t, "odd r2c4"),
                           string(t, "whisper r4c5 r5c5")};
    sudoku_shape *base, *shape;
    TRY(LIB(shape_new)(t->takes_long ? 4 : 3, t->takes_long ? 4 : 2, 0, &base, NULL));
    sudoku_status status = LIB(shape_with_constraints)(base, texts, 5, &shape, NULL);
    LIB(shape_free)(base);
    return status == SUDOKU_OK ? use_and_free(t, shape, use) : status;
}

static sudoku_status find_candidates(trial *t, const sudoku_shape *shape, size_t cell_count) {
    return LIB(shape_true_candidates)(shape, sealed(t, empty_board(t, cell_count)),
                                      output(t, cell_count, sizeof(uint16_t)), options(t));
}

static size_t board_count(trial *t) { return t->takes_long ? 2000 : t->grids; }

static const sudoku_board *empty_boards(trial *t, const sudoku_shape *shape, size_t cell_count) {
    uint8_t *cells = empty_board(t, board_count(t) * cell_count);
    sudoku_board *boards = unnoted_output(t, board_count(t), sizeof *boards);
    for (size_t i = 0; i < board_count(t); i++) boards[i] = (sudoku_board){shape, cells + i * cell_count};
    return boards;
}

static sudoku_status fill_boards(trial *t, const sudoku_shape *shape, size_t cell_count) {
    size_t count = board_count(t);
    return LIB(shape_solve_batch)(empty_boards(t, shape, cell_count), count,
                                  output(t, count, sizeof(sudoku_status)), output(t, count, 1), options(t));
}

static sudoku_status count_boards(trial *t, const sudoku_shape *shape, size_t cell_count) {
    size_t count = board_count(t);
    return LIB(shape_count_batch)(empty_boards(t, shape, cell_count), count, t->takes_long ? UINT64_MAX : 3, NULL,
                                  output(t, count, sizeof(uint64_t)), options(t));
}

static sudoku_status grade_answers(trial *t, const sudoku_shape *shape, size_t cell_count) {
    size_t count = t->takes_long ? 100000 : t->grids;
    const uint8_t *cells = sealed(t, empty_board(t, cell_count));
    sudoku_answer *answers = unnoted_output(t, count, sizeof *answers);
    for (size_t i = 0; i < count; i++) answers[i] = (sudoku_answer){shape, cells, cells};
    return LIB(grade_batch)(answers, count, output(t, count, sizeof(sudoku_status)),
                            output(t, count, sizeof(sudoku_grade)), options(t));
}

static sudoku_status variant_grade_batch(trial *t) { return with_variant(t, grade_answers); }

static sudoku_status variant_count(trial *t) { return with_variant(t, count_fillings); }

static sudoku_status variant_candidates(trial *t) { return with_variant(t, find_candidates); }

static sudoku_status variant_solve_batch(trial *t) { return with_variant(t, fill_boards); }

static sudoku_status variant_count_batch(trial *t) { return with_variant(t, count_boards); }

static sudoku_status variant_logic(trial *t) { return with_variant(t, explain_new_puzzle); }

static sudoku_status variant_text(trial *t) { return with_variant(t, write_and_read); }
