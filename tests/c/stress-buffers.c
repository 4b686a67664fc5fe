/* No call touches a byte outside its buffers, wherever they lie, and back ends give the same results. */
#define _GNU_SOURCE
#include "stress/isolate.h"
#include "stress/calls.h"

static uint64_t results_at_every_placement(const call *c, size_t grids) {
    trial t = new_trial(1);
    t.grids = grids;
    uint64_t first = results(c, t);
    while (++t.placement < PLACEMENTS) EXPECT_OF(c, results(c, t) == first);
    return first;
}

int main(void) {
    const char *backends[] = {"portable", "neon", "avx2", "avx512"};
    /* The children share this. The first fills it in, and the others must agree. */
    uint64_t *digests = mmap(NULL, page_size(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    EXPECT(digests != MAP_FAILED);
    /* Valgrind is slow, and sees a stray byte without trying every size. */
    size_t stride = is_under_valgrind() ? 16 : 1;

    for (size_t i = 0; i < sizeof backends / sizeof *backends; i++) {
        /* A process picks its back end once. */
        pid_t child = start_child();
        if (child == 0) {
            EXPECT(setenv("SUDOKU_BACKEND", backends[i], 1) == 0);
            if (strcmp(sudoku_backend(), backends[i]) != 0) _exit(i == 0);
            EACH_CALL(c, SLOW) {
                uint64_t digest = 0;
                for (size_t grids = 1; grids <= (c->traits & BATCH ? 40 : 1); grids += stride)
                    digest += results_at_every_placement(c, grids);
                if (i == 0) digests[c - CALLS] = digest;
                EXPECT_OF(c, digest == digests[c - CALLS]);
            }
            _exit(0);
        }
        EXPECT(succeeds(child));
    }
    return 0;
}
