# Model-labelled. A key is a glob for "PROJECT RULE PATH:LINE", and the first that fits counts.
#   right     what the finding says is true, and a reviewer would want to see it
#   intended  true by the rule's definition, but the project means it
#   wrong     not true, or something that the rule is meant to leave alone
"puppeteer-core code/unknown-import *": intended, the package leaves out third_party/, which src/ imports
"puppeteer-core security/eval src/util/Function.ts:20": intended, it turns a function's text into a function
"@noble/curves code/stub src/utils.ts:928": wrong, a helper whose job is to throw
"pino security/shell benchmarks/utils/generate-benchmark-doc.js:7": intended, its callers pass constants
"svelte code/stub src/internal/client/dom/blocks/each.js:326": wrong, a callback that works, with a TODO
"svelte code/stub src/internal/client/reactivity/async.js:381": wrong, a constructor that sets private fields
"svelte code/stub src/reactivity/url.js:10": wrong, a getter that works
"ghost-cli code/unknown-import extensions/*/test/*": intended, the package leaves out the tests' helpers
"miekg/dns security/secret dns_test.go:267": wrong, a packet in hexadecimal
"miekg/dns security/secret *_test.go:*": intended, private keys and a shared secret of tests
"miekg/dns code/stub generate.go:122": wrong, a method that only completes an interface
"OpenFeign/feign security/secret *GitHubExample.java:86": right, a GitHub token
