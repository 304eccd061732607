# Model-labelled. A commit is right if all that the rule says of it is true.
change/test-weakened:
  cachetools@59d4db25: right, tests were removed with their feature
  cachetools@c933a976: right, a test was removed with its feature
  cachetools@143e78d5: right, tests were removed with their class
  cachetools@4f080484: right, tests were removed with their modules
  cachetools@e4b5f9b6: right, a test was removed with its argument
  cachetools@bb87402d: right, assertions and tests were removed
  cachetools@d20f70bd: right, the assertions on currsize were removed
  voluptuous@dec0fcb6: right, a test was removed
  voluptuous@55990573: wrong, isinstance in place of a comparison of types is what linters ask for
  voluptuous@7dbbd05b: right, a date is no longer checked to be refused
  tomli@149547d2: right, two messages may now be either of two texts and a test was removed
  tomli@9e56735f: right, a test was removed with its method
  tomli@486c156d: right, the assertions on text mode were removed
  h11@5d958b53: right, a test was removed with its class
change/gate-loosened:
  cachetools@a17e1edc: right, F401 is now ignored
  cachetools@2a6a6a42: right, E501 is now ignored
  voluptuous@c5189d2b: right, E203 and E704 were on and are now ignored
  voluptuous@402da7c8: right, W503 was on and is now ignored in place of W504
  voluptuous@e6bd67b0: right, W504 was on and is now ignored
