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

int main(void) {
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
