"""SQL that stores a ranked solo win for each row of a query, on either database."""

INSERT_WINS = """
    INSERT INTO game_result (
        game_id, player_id, bot_name, mode, length, difficulty, hard, relaxed, from_archive, room_code,
        round_size, chose_starter, answer, guesses, "row", seconds, row_points, place_points,
        ranked, place_ranked, struck, finished_at, finish, removed, helped,
        time_ranked, unranked_because, counted, language, spelling
    )
    SELECT id, player, '', 'solo', length, 'normal', false, false, false, '',
        1, false, 'crane', '[]', solved_on, seconds, 7 - solved_on, 0, true, false, false, at,
        'solved', false, false, true, '', false, 'en', ''
    FROM ({}) AS wins
"""
