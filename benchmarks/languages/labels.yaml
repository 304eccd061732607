# Model-labelled. A key is a glob for "PROJECT RULE PATH:LINE", and the first that fits counts.
#   right     what the finding says is true, and a reviewer would want to see it
#   intended  true by the rule's definition, but the project means it
#   wrong     not true, or something that the rule is meant to leave alone
