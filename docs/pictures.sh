#!/bin/sh
# Redraws the README's chart and pictures with the release build of the command.
set -eu
cd "$(dirname "$0")"
sudoku=../target/release/sudoku
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 chart.py >speed.svg
$sudoku hint --format svg ../cli/tests/command/hint.txt >hint.svg
$sudoku generate --variant killer --difficulty medium --seed 1 --format svg >killer.svg
$sudoku book --count 40 --seed 1 --title "Sunday Sudoku" -o "$scratch/book.pdf"
pdftoppm -png -gray -r 70 -f 4 -l 4 -singlefile "$scratch/book.pdf" book-page
