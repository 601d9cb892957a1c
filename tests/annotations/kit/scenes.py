"""The scenes that have been released, in the order of their numbers."""

SCENES = ["kitchen", "farm", "classroom", "beach", "market", "playroom", "campsite", "station"]
