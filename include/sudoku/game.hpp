// Taking a player's entry, and saving a game. Part of sudoku.hpp.
#ifndef SUDOKU_GAME_HPP
#define SUDOKU_GAME_HPP

#include "request.hpp"

namespace sudoku {

/// Enters the player's `digit`, and erases it from the marks of the cells that see `cell`.
inline void enter(request &game, std::uint32_t cell, std::uint32_t digit) {
    if (game.player.entries.empty()) game.player.entries.resize(game.givens.size());
    const sudoku_request given = detail::to_c(game);
    std::uint16_t *const pencil = given.marks ? game.player.pencil.data() : nullptr;
    detail::ensure(sudoku_enter(given.shape, given.givens, game.player.entries.data(), pencil, cell, digit));
}

/// The puzzle and the player's moves as one line of JSON, which a `reader` takes back.
inline std::string save(const request &game) {
    const sudoku_request given = detail::to_c(game);
    const auto write = [&](sudoku_style, char *buffer, std::size_t size, std::size_t *length) {
        return sudoku_request_save(&given, buffer, size, length);
    };
    return detail::write(style::line, write);
}

} // namespace sudoku

#endif
