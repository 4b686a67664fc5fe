/* Where threads cannot be started the caller's does the work, and none outlives its call. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>

#include "stress/calls.h"

static int allowed, refused, running;

#ifdef __linux__
/* These take the place of the C library's, for libsudoku too. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *data) {
    if (allowed == 0) {
        refused++;
        return EAGAIN;
    }
    allowed--;
    running++;
    int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    *(void **)&create = dlsym(RTLD_NEXT, "pthread_create");
    return create(thread, attributes, work, data);
}

int pthread_join(pthread_t thread, void **result) {
    running--;
    int (*join)(pthread_t, void **);
    *(void **)&join = dlsym(RTLD_NEXT, "pthread_join");
    return join(thread, result);
}
#endif

static void starts_at_most_255(void) {
    trial t = new_trial(UINT32_MAX);
    t.grids = 300;
    allowed = 1000;
    EXPECT(rate_batch(&t) == SUDOKU_OK && allowed >= 1000 - 255 && running == 0);
    end_trial(&t);
}

int main(void) {
    EACH_CALL(c, 0) {
        if (!(c->traits & (STOPS | BATCH)) && c->make != count_on_threads) continue;
        trial t = new_trial(1);
        /* Enough to be worth sharing. */
        t.grids = is_under_valgrind() ? 100 : 1200;
        uint64_t alone = results(c, t);
        t.options.threads = 3;
        for (int threads = 0; threads <= 1; threads++) {
            allowed = threads;
            EXPECT_OF(c, results(c, t) == alone && running == 0);
        }
    }
    if (!is_under_valgrind()) starts_at_most_255();
#ifdef __linux__
    EXPECT(refused > 0);
#endif
    return 0;
}
