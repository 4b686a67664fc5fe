/* Every call that takes options stops on a cancel and on a timeout. bench/ measures how soon. */
#define _GNU_SOURCE
#include <pthread.h>
#include <time.h>

#include "stress/calls.h"

#ifdef __linux__
static pthread_t caller;

static bool cancel(void *reports, uint64_t done, uint64_t total) {
    EXPECT(pthread_equal(pthread_self(), caller) && (total == 0 || done <= total));
    ++*(int *)reports;
    return false;
}

/* This takes the place of the C library's clock. A second passes at each look, whatever the CPU. */
int clock_gettime(clockid_t clock, struct timespec *now) {
    static time_t seconds;
    (void)clock;
    *now = (struct timespec){.tv_sec = __atomic_add_fetch(&seconds, 1, __ATOMIC_RELAXED)};
    return 0;
}

static bool cancel_after_some(void *unused, uint64_t done, uint64_t total) {
    (void)unused, (void)total;
    return done == 0;
}

static void a_cancel_leaves_each_grid_done_or_untouched(void) {
    enum { COUNT = 5000 };
    static sudoku_status solved[COUNT], rated[COUNT];
    static sudoku_rating ratings[COUNT];
    trial t = new_trial(1);
    t.options.progress = cancel_after_some;
    uint8_t *batch = grids(&t, REFERENCE, COUNT);
    const uint8_t *puzzle = given(&t, REFERENCE), *solution = given(&t, REFERENCE_SOLUTION);
    EXPECT(sudoku_rate_batch(batch, COUNT, rated, ratings, &t.options) == SUDOKU_CANCELLED);
    EXPECT(sudoku_solve_batch(batch, COUNT, solved, NULL, &t.options) == SUDOKU_CANCELLED);
    EXPECT(rated[0] == SUDOKU_OK && rated[COUNT - 1] == SUDOKU_CANCELLED);
    EXPECT(solved[0] == SUDOKU_OK && solved[COUNT - 1] == SUDOKU_CANCELLED);
    for (int i = 0; i < COUNT; i++) {
        EXPECT(rated[i] == (ratings[i].er ? SUDOKU_OK : SUDOKU_CANCELLED));
        EXPECT(memcmp(batch + 81 * i, solved[i] == SUDOKU_CANCELLED ? puzzle : solution, 81) == 0);
    }
    end_trial(&t);
}

int main(void) {
    caller = pthread_self();
    EACH_CALL(c, 0) {
        for (uint32_t threads = 1; c->traits & STOPS && threads <= 2; threads++) {
            int reports = 0;
            trial t = new_trial(threads);
            t.takes_long = true;
            t.options.progress = cancel;
            t.options.user_data = &reports;
            EXPECT_OF(c, run(c, &t) == SUDOKU_CANCELLED && reports == 1);

            t.options.timeout_ms = 1;
            t.options.progress = NULL;
            EXPECT_OF(c, run(c, &t) == SUDOKU_CANCELLED);
        }
    }
    a_cancel_leaves_each_grid_done_or_untouched();
    return 0;
}
#else
int main(void) { return skipped("it replaces the clock, which needs Linux"); }
#endif
