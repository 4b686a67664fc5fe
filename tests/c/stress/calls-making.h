/* Part of calls.h: generating, minimising and isomorphs. */

static sudoku_status generate(trial *t) {
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.solution = given(t, REFERENCE_SOLUTION);
    order.level = SUDOKU_LEVEL_MEDIUM;
    order.max_givens = t->takes_long ? 18 : 0;
    const sudoku_order *placed = input(t, &order, 1, sizeof order);
    TRY(LIB(check_order)(placed, NULL));
    return LIB(generate)(output(t, 81, 1), placed, 1, 2, options(t));
}

static sudoku_status generate_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(generate_batch)(output(t, 81 * size, 1), size, NULL, 1, 2, statuses(t), options(t));
}

/* A killer, or to take long, one that is far too hard to find. */
static const sudoku_order *killer_order(trial *t) {
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_KILLER | SUDOKU_VARIANT_JIGSAW;
    order.min_rating = t->takes_long ? 110 : 0;
    order.level = t->takes_long ? 0 : SUDOKU_LEVEL_EASY;
    return input(t, &order, 1, sizeof order);
}

static void note_made(trial *t, sudoku_made *made) {
    if (made) note_bytes(t, made->solution, 81);
    LIB(made_free)(made);
}

static sudoku_status generate_board(trial *t) {
    const sudoku_order *order = killer_order(t);
    sudoku_made *made;
    TRY(LIB(shape_check_order)(NULL, order, NULL));
    TRY(LIB(generate_board)(NULL, order, 1, 2, &made, options(t)));
    note_made(t, made);
    return SUDOKU_OK;
}

static sudoku_status generate_board_batch(trial *t) {
    sudoku_made **made = unnoted_output(t, 2, sizeof *made);
    sudoku_status status = LIB(generate_board_batch)(NULL, 2, killer_order(t), 1, 2, NULL, made, options(t));
    note_made(t, made[0]);
    note_made(t, made[1]);
    return status;
}

static sudoku_status generate_full(trial *t) { return LIB(generate_full)(output(t, 81, 1), 1, 2); }

static sudoku_status minimize(trial *t) {
    uint8_t *puzzle = grid(t, REFERENCE_SOLUTION);
    TRY(LIB(minimize)(puzzle, SUDOKU_SYMMETRY_ROTATE180, 1, 2));
    return LIB(is_minimal)(puzzle, SUDOKU_SYMMETRY_ROTATE180, output(t, 1, sizeof(bool)));
}

static sudoku_status minimize_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(minimize_batch)(grids(t, REFERENCE, size), size, SUDOKU_SYMMETRY_NONE, 1, 2, statuses(t),
                               options(t));
}

static sudoku_status is_minimal_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(is_minimal_batch)(sealed(t, grids(t, REFERENCE NEEDS_CHAINS, size)), size, SUDOKU_SYMMETRY_NONE,
                                 statuses(t), output(t, size, 1), options(t));
}

static sudoku_status shuffle(trial *t) { return LIB(shuffle)(grid(t, REFERENCE), 1, 2); }

static sudoku_status shuffle_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(shuffle_batch)(grids(t, REFERENCE, size), size, 1, 2, statuses(t), options(t));
}

static sudoku_status canonical(trial *t) {
    TRY(LIB(canonical)(grid(t, EMPTY)));
    TRY(LIB(canonical)(grid(t, TRAP)));
    return LIB(canonical)(grid(t, REFERENCE_SOLUTION));
}

static sudoku_status canonical_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(canonical_batch)(grids(t, REFERENCE, size), size, statuses(t), options(t));
}

static sudoku_status automorphisms(trial *t) {
    return LIB(automorphisms)(given(t, TRAP), output(t, 1, sizeof(uint64_t)));
}

static sudoku_status neighbors(trial *t) {
    return LIB(neighbors)(given(t, REFERENCE), 2, t->takes_long ? 3 : 1, true, add_solution, t, options(t));
}

static sudoku_status generate_on_pattern(trial *t) {
    const char *text = t->takes_long ? REFERENCE_SOLUTION : REFERENCE;
    uint8_t *pattern = output(t, 81, 1);
    TRY(LIB(parse_pattern)(bare_text(t, text), 81, 9, pattern, NULL));
    pattern[0] = 0;
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.pattern = pattern;
    order.level = SUDOKU_LEVEL_MEDIUM;
    return LIB(generate)(output(t, 81, 1), input(t, &order, 1, sizeof order), 1, 2, options(t));
}
