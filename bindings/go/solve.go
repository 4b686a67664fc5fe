// Solves the puzzle given as an argument: go run . PUZZLE
package main

// #cgo pkg-config: sudoku
// #include <stdlib.h>
// #include <sudoku.h>
import "C"

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unsafe"
)

func solve(puzzle string) (grid [81]C.uint8_t, retries C.uint64_t, err error) {
	text := C.CString(puzzle)
	defer C.free(unsafe.Pointer(text))
	status := C.sudoku_parse(text, C.size_t(len(puzzle)), &grid[0], nil)
	if status == C.SUDOKU_OK {
		status = C.sudoku_solve(&grid[0], &retries)
	}
	if status != C.SUDOKU_OK {
		err = errors.New(C.GoString(C.sudoku_status_message(status)))
	}
	return grid, retries, err
}

func main() {
	grid, retries, err := solve(strings.Join(os.Args[1:], " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	for _, digit := range grid {
		fmt.Print(digit)
	}
	fmt.Println("", retries, "retries")
}
