/* Every call of the library, as one table that the stress tests share. */
#ifndef CALLS_H
#define CALLS_H

#include "inputs.h"

/* A function of the library. A test that loads the library itself defines this first. */
#ifndef LIB
#define LIB(name) sudoku_##name
#endif

/* Returns from a call that is made of several, unless this one succeeds. */
#define TRY(call)                                 \
    do {                                          \
        sudoku_status tried = (call);             \
        if (tried != SUDOKU_OK) return tried;     \
    } while (0)

#include "calls-logic.h"
#include "calls-solving.h"
/* It uses the visitor of calls-solving.h. */
#include "calls-making.h"
#include "calls-text.h"
/* It uses the streams of calls-text.h. */
#include "calls-shapes.h"

enum {
    STOPS = 1, /* It takes options. */
    BATCH = 2, /* It takes any number of grids. */
    SLOW = 4,  /* It takes too long to run many times. */
};

typedef struct {
    const char *name;
    sudoku_status (*make)(trial *);
    int traits;
} call;

#define CALL(name, traits) {#name, name, traits}

static const call CALLS[] = {
    CALL(solve, 0),
    CALL(solve_with_retries, 0),
    CALL(solve_any, 0),
    CALL(retries, STOPS),
    CALL(count_solutions, STOPS),
    CALL(count_on_threads, SLOW),
    CALL(solve_batch, STOPS | BATCH),
    CALL(count_batch, STOPS | BATCH),
    CALL(check_moves, 0),
    CALL(enumerate, STOPS),
    CALL(solutions, STOPS),
    CALL(true_candidates, STOPS),
    CALL(solve_marks, STOPS),
    CALL(count_marks, STOPS),
    CALL(enumerate_marks, STOPS),
    CALL(names, 0),
    CALL(format, 0),
    CALL(themed, 0),
    CALL(print, 0),
    CALL(parse, 0),
    CALL(parse_bad_text, 0),
    CALL(parse_deep_json, 0),
    CALL(parse_regions, 0),
    CALL(read_pieces, 0),
    CALL(read_grids, BATCH),
    CALL(read_file, 0),
    CALL(rate, STOPS),
    CALL(rate_nested_chains, SLOW),
    CALL(rate_batch, STOPS | BATCH),
    CALL(effort, STOPS),
    CALL(effort_batch, STOPS | BATCH),
    CALL(hint, STOPS),
    CALL(request_rate, STOPS),
    CALL(request_effort, STOPS),
    CALL(request_explain, STOPS),
    CALL(request_hint, STOPS),
    CALL(enter_and_save, 0),
    CALL(own_language, 0),
    CALL(practice, STOPS),
    CALL(mistakes, 0),
    CALL(explain, STOPS),
    CALL(explain_nested_chains, SLOW),
    CALL(generate, STOPS),
    CALL(generate_batch, STOPS | BATCH),
    CALL(generate_board, STOPS),
    CALL(generate_board_batch, STOPS),
    CALL(generate_full, 0),
    CALL(minimize, 0),
    CALL(minimize_batch, STOPS | BATCH),
    CALL(is_minimal_batch, STOPS | BATCH),
    CALL(shuffle, 0),
    CALL(shuffle_batch, STOPS | BATCH),
    CALL(canonical, 0),
    CALL(canonical_batch, STOPS | BATCH),
    CALL(automorphisms, 0),
    CALL(neighbors, STOPS),
    CALL(generate_on_pattern, STOPS),
    CALL(shape_solve, STOPS),
    CALL(shape_count, STOPS),
    CALL(shape_enumerate, STOPS),
    CALL(shape_generate, STOPS),
    CALL(shape_generate_largest, SLOW),
    CALL(shape_logic, STOPS),
    CALL(largest_logic, SLOW),
    CALL(shape_text, 0),
    CALL(jigsaw, 0),
    CALL(constraints, 0),
    CALL(conflicts, 0),
    CALL(variant_count, STOPS),
    CALL(variant_candidates, STOPS),
    CALL(variant_solve_batch, STOPS | BATCH),
    CALL(variant_count_batch, STOPS | BATCH),
    CALL(variant_grade_batch, STOPS | BATCH),
    CALL(variant_logic, 0),
    CALL(variant_text, 0),
};

#define CALL_COUNT (sizeof CALLS / sizeof *CALLS)

static inline bool is_under_valgrind(void) {
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && strstr(preloaded, "vgpreload");
}

/* Loops over the calls, but for those with a trait in `left_out`. */
#define EACH_CALL(c, left_out)                            \
    for (const call *c = CALLS; c < CALLS + CALL_COUNT; c++) \
        if (!(c->traits & ((left_out) | (is_under_valgrind() ? SLOW : 0))))

/* As EXPECT, and names the call. */
#define EXPECT_OF(c, condition) EXPECT((condition) || fprintf(stderr, "%s: ", (c)->name) < 0)

static inline sudoku_status run(const call *c, trial *t) {
    sudoku_status status = c->make(t);
    end_trial(t);
    return status;
}

/* The digest of a run that must succeed. */
static inline uint64_t results(const call *c, trial t) {
    EXPECT_OF(c, run(c, &t) == SUDOKU_OK);
    return t.digest;
}

/* The results of each call on one thread with nothing in its way, once learn_results has run. */
static inline uint64_t *usual_results(const call *c) {
    static uint64_t digests[CALL_COUNT];
    return &digests[c - CALLS];
}

static inline void learn_results(int left_out) {
    EACH_CALL(c, left_out) *usual_results(c) = results(c, new_trial(1));
}

static inline void expect_usual_results(int left_out, uint32_t threads) {
    EACH_CALL(c, left_out) EXPECT_OF(c, results(c, new_trial(threads)) == *usual_results(c));
}

#endif
