/* Part of calls.h: solving, counting and checking. */

static sudoku_status solve(trial *t) {
    TRY(LIB(solve)(grid(t, REFERENCE), NULL));
    return LIB(solve)(grid(t, TRAP), NULL);
}

static uint64_t *number(trial *t) { return output(t, 1, sizeof(uint64_t)); }

static sudoku_status solve_with_retries(trial *t) { return LIB(solve)(grid(t, MANY_RETRIES), number(t)); }

static sudoku_status solve_any(trial *t) { return LIB(solve_any)(grid(t, NEEDS_NESTED_CHAINS)); }

static sudoku_status retries(trial *t) {
    const char *endless = "....5........4...6.6....3...5..9..1.....8.....4...........6.54...8......1........";
    return LIB(retries)(given(t, t->takes_long ? endless : REFERENCE), UINT64_MAX, number(t), options(t));
}

static uint64_t count_limit(trial *t) { return t->takes_long ? UINT64_MAX : 100; }

static sudoku_status count_solutions(trial *t) {
    return LIB(count)(given(t, EMPTY), count_limit(t), number(t), options(t));
}

static sudoku_status count_on_threads(trial *t) {
    return LIB(count)(given(t, EMPTY), 2000000, number(t), options(t));
}

/* These take different paths, so that a batch's lanes are out of step. */
#define MIXED_GRIDS NEEDS_NESTED_CHAINS REFERENCE FIVE_SOLUTIONS REFERENCE_SOLUTION EMPTY

static sudoku_status solve_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(solve_batch)(grids(t, MIXED_GRIDS, size), size, statuses(t), output(t, size, 1), options(t));
}

static sudoku_status count_batch(trial *t) {
    size_t size = batch_size(t);
    return LIB(count_batch)(sealed(t, grids(t, MIXED_GRIDS, size)), size, 3, statuses(t),
                            output(t, size, sizeof(uint64_t)), options(t));
}

static sudoku_status check_moves(trial *t) {
    const uint8_t *puzzle = given(t, REFERENCE);
    sudoku_conflict *conflict = unnoted_output(t, 1, sizeof *conflict);
    TRY(LIB(check)(puzzle, conflict));
    EXPECT(LIB(check_move)(puzzle, 80, 3, conflict) == SUDOKU_CONFLICT);
    note(t, conflict->first);
    return LIB(candidates)(puzzle, output(t, 81, sizeof(uint16_t)));
}

/* A sum, since the order of solutions may vary. */
static bool add_solution(void *t, const uint8_t *solution) {
    for (int i = 0; i < 81; i++) ((trial *)t)->digest += (uint64_t)solution[i] << i % 57;
    return true;
}

static const char *few_or_endless(trial *t) { return t->takes_long ? EMPTY : FIVE_SOLUTIONS; }

static sudoku_status enumerate(trial *t) {
    return LIB(enumerate)(given(t, few_or_endless(t)), add_solution, t, options(t));
}

static sudoku_status solutions(trial *t) {
    size_t capacity = t->takes_long ? 200000 : 5;
    return LIB(solutions)(given(t, few_or_endless(t)), unnoted_output(t, 81 * capacity, 1), capacity,
                          output(t, 1, sizeof(size_t)), options(t));
}

static sudoku_status true_candidates(trial *t) {
    return LIB(true_candidates)(given(t, t->takes_long ? TRAP : FIVE_SOLUTIONS),
                                output(t, 81, sizeof(uint16_t)), options(t));
}

static sudoku_status solve_marks(trial *t) {
    return LIB(solve_marks)(t->takes_long ? hard_marks(t) : marks(t, TRAP), output(t, 81, 1), options(t));
}

static sudoku_status count_marks(trial *t) {
    return LIB(count_marks)(marks(t, EMPTY), count_limit(t), number(t), options(t));
}

static sudoku_status enumerate_marks(trial *t) {
    return LIB(enumerate_marks)(marks(t, few_or_endless(t)), add_solution, t, options(t));
}
