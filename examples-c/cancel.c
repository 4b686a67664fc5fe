/* Stops a count that would never end: on Ctrl-C, or after a quarter of a second. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sudoku.h>

static volatile sig_atomic_t interrupted;

static void on_interrupt(int number) {
    (void)number;
    interrupted = 1;
}

static bool go_on(void *user_data, uint64_t done, uint64_t total) {
    (void)total; /* A count does not know its total. */
    *(uint64_t *)user_data = done;
    return !interrupted;
}

int main(void) {
    const uint8_t empty[81] = {0};
    uint64_t count, so_far = 0;

    sudoku_options options = SUDOKU_OPTIONS_INIT;
    options.timeout_ms = 250;
    options.progress = go_on;
    options.user_data = &so_far;
    signal(SIGINT, on_interrupt);

    sudoku_status status = sudoku_count(empty, UINT64_MAX, &count, &options);
    printf("%s, after %" PRIu64 " solutions\n", sudoku_status_message(status), so_far);
    return status == SUDOKU_CANCELLED ? EXIT_SUCCESS : EXIT_FAILURE;
}
