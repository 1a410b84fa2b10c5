"""An error rate in a word. The score's page needs this without the engines."""

from typing import Literal

Grade = Literal["excellent", "good", "fair", "shaky", "careless"]

GRADES: dict[Grade, float] = {"excellent": 0.005, "good": 0.01, "fair": 0.018, "shaky": 0.03}
"""The error rate that each word is below. Any higher is `careless`."""


def grade_of(error_rate: float) -> Grade:
    return next((grade for grade, limit in GRADES.items() if error_rate < limit), "careless")
