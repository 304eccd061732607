# The first 50 survivors of `benchmarks.covering.untested`, model-labelled. A gap is a mutant that
# breaks something on which a user of the project could rely.
- at: hukkin/tomli 149547d2ec src/tomli/_parser.py:220
  mutant: "EXPLICIT_NEST: Final = 2"
  gap: false
  why: "Any other number would do"
- at: hukkin/tomli 149547d2ec src/tomli/_parser.py:408
  mutant: "pos, key, value = parse_key_value_pair(src, pos, parse_float, nest_lvl=1)"
  gap: false
  why: "It moves an arbitrary limit by one"
- at: hukkin/tomli 149547d2ec src/tomli/_parser.py:675
  mutant: "if nest_lvl >= MAX_INLINE_NESTING:"
  gap: false
  why: "It moves an arbitrary limit by one"
- at: hukkin/tomli 149547d2ec src/tomli/_parser.py:712
  mutant: "return parse_array(src, pos, parse_float, nest_lvl - 1)"
  gap: true
  why: "The new limit never applies to arrays"
- at: hukkin/tomli 149547d2ec src/tomli/_parser.py:716
  mutant: "return parse_inline_table(src, pos, parse_float, nest_lvl - 1)"
  gap: true
  why: "The new limit never applies to tables"
- at: hukkin/tomli d1d6a8571b src/tomli/_parser.py:80
  mutant: "and not isinstance(doc, str)"
  gap: true
  why: "One wrong argument no longer warns"
- at: martinblech/xmltodict c986d2d37a xmltodict.py:361
  mutant: "if text:"
  gap: true
  why: "The check for entities is skipped"
- at: martinblech/xmltodict c986d2d37a xmltodict.py:366
  mutant: "if stripped.startswith('<!') and stripped.startswith('&'):"
  gap: true
  why: "The check for entities never fires"
- at: martinblech/xmltodict b4a5f2a3f0 xmltodict.py:348
  mutant: "parser.ordered_attributes = False"
  gap: false
  why: "The handler takes either form"
- at: martinblech/xmltodict b4a5f2a3f0 xmltodict.py:360
  mutant: "parser.ExternalEntityRefHandler = lambda *x: 2"
  gap: false
  why: "Any number but zero would do"
- at: martinblech/xmltodict a497fedb7d xmltodict.py:205
  mutant: "return self.force_cdata(self.path[:-2], key, value)"
  gap: true
  why: "The callback gets the wrong path"
- at: martinblech/xmltodict e43537eee6 xmltodict.py:463
  mutant: "comment_key='XX'):"
  gap: false
  why: "Every caller passes the argument"
- at: martinblech/xmltodict f98c90f071 xmltodict.py:440
  mutant: "_validate_name(key, \"XX\")"
  gap: false
  why: "It is a word of a message"
- at: martinblech/xmltodict f98c90f071 xmltodict.py:469
  mutant: "_validate_name(k, \"XX\")"
  gap: false
  why: "It is a word of a message"
- at: martinblech/xmltodict f98c90f071 xmltodict.py:476
  mutant: "_validate_name(attr_name, \"XX\")"
  gap: false
  why: "It is a word of a message"
- at: tkem/cachetools db933b180d src/cachetools/_cachedmethod.py:416
  mutant: "wrapper.cache_lock = lock if lock is None else cond  # type: ignore"
  gap: true
  why: "The wrapper exposes the wrong lock"
- at: tkem/cachetools 45776b23b1 src/cachetools/_cachedmethod.py:93
  mutant: "_warn_instance_dict(msg, 4)"
  gap: false
  why: "It is a warning's stack level"
- at: tkem/cachetools 45776b23b1 src/cachetools/_cachedmethod.py:103
  mutant: "_warn_instance_dict(msg, 4)"
  gap: false
  why: "It is a warning's stack level"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/schema_builder.py:896
  mutant: "(2, is_remove),  # Remove highest priority after values"
  gap: true
  why: "Two kinds of key lose their order"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/schema_builder.py:897
  mutant: "(3, is_marker),  # then other Markers"
  gap: true
  why: "Two kinds of key lose their order"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/schema_builder.py:898
  mutant: "(5, is_type),  # types/classes lowest before Extra"
  gap: true
  why: "Two kinds of key lose their order"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/schema_builder.py:899
  mutant: "(4, is_callable),  # callables after markers"
  gap: true
  why: "Two kinds of key lose their order"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/schema_builder.py:900
  mutant: "(6, is_extra),  # Extra lowest priority"
  gap: false
  why: "The order stays the same"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/validators.py:227
  mutant: "self, *validators, msg=None, required=True, discriminant=None, **kwargs"
  gap: true
  why: "A public default changes"
