/* A callback may overwrite what its call was given. Only the arrays of a batch are used in place. */
#define _GNU_SOURCE
#include "stress/calls.h"

static int calls_back;

/* Spoils every input of the trial: grids, marks, the order and the options. */
static bool spoil_inputs(void *running, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    trial *t = running;
    for (buffer *b = t->buffers; b < t->buffers + t->buffer_count; b++) {
        if (!b->is_input) continue;
        EXPECT(mprotect(b->pages, b->mapped, PROT_READ | PROT_WRITE) == 0);
        memset(b->start, 1, b->size);
    }
    calls_back++;
    return true;
}

static bool free_shape(void *shape, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    sudoku_shape_free(*(sudoku_shape **)shape);
    *(sudoku_shape **)shape = NULL;
    return true;
}

static void a_shape_may_be_freed(void) {
    uint8_t usual[36], puzzle[36];
    sudoku_shape *shape;
    sudoku_options freeing = SUDOKU_OPTIONS_INIT;
    freeing.progress = free_shape;
    freeing.user_data = &shape;
    EXPECT(sudoku_shape_new(3, 2, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_generate(shape, usual, NULL, 1, 2, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_generate(shape, puzzle, NULL, 1, 2, &freeing) == SUDOKU_OK);
    EXPECT(!shape && memcmp(puzzle, usual, sizeof usual) == 0);
}

static bool free_request(void *asked, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    sudoku_request *request = asked;
    sudoku_shape_free((sudoku_shape *)request->shape);
    sudoku_language_free((sudoku_language *)request->language);
    *request = (sudoku_request){0};
    return true;
}

static void the_shape_and_the_language_of_a_request_may_be_freed(void) {
    const char text[] = "technique.last-cell = Letzte Zelle";
    const uint8_t givens[16] = {0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    sudoku_shape *shape;
    sudoku_language *language;
    sudoku_steps *steps;
    EXPECT(sudoku_shape_new(2, 2, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_language_parse(text, strlen(text), &language, NULL) == SUDOKU_OK);
    sudoku_request asked = {sizeof asked, .shape = shape, .givens = givens, .language = language};
    const sudoku_options freeing = {sizeof freeing, .progress = free_request, .user_data = &asked};
    EXPECT(sudoku_request_explain(&asked, &steps, &freeing) == SUDOKU_OK && !asked.shape);
    EXPECT(strcmp(sudoku_steps_get(steps, 0)->name, "Letzte Zelle") == 0);
    sudoku_steps_free(steps);
}

int main(void) {
    a_shape_may_be_freed();
    the_shape_and_the_language_of_a_request_may_be_freed();
    EACH_CALL(c, BATCH) {
        if (!(c->traits & STOPS) && c->make != count_on_threads) continue;
        trial t = new_trial(1);
        t.options.progress = spoil_inputs;
        t.options.user_data = &t;
        EXPECT_OF(c, run(c, &t) == SUDOKU_OK && t.digest == results(c, new_trial(1)));
    }
    EXPECT(calls_back > 0);
    return 0;
}
