/* When only some threads can be started, or none, the calling thread does the work. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>

#include "stress/calls.h"

static int allowed, refused;

#ifdef __linux__
/* Takes the place of the C library's, for libsudoku too. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *data) {
    if (allowed == 0) {
        refused++;
        return EAGAIN;
    }
    allowed--;
    int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    *(void **)&create = dlsym(RTLD_NEXT, "pthread_create");
    return create(thread, attributes, work, data);
}
#endif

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
            EXPECT_OF(c, results(c, t) == alone);
        }
    }
#ifdef __linux__
    EXPECT(refused > 0);
#endif
    return 0;
}