- at: alecthomas/voluptuous c5189d2b6f voluptuous/validators.py:1100
  mutant: "yield_decimal: bool = True,"
  gap: true
  why: "A public default changes"
- at: alecthomas/voluptuous 5599057300 voluptuous/schema_builder.py:781
  mutant: "if isinstance(result_value, dict) or isinstance(value, dict):"
  gap: true
  why: "Extending a dictionary by another value breaks"
- at: alecthomas/voluptuous bd2f9adc7b voluptuous/schema_builder.py:1023
  mutant: "return not (self.schema != other)"
  gap: true
  why: "`!=` gives the opposite"
- at: alecthomas/voluptuous bd2f9adc7b voluptuous/validators.py:211
  mutant: "def __init__(self, *validators, msg=None, required=True, discriminant=None, **kwargs) -> None:"
  gap: true
  why: "A public default changes"
- at: alecthomas/voluptuous bd2f9adc7b voluptuous/validators.py:1008
  mutant: "msg: typing.Optional[str] = None, yield_decimal: bool = True) -> None:"
  gap: true
  why: "A public default changes"
- at: martinblech/xmltodict 5b1b511223 xmltodict.py:407
  mutant: "if expand_iter or hasattr(v, '__iter__'):"
  gap: true
  why: "Nested lists are expanded without the option"
- at: martinblech/xmltodict 231b4d4ef4 xmltodict.py:20
  mutant: "if tuple(map(int, platform.python_version_tuple()[:2])) <= (3, 7):"
  gap: false
  why: "It matters only on Python 3.7"
- at: python-hyper/h11 fe249c9b76 h11/_headers.py:145
  mutant: "headers: Union[Headers, HeaderTypes], _parsed: bool = True"
  gap: false
  why: "It is the signature of an overload"
- at: python-hyper/h11 fe249c9b76 h11/_readers.py:117
  mutant: "_parsed=False,"
  gap: false
  why: "The headers are only validated twice"
- at: python-hyper/h11 5d958b5335 h11/_events.py:39
  mutant: "@dataclass(init=True, frozen=True)"
  gap: false
  why: "The class has its own `__init__`"
- at: python-hyper/h11 5d958b5335 h11/_events.py:126
  mutant: "@dataclass(init=True, frozen=True)"
  gap: false
  why: "The class has its own `__init__`"
- at: python-hyper/h11 5d958b5335 h11/_events.py:257
  mutant: "@dataclass(init=True, frozen=True)"
  gap: false
  why: "The class has its own `__init__`"
- at: python-hyper/h11 5d958b5335 h11/_events.py:313
  mutant: "@dataclass(init=True, frozen=True)"
  gap: false
  why: "The class has its own `__init__`"
- at: python-hyper/h11 5d958b5335 h11/_events.py:355
  mutant: "@dataclass(frozen=False)"
  gap: true
  why: "The event can be altered"
- at: python-hyper/h11 88d7bd1ecd h11/_receivebuffer.py:150
  mutant: "return self._data[0] <= 0x21"
  gap: true
  why: "A method that starts with `!` is refused"
- at: python-hyper/h11 c80c4168af h11/_receivebuffer.py:76
  mutant: "self._next_line_search = 1"
  gap: false
  why: "The search starts at the same place"
- at: python-hyper/h11 c80c4168af h11/_receivebuffer.py:77
  mutant: "self._multiple_lines_search = 1"
  gap: false
  why: "An empty first line is handled earlier"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:50
  mutant: "self._next_line_search = 1"
  gap: true
  why: "A line of only a line feed is missed"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:51
  mutant: "self._multiple_lines_search = 1"
  gap: false
  why: "An empty first line is handled earlier"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:80
  mutant: "self._next_line_search = 1"
  gap: true
  why: "A line of only a line feed is missed"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:81
  mutant: "self._multiple_lines_search = 1"
  gap: false
  why: "An empty first line is handled earlier"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:99
  mutant: "self._next_line_search = 1"
  gap: true
  why: "A line of only a line feed is missed"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:100
  mutant: "self._multiple_lines_search = 1"
  gap: false
  why: "An empty first line is handled earlier"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:116
  mutant: "self._next_line_search = 1"
  gap: true
  why: "A line of only a line feed is missed"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:117
  mutant: "self._multiple_lines_search = 1"
  gap: false
  why: "An empty first line is handled earlier"
- at: python-hyper/h11 7efb98b302 h11/_receivebuffer.py:133
  mutant: "self._next_line_search = 1"
  gap: true
  why: "A line of only a line feed is missed"
