/* Runs the command in its arguments, but only if the library picks AVX-512 here. */
#include <string.h>
#include <sudoku.h>
#include <unistd.h>

int main(int argc, char **argv) {
    printf("back end: %s\n", sudoku_backend());
    fflush(stdout);
    if (strcmp(sudoku_backend(), "avx512") != 0) return 1;
    if (argc < 2) return 0;
    execv(argv[1], argv + 1);
    perror(argv[1]);
    return 1;
}
