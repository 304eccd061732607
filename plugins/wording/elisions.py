"""How a comment says that code was left out."""

DOTS = r"(?:\.{3,}|\. \. \.|…+|。{3,})"
DOTS_AS_TEXT = ("...", ". . .", "…", "。。。")
_OLD = r"(?:existing|previous|original|unchanged|earlier|old|your current)"
_WHICH = (
    rf"(?:(?:all|the|your|any|of) )*(?:{_OLD}|rest of|remainder of"
    r"|remaining|other|same|more|additional|similar)"
)
_CODE = (
    r"(?:code|implementations?|logic|methods?|functions?|class(?:es)?"
    r"|imports|components?|tests|test cases|routes"
    r"|handlers|endpoints|helpers|getters|setters|constructors?|definitions"
    r"|declarations|exports|boilerplate|jsx"
    r"|assertions)"
)
# These can be the program's data too, as in a test's "other fields are unchanged".
_CODE_OR_DATA = (
    rf"(?:{_CODE}|file|module|script|body|fields|properties|props"
    r"|attributes|members|cases|branches|checks|lines"
    r"|content|config\w*|settings|options|setup|validations?|handling"
    r"|loop|block|steps|parsing|processing|types"
    r"|parts?|sections?|details)"
)
_WORDS = r"(?:[\w./`'(),-]+ ){0,4}"
_OMITTED = r"(?:omitted|elided|snipped|truncated|left out|not (?:shown|repeated|reproduced))"
_SAME = (
    r"(?:unchanged|unmodified|untouched|intact|preserved|no changes?"
    r"|(?:does|do|has|have)(?: not|n't) changed?"
    r"|as[ -](?:is|before|above|previously|it (?:is|was)|they (?:are|were)|in the original.*)"
    r"|(?:the )?(?:same|identical)(?: (?:as|to) (?:before|above|.*(?:original|previous).*))?)"
)
_KEPT = (
    r"[ ,:(-]*(?:(?:below|above|here|is|are|remains?|stays?|kept|left|exactly|continues?|all) )*"
    rf"(?:{_SAME}|{_OMITTED}|(?:goes|go|stays?|remains?) here|continues?(?: here| below| as .*)?)"
    rf"(?: (?:here|below|above|as before|from .*|and (?:is |are )?{_OMITTED}.*))?"
)
_KEEP = r"(?:todo:? )?(?:keep|leave|retain|insert|paste|put|copy|include|preserve)"
_BREVITY = (
    r"(?:for (?:the sake of )?brevity|(?:to save|for) space$|to keep this (?:\w+ )?(?:short|brief))"
)

_WHICH_ZH = (
    "(?:其[余他它]|剩[余下]|余下|原[有来先]|[现已]有|以[上下]"
    "|后续|之前|[前后上下]面|中间|更多|这部分)"
)
_CODE_ZH = "(?:代码|方法|函数|实现|逻辑|导入|测试|路由)"
_KEPT_ZH = (
    "(?:不变|同[上前]|同之前|略|照旧|如前|原样|不再(?:赘述|重复|列出)|[放写]在这里"
    "|(?:[无未不]|没有)[需作做用]?[修改变][改动化]|[与和跟同][^，]+(?:相同|一致|一样))"
)

