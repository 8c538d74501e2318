name: Python, with the last install and check
description: Restores what ./run installs and what shuhra check remembers, and saves both when the job passes.

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - uses: actions/cache@v4
      with:
        path: .venv
        key: venv-${{ runner.os }}-${{ steps.python.outputs.python-version }}-${{ hashFiles('pyproject.toml', 'run') }}
    # Files are remembered by their content and the code's, so an older cache is never wrong.
    - uses: actions/cache@v4
      with:
        path: ~/.cache/shuhra
        key: checked-${{ github.sha }}
        restore-keys: checked-
