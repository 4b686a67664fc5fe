/* A pthread_cancel takes effect after a call, and never inside it, where it would abort the process. */
#define _GNU_SOURCE
#include "stress/calls.h"
#include "stress/isolate.h"

static const call *current;
static bool has_returned;

static bool progress_with_cancellation_point(void *is_long, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    pthread_testcancel();
    return !*(bool *)is_long;
}

static bool visit_with_cancellation_point(void *unused, const uint8_t *solution) {
    (void)unused, (void)solution;
    pthread_testcancel();
    return false;
}

static void *call_while_cancelled(void *unused) {
    EXPECT(pthread_cancel(pthread_self()) == 0);
    /* With 0 threads, a call reads files to count the cores. */
    for (uint32_t threads = 0; threads <= 2; threads += 2) {
        trial t = new_trial(threads);
        EXPECT(run(current, &t) == SUDOKU_OK);
        t.takes_long = current->traits & STOPS;
        t.options.progress = progress_with_cancellation_point;
        t.options.user_data = &t.takes_long;
        EXPECT(run(current, &t) == (t.takes_long ? SUDOKU_CANCELLED : SUDOKU_OK));
    }
    has_returned = true;
    pthread_testcancel();
    return unused;
}

static void expect_cancelled_after(const call *c) {
    void *result;
    current = c;
    has_returned = false;
    EXPECT(pthread_join(start_thread(NULL, call_while_cancelled), &result) == 0);
    EXPECT_OF(c, result == PTHREAD_CANCELED && has_returned);
}

static sudoku_status visit_solutions(trial *t) {
    sudoku_shape *shape;
    TRY(sudoku_enumerate(given(t, EMPTY), visit_with_cancellation_point, NULL, NULL));
    TRY(sudoku_enumerate_marks(marks(t, EMPTY), visit_with_cancellation_point, NULL, NULL));
    TRY(sudoku_neighbors(given(t, REFERENCE), 1, 1, false, visit_with_cancellation_point, NULL, NULL));
    TRY(sudoku_shape_new(2, 2, 0, &shape, NULL));
    sudoku_status status = sudoku_shape_enumerate(shape, given(t, EMPTY), visit_with_cancellation_point, NULL, NULL);
    sudoku_shape_free(shape);
    return status;
}

/* Unlike the streams of calls.h, an unbuffered pipe makes a system call for each read and write. */
static FILE *pipe_in, *pipe_out;

static sudoku_status read_from_pipe(trial *t, sudoku_reader *reader) {
    const sudoku_puzzle *puzzle;
    TRY(sudoku_print(given(t, REFERENCE), SUDOKU_STYLE_LINE, pipe_in));
    TRY(sudoku_reader_next_from(reader, pipe_out, &puzzle, NULL));
    EXPECT(puzzle && memcmp(puzzle->cells, given(t, REFERENCE), 81) == 0);
    return SUDOKU_OK;
}

static sudoku_status print_and_read(trial *t) { return with_reader(t, read_from_pipe); }

static void a_disabled_state_stays_disabled(void) {
    int state;
    EXPECT(pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state) == 0);
    results(&(call)CALL(rate, 0), new_trial(1));
    EXPECT(pthread_setcancelstate(state, &state) == 0 && state == PTHREAD_CANCEL_DISABLE);
}

int main(void) {
    int ends[2];
    EXPECT(pipe(ends) == 0 && (pipe_out = fdopen(ends[0], "r")) && (pipe_in = fdopen(ends[1], "w")));
    setbuf(pipe_in, NULL);
    setbuf(pipe_out, NULL);
    expect_cancelled_after(&(call)CALL(print_and_read, 0));
    expect_cancelled_after(&(call)CALL(visit_solutions, 0));
    EACH_CALL(c, SLOW) expect_cancelled_after(c);
    a_disabled_state_stays_disabled();
    return 0;
}
