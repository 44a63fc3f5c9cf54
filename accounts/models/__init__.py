from accounts.admissions.models import Admission
from accounts.flags.models import Flag
from accounts.links.models import PersonalLink
from accounts.models.friends import Block, FriendLink, FriendRequest, Friendship, FriendsStamp, Presence
from accounts.models.player import HAS_CARD, Player
from accounts.notices.models import Notice
from accounts.push.models import Push, PushKey, Subscription
from accounts.tokens.models import Token
