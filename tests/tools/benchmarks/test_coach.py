"""The coach's benchmark."""

from tools.benchmarks import coach as benchmark


def test_the_benchmark_runs(capsys):
    benchmark.following(2, "1")
    assert capsys.readouterr().out.count("of hints: won") == 5
