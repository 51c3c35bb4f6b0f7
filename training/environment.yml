channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13.0
  - numpy=2.5.4
  - ruff=0.16.9
  - mypy=1.20.0
