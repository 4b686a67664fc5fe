/* A signal that interrupts the reader in the middle of a line loses none of it. */
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "expect.h"
#include "sudoku.h"

static void ignore(int number) { (void)number; }

int main(void) {
    static const char line[] = REFERENCE "\n";
    uint8_t reference[81];
    fill(reference, REFERENCE);
    int ends[2];
    EXPECT(pipe(ends) == 0 && write(ends[1], line, 40) == 40);
    FILE *file = fdopen(ends[0], "r");
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    EXPECT(file != NULL && sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);

    /* The timer repeats, so one of its signals meets the read that waits for the rest. */
    struct sigaction action = {.sa_handler = ignore};
    struct itimerval repeating = {{0, 20000}, {0, 20000}}, stopped = {{0, 0}, {0, 0}};
    EXPECT(sigaction(SIGALRM, &action, NULL) == 0 && setitimer(ITIMER_REAL, &repeating, NULL) == 0);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_IO);
    EXPECT(setitimer(ITIMER_REAL, &stopped, NULL) == 0);

    clearerr(file);
    EXPECT(write(ends[1], line + 40, 42) == 42 && close(ends[1]) == 0);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_OK && puzzle != NULL);
    EXPECT(puzzle->line == 1 && memcmp(puzzle->cells, reference, 81) == 0);
    sudoku_reader_free(reader);
    fclose(file);
    return 0;
}
