"""Does the review catch real bugs, and let other commits through?"""
