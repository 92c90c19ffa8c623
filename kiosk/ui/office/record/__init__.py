"""One child's record, and the screens that change it."""
