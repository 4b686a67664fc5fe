#!/bin/sh
# Usage: doc-blocks.sh LANGUAGE SUFFIX FOLDER
# Saves each fenced LANGUAGE block of the README and the docs as FOLDER/PAGE-LINE.SUFFIX.
set -eu
mkdir -p "$3"
find README.md docs -name '*.md' 2>/dev/null | while read -r page; do
    awk -v fence="\`\`\`$1" -v stem="$3/$(basename "$page" .md)" -v suffix="$2" '
        /^```/ && file { close(file); file = ""; next }
        file { print > file }
        $0 == fence { file = stem "-" NR "." suffix }
    ' "$page"
done
