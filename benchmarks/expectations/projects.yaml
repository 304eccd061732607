# Of each project, the latest commits up to `head` that change code and tests, and whose suite passes.
- {url: "https://github.com/tkem/cachetools", head: 28d4506f2a49d781ffbcecb095fa7aba5bb80aff, commits: 39}
- {url: "https://github.com/alecthomas/voluptuous", head: 87825d6dbdab8830fcc6d559ecb3b88bdf68af6d, commits: 33}
- {url: "https://github.com/hukkin/tomli", head: 920e20b1cf495b63f6d4a6aa3cd5e4ff25f5f5a7, commits: 39}
- {url: "https://github.com/martinblech/xmltodict", head: 8d7f1fdb2251b5dc3b98df447850cb8229defc32, commits: 52}
- {url: "https://github.com/python-hyper/h11", head: 62c5068c971579d61fa1b55373390e12f25fd856, commits: 38}
