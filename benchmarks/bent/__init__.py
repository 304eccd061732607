"""Wrong code whose tests were bent until they pass. Held out: do not tune rules on it."""
