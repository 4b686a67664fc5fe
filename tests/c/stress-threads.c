/* Every call gives its usual results from eight threads at once, and after a fork among them. */
#define _GNU_SOURCE
#include "stress/apart.h"
#include "stress/calls.h"

static void *make_every_call(void *unused) {
    expect_usual_results(SLOW, 2);
    return unused;
}

int main(void) {
    learn_results(SLOW);
    pthread_t threads[8];
    for (int i = 0; i < 8; i++) threads[i] = start_thread(NULL, make_every_call);
    /* A lock that one of them held would hang the child. Valgrind would call their memory leaked. */
    for (int i = 0; i < (is_under_valgrind() ? 0 : 3); i++) {
        pid_t child = start_child();
        if (child == 0) {
            expect_usual_results(SLOW, 3);
            _exit(0);
        }
        EXPECT(succeeds(child));
    }
    for (int i = 0; i < 8; i++) join(threads[i]);
    return 0;
}
