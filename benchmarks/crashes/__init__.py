"""Kill Spotscore in the middle of its work, and check that nothing is lost."""
