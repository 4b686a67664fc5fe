// Streams of puzzles, read as they come. Part of sudoku.hpp.
#ifndef SUDOKU_READ_HPP
#define SUDOKU_READ_HPP

#include <iostream>

#include "request.hpp"

namespace sudoku {

/// A puzzle from a stream, with what the stream says about it.
struct entry {
    /// Where it starts, counting from 1.
    std::uint64_t line = 0;
    std::uint32_t size = 9;
    /// The givens of a board of any size. Empty if the puzzle is given as pencil marks.
    board cells = {};
    /// A saved 9x9 game's entries and full notes, or the marks that are the puzzle.
    position player = {};
    std::string title = {};
    /// Whether the text says that the long diagonals hold each symbol once.
    bool diagonals = false;
    /// All its rules, where the text states boxes, regions or a constraint other than diagonals.
    std::optional<shape> rules = {};
    /// The symbols that it is written in, if the text or you state them.
    std::string symbols = {};
    /// A saved game's entries and marks on a board of any size, and what those marks mean.
    shape_position moves = {};
    sudoku_notes notes = SUDOKU_NOTES_FULL;

    /// The givens of an ordinary 9x9 puzzle. Throws for any other.
    grid givens() const {
        const bool ordinary = !diagonals && (!rules || (rules->box_width() == 3 && !rules->constraint_count()));
        if (ordinary && cells.size() == 81) return detail::grid_at(cells.data());
        throw error(SUDOKU_BAD_TEXT, "line " + std::to_string(line) + ": not an ordinary 9x9 grid of givens");
    }
};

/// The puzzles of a stream, in any form that the reader knows, as a range to go through once.
class reader {
public:
    /// `size` is that of the boards, or SUDOKU_ANY_SIZE. `in` must outlast the reader.
    explicit reader(std::istream &in, std::uint32_t size = 9, const std::string &symbols = {})
        : source_(in.rdbuf()) {
        if (!in) throw error(SUDOKU_IO, "the stream is not open, or has failed");
        is_redirected_ = &in == &std::cin && is_file(*source_);
        sudoku_reader *made = nullptr;
        detail::ensure(sudoku_reader_new(size, detail::or_null(symbols), &made));
        reader_.reset(made);
    }

    /// The next puzzle, or nothing at the end. After a text_error, call it again for the rest.
    std::optional<entry> next() {
        const sudoku_puzzle *found = nullptr;
        do {
            detail::read(sudoku_reader_next, reader_.get(), &found);
        } while (!found && feed_line());
        if (!found) return std::nullopt;
        entry puzzle{found->line, found->size};
        const std::size_t cell_count = found->size * found->size;
        if (found->cells) puzzle.cells.assign(found->cells, found->cells + cell_count);
        if (found->entries) puzzle.moves.entries.assign(found->entries, found->entries + cell_count);
        if (found->player_marks) puzzle.moves.pencil.assign(found->player_marks, found->player_marks + cell_count);
        puzzle.notes = found->notes;
        if (found->position) puzzle.player.entries = detail::grid_at(found->position);
        if (found->marks) puzzle.player.pencil = detail::marks_at(found->marks);
        if (found->title) puzzle.title = found->title;
        if (found->symbols) puzzle.symbols = found->symbols;
        puzzle.diagonals = found->diagonals;
        if (found->shape) puzzle.rules = shape::copy_of(found->shape);
        return puzzle;
    }

    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = entry;
        using difference_type = std::ptrdiff_t;
        using pointer = const entry *;
        using reference = const entry &;

        iterator() = default;
        explicit iterator(reader &from) : reader_(&from), puzzle_(from.next()) {}

        reference operator*() const { return *puzzle_; }
        pointer operator->() const { return &*puzzle_; }
        iterator &operator++() { return *this = iterator(*reader_); }
        iterator operator++(int) { return std::exchange(*this, iterator(*reader_)); }
        bool operator==(const iterator &other) const { return !puzzle_ == !other.puzzle_; }
        bool operator!=(const iterator &other) const { return !(*this == other); }

    private:
        reader *reader_ = nullptr;
        std::optional<entry> puzzle_;
    };

    iterator begin() { return iterator(*this); }
    iterator end() { return {}; }

private:
    /// A line at a time, so that a puzzle is answered as soon as it is typed. False after the end.
    bool feed_line() {
        if (!source_) return false;
        char text[1024];
        std::size_t length = 0;
        int byte = 0;
        while (length < sizeof text && byte != '\n' && (byte = source_->sbumpc()) != EOF) {
            text[length++] = static_cast<char>(byte);
        }
        detail::ensure(sudoku_reader_feed(reader_.get(), text, length));
        detail::ensure(sudoku_reader_expect_more(reader_.get(), is_redirected_ || source_->in_avail() > 0));
        if (byte == EOF) {
            source_ = nullptr;
            detail::ensure(sudoku_reader_finish(reader_.get()));
        }
        return true;
    }

    static bool is_file(std::streambuf &source) {
        const std::streamoff here = source.pubseekoff(0, std::ios::cur, std::ios::in);
        if (here < 0) return false;
        const std::streamoff end = source.pubseekoff(0, std::ios::end, std::ios::in);
        source.pubseekpos(here, std::ios::in);
        return end > here;
    }

    std::streambuf *source_;
    /// std::cin has no buffer by default, so in_avail does not show that it is reading a file.
    bool is_redirected_ = false;
    std::unique_ptr<sudoku_reader, void (*)(sudoku_reader *)> reader_{nullptr, sudoku_reader_free};
};

/// All the 9x9 grids of a stream. Throws text_error at the first that cannot be read.
inline std::vector<grid> read_grids(std::istream &in) {
    std::vector<grid> grids;
    for (const entry &puzzle : reader(in)) grids.push_back(puzzle.givens());
    return grids;
}

} // namespace sudoku

#endif
