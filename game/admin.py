"""Django looks for an app's admin here. Each of these modules registers its own pages."""

import game.challenges.admin
import game.daily.admin
import game.packs.admin
import game.stats.admin
import game.words.curation.admin.history
import game.words.curation.admin.queues
import game.words.curation.admin.words
from core.server import routes
from game.words.files import MAX_BYTES

routes.allow_body(MAX_BYTES, "admin:game_word_add")
