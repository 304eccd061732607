"""What only very small models need, chosen by the size of their window."""

from dataclasses import dataclass

SMALL_WINDOW = 8_192
MODEST_WINDOW = 16_384


@dataclass(frozen=True)
class Profile:
    bounded_json: bool = False  # limits on lengths in a schema make its JSON come to an end
    copies_prompt: bool = False  # it answers with the blanks of the form that it was shown
    margin: int = 50  # lines that the mentor sees around a change
    whole_files_only: bool = False  # as an executor it is taught to write whole files, and no more
    max_findings: int = 20
    proof_tokens: int = 1_000
    mends_issues: bool = True  # as a mentor it has room for a second try at its evidence


def profile_for(window: int) -> Profile:
    if window <= SMALL_WINDOW:
        return Profile(
            bounded_json=True,
            copies_prompt=True,
            margin=12,
            whole_files_only=True,
            max_findings=3,
            proof_tokens=250,
            mends_issues=False,
        )
    if window <= MODEST_WINDOW:
        return Profile(bounded_json=True, copies_prompt=True, margin=12)
    return Profile()