# Each pattern is matched against a whole comment. The less its words say, the more its setting
# must.
ANYWHERE = (
    (
        rf".*\b(?:{_OMITTED}|removed|skipped|unchanged|shortened|abbreviated"
        rf"|not included)(?: here)? {_BREVITY}.*"
    ),
    (
        rf"for brevity\b.*\b(?:{_OMITTED}|not included).*"
        rf"|i(?:'ve| have)? {_OMITTED} .*\b{_CODE_OR_DATA}"
    ),
    rf"(?:{_WHICH} {_WORDS}{_CODE}(?: [\w(),]+){{0,3}}"
    r"|(?:the )?(?:code|implementation(?: details)?))"
    rf"{_KEPT}(?:[,;] .*)?",
    rf"(?:lines \d+ ?(?:-|to) ?\d+|(?:the )?rest|everything (?:below|after) this \w+){_KEPT}",
    (
        rf"(?:[\w-]+,? ){{1,3}}{_CODE}(?: is| are| remains?)? \(?(?:unchanged"
        r"|omitted|elided|not shown)"
    ),
    r"nothing (?:else )?(?:change[sd] (?:below|after|from) .*|in this file change[sd])",
    rf"no changes (?:needed )?(?:to|in) (?:the )?(?:rest|remainder) of .*|{_KEEP} the rest from .*",
    rf"(?:{_KEEP} |todo:? )?(?:the )?(?:rest|remainder) of (?:the |your |this )?(?:[\w-]+ ){{0,2}}"
    rf"(?:{_CODE}|file|module|script)(?: here|{_KEPT})?",
    rf"(?:{_KEEP} )?(?:(?:the|your|all) )*(?:existing|unchanged) code(?: here| above| below)?",
    rf"(?:{_KEEP} {_WHICH}|your {_OLD}) {_WORDS}{_CODE_OR_DATA} (?:goes |go )?here",
    rf"(?:此处|这里)(?:保留|是|为|放).{{0,2}}(?:原有|原来|现有|之前).*{_CODE_ZH}",
    (
        rf"(?:此处|这里)?{_WHICH_ZH}[^，]*{_CODE_ZH}[^，]*{_KEPT_ZH}"
        r"(?:，.*(?:不再(?:重复|赘述|列出)|省略))?"
    ),
    rf"(?:此处|这里|以下|下面)(?:略|(?:省略|略去)[^号]*)|(?:省略|略去)[^，号时]*{_CODE_ZH}",
    rf"(?:其[余他它]|剩余|中间)(?:部分|内容)?(?:保持)?{_KEPT_ZH}",
    (
        r"[^，]*(?:代码|实现)(?:已?省略|略|同上)"
        r"|.*(?:篇幅|简洁起见|代码太长).*(?:省略|略去|不再|不贴).*"
    ),
)
# Whatever `ANYWHERE` matches starts or ends so, which is far quicker to compile.
OUTLINE = (
    rf"^(?:{_KEEP}|{_WHICH}|(?:the )?(?:rest|code|implementation)"
    r"|todo|your|lines|everything|no|i\b)"
    rf"|(?:unchanged|omitted|elided|not shown)$|{_BREVITY}|[一-龥]"
)
ABOVE_NO_CODE = (
    rf"(?:{_WHICH} {_WORDS}{_CODE_OR_DATA}(?: [\w(),]+){{0,3}}|{_WORDS}(?:{_CODE}|handling|parsing)"
    rf"|everything (?:else|below|above)){_KEPT}(?:[,;] .*)?",
    rf"{_KEEP} (?:{_WHICH} {_WORDS}{_CODE}|the rest|everything else)(?:{_KEPT}| from the .*)?",
    rf"{_KEEP} {_WHICH} {_WORDS}\w+{_KEPT}",
    rf"{_WHICH} {_WORDS}{_CODE} (?:here|(?:would )?follows?\b.*)"
    r"|(?:the |your )?(?:existing|previous|unchanged) "
    rf"{_WORDS}{_CODE}",
    (
        rf"(?:implement|continue with|repeat for) {_WHICH} {_WORDS}(?:{_CODE}"
        r"|fields)(?: here| similarly)?"
    ),
    rf"(?:remaining|other) code|snip|{_WORDS}{_CODE_OR_DATA} (?:omitted|elided|not shown)",
    rf"(?:\w*(?:\(\)|_\w+),? (?:and )?)+{_KEPT}(?:[,;] no changes?\b.*)?|unchanged from here.*",
    (
        r"(?:same|unchanged) (?:\w+ )?(?:as|from) (?:before"
        r"|(?:in )?(?:the )?(?:original|previous version).*)"
    ),
    rf"no changes? (?:needed )?(?:below|above|(?:to|in) (?:the rest|{_WHICH}).*)",
    r"see (?:the )?(?:original|previous) \w+ for the (?:rest|full).*",
    rf"{_WHICH_ZH}[^，]*{_KEPT_ZH}|(?:保留|保持)?(?:原有|现有|原来)[^，]*{_CODE_ZH}(?:不变)?",
    rf"省略[^号，]*|略|同上|保持不变|[^，]*{_CODE_ZH}(?:保持)?不变",
)
BETWEEN_BRACKETS = (
    rf"(?:{_KEEP} )?{_WHICH}\b.*\b{_CODE_OR_DATA}\b.*|{_WORDS}\b{_KEPT}",
    r"snip|no changes?(?: (?:to|in|below|above|here)\b.*)?|\d+ (?:more )?lines.*",
    rf".*(?:{_KEPT_ZH}|省略[^号].*|{_WHICH_ZH}.*{_CODE_ZH}.*)",
)
AFTER_DOTS = (
    rf"(?:{_KEEP} )?{_WHICH}(?: [\w/,()-]+){{0,6}}|(?:the )?rest|(?:and )?so on\b.*|{_WHICH_ZH}.*",
)
BRACKETS_AFTER_DOTS = (rf".*\b{_KEPT}",)
BEFORE_DOTS = (
    rf"{_WHICH} {_WORDS}{_CODE_OR_DATA}(?: here)?|getters (?:and|&|/) setters",
    rf"{_WHICH_ZH}[^，]*(?:{_CODE_ZH}|字段|属性|配置)",
)
BETWEEN_DOTS = (rf"\w+(?: \S+){{2,}}|{_WORDS}{_CODE_OR_DATA}",)

