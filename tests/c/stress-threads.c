/* Every call gives its usual results, silently, from eight threads at once, and after a fork among them. */
#define _GNU_SOURCE
#include "stress/isolate.h"
#include "stress/calls.h"

static void *make_every_call(void *unused) {
    expect_usual_results(SLOW, 2);
    return unused;
}

static void prints_nothing(void) {
    FILE *printed = tmpfile();
    EXPECT(printed);
    pid_t child = start_child();
    if (child == 0) {
        EXPECT(dup2(fileno(printed), STDOUT_FILENO) >= 0 && dup2(fileno(printed), STDERR_FILENO) >= 0);
        make_every_call(NULL);
        _exit(fflush(NULL) != 0);
    }
    EXPECT(succeeds(child) && lseek(fileno(printed), 0, SEEK_END) == 0 && fclose(printed) == 0);
}

int main(void) {
    learn_results(SLOW);
    prints_nothing();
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
