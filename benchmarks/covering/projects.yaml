# The commits are the latest up to `head` that change `source`, less merges.
- {repo: hukkin/tomli, commits: 7, source: src/tomli, tests: tests, head: 910c4542a668f46234501909cec6ee34766e8a6f}
- {repo: martinblech/xmltodict, commits: 13, source: xmltodict.py, tests: tests, head: 8d7f1fdb2251b5dc3b98df447850cb8229defc32}
- {repo: tkem/cachetools, commits: 11, source: src/cachetools, tests: tests, head: 49367bc484d7ba7b35d665372a9b50b7d9f911c0}
- {repo: alecthomas/voluptuous, commits: 6, source: voluptuous, tests: voluptuous/tests, head: 3a4b593a1b25463ca8737e7c579c8f800dab3c28}
- {repo: python-hyper/h11, commits: 13, source: h11, tests: h11/tests, head: 62c5068c971579d61fa1b55373390e12f25fd856}
