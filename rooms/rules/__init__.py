"""A room's rules: functions over frozen values, with no Django."""

from rooms.rules import races
from rooms.rules.party.policy import PartyPolicy
from rooms.rules.policy import POLICIES
from rooms.rules.state import Kind

POLICIES.update({Kind.CUSTOM: races.Custom(), Kind.VS: races.Versus(), Kind.PARTY: PartyPolicy()})
