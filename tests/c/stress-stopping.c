/* Every call that takes options stops on a cancel and on a timeout. bench/ measures how soon. */
#define _GNU_SOURCE
#include <pthread.h>

#include "stress/calls.h"

static pthread_t caller;

static bool cancel(void *reports, uint64_t done, uint64_t total) {
    EXPECT(pthread_equal(pthread_self(), caller) && (total == 0 || done <= total));
    ++*(int *)reports;
    return false;
}

/* Outlasts the timeout, so that no CPU is fast enough to finish first. */
static bool dawdle(void *unused, uint64_t done, uint64_t total) {
    (void)unused, (void)done, (void)total;
    usleep(2000);
    return true;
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
            t.options.progress = c->traits & BRIEF ? dawdle : NULL;
            EXPECT_OF(c, run(c, &t) == SUDOKU_CANCELLED);
        }
    }
    return 0;
}
