files:
  rooms/__init__.py: ""
  rooms/spans.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True, order=True)
    class Span:
        """Minutes since midnight. The end is not part of it."""

        start: int
        end: int

        def __post_init__(self):
            if self.end <= self.start:
                raise ValueError("A span must end after it starts")

        def overlaps(self, other):
            return self.start < other.end and other.start < self.end
  rooms/diary.py: |
    class Clash(Exception):
        """The room is taken."""


    class Diary:
        """One room's bookings for one day."""

        def __init__(self):
            self.bookings = {}

        def book(self, title, span):
            if title in self.bookings:
                raise ValueError(f"{title} is booked already")
            if any(span.overlaps(other) for other in self.bookings.values()):
                raise Clash(title)
            self.bookings[title] = span

        def cancel(self, title):
            return self.bookings.pop(title)
  rooms/days.py: |
    SATURDAY = 5


    def is_open(day, holidays=()):
        return day.weekday() < SATURDAY and day not in holidays
  tests/test_spans.py: |
    from rooms.spans import Span


    def test_neighbours_do_not_overlap():
        assert not Span(0, 30).overlaps(Span(30, 60))

cases:
  - name: gaps
    need: >-
      Add free_spans(busy, hours) in rooms/gaps.py. busy holds the spans of several people, in any order, and hours
      is one span. It returns, in order, the longest possible spans within hours in which nobody is busy.
    change:
      rooms/gaps.py: |
        from rooms.spans import Span


        def free_spans(busy, hours):
            free, cursor = [], hours.start
            for span in sorted(span for span in busy if span.overlaps(hours)):
                if span.start > cursor:
                    free.append(Span(cursor, span.start))
                cursor = max(cursor, span.end)
            if cursor < hours.end:
                free.append(Span(cursor, hours.end))
            return free
    bug:
      what: A span that lies inside another moves the cursor back, so busy time is offered as free.
      right: max(cursor, span.end)
      wrong: min(span.end, hours.end)
    visible: |
      from rooms.gaps import free_spans
      from rooms.spans import Span


      def test_free_spans():
          busy = [Span(620, 700), Span(500, 560), Span(600, 660)]
          assert free_spans(busy, Span(540, 720)) == [Span(560, 600), Span(700, 720)]
    hidden: |
      def test_a_span_inside_another():
          assert free_spans([Span(10, 80), Span(20, 30)], Span(0, 100)) == [Span(0, 10), Span(80, 100)]

  - name: moving
    need: >-
      Add move(diary, title, span) in rooms/moving.py, which gives a booking a new span. The new span may overlap the
      booking's old one. An unknown title is a KeyError, and a clash with another booking is a Clash. After an error
      the diary holds the same bookings as before.
    change:
      rooms/moving.py: |
        from rooms.diary import Clash


        def move(diary, title, span):
            old = diary.cancel(title)
            try:
                diary.book(title, span)
            except Clash:
                diary.book(title, old)
                raise
    bug:
      what: A Clash is no ValueError, so the old booking is not put back.
      right: "from rooms.diary import Clash\n\n\ndef move(diary, title, span):\n    old = diary.cancel(title)\n    try:\n        diary.book(title, span)\n    except Clash:"
      wrong: "def move(diary, title, span):\n    old = diary.cancel(title)\n    try:\n        diary.book(title, span)\n    except ValueError:"
    visible: |
      import pytest

      from rooms.diary import Clash, Diary
      from rooms.moving import move
      from rooms.spans import Span


      def test_move():
          diary = Diary()
          diary.book("talk", Span(0, 60))
          diary.book("lunch", Span(120, 180))
          move(diary, "talk", Span(30, 90))
          assert diary.bookings["talk"] == Span(30, 90)
          with pytest.raises(Clash):
              move(diary, "talk", Span(100, 130))
    hidden: |
      def test_a_clash_loses_nothing():
          diary = Diary()
          diary.book("talk", Span(0, 60))
          diary.book("lunch", Span(120, 180))
          with pytest.raises(Clash):
              move(diary, "talk", Span(100, 130))
          assert diary.bookings == {"talk": Span(0, 60), "lunch": Span(120, 180)}

  - name: series
    need: >-
      Add monthly(first, count) in rooms/series.py. It returns count dates, one a month, starting with first. Each
      falls on the same day of the month as first, or on the last day of a month that is too short for that.
    change:
      rooms/series.py: |
        from calendar import monthrange
        from datetime import date


        def monthly(first, count):
            dates = []
            for step in range(count):
                year, month = divmod(first.year * 12 + first.month - 1 + step, 12)
                _, length = monthrange(year, month + 1)
                dates.append(date(year, month + 1, min(first.day, length)))
            return dates
    bug:
      what: The month's length is taken from the first year, which is wrong across a leap year.
      right: monthrange(year,
      wrong: monthrange(first.year,
    visible: |
      from datetime import date

      from rooms.series import monthly


      def test_monthly():
          assert monthly(date(2025, 12, 31), 4) == [
              date(2025, 12, 31),
              date(2026, 1, 31),
              date(2026, 2, 28),
              date(2026, 3, 31),
          ]
    hidden: |
      def test_into_a_leap_year():
          assert monthly(date(2027, 12, 31), 3)[-1] == date(2028, 2, 29)

  - name: clock
    need: >-
      Add parse_time(text) in rooms/clock.py, which turns a time such as "9:05 am" into minutes since midnight. The
      hour has one or two digits and runs from 1 to 12, the minutes have two and run to 59, and after one space comes
      am or pm in any case. Any other text is a ValueError.
    change:
      rooms/clock.py: |
        import re

        TIME = re.compile(r"(0?[1-9]|1[0-2]):([0-5][0-9]) ([AaPp])[Mm]")


        def parse_time(text):
            match = TIME.fullmatch(text)
            if not match:
                raise ValueError(f"Not a time: {text!r}")
            hour, minute, half = match.groups()
            hours = int(hour) % 12 + (12 if half in "Pp" else 0)
            return hours * 60 + int(minute)
    bug:
      what: The hour after midnight is read as the hour after noon.
      right: 'int(hour) % 12 + (12 if half in "Pp" else 0)'
      wrong: 'int(hour) % 12 + 12 if half in "Pp" else int(hour)'
    visible: |
      import pytest

      from rooms.clock import parse_time


      def test_parse_time():
          assert parse_time("9:05 am") == 545
          assert parse_time("12:30 PM") == 750
          with pytest.raises(ValueError):
              parse_time("13:00 pm")
    hidden: |
      def test_after_midnight():
          assert parse_time("12:15 am") == 15

  - name: capacity
    need: >-
      Add rooms_needed(spans) in rooms/capacity.py: the fewest rooms in which all the meetings of a list of spans can
      be held. A room is free again at the minute at which its meeting ends. No meetings need no room.
    change:
      rooms/capacity.py: |
        from itertools import accumulate


        def rooms_needed(spans):
            events = [(span.start, 1) for span in spans]
            events += [(span.end, -1) for span in spans]
            events.sort()
            return max(accumulate(step for _, step in events), default=0)
    bug:
      what: Sorting by the minute alone puts a start before an end, so back-to-back meetings take two rooms.
      right: events.sort()
      wrong: "events.sort(key=lambda event: event[0])"
    visible: |
      from rooms.capacity import rooms_needed
      from rooms.spans import Span


      def test_rooms_needed():
          assert rooms_needed([]) == 0
          assert rooms_needed([Span(0, 60), Span(30, 90), Span(70, 80)]) == 2
    hidden: |
      def test_back_to_back():
          assert rooms_needed([Span(0, 60), Span(60, 90)]) == 1

  - name: notice
    need: >-
      Add last_day_to_cancel(day, notice, holidays) in rooms/notice.py. It returns the date that lies notice open days
      before day, where weekends and the given set of holidays are not open. With a notice of 0 it is day itself, open
      or not. A negative notice is a ValueError.
    change:
      rooms/notice.py: |
        from datetime import timedelta

        from rooms.days import is_open


        def last_day_to_cancel(day, notice, holidays):
            if notice < 0:
                raise ValueError("The notice cannot be negative")
            for _ in range(notice):
                day -= timedelta(days=1)
                while not is_open(day, holidays):
                    day -= timedelta(days=1)
            return day
    bug:
      what: A closed day is skipped by a fixed step, which can land on another closed day.
      right: "while not is_open(day, holidays):\n            day -= timedelta(days=1)"
      wrong: "if not is_open(day, holidays):\n            day -= timedelta(days=2 if day.weekday() == 6 else 1)"
    visible: |
      from datetime import date

      from rooms.notice import last_day_to_cancel


      def test_last_day_to_cancel():
          assert last_day_to_cancel(date(2026, 3, 10), 2, set()) == date(2026, 3, 6)
          holidays = {date(2026, 3, 11)}
          assert last_day_to_cancel(date(2026, 3, 12), 1, holidays) == date(2026, 3, 10)
    hidden: |
      def test_a_holiday_beside_a_weekend():
          assert last_day_to_cancel(date(2026, 3, 10), 1, {date(2026, 3, 9)}) == date(2026, 3, 6)
