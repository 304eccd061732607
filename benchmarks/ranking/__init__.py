"""Does the first request hold the files that a need is about?"""
