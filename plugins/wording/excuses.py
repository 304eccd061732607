"""How a comment, a docstring or a message admits that a function is not written."""

_FAKE = (
    r"(?:placeholder|stub(?:bed)?|dummy|mock(?:ed)?|fake|canned"
    r"|simulated?|hard[ -]?cod(?:ed?|ing)|pretend)"
)
_FOR_NOW = r"\b(?:for (?:now|the (?:time being|moment))|at (?:the moment|this stage))\b"
_LATER = r"(?:later|soon|eventually|in (?:a|the) (?:future|later|next|follow))"
MARK = r"\b(?:todo|to do:|fixme|tbd|wip|xxx:)"

# Every confession has one of these. Most lines have none, and so need none of the long patterns.
SIGNS = (
    r"todo|to do:|fixme|xxx:|for now|time being|moment|this stage"
    r"|placeholder|stub|dummy|mock|fake|pretend|simulat"
    r"|hard.?cod|canned|\btemporar|implement(?:ed| me| this| .* here)"
    r"|(?:your .*|goes|go|logic|call|code|query) here"
    r"|with (?:\w+ )?(?:real|actual)|\blater|until|soon|future|eventually"
    r"|\b(?:tbd|wip|demo)|illustration|simplified"
    r"|(?:sample|example|test) (?:data|response)|fixed value|would|'d\b"
    r"|be added|to (?:be (?:wri|fil|don)|come|follow)"
    r"|will follow|exercise|unfinished|in progress|ation (?:is )?pending"
    r"| in (?:a|the) (?:next|follow)"
    r"|[应实暂假待先补写]|示例|模拟|占位|简[化单]|临时|目前|完善|测试数据|这里"
)
# The same words as names of things: an application's todo, a temporary file, a text field's
# placeholder.
THING = (
    r"\w +[Tt]odos?(?:[^:\w]|$)|Todos? +(?:[^i]|i[^m])|模拟器|占位符"
    rf"|(?i:todo\w|temporary (?:file|dir|folder|table)|^\W*{_FAKE} (?:\w+ )?(?:is|are|shown|by)\b)"
    r"|(?i:dummy (?:\w+ )?(?:method|function|handler|callback))"
)
UNWRITTEN = (
    rf"{MARK}\W*(?:\(\w+\)\W*)?(?:implement(?:ation)?\b"
    r"|auto-generated|fill\b|finish\b|实现|补充|完善)"
    r"|\b(?:implement (?:me|this later)"
    r"|to be (?:implemented|added|written|filled in|done)(?: later|\W*$))"
    rf"|\bwill be (?:implemented|added) (?:{_LATER}|once|when)|\bleft as an exercise"
    r"|\b(?:your (?:\w+ ){1,4}|(?:logic|code|implementation) goes "
    r"|would go |add (?:\w+ )?logic )here\b"
    r"|^(?:#|//) *(?:implement (?:this|.* here)|(?:insert|add|put) .*(?:call|code|query) here)\W*$"
    r"|\bimplementation (?:is )?pending|\b(?:logic|implementation) to (?:come|follow)"
    r"|^\W*(?:unfinished|work in progress|unimplemented method '\w+')\W*$"
    r"|[待未]实现|待(?:补充|完成|完善|对接|开发)|(?:[后头面]|后续)再?(?:实现|补|完善|写)"
    r"|在这里(?:添加|实现|编写)"
)
# These admit that the whole function is make-believe.
PRETENCE = (
    r"\bin (?:a|the) (?:real|production|full|complete)(?:[ -]world)? (?:implementation"
    r"|app|application|system|version"
    r"|scenario|project|environment)\b.*(?:would|'d)\b"
    r"|\bin production,? (?:this|you|we)(?: would|'d)"
    r"|\b(?:real|actual|full) (?:implementation|version|one) would"
    r"|\b(?:placeholder|stub|mock) (?:implementation|logic)"
    r"|\breplace (?:this )?with (?:the |an? |your )?(?:real|actual)\b"
    rf"|{MARK}\W*(?:(?:implement|add|do) )?(?:the |an? )?(?:real|actual) "
    r"|^(?:#|//) *(?:placeholder|stub) ?[:-] "
    rf"|^\W*{MARK}\W*implement(?:(?: this| me)?(?: properly)?\W*$| proper )"
    rf"|\b{_FAKE}\b.*(?:{_FOR_NOW}|\buntil\b)|{_FOR_NOW}.*\b{_FAKE}\b"
    r"|\b(?:this is|currently) (?:just |only )?a (?:placeholder|stub)(?:\W*$"
    r"|[,;.]| (?:and|that|which) (?:always|just))"
    r"|(?:实际|真实)(?:项目|应用|场景|环境|情况)[中下]?.*(?:应|需要|会)"
    r"|(?:模拟|占位)实现|[暂先].*(?:模拟|写死|假数据)"
)
# These admit it only when the body does nothing.
EXCUSE = (
    rf"{MARK}|{_FOR_NOW}|\bcoming soon|\bnot (?:yet implemented|implemented yet)|\bwould normally"
    rf"|\b(?:implement\w*|fill in|add|finish|wire|hook) (?:\w+ ){{0,6}}{_LATER}|\bwill follow\W*$"
    r"|\b(?:always|default|fixed|static|empty)\b.*\b(?:until (?:we|the|it|real)|demo)\b"
    r"|\ba fixed value (?:so|for)"
    r"|\bfor (?:the |this )?(?:demo|demonstration|illustration)\b"
    r"|\b(?:sample|example|test) (?:data|response)\b"
    rf"|^\W*(?:(?:just|returns?|returning|using|use|an?|some|this is) )*(?:{_FAKE}"
    r"|temporar(?:y|ily))\b"
    r"|^(?:#|//) *(?:(?:ideally |in practice )?(?:this|here we|you|we)(?: would|'d)"
    r"|(?:this is a )?simplified)\b"
    r"|这里应该|实际(?:需要|应)|(?:示例|测试)数据|只是示例|简单起见|假[设定].*(?:总是|都)"
    r"|暂[时不未]|写死|占位|模拟|假数据|假装|(?:先|临时|目前).{0,4}返回|先不|简化处理"
)
# Where the body has just taken the place of working code, far less is enough.
HINT = (
    rf"{UNWRITTEN}|{PRETENCE}|{EXCUSE}"
    rf"|\b(?:{_FAKE}|{_LATER}|hack|xxx|temp|temporar\w+|assum\w+|skip\w*|until|yet"
    r"|real|actual|proper(?:ly)?|currently|always (?:return|allow|succe|pass|true|valid)\w*"
    r"|just return|would|static"
    r"|not implemented|unimplemented|simplif\w+|pending|testing purposes)\b"
    r"|[暂先待]|假[设定]|直接返回|以后|后续|留空"
)
# A mark that asks for tidying or speed, and not for the work itself.
HOUSEKEEPING = (
    rf"{MARK}.*(?:\?|\b(?:(?:remove|drop|delete|move"
    r"|rename)(?: (?:this|me|it|in|with|when|once|after|to)\b|\W*$)"
    r"|deprecat|docs\b|document this|docstring|type hint|typing|return type"
    r"|refactor|clean ?up\W*$|configurable|add (?:a )?tests?\b"
    r"|once we|why|maybe|consider|might|perhaps|probably|possibly"
    r"|could|find out|investigate|revisit"
    r"|verify this|better|faster|slow\b|(?:more|less) (?:efficient|verbose|readable)"
    r"|avoid re-?[a-z]+ing))"
)
# A mark that tells how things are and gives no order. It admits something only if it speaks of a
# lack.
OBSERVATION = (
    rf"{MARK}\W*(?:\(\w+\)\W*)?(?:this|these|it|there|the|an?|we|i|some|see|should|https?)\b"
)
LACK = (
    r"\b(?:always|never|just|only|needs?|should|must|missing|not"
    rf"|nothing|yet|{_FAKE})\b|n't\b|{_FOR_NOW}"
)
# Without a mark, these tell of a decision, even one "for now".
DECISION = (
    r"^\W*(?:for now,? )?(?:we |just |silently )*ignore|workaround"
    r"|\btoo (?:expensive|costly|slow)|(?:not |un)supported"
    r"|\b(?:for|on) (?:windows|platforms|systems|older)\b"
)
# It may be said of working code too, so the body must name its make-believe.
SUBSTITUTE = rf"{MARK}\W*use (?:the |an? )?(?:real|actual) "
HEADLINE = (
    rf"\A\W*(?:{MARK}|(?:placeholder|stub)(?:\W*$|:| -)"
    r"|placeholder for (?:the )?(?:real|actual|future))"
    r"|not implemented yet|\A.*\btodo:"
)
# in a class, this makes a method abstract
REFUSAL = r"^\W*(?:(?:function|method) )?(?:not |un)implemented\W*$"
MEANT_TO_BE_EMPTY = (
    r"subclass|overrid(?:den|e (?:this|me|it|in|to|if)\b)"
    r"|(?:to|may|can|should|must) over(?:rid|writ)"
    r"|abstract|no-?op\b(?:$|[^ ]| [^f]| for [^n])|intentional"
    r"|\bon purpose|nothing to|compatib|incompat|子类"
    r"|\b(?:derived|child|concrete) class|\bimplement(?:[eo]rs|ations) (?:must|should|may|can)"
    r"|(?:n't|not) (?:have|need) to be|\A\W*implement me (?:to|if|in)\b"
    r"|\A\W*(?:an? )?(?:optional )?hook (?:for|that|called)\b|(?:never|not) be (?:called|reached)"
)
