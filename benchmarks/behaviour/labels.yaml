# Model-labelled: the bugs that a finding shows, where the proof does not decide it at the fix.
shown: {}