# A comment that starts so is a part of a sentence.
GOES_ON = r"^(?:(?:whose|which|that|but|or|then|so|if|unless|except|to|with)\b|and (?:[^s]|s[^o]))"

# Every elision has one of these. Most comments have none, and so need none of the long patterns.
SIGNS = (
    r"\.\.\.|\. \. \.|…|。。|\brest\b|remain|existing|previous|original"
    r"|\bother\b|unchanged|unmodified|same|omit|elide"
    r"|brevity|space *$|snip|\bhere\b|truncat|similar|continue|setters"
    r"|shown|repeat|before[^\w\n]*$|no change"
    r"|as.is\b|identical|intact|preserved|additional|they were"
    r"|it was|left out|so on|nothing|untouched"
    r"|[其剩余原现已略同]|不[变贴]|[改变]动|修改|一[样致]"
)
# Where a comment has just taken the place of code, one of these is enough.
HINT = (
    rf"\b(?:{_OMITTED}|unchanged|unmodified|untouched|intact|preserved"
    r"|brevity|snip|no changes?|nothing else"
    r"|(?:is|are|remains?|stays?) (?:exactly )?(?:the same|identical)|same (?:\w+ )?as|identical to"
    r"|as[ -](?:is|before|above|previously|it was|they were)|(?:goes|go|stays?|remains?) here"
    r"|the rest|rest of|remainder|and so on|not included|repeat for)\b"
    rf"|\b{_WHICH} {_WORDS}{_CODE_OR_DATA}\b|\b{_OLD} {_WORDS}(?:here|follows|continues)\b"
    rf"|^\W*{DOTS}|{DOTS}\W*$"
    rf"|{_WHICH_ZH}.*(?:{_CODE_ZH}|部分|处理|字段|配置|分支)|{_KEPT_ZH}(?:$|[，。）)])|省略|不贴"
)
# It tells why code was taken out, or where it went.
EXPLAINS = (
    r"\b(?:moved|handled|no longer|because|since|now|instead|delegat\w+"
    r"|so that|deprecated|if|when|unless|but|only)\b"
    r"|https?:|因为|已[移迁]|改[为用]"
)
