author:
  - yazar
