"""Scenario files, read whole."""

from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.scenarios.scenarios import Scenario, ScenarioReader
from danbo_tui.formats.yaml.documents import read_documents


def read_scenarios(path, model=Scenario):
    """Every scenario in a file. Raises BadFile with the problems of them all."""
    reader, loaded, problems = ScenarioReader(path.parent), [], []
    for document in read_documents(path):
        try:
            loaded.append(reader.load(document, model))
        except BadFile as bad:
            problems += bad.problems
    if problems:
        raise BadFile(problems)
    return loaded
